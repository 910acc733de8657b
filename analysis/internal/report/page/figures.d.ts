// What the script makes of a figure's table.
type NamedCells = Record<string, any>;
type CellLink = (row: NamedCells) => Child;
/** A figure for a card. One that is undrawn would have a picture, and its notes say why it has none. */
type ShownFigure = Figure & { links?: Record<string, CellLink>; undrawn?: boolean };
type Bar = { label: string; href?: string; value: number; low?: number; high?: number; unit?: string };
type YearColumn = YearCount & { value: number; text: string; href?: string };
type Tile = { name: string; href?: string; papers: number };
type YearTiles = YearCount & { tiles: Tile[]; incomplete: boolean };
type Area = { left: number; right: number; top: number; bottom: number };

/** A figure's picture, if it can have one, and what the reader must know of it or of its absence. */
type Chart = { drawing?: SVGElement; notes: string[] };
type View = (data: Data, id: string) => Child[] | undefined;

// The layout that chart_roadmap.go describes.
type Rect = { x: number; y: number; width: number; height: number };
type Box = Rect & { name: string; lines: string[] };
type Arrow = { edge: number; line: string; head: string; captions: Box[] };

interface Picture {
  cluster: string;
  width: number;
  height: number;
  bands: (Rect & { year: number; labelX: number; labelY: number })[];
  boxes: Box[];
  arrows: Arrow[];
}

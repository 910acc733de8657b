// The data that report.go packs into the page.
type Cell = string | number | boolean | null | string[];
type Child = Node | string | null;
type Attributes = Record<string, string | number>;
type Work = [title: string, year: number | null, author: string | null, doi: string | null, arxiv: string | null];
type Scene = [id: string, name: string, papers: number, x: number, y: number, members: string[], years: [number, number][], sources: [string, number, number][]];
type Cluster = [id: string, name: string, size: number, papers: number];
type Edge = [from: string, to: string, datasets: string[], fromYear: number, toYear: number, inferred: boolean, evidence: string, cluster: string];

interface Figure {
  id: string;
  title: string;
  columns: string[];
  view?: string;
  notes?: string[];
  rows?: Cell[][];
  svg?: string;
}

interface Marker {
  key: string;
  name: string;
  kind: string;
  papers: number;
  aliases: string[];
  lookup?: string[];
  years: number[];
  byYear: number[];
  status: string;
  traced: boolean;
  votes?: number;
  cluster?: string;
  candidates?: [work: number, votes: number][];
  evidence?: [sentence: string, work: number][];
  with?: [marker: number, papers: number][];
  rings?: number[][];
}

interface Data {
  size: Record<string, number>;
  byYear: Record<string, number>;
  doubts: Record<string, string>;
  figures: Figure[];
  markers: Marker[];
  works: Work[];
  scenes: Scene[];
  clusters: Cluster[];
  edges: Edge[];
}

// The data that data.go describes, once start.js has unpacked it. What is unknown is 0, "" or an empty list.
type Cell = string | number | boolean | null | string[];
type Child = Node | string | null;
type Attributes = Record<string, string | number>;

interface Data {
  size: Record<"papers" | "works" | "methods" | "datasets" | "metrics" | "tasks" | "effective" | "traced", number>;
  complete: boolean;
  folder: string;
  paperParts: number;
  markerParts: number;
  byYear: Record<string, number>;
  doubts: Record<string, string>;
  changes: Change[];
  changesPeriod: string;
  figures: Figure[];
  markers: Marker[];
  papers: Paper[];
  works: Work[];
  scenes: Scene[];
  clusters: Cluster[];
  edges: Edge[];
  roadmaps: Picture[];
  doubtful: Unchecked[];
  leaders: Unchecked[];
}

interface Change {
  heading: string;
  text: string;
  paper: string;
  more: number;
}

/** The script makes figures too, which need only the first four fields. */
interface Figure {
  id: string;
  title: string;
  columns: string[];
  rows: Cell[][];
  view?: string;
  notes?: string[];
}

/** `work`, `marker` and `datasets` are places in the lists of Data. */
interface Marker {
  key: string;
  name: string;
  aliases: string[];
  lookup: string[];
  kind: string;
  general: boolean;
  papers: number;
  years: YearCount[];
  status: string;
  traced: boolean;
  byAtlas: boolean;
  votes: number;
  cluster: string;
  candidates: { work: number; votes: number }[];
  with: { marker: number; papers: number }[];
  rings: { year: number; count: number; datasets: number[] }[];
}

interface YearCount {
  year: number;
  papers: number;
}

interface Work {
  title: string;
  year: number;
  author: string;
  doi: string;
  arxiv: string;
  id: string;
}

interface Paper {
  id: string;
  title: string;
  year: number;
  venue: string;
  venueCited: boolean;
  country: string;
  institution: string;
  sector: string;
  scene: string;
  author: string;
  doi: string;
  arxiv: string;
  file: string;
  pdf: string;
  proposes: string[];
  citedBy: number;
}

interface Scene {
  id: string;
  name: string;
  papers: number;
  x: number;
  y: number;
  members: string[];
  years: YearCount[];
  uses: { key: string; papers: number }[];
  sources: { id: string; pairs: number; divergence: number }[];
  takenUp: { source: string; method: string }[];
}

interface Cluster {
  id: string;
  name: string;
  size: number;
  papers: number;
}

interface Edge {
  from: string;
  to: string;
  datasets: string[];
  fromYear: number;
  toYear: number;
  inferred: boolean;
  evidence: string;
  paperID: string;
  page: number;
  cluster: string;
}

/** A field, as pack.go sends it. */
interface Column {
  name: string;
  columns?: Column[];
}

// What the script makes for its drawings.
type YearShare = YearCount & { share: number };
type NamedRing = { year: number; count: number; names: string[] };

// The data that data_details.go describes. `paper`, `marker`, `dataset` and `shared` are places in the lists of Data; -1 is none.

interface PaperDetails {
  authors: string[];
  countries: string[];
  institutions: string[];
  warnings: string[];
  code: string[];
  abstract: string;
  references: number;
  citeKey: string;
  uses: Use[];
  scores: MainScore[];
  similar: { paper: number; similarity: number; shared: number[] }[];
}

interface Use {
  marker: number;
  name: string;
  kind: string;
  role: string;
  general: boolean;
  page: number;
  sentence: string;
  origin: { title?: string; year?: number; status?: string };
}

interface MainScore {
  address: string;
  checked: boolean;
  marker: number;
  dataset: string;
  metric: string;
  method: string;
  printed: string;
  setting: string;
  rival: string;
  rivalPrinted: string;
  table: string;
  page: number;
}

interface MarkerDetails {
  users: User[];
  votes: Vote[];
  atlasFit: string;
  bibTeX: string;
  boards: Board[];
  scores: Score[];
  contests: Contest[];
  lineage: Descent[];
  picture: Picture[];
  omitted: number;
}

interface User {
  paper: number;
  role: string;
  page: number;
}

interface Vote {
  paper: number;
  sentence: string;
  page: number;
}

interface Contest {
  dataset: number;
  board: number;
  papers: number;
  part: string;
  metric: string;
  leader: string;
  printed: string;
}

interface Board {
  key: string;
  metric: string;
  part: string;
  papers: number;
  lower: boolean;
  notes: string[];
  rows: Row[];
}

interface Row {
  checked: boolean;
  rank: number;
  ownRank: number;
  marker: number;
  method: string;
  printed: string;
  setting: string;
  note: string;
  scaled: number;
  own: boolean;
  record: boolean;
  paper: number;
  table: string;
  page: number;
  reports: number;
  address: string;
}

interface Score {
  checked: boolean;
  address: string;
  dataset: number;
  board: number;
  part: string;
  metric: string;
  rank: number;
  of: number;
  method: string;
  printed: string;
  setting: string;
  own: boolean;
  paper: number;
  table: string;
  page: number;
}

interface Descent {
  from: string;
  to: string;
  fromMarker: number;
  toMarker: number;
  paper: number;
  page: number;
  sentence: string;
  basis: string;
  inferred: boolean;
}

interface Details {
  papers: PaperDetails;
  markers: MarkerDetails;
}

/** A line for corrections.txt, and when to use it. What it asks the reader for goes at its end. */
type Correction = { when: string; line: string; ask?: string; options?: string[] };

/** A score, its row, its column or its table, and what may be wrong with it. */
type Scope = { name: string; corrections: Correction[] };

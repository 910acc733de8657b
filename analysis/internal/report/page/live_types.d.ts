// What package serve answers, and the review that review.go describes.

interface ServerState {
  stamp: string;
  problem: string;
  running: string;
  own: boolean;
  messages: string[];
}

/** A part of a PDF's page, as extract.Picture has it. */
interface PagePicture {
  png: string;
  width: number;
  height: number;
  marks: Rect[];
  heads: Rect[];
}

interface Unchecked {
  dataset: number;
  board: number;
  benchmark: string;
  papers: number;
  leader: string;
  row: Row[];
}

/** A change, and its line in corrections.txt if it can be undone. */
type Done = { text: string; line?: string };

/** What a correction and a picture need to know of a score. */
type AnyScore = { method: string; printed: string; table: string; page: number; address: string; checked: boolean };

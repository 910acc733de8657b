// Links to papers, to their pages, and to where they are published.

const SHORT_TITLE = 50; // characters: enough to know a paper by

/** Made when the first is asked for. @type {Map<string, Paper> | undefined} */
let papersByID;

/** @type {(data: Data, id: string) => Paper | undefined} */
const paperOf = (data, id) => (papersByID ??= new Map(data.papers.map((p) => [p.id, p]))).get(id);

/** @type {(p: { id: string, title: string }) => HTMLElement} */
const paperLink = (p) => html("a", { href: address("paper", p.id) }, p.title);

/** @type {(work: { title?: string, year?: number }) => string} */
const dated = ({ title = "", year }) => (year ? `${title} (${year})` : title);

/** Where a work is published; empty if that is unknown. @type {(work: Work | Paper) => string} */
const publishedAt = ({ arxiv, doi }) => {
  const path = encodeURIComponent(arxiv || doi).replaceAll("%2F", "/");
  return path && (arxiv ? "https://arxiv.org/abs/" : "https://doi.org/") + path;
};

/** It opens in a tab of its own, since the report takes a while to open again. @type {(href: string, text: string) => HTMLElement} */
const outLink = (href, text) => html("a", { href, target: "_blank", rel: "noreferrer" }, text);

/** @type {(addresses: string[]) => Child} */
const codeLinks = (addresses) => inLine(addresses.map((href) => outLink(href, href.replace(/^https?:\/\//, ""))), ", ");

/** @type {(work: Work | Paper) => HTMLElement | null} */
const publishedLink = (work) => (publishedAt(work) ? outLink(publishedAt(work), work.arxiv ? "arXiv" : "DOI") : null);

/** A loaded work leads to its view, and any other to where it is published. @type {(work: Work | Paper) => HTMLElement} */
const workLink = (work) => {
  if (work.id) return paperLink({ id: work.id, title: dated(work) });
  return publishedAt(work) ? outLink(publishedAt(work), dated(work)) : html("span", {}, dated(work));
};

/**
 * A place in a paper, which opens the local PDF there, with arXiv or the DOI.
 * @type {(p: Paper, page: number, table?: string) => HTMLElement}
 */
const placeLink = (p, page, table = "") => {
  const part = table === "abstract" || table === "text" ? `in the ${table}` : table && `Table ${table}`; // a sentence may state a score
  const place = [part, page && `p. ${page}`].filter(Boolean).join(", ");
  const local = p.pdf ? outLink(page ? `${p.pdf}#page=${page}` : p.pdf, place || "PDF") : place;
  return fill(inLine([local, publishedLink(p)]), { class: "place" }, []);
};

/** @type {(p: Paper, page: number) => HTMLElement} */
const paperAndPlace = (p, page) => {
  const place = placeLink(p, page);
  return inLine([workLink(p), place.hasChildNodes() && place]);
};

/** For a table with many columns. @type {(p: Paper) => HTMLElement} */
const shortPaperLink = (p) =>
  html("a", { href: address("paper", p.id), title: p.title }, dated({ title: shorten(p.title, SHORT_TITLE), year: p.year }));

/** @type {(sentence: string, p: Paper, page: number) => HTMLElement} */
const quoted = (sentence, p, page) =>
  html("blockquote", {}, sentence, html("cite", {}, paperAndPlace(p, page)), sentencePlace(sentence, p, page));

/** A name, as a link if the report holds its marker. @type {(data: Data, place: number, name: string, more?: string) => HTMLElement} */
const nameLink = (data, place, name, more = "") =>
  (place < 0 ? html("span", {}, name) : html("a", { href: address("marker", data.markers[place].key) + more }, name));

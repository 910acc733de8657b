// The list of papers.

/** @type {(data: Data, papers: Paper[]) => HTMLElement} */
const paperTable = (data, papers) => table(["paper", "year", "venue"], papers.map((p) => [paperLink(p), p.year || null, p.venue]));

/** @type {(data: Data) => Child[]} */
const papersView = (data) => [html("h1", {}, "Papers"), html("section", {}, paperTable(data, data.papers))];

// The views of roadmaps.

const NO_ARROWS = "An arrow needs two methods that have origins and that two papers use, and a paper that compares them.";

/** @type {(data: Data, id: string) => Paper | undefined} */
const comparingPaper = (data, id) => data.papers.find((p) => p.id === id);

/** @type {(data: Data, e: Edge) => Child[]} */
const comparisonQuote = (data, e) => {
  const p = comparingPaper(data, e.paperID);
  return [
    wrongArrow(e),
    html("b", {}, namedLink(data, "method", e.to), " is compared with ", namedLink(data, "method", e.from)),
    e.datasets.length ? html("span", {}, ", on ", inLine(e.datasets.map((name) => namedLink(data, "dataset", name)), ", ")) : null,
    p ? quoted(e.evidence, p, e.page) : html("blockquote", {}, e.evidence),
  ];
};

/**
 * A cluster's roadmap. With a method in focus it is drawn only if it shows that method, and otherwise lists the method's own arrows.
 * @type {(data: Data, id: string, focus: string) => HTMLElement | null}
 */
const roadmapCard = (data, id, focus) => {
  const all = data.edges.filter((e) => e.cluster === id);
  const roadmap = data.roadmaps.find((r) => r.cluster === id && (!focus || r.boxes.some(({ name }) => name === focus)));
  const edges = roadmap ? all : all.filter((e) => touches(e, focus));
  if (focus && edges.length === 0) return null;
  const notes = [edges.length
    ? "An arrow leads to a newer method that a paper compares with the older, which need not mean that it builds on it. " +
      "One that a longer path implies is left out, and a dashed one is inferred, mostly from a third paper's table."
    : `This cluster has no arrows. ${NO_ARROWS}`];
  if (roadmap && roadmap.arrows.length < all.length) {
    notes.push(`Drawn: ${roadmap.arrows.length} of ${all.length} arrows, among the most used methods.`);
  }
  const title = roadmap || !focus ? `Roadmap: ${data.clusters.find((c) => c.id === id)?.name}` : `${focus} on its roadmap`;
  const columns = ["from", "to", "datasets", "from_year", "to_year", "inferred", "paper", "page", "evidence", "paper_id"];
  const rows = edges.map((e) => [e.from, e.to, e.datasets, e.fromYear, e.toYear, e.inferred, comparingPaper(data, e.paperID)?.title ?? null,
    e.page || null, e.evidence, e.paperID]);
  /** @type {CellLink} */
  const paper = (row) => {
    const p = comparingPaper(data, row.paper_id);
    return p ? paperLink(p) : null;
  };
  const links = { from: nameCell(data, "from", "method"), to: nameCell(data, "to", "method"), paper,
    datasets: namesCell(data, "datasets", "dataset") };
  const said = html("div", { id: "compared", role: "status" }, note("Click an arrow for its sentence and paper."));
  /** @type {(edge: number) => void} */
  const choose = (edge) => {
    said.replaceChildren(fill(html("div", {}), {}, comparisonQuote(data, data.edges[edge])));
  };
  const drawing = roadmap && methodsChart(data, roadmap, data.edges, { title: "Roadmap, by year", verb: "is compared with", focus, choose });
  const made = card({ id: "roadmap", title, columns, rows, notes, links }, drawing, true);
  made.querySelector(".picture")?.after(said);
  return made;
};

/** @type {View} */
const roadmapsView = (data) => {
  /** @type {Map<string, number>} */ const counts = new Map();
  for (const e of data.edges) counts.set(e.cluster, (counts.get(e.cluster) ?? 0) + 1);
  const rows = data.clusters
    .map((c) => ({ ...c, href: address("roadmap", c.id), arrows: counts.get(c.id) ?? 0 }))
    .sort((a, b) => b.arrows - a.arrows)
    .map(({ href, name, size, arrows, papers }) => [html("a", { href }, name), countLink(size, href), countLink(arrows, href), papers]);
  const about = "Methods that are used in the same scenes form a cluster. Its roadmap shows which were compared with which, by year.";
  return [
    html("h1", {}, "Roadmaps"),
    note(rows.length ? `${about} ${NO_ARROWS}` : "There are no roadmaps: too few methods are used by two papers."),
    rows.length ? html("section", {}, table(["cluster", "methods", "arrows", "papers"], rows)) : null,
  ];
};

/** @type {View} */
const roadmapView = (data, id) => {
  const cluster = data.clusters.find((c) => c.id === id);
  const members = data.markers.filter((m) => m.cluster === id);
  return cluster && [
    html("h1", {}, cluster.name),
    html("div", { class: "cards" },
      roadmapCard(data, id, ""),
      panel("members", "Its most used methods", true, growing(members, FIRST_ROWS, (some) => markerTable(data, some)))),
  ];
};

// The views of roadmaps.

const ROADMAP_METHODS = 100; // more boxes than these cannot be followed
const FOCUS_WEIGHT = 1e4; // puts the arrows of the method in focus before all others
const CLUSTER_METHODS = 200; // rows of a cluster's table; `markergraph clusters` lists all

/**
 * Of a large roadmap, the focus with its neighbours and then the most used methods.
 * @type {(edges: Edge[], focus: string, members: Map<string, Marker>) => Edge[]}
 */
const drawable = (edges, focus, members) => {
  /** @type {(name: string) => number} */
  const papers = (name) => members.get(name)?.papers ?? 1;
  /** @type {(e: Edge) => number} */
  const weight = (e) => (touches(e, focus) ? FOCUS_WEIGHT : 1) * Math.min(papers(e.from), papers(e.to));
  const kept = new Set();
  for (const e of [...edges].sort((a, b) => weight(b) - weight(a))) {
    if (kept.size + 2 <= ROADMAP_METHODS) kept.add(e.from).add(e.to);
  }
  return edges.filter((e) => kept.has(e.from) && kept.has(e.to));
};

/** @type {(data: Data, id: string, focus: string) => HTMLElement} */
const roadmapCard = (data, id, focus) => {
  const edges = data.edges.filter((e) => e.cluster === id);
  const members = new Map(data.markers.filter((m) => m.cluster === id).map((m) => [m.name, m]));
  const drawn = drawable(edges, focus, members);
  const notes = [edges.length
    ? "An arrow leads to a method whose paper compares it with the older one; one that a longer path implies is left out. " +
      "Dashed arrows are inferred from a table that holds both."
    : "No two methods of this cluster that have origins are compared in a paper."];
  if (drawn.length < edges.length) notes.push(`Drawn: ${drawn.length} of ${edges.length} arrows, among the most used methods.`);
  const title = `Roadmap: ${data.clusters.find((c) => c.id === id)?.name}`;
  const columns = ["from", "to", "datasets", "from_year", "to_year", "inferred", "evidence"];
  const rows = edges.map((e) => [e.from, e.to, e.datasets, e.fromYear, e.toYear, e.inferred, e.evidence]);
  const drawing = edges.length ? roadmapChart(drawn, focus, (method) => members.get(method)?.key ?? "") : undefined;
  return card({ id: "roadmap", title, columns, rows, notes }, drawing, true);
};

/** @type {(data: Data) => Child[]} */
const roadmapsView = (data) => {
  /** @type {Map<string, number>} */ const counts = new Map();
  for (const e of data.edges) counts.set(e.cluster, (counts.get(e.cluster) ?? 0) + 1);
  const rows = data.clusters
    .map((c) => ({ ...c, arrows: counts.get(c.id) ?? 0 }))
    .sort((a, b) => b.arrows - a.arrows)
    .map((c) => [html("a", { href: address("roadmap", c.id) }, c.name), c.size, c.arrows, c.papers]);
  return [
    html("h1", {}, "Roadmaps"),
    note(rows.length
      ? "Methods that are used in the same research scenes form a cluster, and each cluster has a roadmap."
      : "There are no clusters: too few methods are used by two papers."),
    html("section", {}, table(["cluster", "methods", "arrows", "papers"], rows)),
  ];
};

/** @type {(data: Data, id: string) => Child[] | undefined} */
const roadmapView = (data, id) => {
  const cluster = data.clusters.find((c) => c.id === id);
  const members = data.markers.filter((m) => m.cluster === id).slice(0, CLUSTER_METHODS);
  return cluster && [
    html("h1", {}, cluster.name),
    html("div", { class: "cards" },
      roadmapCard(data, id, ""),
      html("section", { class: "wide" }, html("h2", {}, "Its most used methods"), markerTable(data, members))),
  ];
};

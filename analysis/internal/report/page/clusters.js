// The views of roadmaps and scenes.

const ROADMAP_METHODS = 100;

/** Of a large roadmap, the focus with its neighbours and then the most used methods. @type {(edges: Edge[], focus: string, used: Map<string, Marker>) => Edge[]} */
const drawable = (edges, focus, used) => {
  /** @type {(e: Edge) => number} */
  const weight = (e) => (e[0] === focus || e[1] === focus ? 1e4 : 1) * Math.min(used.get(e[0])?.papers ?? 1, used.get(e[1])?.papers ?? 1);
  const kept = new Set();
  for (const e of [...edges].sort((a, b) => weight(b) - weight(a))) if (kept.size < ROADMAP_METHODS - 1) kept.add(e[0]).add(e[1]);
  return edges.filter((e) => kept.has(e[0]) && kept.has(e[1]));
};

/** @type {(data: Data, id: string, focus: string) => HTMLElement} */
const roadmapCard = (data, id, focus) => {
  const edges = data.edges.filter((e) => e[7] === id), members = new Map(data.markers.filter((m) => m.cluster === id).map((m) => [m.name, m]));
  const drawn = drawable(edges, focus, members), name = data.clusters.find((c) => c[0] === id)?.[1];
  const notes = [edges.length
    ? "An arrow leads to a method whose paper compares it with the older one; one that a longer path implies is left out. Dashed arrows are inferred from a table that holds both."
    : "No two methods of this cluster that have origins are compared in a paper."];
  if (drawn.length < edges.length) notes.push(`Drawn: ${drawn.length} of ${edges.length} arrows, among the most used methods.`);
  const columns = ["from", "to", "datasets", "from_year", "to_year", "inferred", "evidence"];
  const drawing = edges.length ? roadmapChart(drawn, focus, (method) => members.get(method)?.key ?? "") : undefined;
  return card({ id: "roadmap", title: `Roadmap: ${name}`, columns, rows: edges.map((e) => e.slice(0, 7)), notes }, drawing, true);
};

/** @type {(data: Data) => Child[]} */
const roadmapsView = (data) => {
  /** @type {Map<string, number>} */ const arrows = new Map();
  for (const e of data.edges) arrows.set(e[7], (arrows.get(e[7]) ?? 0) + 1);
  const clusters = [...data.clusters].sort((a, b) => (arrows.get(b[0]) ?? 0) - (arrows.get(a[0]) ?? 0));
  const rows = clusters.map(([id, name, size, papers]) => [html("a", { href: address("roadmap", id) }, name), size, arrows.get(id) ?? 0, papers]);
  return [
    html("h1", {}, "Roadmaps"),
    note(rows.length ? "Methods that are used in the same research scenes form a cluster, and each cluster has a roadmap." : "There are no clusters: too few methods are used by two papers."),
    html("section", {}, table(["cluster", "methods", "arrows", "papers"], rows)),
  ];
};

/** @type {(data: Data, id: string) => Child[] | undefined} */
const roadmapView = (data, id) => {
  const cluster = data.clusters.find((c) => c[0] === id), members = data.markers.filter((m) => m.cluster === id).slice(0, 200);
  return cluster && [
    html("h1", {}, cluster[1]),
    html("div", { class: "cards" }, roadmapCard(data, id, ""), html("section", { class: "wide" }, html("h2", {}, "Its most used methods"), markerTable(data, members))),
  ];
};

/** @type {(data: Data) => HTMLElement} */
const mapCard = (data) => {
  const placed = data.scenes.reduce((sum, scene) => sum + scene[2], 0);
  const notes = [`A scene is a dataset with a kind of metric. A circle is a cluster of scenes, as large as its papers are many, and near those like it. Left out for lack of a scene: ${data.size.papers - placed} of ${data.size.papers} papers.`];
  const figure = { id: "scene-map", title: "Map of research scenes", columns: ["scene", "papers", "x", "y"], rows: data.scenes.map((s) => [s[1], s[2], s[3], s[4]]), notes };
  return card(figure, data.scenes.length ? sceneMap(data.scenes) : undefined, true);
};

/** @type {(scene: Scene) => HTMLElement} */
const sceneLink = (scene) => html("a", { href: address("scene", scene[0]) }, scene[1]);

/** @type {(data: Data) => Child[]} */
const scenesView = (data) => [
  html("h1", {}, "Research scenes"),
  html("div", { class: "cards" }, mapCard(data), html("section", { class: "wide" }, table(["scene", "papers"], data.scenes.map((s) => [sceneLink(s), s[2]])))),
];

/** @type {(data: Data, id: string) => Child[] | undefined} */
const sceneView = (data, id) => {
  const scene = data.scenes.find((s) => s[0] === id);
  return scene && [
    html("h1", {}, scene[1]),
    note(`${counted(scene[2], "paper")}. Its most used scenes: ${scene[5].join(", ")}.`),
    html("div", { class: "cards" }, yearCard(data, "scene-by-year", scene[6]), html("section", {}, html("h2", {}, "Whose methods it takes up"),
      table(["scene", "pairs of papers", "divergence"], scene[7].map(([from, pairs, divergence]) => [sceneLink(data.scenes.find((s) => s[0] === from) ?? scene), pairs, divergence])))),
  ];
};

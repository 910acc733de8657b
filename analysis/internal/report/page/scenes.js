// The views of research scenes.

/** @type {(data: Data) => HTMLElement} */
const mapCard = (data) => {
  const placed = data.scenes.reduce((sum, scene) => sum + scene.papers, 0);
  const notes = [
    "A scene is a dataset with a kind of metric. A circle is a cluster of scenes, as large as its papers are many, and near those like it.",
    `Left out for lack of a scene: ${data.size.papers - placed} of ${data.size.papers} papers.`,
  ];
  const rows = data.scenes.map(({ name, papers, x, y }) => [name, papers, x, y]);
  const figure = { id: "scene-map", title: "Map of research scenes", columns: ["scene", "papers", "x", "y"], rows, notes };
  return card(figure, data.scenes.length ? sceneMap(data.scenes) : undefined, true);
};

/** @type {(scene: Scene) => HTMLElement} */
const sceneLink = (scene) => html("a", { href: address("scene", scene.id) }, scene.name);

/** @type {(data: Data) => Child[]} */
const scenesView = (data) => [
  html("h1", {}, "Research scenes"),
  html("div", { class: "cards" },
    mapCard(data),
    html("section", { class: "wide" }, table(["scene", "papers"], data.scenes.map((scene) => [sceneLink(scene), scene.papers])))),
];

/** @type {(data: Data, id: string) => Child[] | undefined} */
const sceneView = (data, id) => {
  const scene = data.scenes.find((s) => s.id === id);
  if (!scene) return undefined;
  const sources = scene.sources.map((from) => [sceneLink(data.scenes.find((s) => s.id === from.id) ?? scene), from.pairs, from.divergence]);
  return [
    html("h1", {}, scene.name),
    note(`${counted(scene.papers, "paper")}. Its most used scenes: ${scene.members.join(", ")}.`),
    html("div", { class: "cards" },
      yearCard(data, "scene-by-year", scene.years),
      html("section", {}, html("h2", {}, "Whose methods it takes up"), table(["scene", "pairs of papers", "divergence"], sources))),
  ];
};

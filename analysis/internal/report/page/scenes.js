// The views of research scenes. What the page calls a scene is a cluster of the graph's pairs of a dataset and a metric.

const SCENE_PAPERS = 15; // at first, so that the cards below them are found
const NO_SCENES = "There are no scenes: one needs a dataset and a metric that two papers use.";

/** @type {(scene: { id: string, name: string }) => HTMLElement} */
const sceneLink = (scene) => html("a", { href: address("scene", scene.id) }, scene.name);

/**
 * The markers of a kind that a scene's papers use most.
 * @type {(data: Data, scene: Scene, kind: string) => { m: Marker, papers: number }[]}
 */
const sceneUses = (data, scene, kind) => scene.uses.filter(({ key }) => key.startsWith(`${kind}:`)).flatMap(({ key, papers }) => {
  const m = data.markers.find((marker) => marker.key === key);
  return m ? [{ m, papers }] : [];
});

/** @type {(data: Data) => HTMLElement} */
const mapCard = (data) => {
  const placed = data.scenes.reduce((sum, scene) => sum + scene.papers, 0), { drawing, notes } = sceneMap(data.scenes);
  const rows = data.scenes.map(({ name, papers, x, y }) => [name, papers, x, y]);
  notes.unshift("A circle is a scene, as large as its papers are many, and near those like it.");
  notes.push(`Left out for lack of a scene: ${data.size.papers - placed} of ${data.size.papers} papers.`);
  return card({ id: "scene-map", title: "Map of research scenes", columns: ["scene", "papers", "x", "y"], rows, notes }, drawing, true);
};

/** @type {View} */
const scenesView = (data) => {
  const shown = 4; // methods, which fit a line
  const rows = data.scenes.map((scene) => [
    sceneLink(scene), countLink(scene.papers, groupAddress("scene", scene.id)),
    inLine(sceneUses(data, scene, "method").slice(0, shown).map(({ m }) => markerLink(m)), ", "),
  ]);
  return [
    html("h1", {}, "Research scenes"),
    note(`A scene is a field of research: papers that test on like datasets with like metrics. ${rows.length ? "" : NO_SCENES}`),
    rows.length === 0 ? null : html("div", { class: "cards" },
      mapCard(data), html("section", { class: "wide" }, table(["scene", "papers", "most used methods"], rows))),
  ];
};

/** @type {(data: Data, scene: Scene, kind: string) => HTMLElement} */
const sceneUsesCard = (data, scene, kind) => {
  const rows = sceneUses(data, scene, kind)
    .map(({ m, papers }) => ({ name: markerLink(m), papers, href: papersAddress({ scene: scene.id, uses: m.key }) }));
  return html("section", { id: `${kind}s` }, html("h2", {}, `Its most used ${kind}s`),
    rows.length ? countTable([kind, "papers"], rows) : note(`Its papers use no ${kind} that another paper uses too.`));
};

/** @type {(data: Data, scene: Scene) => HTMLElement} */
const sourcesCard = (data, scene) => {
  const rows = scene.sources.map((from) => [
    sceneLink(data.scenes.find((s) => s.id === from.id) ?? scene),
    growing(scene.takenUp.filter(({ source }) => source === from.id), HOME_ROWS,
      (some) => inLine(some.map(({ method }) => namedLink(data, "method", method)), ", ")),
    from.pairs, from.divergence,
  ]);
  return html("section", { id: "sources" }, html("h2", {}, "Whose methods it takes up"),
    rows.length ? table(["scene", "methods", "pairs of papers", "divergence"], rows) : null,
    note(rows.length
      ? "A pair is a paper of this scene, and one of the other whose method it uses within three years. " +
        "The divergence runs from 0, for scenes that are alike, to 1."
      : "None of its papers uses, within three years, a method that a paper of another scene here introduced."));
};

/** @type {View} */
const sceneView = (data, id) => {
  const scene = data.scenes.find((s) => s.id === id);
  if (!scene) return undefined;
  const papers = data.papers.filter((p) => p.scene === id), heading = html("h1", {}, scene.name);
  if (papers.length === 0) {
    return [heading, note(`Papers test on ${scene.members.join(", ")}, but each of them is more like the papers of another scene.`)];
  }
  return [
    heading,
    note(`A scene of ${counted(papers.length, "paper")} that test on like datasets with like metrics. A paper belongs to one scene.`),
    html("div", { class: "cards" },
      sceneUsesCard(data, scene, "dataset"), sceneUsesCard(data, scene, "method"),
      panel("scene-papers", "Its papers", true, html("a", { href: groupAddress("scene", id) }, "Filter, sort or compare them"),
        growing(papers, SCENE_PAPERS, (some) => paperTable(data, some))),
      sceneUsesCard(data, scene, "metric"), sceneUsesCard(data, scene, "task"),
      yearCard(data, "scene-by-year", scene.years), sourcesCard(data, scene)),
  ];
};

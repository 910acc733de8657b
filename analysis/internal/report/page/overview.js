// The first page, and the views that consist of figures drawn in Go.

/** @type {Record<string, string>} */
const TITLES = {
  top: "Most used", countries: "Countries", venues: "Venues", spread: "Spread", influence: "Influence", quality: "Data quality",
};
const HOME_MARKERS = 10; // of each kind, which keeps the first page to about two screens

/** @type {(data: Data, kind: string) => HTMLElement} */
const mostUsedCard = (data, kind) => {
  const markers = data.markers.filter((m) => m.kind === kind && m.traced && !m.general).slice(0, HOME_MARKERS);
  return html("section", {}, html("h2", {}, `The most used ${kind}s with a known origin`),
    table(["name", "papers", "origin"], markers.map((m) => [markerLink(m), m.papers, workLink(bestWork(data, m))])));
};

/** @type {(data: Data) => Child[]} */
const homeView = (data) => {
  const { papers, methods, datasets, metrics, tasks, effective, traced } = data.size;
  const counts = { methods, datasets, metrics, tasks, effective, "with a clear origin": traced };
  return [
    html("h1", {}, `What ${counted(papers, "paper")} use${papers === 1 ? "s" : ""}, and where it came from`),
    html("div", { class: "figures" },
      ...Object.entries(counts).map(([name, count]) => html("div", {}, html("b", {}, count.toLocaleString("en")), name))),
    note("A marker is effective if it is a name, not a general term, and two papers use it in their methodology or experiments. " +
      "Its origin is the work that papers cite for it. All of it was found by a program: check the sentences before you quote a figure."),
    html("div", { class: "cards" }, mapCard(data), mostUsedCard(data, "method"), mostUsedCard(data, "dataset")),
  ];
};

/**
 * The rings of the most used method whose first use is in step with its origin. A preprint may be used a year before its paper appears.
 * @type {(data: Data) => HTMLElement | null}
 */
const exampleRings = (data) => {
  const example = data.markers.find((m) => m.status === "clear" && m.rings.length > 0 && m.rings[0].year >= bestWork(data, m).year - 1);
  return example ? ringCard(data, example) : null;
};

/** @type {(data: Data, view: string) => Child[] | undefined} */
const figuresView = (data, view) => {
  const wide = view === "top" || view === "quality";
  const cards = data.figures.filter((f) => f.view === view).map((f) => card(f, undefined, wide));
  if (cards.length === 0) return undefined;
  return [html("h1", {}, TITLES[view]), html("div", { class: "cards" }, ...cards, view === "spread" ? exampleRings(data) : null)];
};

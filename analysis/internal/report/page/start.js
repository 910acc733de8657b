// Unpacks the data, and shows the view that the address names.

/** @type {Record<string, string>} */
const TITLES = { top: "Most used", countries: "Countries", venues: "Venues", spread: "Spread", influence: "Influence", quality: "Data quality" };

/** @type {(data: Data) => Child[]} */
const homeView = (data) => [
  html("h1", {}, `What ${counted(data.size.papers, "paper")} use${data.size.papers === 1 ? "s" : ""}, and where it came from`),
  html("div", { class: "figures" }, ...["methods", "datasets", "metrics", "tasks", "effective", "traced"].map((name) =>
    html("div", {}, html("b", {}, data.size[name].toLocaleString("en")), name === "traced" ? "with a clear origin" : name))),
  note("A marker is effective if two papers use it in their methodology or experiments. Its origin is the work that papers cite for it. All of it was found by a program: check the sentences before you quote a figure."),
  html("div", { class: "cards" }, mapCard(data), ...["method", "dataset"].map((kind) =>
    html("section", {}, html("h2", {}, `The most used ${kind}s with a known origin`), table(["name", "papers", "origin"],
      data.markers.filter((m) => m.kind === kind && m.traced).slice(0, 10).map((m) => [markerLink(m), m.papers, workLink(data.works[m.candidates?.[0][0] ?? 0])]))))),
];

/** @type {(data: Data, view: string) => Child[] | undefined} */
const figuresView = (data, view) => {
  const cards = data.figures.filter((f) => f.view === view).map((f) => card(f, undefined, view === "top" || view === "quality"));
  const example = data.markers.find((m) => m.rings && m.rings[0][0] >= (data.works[m.candidates?.[0][0] ?? 0][1] ?? 0) - 1 && m.status === "clear");
  return cards.length ? [html("h1", {}, TITLES[view]), html("div", { class: "cards" }, ...cards, view === "spread" && example ? ringCard(data, example) : null)] : undefined;
};

/** @type {Map<string, (data: Data, id: string) => Child[] | undefined>} */
const VIEWS = new Map(Object.entries({ "": homeView, search: searchView, marker: markerView, roadmaps: roadmapsView, roadmap: roadmapView, scenes: scenesView, scene: sceneView }));

/** @type {() => Promise<Data>} */
const unpack = async () => {
  const text = atob(document.getElementById("data")?.textContent ?? ""), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  return { markers: [], works: [], scenes: [], clusters: [], edges: [], ...data };
};

unpack().then((data) => {
  const main = /** @type {HTMLElement} */ (document.querySelector("main")), input = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  /** @type {() => void} */
  const show = () => {
    const [, view = "", encoded = ""] = location.hash.split("/"), id = new URLSearchParams("id=" + encoded).get("id") ?? "";
    const content = VIEWS.get(view)?.(data, id) ?? figuresView(data, view) ?? [html("h1", {}, "This report has no such page")];
    main.replaceChildren(...content.filter((child) => child !== null));
    document.title = `${main.querySelector("h1")?.textContent} · markergraph`;
    for (const link of document.querySelectorAll("nav a")) {
      if (link.getAttribute("href") === location.hash) link.setAttribute("aria-current", "page");
      else link.removeAttribute("aria-current");
    }
    if (document.activeElement !== input || view !== "search") input.value = view === "search" ? id : "";
  };
  input.oninput = () => {
    history[location.hash.startsWith("#/search/") ? "replaceState" : "pushState"](null, "", address("search", input.value));
    show();
  };
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    /** @type {HTMLElement | null} */ (main.querySelector("#results a"))?.click();
  });
  addEventListener("hashchange", () => {
    main.focus({ preventScroll: true });
    show();
    scrollTo(0, 0);
  });
  if (input.value) input.dispatchEvent(new Event("input"));
  else show();
});

// Unpacks the data, and shows the view that the address names.

const KEPT_PAGES = 10; // further back than readers step

/** @type {Map<string, View>} */
const VIEWS = new Map(Object.entries({
  "": homeView, search: searchView, marker: markerView, roadmaps: roadmapsView, roadmap: roadmapView, scenes: scenesView, scene: sceneView,
  kind: kindView, paper: paperView, papers: papersView, compare: comparisonView, introduced: introducedView,
  ...(LIVE ? { review: reviewView, add: addingView, table: baselineTableView } : {}),
}));

/** Undoes pack.go. @type {(columns: Column[], rows: any[][]) => any[]} */
const objects = (columns, rows) => rows.map((row) => {
  /** @type {Record<string, unknown>} */ const object = {};
  columns.forEach((column, i) => {
    object[column.name] = column.columns ? objects(column.columns, row[i]) : row[i];
  });
  return object;
});

/** @type {() => Promise<Data>} */
const unpack = async () => {
  const [[data], [lists]] = await Promise.all(["data", "lists"].map((id) => decoded(document.getElementById(id)?.textContent ?? "")));
  return { ...data, ...lists };
};

/** The latest pages as the reader left them, with their opened tables, by their steps. @type {Map<string, Node[]>} */
const visited = new Map();

/** Shows the page of the address, where the reader last was on it. @type {(data: Data, input: HTMLInputElement) => void} */
const showPage = (data, input) => {
  const main = /** @type {HTMLElement} */ (document.querySelector("main")), hash = location.hash;
  const [, view = "", id = ""] = hash.split("/").map((encoded) => new URLSearchParams("id=" + encoded).get("id") ?? "");
  /** @type {Step} */ const { visit = String(Math.random()) } = history.state ?? {}, anew = !visited.has(visit);
  remember({ visit });
  shownVisit = visit;
  const content = visited.get(visit) ?? VIEWS.get(view)?.(data, id) ?? figuresView(data, view) ??
    [html("h1", {}, "This report has no such page"), note(html("a", { href: "#/" }, "Go to its first page"))];
  main.replaceChildren(...content.filter((child) => child !== null));
  visited.set(visit, [...main.childNodes]);
  for (const old of [...visited.keys()].slice(0, -KEPT_PAGES)) visited.delete(old);
  document.title = `${main.querySelector("h1")?.textContent} · markergraph`;
  for (const link of document.querySelectorAll("nav a")) {
    if (link.getAttribute("href") === (hash || "#/")) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  if (document.activeElement !== input || view !== "search") input.value = view === "search" ? id : "";
  restorePlace(main, history.state, anew);
};

unpack().then((data) => {
  const input = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  keepPlace(/** @type {Element} */ (document.querySelector("main")));
  if (LIVE) startLive();
  wireSearch(input, () => showPage(data, input));
  addEventListener("hashchange", () => {
    document.querySelector("main")?.focus({ preventScroll: true });
    showPage(data, input);
  });
  if (input.value && !history.state) input.dispatchEvent(new Event("input")); // typed while the report was opening
  else showPage(data, input);
  requestAnimationFrame(() => setTimeout(() => searchIndex(data))); // once the page is seen, and before the first key
});

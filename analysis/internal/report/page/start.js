// Unpacks the data, and shows the view that the address names.

/** @type {Map<string, (data: Data, id: string) => Child[] | undefined>} */
const VIEWS = new Map(Object.entries({
  "": homeView, search: searchView, marker: markerView, roadmaps: roadmapsView, roadmap: roadmapView, scenes: scenesView, scene: sceneView,
  paper: paperView, papers: papersView, compare: comparisonView,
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
  const text = atob(document.getElementById("data")?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const { columns, rows } = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  return objects(columns, rows).pop();
};

unpack().then((data) => {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const input = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  /** @type {() => void} */
  const show = () => {
    const [, view = "", encoded = ""] = location.hash.split("/");
    const id = new URLSearchParams("id=" + encoded).get("id") ?? "";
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

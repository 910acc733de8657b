// The search box, and the view of its results.

const SEARCH_RESULTS = 15; // of each kind at first, so that the papers are not far below the markers
const TITLE_WORDS = 3; // so many words that name no marker, or a year or an id among them, more likely mean a paper

/** @type {View} */
const searchView = (data, query) => {
  const { markers, guessed } = searchMarkers(data, query), papers = searchPapers(data, query);
  const named = new Set(guessed ? [] : markers), origins = searchOrigins(data, query).filter((m) => !named.has(m));
  if (!fold(query)) return [html("h1", {}, "Search"), note("Type the name of a method, dataset, metric or task, or words of a title.")];
  const heading = html("h1", {}, `Results for “${query}”`);
  if (markers.length + papers.length + origins.length === 0) {
    return [heading, note(`No name is spelled like that, and no title has those words. ${markersLeftOut(data)}`)];
  }
  const sections = [
    markers.length === 0 ? null : html("section", { class: "wide" },
      html("h2", {}, guessed ? "No name has that spelling. Did you mean one of these?" : counted(markers.length, "name")),
      growing(markers, SEARCH_RESULTS, (some) => markerTable(data, some)),
      guessed && markersLeftOut(data) ? note(markersLeftOut(data)) : null),
    papers.length === 0 ? null : html("section", { class: "wide" },
      html("h2", {}, counted(papers.length, "paper")), growing(papers, SEARCH_RESULTS, (some) => paperTable(data, some))),
    origins.length === 0 ? null : html("section", { class: "wide" },
      html("h2", {}, `${counted(origins.length, "name")} from a cited paper like that`),
      growing(origins, SEARCH_RESULTS, (some) => markerTable(data, some))),
  ];
  if (guessed && (titleWords(query).length >= TITLE_WORDS || /\d{4}/.test(query))) sections.push(sections.shift() ?? null);
  return [heading, html("div", { id: "results", class: "cards" }, ...sections)];
};

/** The first link of each row. @type {() => HTMLElement[]} */
const resultLinks = () => [...document.querySelectorAll("#results tbody tr")].flatMap((row) => row.querySelector("a") ?? []);

/**
 * Typing shows the results, Enter opens the first, and the arrow keys walk them. The key / leads to the box.
 * @type {(input: HTMLInputElement, show: () => void) => void}
 */
const wireSearch = (input, show) => {
  input.oninput = () => {
    history[location.hash.startsWith("#/search/") ? "replaceState" : "pushState"](null, "", address("search", input.value));
    show();
  };
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    resultLinks()[0]?.click();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || !isShortcut(event)) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  addEventListener("keydown", (event) => {
    const stops = [input, ...resultLinks()], at = stops.findIndex((stop) => stop === document.activeElement);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Escape: at > 0 ? 0 : -1 }[event.key];
    if (at < 0 || to === undefined || !stops[to]) return;
    event.preventDefault();
    stops[to].focus();
  });
};

// Finds markers by name.

const SEARCH_RESULTS = 60; // beyond these, typing on is quicker than scrolling

/** As names.Fold does. @type {(text: string) => string} */
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}0-9+]/gu, "");

/** @typedef {{ marker: Marker, name: string, all: string[] }} Spellings */

/** Made at the first search. @type {Spellings[] | undefined} */
let spellings;

/** The whole matches first, and then ever looser ones. @type {(data: Data, query: string) => Marker[]} */
const search = (data, query) => {
  const key = fold(query);
  const index = (spellings ??= data.markers.map((marker) => {
    const name = fold(marker.name);
    return { marker, name, all: [name, ...marker.lookup] };
  }));
  /** @type {((own: Spellings) => boolean)[]} */
  const tests = [
    ({ all }) => all.some((s) => s === key || s + "s" === key),
    ({ name }) => name.startsWith(key),
    ({ name }) => name.includes(key),
    ({ all }) => all.some((s) => s.includes(key)),
  ];
  return [...new Set(tests.flatMap((test) => index.filter(test).map((own) => own.marker)))];
};

/** @type {(data: Data) => HTMLElement} */
const notFound = (data) => {
  const effective = data.markers.filter((m) => m.papers > 1 && !m.general).length;
  const scope = effective < data.size.effective
    ? `The report holds the ${effective} most used markers`
    : "In a large corpus the report holds only markers that two papers use";
  return note(`${scope}; markergraph trace finds the others.`);
};

/** @type {(data: Data, query: string) => Child[]} */
const searchView = (data, query) => {
  const found = search(data, query);
  return [
    html("h1", {}, `${counted(found.length, "marker")} for “${query}”`),
    found.length ? html("section", { id: "results" }, markerTable(data, found.slice(0, SEARCH_RESULTS))) : notFound(data),
  ];
};

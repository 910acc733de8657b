// The list of papers, to filter, sort and choose from. Its address holds the filter, so that Back and a reload keep it.

const LISTED_PAPERS = 50; // at first
const LISTED_PROPOSALS = 3; // the most mentioned; later ones are mostly parts of the first
const MOST_COMPARED = 500; // a longer table is for `markergraph compare`

/** The papers that are ticked for a comparison. @type {Set<Paper>} */
const ticked = new Set();

/** The tab keeps their ids over a reload, unless the browser refuses storage. @type {(use: (storage: Storage) => void) => void} */
const withTabStorage = (use) => {
  try {
    use(sessionStorage);
  } catch { /* the ticks then last as long as the page */ }
};

/** The report lists the latest first, and sorting keeps that among equals. */
const PAPER_ORDERS = new Map(/** @type {[string, (a: Paper, b: Paper) => number][]} */ ([
  ["latest first", () => 0],
  ["earliest first", (a, b) => Number(!a.year) - Number(!b.year) || a.year - b.year],
  ["most cited first", (a, b) => b.citedBy - a.citedBy],
  ["by title", (a, b) => a.title.localeCompare(b.title)],
  ["by venue", (a, b) => Number(!a.venue) - Number(!b.venue) || a.venue.localeCompare(b.venue)],
]));

/**
 * The filter has any of words, year, venue, country, institution, sector, scene, uses (a marker's key) and order.
 * @type {(filter: Record<string, string>) => string}
 */
const papersAddress = (filter) => address("papers", new URLSearchParams(Object.entries(filter).filter(([, value]) => value)).toString());

/** @type {(data: Data, papers: Paper[]) => HTMLElement} */
const paperTable = (data, papers) => table(["paper", "year", "venue"], papers.map((p) => [paperLink(p), p.year || null, p.venue]));

/** Folded when the first word is typed. @type {Map<Paper, string> | undefined} */
let paperWords;

/** @type {(data: Data, papers: Paper[], filter: Record<string, string>) => Paper[]} */
const filteredPapers = (data, papers, { words = "", year, venue, country, institution, sector, scene, order }) => {
  const wanted = words.split(/\s+/).map(fold).filter(Boolean);
  if (wanted.length) {
    paperWords ??= new Map(data.papers.map((p) => [p, fold([p.title, p.author, p.venue, p.year, ...p.proposes].join(" "))]));
  }
  return papers
    .filter((p) => (!year || String(p.year) === year) && (!venue || p.venue === venue) && (!scene || p.scene === scene))
    .filter((p) => (!country || p.country === country) && (!sector || p.sector === sector))
    .filter((p) => !institution || p.institution === institution)
    .filter((p) => wanted.every((word) => paperWords?.get(p)?.includes(word)))
    .sort(PAPER_ORDERS.get(order) ?? (() => 0));
};

/** @type {(data: Data, papers: Paper[], filter: Record<string, string>, changed: () => void) => HTMLElement} */
const paperFilters = (data, papers, filter, changed) => {
  /** @type {(name: string) => (value: string) => void} */
  const set = (name) => (value) => {
    filter[name] = value;
    history.replaceState(history.state, "", papersAddress(filter));
    changed();
  };
  /** @type {(label: string, options: string[][]) => HTMLElement | null} */
  const choice = (label, options) =>
    (options.length ? choiceOf(label, [["", "any"], ...options], filter[label.toLowerCase()] ?? "", set(label.toLowerCase())) : null);
  const words = /** @type {HTMLInputElement} */ (
    html("input", { type: "search", name: "words", value: filter.words ?? "", placeholder: "title, first author, what it proposes" }));
  words.oninput = () => set("words")(words.value);
  /** @type {(fact: "venue" | "country" | "institution" | "sector") => string[][]} */
  const valuesOf = (fact) => [...new Set(papers.map((p) => p[fact]))].filter(Boolean).sort().map((value) => [value, value]);
  const scenes = new Set(papers.map((p) => p.scene));
  return html("div", { class: "filters" },
    html("label", { class: "words" }, "Words", words),
    choice("Year", [...new Set(papers.map((p) => p.year))].map((year) => [String(year), String(year || "unknown")])),
    choice("Venue", valuesOf("venue")), choice("Country", valuesOf("country")),
    choice("Institution", valuesOf("institution")), choice("Sector", valuesOf("sector")),
    choice("Scene", data.scenes.filter(({ id }) => scenes.has(id)).map(({ id, name }) => [id, name])),
    choiceOf("Order", [...PAPER_ORDERS.keys()].map((order) => [order, order]), filter.order || "latest first", set("order")));
};

/** @type {(papers: Paper[], changed: () => void) => HTMLElement} */
const tickTable = (papers, changed) => stackedTable(["compare", "paper", "year", "venue", "proposes", "cited by"], papers.map((p) => [
  tickBox(ticked.has(p), (on) => {
    ticked[on ? "add" : "delete"](p);
    changed();
  }, { "aria-label": `Compare ${p.title}` }),
  paperLink(p), p.year || null, p.venue,
  p.proposes.slice(0, LISTED_PROPOSALS).join(", ") + (p.proposes.length > LISTED_PROPOSALS ? ", …" : ""), p.citedBy,
]));

/** @type {(data: Data, papers: Paper[], filter: Record<string, string>) => HTMLElement} */
const paperList = (data, papers, filter) => {
  const count = html("span", { role: "status" }), next = html("span", { id: "next" }), list = html("div", {});
  /** @type {Paper[]} */ let found = [];
  withTabStorage((storage) => storage.getItem("ticked")?.split(" ").flatMap((id) => paperOf(data, id) ?? []).forEach((p) => ticked.add(p)));
  const showNext = () => {
    withTabStorage((storage) => storage.setItem("ticked", [...ticked].map((p) => p.id).join(" ")));
    const chosen = counted(ticked.size, "paper");
    if (ticked.size > MOST_COMPARED) next.replaceChildren(`${chosen} are ticked; a comparison takes ${MOST_COMPARED}.`);
    else if (ticked.size) next.replaceChildren(html("a", { href: comparisonAddress([...ticked]) }, `Compare ${chosen}`));
    else next.replaceChildren("Tick papers to compare them.");
  };
  const showList = () => {
    found = filteredPapers(data, papers, filter);
    count.textContent = `${found.length.toLocaleString("en")} of ${counted(papers.length, "paper")}`;
    list.replaceChildren(found.length ? growing(found, LISTED_PAPERS, (some) => tickTable(some, showNext)) : note("No paper fits that."));
    showNext();
  };
  showList();
  const tickAll = pushButton("Tick all", () => {
    for (const p of found) ticked.add(p);
    showList();
  });
  const tickNone = pushButton("Untick all", () => {
    ticked.clear();
    showList();
  });
  return html("section", { id: "papers" }, paperFilters(data, papers, filter, showList),
    html("div", { class: "tools choosing" }, count, tickAll, tickNone, next), list, note("“Cited by” counts the loaded papers."));
};

/** @type {(data: Data, query: string) => Child[]} */
const papersView = (data, query) => {
  const filter = Object.fromEntries(new URLSearchParams(query));
  const place = data.markers.findIndex((m) => m.key === filter.uses);
  if (place < 0) return [html("h1", {}, "Papers"), paperList(data, data.papers, filter)];
  return [
    html("h1", {}, "Papers that use ", markerLink(data.markers[place])),
    withDetails(data, "markers", [place], "the papers of each marker", ([{ users }]) =>
      [paperList(data, users.map(({ paper }) => data.papers[paper]), filter)]),
  ];
};

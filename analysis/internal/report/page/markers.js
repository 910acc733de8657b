// The view of one marker.

const STRAY_YEAR = 100; // in a year with under one in so many of the fullest year's papers, a share is mostly chance
const RINGS = 3; // the years that formula (8) follows a method for
const ROLE_PAPERS = 5; // of each role, at first

/** What the papers of each role do with a marker. */
const ROLE_TITLES = { proposed: "Proposed by", baseline: "A baseline in", used: "Used in" };

/** @type {(data: Data, markers: Marker[]) => HTMLElement} */
const markerTable = (data, markers) => stackedTable(["name", "kind", "papers", "origin"], markers.map((m) => [
  markerLink(m), m.general ? `${m.kind} (general term)` : m.kind, countLink(m.papers, papersAddress({ uses: m.key })), originLink(data, m),
]));

/** The shares of every year from the first of counts. @type {(data: Data, id: string, counts: YearCount[]) => HTMLElement} */
const yearCard = (data, id, counts) => {
  const own = new Map(counts.map(({ year, papers }) => [year, papers]));
  const first = counts[0]?.year ?? Infinity;
  const shares = Object.keys(data.byYear).map(Number).filter((year) => year >= first).map((year) => {
    const papers = own.get(year) ?? 0;
    return { year, papers, share: papers / data.byYear[year] };
  });
  const fullest = Math.max(...Object.values(data.byYear));
  const drawn = shares.filter(({ year }) => STRAY_YEAR * data.byYear[year] >= fullest);
  const notes = ["Its papers, as a share of all papers of each year."];
  if (drawn.length < shares.length) notes.push("Years with very few papers are only in the table.");
  notes.push(`Left out for lack of a year: ${yearless(data)} of ${data.size.papers} papers.`);
  const rows = shares.map(({ year, papers, share }) => [year, papers, share]);
  const figure = { id, title: "Share by year", columns: ["year", "papers", "share"], rows, notes };
  return card(figure, drawn.length ? yearChart(drawn) : undefined);
};

/** How many papers have no year. @type {(data: Data) => number} */
const yearless = (data) => data.byYear["0"] ?? 0;

/** @type {(data: Data, m: Marker) => HTMLElement | null} */
const ringCard = (data, m) => {
  if (m.rings.length === 0) return null;
  const rings = m.rings.map(({ year, count, datasets }) => ({ year, count, names: datasets.map((d) => data.markers[d].name) }));
  const since = Math.max(0, rings.findIndex(({ year }) => year >= bestWork(data, m).year));
  const notes = [
    "A ring for each of its first three years, with its main effective datasets among those that papers first used with it then.",
    `Left out for lack of a year: ${counted(yearless(data), "paper")}.`,
  ];
  const rows = rings.map(({ year, count, names }) => [year, count, names]);
  const figure = { id: "rings", title: `The datasets that ${m.name} met`, columns: ["year", "new", "most_used"], rows, notes };
  return card(figure, ringChart(m.name, rings.slice(since, since + RINGS), (name) => namedAddress(data, "dataset", name)));
};

/** @type {(data: Data, m: Marker) => HTMLElement | null} */
const usedWithCard = (data, m) => {
  const rows = m.with.map(({ marker, papers }) => [markerLink(data.markers[marker]), data.markers[marker].kind, papers]);
  return rows.length ? html("section", {}, html("h2", {}, "Used with"), table(["name", "kind", "papers"], rows)) : null;
};

/** @type {(data: Data, place: number, users: User[]) => HTMLElement} */
const userList = (data, place, users) => html("ul", { class: "uses" }, ...users.map(({ paper, page }) => {
  const p = data.papers[paper];
  return html("li", {}, wrongUse(data.markers[place], p), paperAndPlace(p, page),
    withDetails(data, "papers", [paper], "the sentence", ([{ uses }]) =>
      uses.filter((u) => u.marker === place).map((u) => html("blockquote", {}, u.sentence, sentencePlace(u.sentence, p, u.page)))));
}));

/** @type {(data: Data, place: number, users: User[]) => HTMLElement} */
const usersCard = (data, place, users) => panel("users", `Its papers (${users.length.toLocaleString("en")})`, true,
  users.length
    ? html("a", { href: papersAddress({ uses: data.markers[place].key }) }, "Filter, sort or compare them")
    : note("No paper names it in its methodology or experiment chapter."),
  ...Object.entries(ROLE_TITLES).map(([role, title]) => {
    const own = users.filter((u) => u.role === role);
    return own.length === 0 ? null : html("div", { id: role },
      html("h3", {}, `${title} ${counted(own.length, "paper")}`), growing(own, ROLE_PAPERS, (some) => userList(data, place, some)));
  }));

/** A name without what tells it from a namesake, as in "SAM (Doe 2021)". @type {(m: Marker) => string} */
const plainName = (m) => fold(m.name.split(" (")[0]);

/** The markers that each name may mean. Made when the first is asked for. @type {Map<string, Marker[]> | undefined} */
let sensesByName;

/** @type {(data: Data, m: Marker) => HTMLElement | null} */
const namesakesNote = (data, m) => {
  if (!sensesByName) {
    sensesByName = new Map();
    for (const sense of data.markers) {
      for (const name of new Set([plainName(sense), ...sense.lookup])) sensesByName.set(name, [...(sensesByName.get(name) ?? []), sense]);
    }
  }
  const others = (sensesByName.get(plainName(m)) ?? []).filter((sense) => sense !== m);
  const senses = others.map((sense) => inLine([markerLink(sense), `(${sense.kind}, ${counted(sense.papers, "paper")})`], " "));
  return others.length ? html("p", { id: "namesakes", class: "note" }, "The name also stands for ", inLine(senses, ", "), ".") : null;
};

/** @type {(data: Data, place: number, details: MarkerDetails) => Child[]} */
const detailCards = (data, place, details) => {
  const m = data.markers[place];
  return [
    ...(m.kind === "dataset" ? leaderboardCards(data, m, details.boards) : []),
    ...(m.kind === "method" ? [lineageCard(data, m, details), methodScoresCard(data, details.scores)] : []),
    ...(m.kind === "task" ? [contestsCard(data, details.contests)] : []),
    usersCard(data, place, details.users),
  ];
};

/** @type {(data: Data, key: string) => Child[] | undefined} */
const markerView = (data, key) => {
  const place = data.markers.findIndex((marker) => marker.key === key), m = data.markers[place];
  if (!m) return undefined;
  const others = m.aliases.filter((alias) => alias !== m.name);
  const spelled = others.length ? ` Also spelled ${others.join(", ")}.` : "";
  const lacking = { dataset: "its leaderboard and its papers", method: "its lineage, its scores and its papers" }[m.kind] ?? "its papers";
  return [
    wrongMarker(m),
    html("h1", {}, m.name),
    note(`A ${m.kind} that `, html("a", { href: papersAddress({ uses: m.key }) }, counted(m.papers, "paper")),
      ` use${m.papers === 1 ? "s" : ""}.${spelled}`),
    m.general ? note("This is a general term and not a name, so it counts in no ranking or statistics.") : null,
    namesakesNote(data, m),
    html("div", { class: "cards" },
      originCard(data, place),
      yearCard(data, "use-by-year", m.years),
      withDetails(data, "markers", [place], lacking, ([details]) => detailCards(data, place, details)),
      usedWithCard(data, m),
      ringCard(data, m),
      m.kind === "method" && m.cluster ? roadmapCard(data, m.cluster, m.name) : null),
  ];
};

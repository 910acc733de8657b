// The view of one marker.

const STRAY_YEAR = 100; // in a year with under one in so many of the fullest year's papers, a share is mostly chance
const RINGS = 3; // the years that formula (8) follows a method for

/** The first candidate of a marker that has one: its origin, if it is traced. @type {(data: Data, m: Marker) => Work} */
const bestWork = (data, m) => data.works[m.candidates[0].work];

/** @type {(work: Work) => string} */
const dated = ({ title, year }) => (year ? `${title} (${year})` : title);

/** @type {(work: Work) => HTMLElement} */
const workLink = (work) => {
  const { arxiv, doi } = work;
  const href = arxiv ? `https://arxiv.org/abs/${arxiv}` : doi && `https://doi.org/${encodeURIComponent(doi).replaceAll("%2F", "/")}`;
  return href ? html("a", { href, rel: "noreferrer" }, dated(work)) : html("span", {}, dated(work));
};

/** @type {(data: Data, markers: Marker[]) => HTMLElement} */
const markerTable = (data, markers) => table(["name", "kind", "papers", "origin"],
  markers.map((m) => [markerLink(m), m.general ? `${m.kind} (general term)` : m.kind, m.papers, m.traced ? dated(bestWork(data, m)) : ""]));

/** @type {(data: Data, m: Marker) => HTMLElement} */
const originCard = (data, m) => {
  const doubt = data.doubts[m.status];
  const section = html("section", { id: "origin" }, html("h2", {}, "Origin"));
  if (m.traced) {
    const work = bestWork(data, m);
    const author = work.author ? `First author: ${work.author}. ` : "";
    const votes = `${m.candidates[0].votes} of ${counted(m.votes, "vote")}`;
    section.append(html("p", {}, html("b", {}, workLink(work))), note(`${author}${votes}${doubt ? `; ${doubt}` : ""}.`));
  } else {
    section.append(html("p", {}, `Unknown: ${doubt}.`));
  }
  const rivals = m.candidates.slice(m.traced ? 1 : 0).map(({ work, votes }) => [workLink(data.works[work]), votes]);
  return fill(section, {}, [rivals.length ? table(["rival", "votes"], rivals) : null]);
};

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
  return card(figure, ringChart(m.name, rings.slice(since, since + RINGS)));
};

/** @type {(data: Data, m: Marker) => HTMLElement | null} */
const evidenceCard = (data, m) => {
  const quotes = m.evidence.map(({ sentence, work }) => html("blockquote", {}, sentence, html("cite", {}, workLink(data.works[work]))));
  return quotes.length ? html("section", {}, html("h2", {}, "In the papers' words"), ...quotes) : null;
};

/** @type {(data: Data, m: Marker) => HTMLElement | null} */
const usedWithCard = (data, m) => {
  const rows = m.with.map(({ marker, papers }) => [markerLink(data.markers[marker]), data.markers[marker].kind, papers]);
  return rows.length ? html("section", {}, html("h2", {}, "Used with"), table(["name", "kind", "papers"], rows)) : null;
};

/** @type {(data: Data, key: string) => Child[] | undefined} */
const markerView = (data, key) => {
  const m = data.markers.find((marker) => marker.key === key);
  if (!m) return undefined;
  const others = m.aliases.filter((alias) => alias !== m.name);
  const spelled = others.length ? ` Also spelled ${others.join(", ")}.` : "";
  return [
    html("h1", {}, m.name),
    note(`A ${m.kind} that ${counted(m.papers, "paper")} use${m.papers === 1 ? "s" : ""}.${spelled}`),
    m.general ? note("This is a general term and not a name, so it counts in no ranking or statistics.") : null,
    html("div", { class: "cards" },
      originCard(data, m),
      yearCard(data, "use-by-year", m.years),
      evidenceCard(data, m),
      usedWithCard(data, m),
      ringCard(data, m),
      m.kind === "method" && m.cluster ? roadmapCard(data, m.cluster, m.name) : null),
  ];
};

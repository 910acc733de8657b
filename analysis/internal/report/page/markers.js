// Search, and the view of one marker.

/** As names.Fold does. @type {(text: string) => string} */
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}0-9+]/gu, "");

/** @type {string[][] | undefined} */
let spellings;

/** @type {(data: Data, markers: Marker[]) => HTMLElement} */
const markerTable = (data, markers) =>
  table(["name", "kind", "papers", "origin"], markers.map((m) => [markerLink(m), m.kind, m.papers, m.traced && m.candidates ? dated(data.works[m.candidates[0][0]]) : ""]));

/** @type {(data: Data, query: string) => Child[]} */
const searchView = (data, query) => {
  const key = fold(query), all = (spellings ??= data.markers.map((m) => [fold(m.name), ...(m.lookup ?? [])]));
  /** @type {((own: string[]) => boolean)[]} */
  const tests = [(own) => own.some((s) => s === key || s + "s" === key), (own) => own[0].startsWith(key), (own) => own[0].includes(key), (own) => own.some((s) => s.includes(key))];
  const found = [...new Set(tests.flatMap((test) => data.markers.filter((_, i) => test(all[i]))))];
  const effective = data.markers.filter((m) => m.papers > 1).length;
  const scope = effective < data.size.effective ? `The report holds the ${effective} most used markers` : "In a large corpus the report holds only markers that two papers use";
  return [
    html("h1", {}, `${counted(found.length, "marker")} for “${query}”`),
    found.length ? html("section", { id: "results" }, markerTable(data, found.slice(0, 60))) : note(`${scope}; markergraph trace finds the others.`),
  ];
};

/** @type {(work: Work) => string} */
const dated = ([title, year]) => (year ? `${title} (${year})` : title);

/** @type {(work: Work) => HTMLElement} */
const workLink = (work) => {
  const [, , , doi, arxiv] = work, href = arxiv ? `https://arxiv.org/abs/${arxiv}` : doi && `https://doi.org/${encodeURIComponent(doi).replaceAll("%2F", "/")}`;
  return href ? html("a", { href, rel: "noreferrer" }, dated(work)) : html("span", {}, dated(work));
};

/** @type {(data: Data, m: Marker) => HTMLElement} */
const originCard = (data, m) => {
  const candidates = m.candidates ?? [], rivals = candidates.slice(m.traced ? 1 : 0), doubt = data.doubts[m.status];
  const section = html("section", { id: "origin" }, html("h2", {}, "Origin"));
  if (m.traced) {
    const [work, votes] = [data.works[candidates[0][0]], candidates[0][1]];
    section.append(html("p", {}, html("b", {}, workLink(work))), note(`${work[2] ? `First author: ${work[2]}. ` : ""}${votes} of ${counted(m.votes ?? 0, "vote")}${doubt ? `; ${doubt}` : ""}.`));
  } else {
    section.append(html("p", {}, `Unknown: ${doubt}.`));
  }
  return fill(section, {}, [rivals.length ? table(["rival", "votes"], rivals.map(([work, votes]) => [workLink(data.works[work]), votes])) : null]);
};

/** @type {(data: Data, id: string, counts: number[][]) => HTMLElement} */
const yearCard = (data, id, counts) => {
  const own = new Map(counts.map(([year, n]) => [year, n]));
  const rows = Object.keys(data.byYear).map(Number).filter((year) => counts.length && year >= counts[0][0]).map((year) => [year, own.get(year) ?? 0, (own.get(year) ?? 0) / data.byYear[year]]);
  const most = Math.max(...Object.values(data.byYear)), drawn = rows.filter(([year]) => 100 * data.byYear[year] >= most);
  const notes = [`Its papers, as a share of all papers of each year.${drawn.length < rows.length ? " Years with very few papers are only in the table." : ""} Left out for lack of a year: ${data.byYear[0] ?? 0} of ${data.size.papers} papers.`];
  return card({ id, title: "Share by year", columns: ["year", "papers", "share"], rows, notes }, drawn.length ? yearChart(drawn) : undefined);
};

/** @type {(data: Data, m: Marker) => HTMLElement | null} */
const ringCard = (data, m) => {
  if (!m.rings) return null;
  /** @type {[number, number, string[]][]} */
  const rings = m.rings.map(([year, count, ...datasets]) => [year, count, datasets.map((d) => data.markers[d].name)]);
  const since = Math.max(0, rings.findIndex(([year]) => year >= (data.works[m.candidates?.[0][0] ?? 0][1] ?? 0)));
  const notes = [`A ring for each of its first three years, with its main effective datasets among those that papers first used with it then. Left out for lack of a year: ${counted(data.byYear[0] ?? 0, "paper")}.`];
  return card({ id: "rings", title: `The datasets that ${m.name} met`, columns: ["year", "new", "most_used"], rows: rings, notes }, ringChart(m.name, rings.slice(since, since + 3)));
};

/** @type {(data: Data, key: string) => Child[] | undefined} */
const markerView = (data, key) => {
  const m = data.markers.find((marker) => marker.key === key), others = m?.aliases.filter((alias) => alias !== m.name) ?? [];
  return m && [
    html("h1", {}, m.name),
    note(`A ${m.kind} that ${counted(m.papers, "paper")} use${m.papers === 1 ? "s" : ""}.${others.length ? ` Also spelled ${others.join(", ")}.` : ""}`),
    html("div", { class: "cards" },
      originCard(data, m),
      yearCard(data, "use-by-year", m.years.map((year, i) => [year, m.byYear[i]])),
      m.evidence ? html("section", {}, html("h2", {}, "In the papers' words"),
        ...m.evidence.map(([sentence, work]) => html("blockquote", {}, sentence, html("cite", {}, workLink(data.works[work]))))) : null,
      m.with ? html("section", {}, html("h2", {}, "Used with"),
        table(["name", "kind", "papers"], m.with.map(([other, papers]) => [markerLink(data.markers[other]), data.markers[other].kind, papers]))) : null,
      ringCard(data, m),
      m.kind === "method" && m.cluster ? roadmapCard(data, m.cluster, m.name) : null),
  ];
};

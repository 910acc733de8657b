// A marker's origin, with how sure it is and the sentences that voted for it.

const FIRST_VOTES = 3; // those that `trace` shows
const FIRST_USES = 2; // likewise, where there is no vote

/** The first candidate of a marker that has one: its origin, if it is traced. @type {(data: Data, m: Marker) => Work} */
const bestWork = (data, m) => data.works[m.candidates[0].work];

/** What stands beside an origin that is not sure. @type {(data: Data, status: string) => HTMLElement | null} */
const doubtTag = (data, status) => (SURE_ORIGINS.includes(status) ? null
  : html("span", { class: "doubt", title: data.doubts[status] ?? "the votes are too few, so this is the atlas's answer" }, status));

/** For a list: a marker's origin with any doubt about it, or nothing. @type {(data: Data, m: Marker) => HTMLElement} */
const originLink = (data, m) => inLine(m.traced ? [workLink(bestWork(data, m)), doubtTag(data, m.byAtlas ? "atlas" : m.status)] : [], " ");

/** @type {(data: Data, m: Marker) => Child[]} */
const originHead = (data, m) => {
  const doubt = data.doubts[m.status];
  if (!m.traced) return [html("p", {}, `Unknown: ${doubt}.`)];
  const work = bestWork(data, m);
  const votes = m.byAtlas
    ? `From the atlas of well-known origins. In your papers: ${doubt}`
    : `${m.candidates[0].votes} of ${counted(m.votes, "vote")}${doubt ? `; ${doubt}` : ""}`;
  return [
    html("p", {}, html("b", {}, originLink(data, m)), " ", work.id ? publishedLink(work) : null),
    note(`${work.author ? `First author: ${work.author}. ` : ""}${votes}.`),
  ];
};

/** @type {(data: Data, m: Marker, votes: Vote[]) => Child[]} */
const voteQuotes = (data, m, votes) => {
  const voted = m.candidates[m.byAtlas ? 1 : 0];
  return [
    html("h3", {}, m.byAtlas ? `What voted for ${dated(data.works[voted.work])}` : "The sentences that voted for it"),
    growing(votes, FIRST_VOTES, (some) =>
      html("div", { id: "votes" }, ...some.map(({ sentence, paper, page }) => quoted(sentence, data.papers[paper], page)))),
    votes.length < voted.votes ? note(`The report keeps the sentences of ${votes.length} of its ${voted.votes} votes.`) : null,
  ];
};

/** @type {(data: Data, place: number, users: User[]) => Child[]} */
const earliestQuotes = (data, place, users) => {
  const papers = users.map(({ paper }) => data.papers[paper]);
  papers.sort((a, b) => Number(!a.year) - Number(!b.year) || a.year - b.year || (a.id < b.id ? -1 : 1));
  const earliest = papers.slice(0, FIRST_USES);
  return earliest.length === 0 ? [] : [
    html("h3", {}, "Its earliest uses"),
    withDetails(data, "papers", earliest.map((p) => data.papers.indexOf(p)), "the sentences", (all) => all.flatMap(({ uses }, i) =>
      uses.filter((u) => u.marker === place).map((u) => quoted(u.sentence, earliest[i], u.page)))),
  ];
};

/** @type {(m: Marker, bibTeX: string) => Child[]} */
const citing = (m, bibTeX) => (bibTeX ? [copyable(bibTeX, "BibTeX")] : [
  note(LIVE ? "" : "So large a report has entries only for its most used markers. ", "This command gives the entry:"),
  copyable(`markergraph cite --kind ${m.kind} -- '${m.name.replaceAll("'", "'\\''")}'`, "the command"),
]);

/** @type {(data: Data, place: number) => HTMLElement} */
const originCard = (data, place) => {
  const m = data.markers[place], rivals = m.candidates.slice(m.traced ? 1 : 0);
  const rows = rivals.map(({ work, votes }) => [workLink(data.works[work]), votes]);
  const section = panel("origin", "Origin", false, ...originHead(data, m),
    withDetails(data, "markers", [place], "the sentences that voted, and the BibTeX", ([{ votes, users, atlasFit, bibTeX }]) => [
      atlasFit ? note(`The atlas ${m.byAtlas ? "is heard" : "agrees"}: ${atlasFit}.`) : null,
      ...(votes.length ? voteQuotes(data, m, votes) : earliestQuotes(data, place, users)),
      m.traced ? html("details", { id: "bibtex" }, html("summary", {}, "BibTeX"), ...citing(m, bibTeX)) : null,
    ]),
    rows.length ? html("details", m.traced ? {} : { open: "" },
      html("summary", {}, `${counted(rows.length, m.traced ? "other work" : "work")} that papers cite for it`),
      table(["work", "votes"], rows)) : null);
  section.prepend(wrongOrigin(m, rivals.map(({ work }) => data.works[work])));
  return section;
};

// The view of one paper, with what `markergraph paper` gives.

const PAPER_USES = 8; // of each group at first, as in the terminal
const PAPER_AUTHORS = 12;
const SHARED_NAMES = 6;

/** A use stands in the first group that takes it. @type {{ id: string, title: string, takes: (u: Use) => boolean }[]} */
const USE_GROUPS = [
  { id: "proposes", title: "Proposes", takes: (u) => u.role === "proposed" },
  { id: "baselines", title: "Compares with", takes: (u) => u.role === "baseline" && u.kind === "method" },
  { id: "datasets", title: "Datasets", takes: (u) => u.kind === "dataset" },
  { id: "methods", title: "Methods used", takes: (u) => u.kind === "method" },
  { id: "metrics", title: "Metrics", takes: (u) => u.kind === "metric" },
  { id: "tasks", title: "Tasks", takes: () => true },
];

/** @type {(data: Data, p: Paper, u: Use) => Child} */
const originOfUse = (data, p, u) => {
  const m = data.markers[u.marker];
  if (!m) return u.origin.title ? inLine(["From", dated(u.origin), doubtTag(data, u.origin.status ?? "")], " ") : null;
  if (!m.traced) return null;
  return bestWork(data, m).id === p.id ? null : inLine(["From", originLink(data, m)], " ");
};

/** @type {(data: Data, p: Paper, u: Use, withKind: boolean) => HTMLElement} */
const useItem = (data, p, u, withKind) => html("li", {},
  wrongUse(u, p),
  inLine([html("b", {}, nameLink(data, u.marker, u.name)), withKind && html("span", { class: "note" }, u.kind), placeLink(p, u.page)], " "),
  html("blockquote", {}, u.sentence, sentencePlace(u.sentence, p, u.page)),
  html("div", { class: "note" }, originOfUse(data, p, u)));

/** @type {(data: Data, p: Paper, uses: Use[], withKind: boolean) => HTMLElement} */
const useList = (data, p, uses, withKind) =>
  growing(uses, PAPER_USES, (some) => html("ul", { class: "uses" }, ...some.map((u) => useItem(data, p, u, withKind))));

/** @type {(data: Data, p: Paper, all: Use[]) => Child[]} */
const useCards = (data, p, all) => {
  const named = all.filter((u) => !u.general), general = all.filter((u) => u.general);
  const cards = USE_GROUPS.map((group) => {
    const uses = named.filter((u) => USE_GROUPS.find(({ takes }) => takes(u)) === group);
    return uses.length ? panel(group.id, `${group.title} (${uses.length})`, false, useList(data, p, uses, group.id === "proposes")) : null;
  });
  const terms = html("details", {}, html("summary", {}, "Show them"), useList(data, p, general, true));
  return [
    ...cards,
    named.length ? null : panel("no-names", "What it uses", true, note("No name was found in its methodology or experiment chapter.")),
    general.length ? panel("general", `General terms (${general.length})`, false, note("They count in no ranking."), terms) : null,
  ];
};

/** @type {(data: Data, p: Paper, scores: MainScore[]) => HTMLElement} */
const mainScoresCard = (data, p, scores) => {
  if (scores.length === 0) return panel("scores", "Main scores", true, note("No table was read to give a score of its own method."));
  const columns = ["dataset", "metric", "method", "value", "best other", "setting", "where", "check"];
  return panel("scores", "Main scores", true,
    note("Its own best score for each dataset and metric, beside the best other method of that table."),
    growing(scores, PAPER_USES, (some) => stackedTable(columns, some.map((s) => [
      nameLink(data, s.marker, s.dataset), s.metric, s.method, html("b", {}, s.printed), s.rival && `${s.rivalPrinted} (${s.rival})`,
      s.setting, placeLink(p, s.page, s.table), scoreTools(s, p),
    ]))));
};

/** @type {(data: Data, p: Paper, similar: PaperDetails["similar"]) => HTMLElement} */
const similarCard = (data, p, similar) => {
  if (similar.length === 0) return panel("similar", "Most similar papers", true, note("No other paper uses two of its names."));
  const rows = similar.map(({ paper, similarity, shared }) => [
    workLink(data.papers[paper]), similarity,
    inLine([...shared.slice(0, SHARED_NAMES).map((place) => markerLink(data.markers[place])),
      shared.length > SHARED_NAMES && `and ${shared.length - SHARED_NAMES} more`], ", "),
  ]);
  const together = comparisonAddress([p, ...similar.map(({ paper }) => data.papers[paper])]);
  return panel("similar", "Most similar papers", true,
    stackedTable(["paper", "similarity", "both use"], rows), html("p", {}, html("a", { href: together }, "Compare it with these")));
};

/** @type {(data: Data, p: Paper, details: PaperDetails) => Child[]} */
const paperBody = (data, p, { authors, countries, institutions, warnings, code, abstract, references, uses, scores, similar }) => {
  const more = authors.length > PAPER_AUTHORS ? ` and ${authors.length - PAPER_AUTHORS} more` : "";
  const regions = new Intl.DisplayNames("en", { type: "region" });
  return [
    html("p", {}, authors.slice(0, PAPER_AUTHORS).join(", ") + more),
    html("p", { class: "note" }, inLine([
      institutions.join("; "), countries.map((code) => regions.of(code)).join(", "),
      `Cites ${counted(references, "work")}; cited by ${p.citedBy} of the loaded papers`, p.file,
    ])),
    code.length ? html("p", { id: "code" }, "Code: ", codeLinks(code)) : null,
    ...warnings.map((warning) => html("p", { class: "lacking" }, `Warning: ${warning}`)),
    abstract ? html("details", {}, html("summary", {}, "Abstract"), html("p", {}, abstract)) : null,
    html("div", { class: "cards" }, mainScoresCard(data, p, scores), ...useCards(data, p, uses), similarCard(data, p, similar)),
  ];
};

/** @type {(data: Data, id: string) => Child[] | undefined} */
const paperView = (data, id) => {
  const p = paperOf(data, id);
  if (!p) return undefined;
  const scene = data.scenes.find((s) => s.id === p.scene);
  return [
    wrongPaper(p),
    html("h1", {}, p.title),
    html("p", { id: "published" }, inLine([
      [p.venue, p.year].filter(Boolean).join(" "),
      p.pdf && outLink(p.pdf, "Open the PDF"),
      p.arxiv && outLink(publishedAt(p), `arXiv ${p.arxiv}`),
      p.doi && outLink(publishedAt({ ...p, arxiv: "" }), `DOI ${p.doi}`),
      scene ? inLine(["Scene:", sceneLink(scene)], " ") : null,
    ])),
    withDetails(data, "papers", [data.papers.indexOf(p)], "what this paper uses and scores", ([details]) => paperBody(data, p, details)),
  ];
};

// A table of some papers, with the cells of `markergraph compare`.

const NAMES_IN_CELL = 5; // as in the terminal; a saved table has all

/** @type {Record<string, (u: Use) => boolean>} */
const COMPARED = {
  proposes: (u) => u.role === "proposed" && u.kind !== "task",
  baselines: (u) => u.kind === "method" && u.role === "baseline",
  datasets: (u) => u.kind === "dataset",
  metrics: (u) => u.kind === "metric",
};

/** @type {(papers: Paper[]) => string} */
const comparisonAddress = (papers) => address("compare", papers.map((p) => p.id).join("-"));

/** For each column, the paper's uses, a name once. @type {(details: PaperDetails) => Use[][]} */
const comparedUses = ({ uses }) => Object.values(COMPARED).map((takes) =>
  uses.filter((u) => !u.general && takes(u)).filter((u, i, all) => all.findIndex(({ name }) => name === u.name) === i));

/** Whatever Markdown or HTML would act on is escaped. @type {(rows: Cell[][]) => string} */
const markdownTable = ([head, ...rows]) => {
  /** @type {(cell: Cell) => string} */
  const escaped = (cell) => (Array.isArray(cell) ? cell.join(", ") : cellText(cell))
    .replace(/[\\`*_[\]<>|&~$]/g, "\\$&").replace(/\s+/g, " ");
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(escaped).join(" | ")} |\n`).join("");
};

/** @type {(data: Data, papers: Paper[], details: PaperDetails[]) => HTMLElement} */
const comparisonCard = (data, papers, details) => {
  const columns = ["paper", "year", ...Object.keys(COMPARED), "code"], uses = details.map(comparedUses), shown = html("div", {});
  /** @type {(all: boolean) => void} */
  const showTable = (all) => shown.replaceChildren(stackedTable(columns, papers.map((p, i) => [paperLink(p), p.year || null,
    ...uses[i].map((cell) => {
      const named = all ? cell : cell.slice(0, NAMES_IN_CELL), more = cell.length - named.length;
      return inLine([...named.map((u) => nameLink(data, u.marker, u.name)), more && `and ${more} more`], ", ");
    }), codeLinks(details[i].code)])));
  showTable(false);
  const rows = papers.map((p, i) => [p.title, p.year || null, ...uses[i].map((cell) => cell.map((u) => u.name)), details[i].code]);
  const title = `Comparison of ${shorten(papers[0].title, SHORT_TITLE)} with ${counted(papers.length - 1, "other paper")}`;
  const figure = { id: "comparison", view: "compare", title, columns, rows };
  const keyed = [[...columns, "key", "id"], ...rows.map((row, i) => [...row, details[i].citeKey, papers[i].id])];
  return html("section", { id: "comparison" },
    html("div", { class: "tools choosing" },
      html("label", {}, tickBox(false, showTable), " Show all names"), "Save as",
      download(figure, "csv", () => csv(keyed)), download(figure, "md", () => markdownTable([columns, ...rows]))),
    shown,
    html("details", {}, html("summary", {}, "For LaTeX"),
      copyable(`markergraph compare --format latex ${papers.map((p) => p.id).join(" ")}`, "the command")));
};

/** @type {(data: Data, ids: string) => Child[] | undefined} */
const comparisonView = (data, ids) => {
  const named = [...new Set(ids.split("-"))], papers = named.flatMap((id) => paperOf(data, id) ?? []);
  if (papers.length === 0) return undefined;
  return [
    html("h1", {}, `A comparison of ${counted(papers.length, "paper")}`),
    note("The most mentioned names come first. Some are missed or misread; a paper's own view gives the page and the sentence of each."),
    papers.length < named.length ? note(`Not in this report: ${counted(named.length - papers.length, "paper")}.`) : null,
    withDetails(data, "papers", papers.map((p) => data.papers.indexOf(p)), "what these papers use", (details) =>
      [comparisonCard(data, papers, details)]),
  ];
};

// Where the cells of the figures' tables lead.

/** Without a kind, the row has it. @type {(data: Data, column: string, kind?: string) => CellLink} */
const nameCell = (data, column, kind) => (row) => namedLink(data, kind ?? row.kind, row[column]);

const CELL_NAMES = 4; // the most used; the rest are mostly rare spellings, and are in the saved table

/** @type {(data: Data, column: string, kind: string) => CellLink} */
const namesCell = (data, column, kind) => (row) => {
  const names = /** @type {string[]} */ (row[column]), more = names.length - CELL_NAMES;
  return inLine([...names.slice(0, CELL_NAMES).map((name) => namedLink(data, kind, name)), more > 0 && `and ${more} more`], ", ");
};

/** @type {(data: Data, column: string) => CellLink} */
const paperCell = (data, column) => (row) => {
  const p = data.papers.find(({ title }) => title === row[column]);
  return p ? paperLink(p) : null;
};

/** @type {(data: Data, figure: Figure) => Record<string, CellLink>} */
const linksOf = (data, { view, id }) => {
  /** @type {(column: string, fact: string) => CellLink} */
  const group = (column, fact) => (row) => html("a", { href: groupAddress(fact, row[column]) }, String(row[column]));
  /** @type {(column: string, href: (row: NamedCells) => string | undefined) => CellLink} */
  const count = (column, href) => (row) => {
    const to = href(row);
    return to ? countLink(row[column], to) : null;
  };
  /** @type {(column: string) => CellLink} */
  const scene = (column) => (row) => {
    const named = data.scenes.find((s) => s.name === row[column]);
    return named ? sceneLink(named) : null;
  };
  /** @type {(row: NamedCells) => string | undefined} */
  const ownPage = (row) => namedAddress(data, "method", row.name);
  /** @type {(row: NamedCells) => string | undefined} */
  const users = ({ kind = "method", name, year = "" }) => {
    const m = markerNamed(data, kind, name);
    return m && id !== "top-baselines" ? papersAddress({ uses: m.key, year: String(year) }) : ownPage({ name });
  };
  const fact = view === "venues" ? "venue" : "country";
  switch (view) {
    case "top":
      return { year: group("year", "year"), name: nameCell(data, "name"), papers: count("papers", users) };
    case "baselines":
      return { name: nameCell(data, "name", "method"), as_baseline: count("as_baseline", ownPage), papers: count("papers", users) };
    case "missing":
      return {
        title: missingLink, methods: namesCell(data, "methods", "method"), datasets: namesCell(data, "datasets", "dataset"),
        papers: count("papers", ({ methods, datasets, papers }) => {
          const mostUsed = [markerNamed(data, "method", methods[0]), markerNamed(data, "dataset", datasets[0])];
          const m = mostUsed.find((marker) => marker?.papers === papers);
          return m && papersAddress({ uses: m.key });
        }),
      };
    case "countries":
    case "venues":
      return {
        // A venue's list of papers also has those that are not counted here.
        [fact]: group(fact, fact), papers: count("papers", (row) => (fact === "venue" ? undefined : groupAddress(fact, row[fact]))),
        methods: count("methods", (row) => introducedAddress("method", fact, row[fact])),
        datasets: count("datasets", (row) => introducedAddress("dataset", fact, row[fact])),
      };
    case "institutions": {
      const column = id.replace("-share", "");
      return { [column]: group(column, column), papers: count("papers", (row) => groupAddress(column, row[column])) };
    }
    case "spread":
      return { from: group("from", "country"), to: group("to", "country") };
    case "influence":
      return {
        method: nameCell(data, "method", "method"), method_by_rate: nameCell(data, "method_by_rate", "method"),
        scene: scene("scene"), main_source: scene("main_source"),
      };
    default:
      return id === "close"
        ? { name: (row) => namedLink(data, markerNamed(data, "method", row.name) ? "method" : "dataset", row.name) }
        : { title: paperCell(data, "title") };
  }
};

/** A paper that is not loaded, at arXiv or its publisher. @type {(row: NamedCells) => HTMLElement} */
const missingLink = ({ title, arxiv, doi }) => workLink({ title, year: 0, author: "", id: "", arxiv: arxiv ?? "", doi: doi ?? "" });

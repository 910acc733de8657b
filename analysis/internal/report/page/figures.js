// The views of the tables that figures.go names, and the chart that each gets.

/** Each view's title, and what it is about. @type {Map<string, string[]>} */
const FIGURE_VIEWS = new Map(Object.entries({
  top: ["Most used", "Each tile gives how many of a year's papers use the name, and their share."],
  baselines: ["Baselines", "A baseline is a method whose results a paper sets beside its own."],
  missing: ["What to read next", "Add these papers and build again, and more methods get their scores and their lineage."],
  countries: ["Countries", "A paper counts for its first author's country. A method or dataset is effective if two papers use it."],
  institutions: ["Institutions", "A paper counts for its first author's first institution. Public research institutes are academia."],
  venues: ["Venues", "A method or dataset is effective if two papers use it. The tiers are those of the China Computer Federation."],
  spread: ["Spread", "How methods reach new datasets and other countries. A method or dataset is effective if two papers use it."],
  influence: ["Influence", "How methods pass from the scene, or field, that introduced them to others."],
  quality: ["Data quality", "What could not be read or decided, and how to get these figures again."],
}));
const MOST_BARS = 10; // as many as can be compared at a glance
const RANKED_YEARS = 8; // the columns that fit a screen
const SPREAD_YEARS = 12; // earlier years have too few methods to mean much
const THIN_YEAR = 100; // a year with under one in so many of the fullest year's papers has no ranking worth drawing

/** @type {(figure: Figure) => NamedCells[]} */
const rowsOf = ({ columns, rows }) => rows.map((row) => rowObject(columns, row));

/**
 * Draws the rows that have most in a column. The measure says in words what that is.
 * @type {(figure: Figure, column: string, measure: string, bar: (row: NamedCells) => Bar, none: string) => Chart}
 */
const largestBars = (figure, column, measure, bar, none) => {
  const all = rowsOf(figure).filter((row) => row[column] > 0).sort((a, b) => b[column] - a[column]);
  if (all.length === 0) return { notes: [`There is nothing to draw: ${none}.`] };
  const rows = all.slice(0, MOST_BARS), others = figure.rows.length - rows.length;
  /** @type {(row: NamedCells) => number} */
  const equals = (row) => all.filter((other) => other[column] === row[column]).length;
  const bars = rows.map((row) => ({ ...bar(row), label: bar(row).label + (equals(row) > 1 ? " (tied)" : "") }));
  const cut = all.slice(MOST_BARS).filter((row) => row[column] === all[MOST_BARS - 1][column]).length;
  const which = cut ? `, of which ${cut} tie${cut === 1 ? "s" : ""} with the last here` : rows.length < MOST_BARS ? ", with none" : "";
  const order = all.length > 1 && equals(all[0]) === all.length ? `This is no ranking: all tie in ${measure}.` : `Ranked by ${measure}.`;
  return { drawing: barChart(bars, figure.title), notes: [order + (others ? ` The table has ${others} more${which}.` : "")] };
};

/** @type {(row: NamedCells, fact: string) => string} */
const groupLabel = (row, fact) => `${row[fact]}${row.tier ? ` (${row.tier})` : ""}, ${counted(row.papers, "paper")}`;

/** The percentage of a country's or a venue's papers that introduced something. @type {(figure: Figure, fact: string) => Chart} */
const shareChart = (figure, fact) => largestBars(figure, "introducing_papers", "the number of such papers", (row) => ({
  label: groupLabel(row, fact), href: groupAddress(fact, row[fact]), unit: "%",
  value: 100 * row.introducing_share, low: 100 * row.share_low, high: 100 * row.share_high,
}), `no paper with a known ${fact} is the sure origin of a method or dataset that two papers use`);

/** What countries or venues introduced: in all, or per paper. @type {(figure: Figure, fact: string) => Chart} */
const introducedChart = (figure, fact) => {
  const kind = figure.id.includes("method") ? "method" : "dataset";
  return largestBars(figure, `${kind}s`, `the number of ${kind}s that their papers introduced`, (row) => ({
    label: groupLabel(row, fact), href: introducedAddress(kind, fact, row[fact]),
    ...(figure.id.endsWith("-rate")
      ? { value: row[`${kind}_rate`], low: row[`${kind}_low`], high: row[`${kind}_high`] }
      : { value: row[`${kind}s`] }),
  }), `no paper with a known ${fact} is the sure origin of a ${kind} that two papers use`);
};

/** @type {(data: Data, figure: Figure) => Chart} */
const topChart = (data, figure) => {
  const rows = rowsOf(figure), all = [...new Set(rows.map((row) => row.year))].sort((a, b) => b - a);
  const fullest = Math.max(...all.map((year) => data.byYear[year]));
  const drawn = all.filter((year) => THIN_YEAR * data.byYear[year] >= fullest).slice(0, RANKED_YEARS);
  const dropped = all.filter((year) => !drawn.includes(year)), papers = dropped.reduce((sum, year) => sum + data.byYear[year], 0);
  const years = drawn.map((year) => ({
    year, papers: data.byYear[year], incomplete: rows.some((row) => row.year === year && row.incomplete),
    tiles: rows.filter((row) => row.year === year)
      .map(({ kind, name, papers }) => ({ name, papers, href: namedAddress(data, kind, name) })),
  }));
  const notes = dropped.length
    ? [`Earlier years, and those with very few papers, are only in the table: ${dropped.join(", ")} (${counted(papers, "paper")}).`]
    : [];
  notes.unshift("Names in one block tie, and more may tie with the last.");
  return { drawing: rankingChart(years, figure.title), notes };
};

/** @type {(figure: Figure) => Chart} */
const windowsChart = (figure) => {
  const rows = rowsOf(figure), first = Math.max(...rows.map((row) => row.year)) - SPREAD_YEARS + 1;
  const drawn = rows.filter((row) => row.year >= first && !row.incomplete);
  if (drawn.length === 0) return { notes: ["There is nothing to draw: no window is complete yet."] };
  if (drawn.every((row) => row.rate === 0)) return { notes: ["There is nothing to draw: every rate is 0."] };
  const notes = drawn.length < rows.length ? [`Incomplete windows, and years before ${first}, are only in the table.`] : [];
  return { drawing: spreadChart(drawn), notes };
};

/** @type {(data: Data, figure: Figure) => Chart} */
const chartOf = (data, figure) => {
  const { view, id } = figure, alike = "the scenes do not differ";
  if (view === "top") return topChart(data, figure);
  if (view === "institutions") return shareChart(figure, id.replace("-share", ""));
  if (view === "countries" || view === "venues") {
    return (id.endsWith("-share") ? shareChart : introducedChart)(figure, view === "venues" ? "venue" : "country");
  }
  switch (id) {
    case "spread-datasets":
      return windowsChart(figure);
    case "spread-countries":
      return largestBars(figure, "degree", "how often one country's papers use the other's methods", ({ from, to, degree }) =>
        ({ label: `${from} → ${to}`, href: groupAddress("country", to), value: degree }), "no method has crossed a border");
    case "influence-methods":
      return largestBars(figure, "degree", "how much they are used in scenes unlike their own", (row) => ({
        label: `${row.method} (${[row.year, row.incomplete && "incomplete", row.inferred && "scene inferred"].filter(Boolean).join(", ")})`,
        href: namedAddress(data, "method", row.method), value: row.degree,
      }), alike);
    case "influence-scenes":
      return largestBars(figure, "pairs", "how often their papers take up a method of another scene", (row) =>
        ({ label: row.scene, href: address("scene", row.id), value: row.pairs }), alike);
    default:
      return { notes: [] };
  }
};

/** A command's notes name the columns of its table, which the reader of a chart does not see. */
const COLUMN_WORDS = {
  "Low and high bound a": "The line is its", "To compare rows, quote introducing_share.": "The line is the share's 95% interval.",
  "within delta years": "in their own year, or within one or two years", "The degree sums": "The figure sums",
};

/** @type {(text: string) => string} */
const inWords = (text) => Object.entries(COLUMN_WORDS).reduce((said, [column, plain]) => said.replace(column, plain), text);

/** @type {(data: Data, figure: Figure) => HTMLElement} */
const figureCard = (data, figure) => {
  const { drawing, notes } = figure.rows.length ? chartOf(data, figure) : { drawing: undefined, notes: [] };
  const wide = ["quality", "baselines", "missing"].includes(figure.view ?? "") || Number(drawing?.getAttribute("width")) > CARD_WIDTH;
  const undrawn = !drawing && notes.length > 0;
  // The notes on rates and on shares each explain only their own chart.
  const apt = (figure.notes ?? []).filter((text) => Object.entries({ "A rate": "-rate", "An introducing": "-share" })
    .every(([start, end]) => !text.startsWith(start) || (drawing && figure.id.endsWith(end))));
  const ofOrigins = ["countries", "institutions", "venues", "spread", "influence"].includes(figure.view ?? "") &&
    (undrawn || figure.rows.length === 0);
  const unsure = ofOrigins ? unsureOriginsNote(data, /^(countries|venues)-dataset/.test(figure.id) ? "dataset" : "method") : "";
  const all = [...notes, unsure, ...apt.map(inWords)].filter(Boolean);
  return card({ ...figure, undrawn, notes: all, links: linksOf(data, figure) }, drawing, wide);
};

/**
 * The rings of the most used method whose first use is in step with its origin. A preprint may be used a year before its paper appears.
 * @type {(data: Data) => HTMLElement | null}
 */
const exampleRings = (data) => {
  const example = data.markers.find((m) => m.status === "clear" && m.rings.length > 0 && m.rings[0].year >= bestWork(data, m).year - 1);
  return example ? ringCard(data, example) : null;
};

/** @type {(data: Data, view: string) => Child[] | undefined} */
const figuresView = (data, view) => {
  const [title, about] = FIGURE_VIEWS.get(view) ?? [];
  const cards = data.figures.filter((f) => f.view === view).map((f) => figureCard(data, f));
  if (!title) return undefined;
  return [html("h1", {}, title), note(about), html("div", { class: "cards" }, ...cards, view === "spread" ? exampleRings(data) : null)];
};

// A dataset's leaderboards, a method's rows in them, and a task's benchmarks.

const BOARD_ROWS = 15; // at first
const SETTINGS_DIFFER =
  "Papers may still differ in what their tables do not say, such as prompts or training data. Check before you quote.";

/**
 * The best ranked score of each year as a dot, and the best so far as steps. Better is up.
 * @type {(data: Data, board: Board) => SVGElement}
 */
const recordChart = (data, board) => {
  const top = 44, bottom = 170, axis = 195, narrowest = 76, widest = 190, letter = 7;
  /** @type {Map<number, Board["rows"][number]>} */ const best = new Map();
  for (const row of board.rows) {
    const { year } = data.papers[row.paper];
    if (row.rank && year && (row.record || !best.has(year))) best.set(year, row);
  }
  const years = [...best.keys()].sort((a, b) => a - b), scores = [...best.values()].map(({ scaled }) => (board.lower ? -scaled : scaled));
  const step = Math.max(narrowest, Math.min(widest, (Math.min(innerWidth, 1192) - 70) / years.length));
  const high = Math.max(...scores), low = Math.min(...scores);
  const svg = canvas(step * years.length, axis + 26, `The best ${board.metric} on ${board.part}, by year`);
  let steps = "";
  const dots = [...best].map(([year, row], i) => ({
    year, row, x: step * (years.indexOf(year) + 0.5), y: high === low ? top : top + ((bottom - top) * (high - scores[i])) / (high - low),
  })).sort((a, b) => a.year - b.year).map(({ year, row, x, y }) => {
    const p = data.papers[row.paper], ink = { ...HALO, fill: row.record ? "#1c2430" : GREY };
    if (row.record) steps += steps ? `H${x}V${y}` : `M${x} ${y}`;
    return shape("a", { href: address("paper", p.id) }, shape("title", {}, `${row.method}: ${row.printed}, in ${dated(p)}`),
      shape("circle", { cx: x, cy: y, r: 5, stroke: BLUE, fill: row.record ? BLUE : "#fff" }),
      words(x, y - 26, shorten(row.method, Math.floor(step / letter)), { "font-size": 12, ...ink }),
      words(x, y - 11, row.printed, { "font-weight": row.record ? 700 : 400, ...ink }),
      words(x, axis + 18, String(year), { fill: GREY }));
  });
  return fill(svg, { class: "natural" }, [
    shape("path", { d: `M0 ${axis}H${step * years.length}`, stroke: PALE_BLUE }),
    shape("path", { d: `${steps}H${step * (years.length - 0.5)}`, fill: "none", stroke: BLUE }), ...dots,
  ]);
};

/** @type {(data: Data, board: Board) => HTMLElement} */
const recordCard = (data, board) => {
  const records = board.rows.filter((row) => row.record).reverse();
  const rows = records.map(({ paper, method, printed, setting, table: number, page }) =>
    [data.papers[paper].year, method, printed, setting, data.papers[paper].title, number, page || null]);
  const notes = [records.length
    ? `A dot is a year's best score, and the line is the best so far${board.lower ? "; lower is better, and drawn higher" : ""}. ` +
      "The year is that of the paper that prints it. Outliers set no record."
    : "No ranked score is from a paper with a year."];
  const columns = ["year", "method", "value", "setting", "paper", "table", "page"];
  const figure = { id: "records", title: `The best ${board.metric} on ${board.part}, by year`, columns, rows, notes };
  return card(figure, records.length ? recordChart(data, board) : undefined, true);
};

/** @type {(data: Data, board: Board, own: boolean) => Child[]} */
const boardRows = (data, board, own) => {
  const rows = own ? board.rows.filter((r) => r.own).map((r) => ({ ...r, rank: r.ownRank })) : board.rows;
  if (rows.length === 0) return [note("None of these numbers is a paper's own.")];
  /** @type {(some: Row[]) => HTMLElement} */
  const show = (some) => stackedTable(["rank", "method", "value", "setting", "paper", "where", "note", "check"], some.map((r) => {
    const p = data.papers[r.paper];
    const remarks = inLine([r.own && "its own", r.reports > 1 && `${r.reports} papers print it`, r.note], "; ");
    return [r.rank || null, nameLink(data, r.marker, r.method), html("b", {}, r.printed), r.setting,
      shortPaperLink(p), placeLink(p, r.page, r.table), fill(remarks, { class: "note" }, []), scoreTools(r, p)];
  }));
  const columns = ["rank", "method", "value", "metric", "setting", "own", "paper", "year", "table", "page", "reports", "note"];
  const saved = () => csv([columns, ...rows.map((r) => [
    r.rank || null, r.method, Number(r.printed) || r.printed, board.metric, r.setting, r.own,
    data.papers[r.paper].title, data.papers[r.paper].year || null, r.table, r.page || null, r.reports, r.note,
  ])]);
  const figure = { id: "leaderboard", title: `${board.part} by ${board.metric}`, columns, rows: [] };
  return [growing(rows, BOARD_ROWS, show), html("div", { class: "tools" }, download(figure, "csv", saved))];
};

/** The board's number follows the marker's key in the address. @type {(data: Data, m: Marker, boards: Board[]) => Child[]} */
const leaderboardCards = (data, m, boards) => {
  if (boards.length === 0) {
    return [panel("leaderboard", "Leaderboard", true, note(`No table gives a score on ${m.name} with its method and metric.`))];
  }
  const ranking = html("div", {}), records = html("div", { class: "later" });
  let number = Number(location.hash.split("/")[3]), own = false;
  if (!boards[number]) number = 0;
  const show = () => {
    const board = boards[number];
    ranking.replaceChildren();
    fill(ranking, {}, [
      note(`${board.part} by ${board.metric}, from ${counted(board.papers, "paper")}. ${board.notes.join(" ")} ${SETTINGS_DIFFER}`),
      ...boardRows(data, board, own),
    ]);
    records.replaceChildren(recordCard(data, board));
  };
  show();
  const options = boards.map((b, i) => [String(i), `${b.part}, by ${b.metric} (${counted(b.papers, "paper")})`]);
  const filters = html("div", { class: "filters" },
    choiceOf("Ranking", options, String(number), (value) => {
      number = Number(value);
      history.replaceState(history.state, "", `${address("marker", m.key)}/${number}`);
      show();
    }),
    html("label", { class: "tick" }, tickBox(false, (on) => {
      own = on;
      show();
    }), "Only papers' own methods"));
  return [panel("leaderboard", "Leaderboard", true, filters, ranking), records];
};

/** Those of the leaderboards with most rows come first. @type {(data: Data, scores: Score[]) => HTMLElement} */
const methodScoresCard = (data, scores) => {
  if (scores.length === 0) return panel("scores", "Scores", true, note("No table gives it a score with a dataset and a metric."));
  const sorted = [...scores].sort((a, b) => b.of - a.of);
  /** @type {Map<string, Score>} */ const best = new Map();
  for (const s of sorted) if (!best.has(`${s.dataset}/${s.board}`)) best.set(`${s.dataset}/${s.board}`, s);
  const shown = html("div", {}), columns = ["dataset", "metric", "method", "value", "rank", "setting", "paper", "where", "check"];
  /** @type {(some: Score[]) => HTMLElement} */
  const scoreTable = (some) => stackedTable(columns, some.map((s) => {
    const p = data.papers[s.paper];
    return [nameLink(data, s.dataset, s.part, `/${s.board}`), s.metric, s.method, html("b", {}, s.printed),
      s.rank ? `${s.rank}\u00a0of\u00a0${s.of}` : "none", s.setting, shortPaperLink(p), placeLink(p, s.page, s.table), scoreTools(s, p)];
  }));
  /** @type {(all: boolean) => void} */
  const show = (all) => shown.replaceChildren(growing(all ? sorted : [...best.values()], BOARD_ROWS, scoreTable));
  show(false);
  return panel("scores", "Scores", true, note(`Its best row in each leaderboard, the longest leaderboards first. ${SETTINGS_DIFFER}`),
    best.size < scores.length ? html("label", { class: "tick" }, tickBox(false, show), `Show all ${counted(scores.length, "row")}`) : null,
    shown);
};

/** @type {(data: Data, contests: Contest[]) => HTMLElement} */
const contestsCard = (data, contests) => {
  if (contests.length === 0) return panel("benchmarks", "Benchmarks", true, note("No comparison gives a sure score for this task."));
  /** @type {(some: Contest[]) => HTMLElement} */
  const show = (some) => stackedTable(["benchmark", "metric", "papers", "leader", "value"], some.map((c) =>
    [nameLink(data, c.dataset, c.part, `/${c.board}`), c.metric, c.papers, c.leader, html("b", {}, c.printed)]));
  return panel("benchmarks", "Benchmarks", true, note("The contests for this task and those under it, the one of most papers first."),
    growing(contests, BOARD_ROWS, show));
};

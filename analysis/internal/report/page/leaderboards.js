// A dataset's leaderboards, and a method's rows in them.

const BOARD_ROWS = 15; // at first
const SETTINGS_DIFFER = "Settings differ between papers (prompt, backbone, training data), and tables often do not say how. Check before you quote.";

/** The best so far, as steps over the years. Better is up. @type {(data: Data, board: Board, records: Row[]) => SVGElement} */
const recordChart = (data, board, records) => {
  const width = 900, height = 230, side = 60, top = 44, bottom = 170, axis = 200, leastStep = 70;
  const years = records.map(({ paper }) => data.papers[paper].year), first = years[0], last = years[years.length - 1];
  const worst = records[0].scaled, best = records[records.length - 1].scaled;
  const drawnWidth = Math.max(width, 2 * side + leastStep * (last - first));
  /** @type {(year: number) => number} */
  const xOf = (year) => (last > first ? side + ((drawnWidth - 2 * side) * (year - first)) / (last - first) : drawnWidth / 2);
  /** @type {(row: Row) => number} */
  const yOf = ({ scaled }) => (best === worst ? (top + bottom) / 2 : bottom - ((bottom - top) * (scaled - worst)) / (best - worst));
  const svg = canvas(drawnWidth, height, `The best ${board.metric} on ${board.part}, by year`);
  const steps = records.map((row, i) => (i ? `H${xOf(years[i])}V${yOf(row)}` : `M${xOf(first)} ${yOf(row)}`)).join("");
  svg.append(shape("path", { d: `M10 ${axis}H${drawnWidth - 10}`, stroke: PALE_BLUE }), shape("path", { d: steps, fill: "none", stroke: BLUE }));
  const nameLength = records.length > 1 ? Math.min(30, Math.floor((xOf(first + 1) - xOf(first)) / 8), 2 * side / 8) : 40;
  records.forEach((row, i) => {
    const x = xOf(years[i]), y = yOf(row), p = data.papers[row.paper];
    svg.append(words(x, axis + 18, String(years[i]), { fill: GREY }),
      shape("a", { href: address("paper", p.id) }, shape("title", {}, `${row.method}: ${row.printed}, in ${dated(p)}`),
        shape("circle", { cx: x, cy: y, r: 5, fill: BLUE }),
        words(x, y - 26, shorten(row.method, nameLength), { "font-size": 12 }), words(x, y - 11, row.printed, { "font-weight": 700 })));
  });
  return fill(svg, { class: "natural" }, []);
};

/** @type {(data: Data, board: Board) => HTMLElement} */
const recordCard = (data, board) => {
  const records = board.rows.filter((row) => row.record).reverse();
  const rows = records.map((r) => [data.papers[r.paper].year, r.method, r.printed, r.setting, data.papers[r.paper].title, r.table, r.page || null]);
  const notes = [records.length
    ? `The best so far, in each year in which that got better${board.lower ? "; lower is better, and drawn higher" : ""}. ` +
      "The year is that of the paper that prints it. Outliers set no record."
    : "No ranked score is from a paper with a year."];
  const columns = ["year", "method", "value", "setting", "paper", "table", "page"];
  const figure = { id: "records", title: `The best ${board.metric} on ${board.part}, by year`, columns, rows, notes };
  return card(figure, records.length ? recordChart(data, board, records) : undefined, true);
};

/** @type {(data: Data, board: Board, own: boolean) => Child[]} */
const boardRows = (data, board, own) => {
  const rows = own ? board.rows.filter((r) => r.own).map((r) => ({ ...r, rank: r.ownRank })) : board.rows;
  if (rows.length === 0) return [note("None of these numbers is a paper's own.")];
  /** @type {(some: Row[]) => HTMLElement} */
  const show = (some) => stackedTable(["rank", "method", "value", "setting", "paper", "where", "note", "check"], some.map((r) => {
    const p = data.papers[r.paper];
    const remarks = inLine([r.own && "its own", r.reports > 1 && `${r.reports} papers print it`, r.note], "; ");
    return [r.rank || null, nameLink(data, r.marker, r.method), html("b", {}, r.printed), r.setting, workLink(p), placeLink(p, r.page, r.table),
      fill(remarks, { class: "note" }, []), wrongScore(r, p)];
  }));
  const columns = ["rank", "method", "value", "metric", "setting", "own", "paper", "year", "table", "page", "reports", "note"];
  const saved = () => csv([columns, ...rows.map((r) => [r.rank || null, r.method, Number(r.printed) || r.printed, board.metric, r.setting, r.own,
    data.papers[r.paper].title, data.papers[r.paper].year || null, r.table, r.page || null, r.reports, r.note])]);
  const figure = { id: "leaderboard", title: `${board.part} by ${board.metric}`, columns, rows: [] };
  return [growing(rows, BOARD_ROWS, show), html("div", { class: "tools" }, download(figure, "csv", saved))];
};

/** The board's number follows the marker's key in the address. @type {(data: Data, m: Marker, boards: Board[]) => Child[]} */
const leaderboardCards = (data, m, boards) => {
  if (boards.length === 0) {
    return [panel("leaderboard", "Leaderboard", true, note(`No table of these papers gives a score on ${m.name} with its method and metric.`))];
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
  const options = boards.map((b, i) => [String(i), `${b.metric}, on ${b.part} (${counted(b.papers, "paper")})`]);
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
  if (scores.length === 0) return panel("scores", "Scores", true, note("No table of these papers gives it a score with a dataset and a metric."));
  const sorted = [...scores].sort((a, b) => b.of - a.of);
  /** @type {Map<string, Score>} */ const best = new Map();
  for (const s of sorted) if (!best.has(`${s.dataset}/${s.board}`)) best.set(`${s.dataset}/${s.board}`, s);
  const shown = html("div", {}), columns = ["dataset", "metric", "method", "value", "rank", "setting", "paper", "where", "check"];
  /** @type {(all: boolean) => void} */
  const show = (all) => shown.replaceChildren(growing(all ? sorted : [...best.values()], BOARD_ROWS, (some) => stackedTable(columns, some.map((s) => {
    const p = data.papers[s.paper];
    return [nameLink(data, s.dataset, s.part, `/${s.board}`), s.metric, s.method, html("b", {}, s.printed),
      s.rank ? `${s.rank}\u00a0of\u00a0${s.of}` : "none", s.setting, workLink(p), placeLink(p, s.page, s.table), wrongScore(s, p)];
  }))));
  show(false);
  return panel("scores", "Scores", true, note(`Its best row in each leaderboard, the longest leaderboards first. ${SETTINGS_DIFFER}`),
    best.size < scores.length ? html("label", { class: "tick" }, tickBox(false, show), `Show all ${counted(scores.length, "row")}`) : null, shown);
};

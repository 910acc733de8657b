// The scores that are most worth a look.

/** @type {(data: Data, id: string, title: string, about: string, all: Unchecked[], none: string) => HTMLElement} */
const uncheckedCard = (data, id, title, about, all, none) => {
  const beside = id === "doubtful" ? ["the leader"] : [];
  /** @type {(some: Unchecked[]) => HTMLElement} */
  const show = (some) => stackedTable(["benchmark", "papers", "method", "value", ...beside, "paper", "where", "check"],
    some.map(({ dataset, board, benchmark, papers, leader, row: [r] }) => {
      const p = data.papers[r.paper];
      return [nameLink(data, dataset, benchmark, `/${board}`), papers, nameLink(data, r.marker, r.method), html("b", {}, r.printed),
        ...beside.map(() => leader), shortPaperLink(p), placeLink(p, r.page, r.table), scoreTools(r, p)];
    }));
  return panel(id, `${title} (${all.length.toLocaleString("en")})`, true, note(all.length ? about : none),
    all.length ? growing(all, BOARD_ROWS, show) : null);
};

/** @type {View} */
const reviewView = (data) => [
  html("h1", {}, "Review"),
  note("The benchmarks that most papers share come first. Press J to see a score in its table, and again for the next."),
  html("div", { class: "cards" },
    uncheckedCard(data, "doubtful", "Doubtful scores that would lead",
      "They have no rank, since their method, dataset or metric is not sure. One that you mark as right takes its place in the ranking.",
      data.doubtful, "No doubtful score is better than its benchmark's leader."),
    uncheckedCard(data, "leaders", "Leaders that nobody has checked", "These are the scores that get quoted.",
      data.leaders, "There is no leader left to check."),
    savedCorrections()),
];

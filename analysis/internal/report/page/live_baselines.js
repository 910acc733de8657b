// Chooses benchmarks and methods, and gives the table that `markergraph baselines` makes of them. The address holds the choice.

const OFFERED_DATASETS = 500; // the most used; a longer list is for the command

/** @type {(choice: URLSearchParams) => string} */
const baselineTableAddress = (choice) => address("table", choice.toString());

/**
 * Boxes that add their values to the choice. Options are pairs of a value and its text.
 * @type {(choice: URLSearchParams, name: string, options: string[][], changed: () => void) => HTMLElement}
 */
const tickList = (choice, name, options, changed) => growing(options, HOME_ROWS, (some) => html("div", {}, ...some.map(([value, text]) =>
  html("label", { class: "tick" }, tickBox(choice.has(name, value), (on) => {
    choice[on ? "append" : "delete"](name, value);
    history.replaceState(history.state, "", baselineTableAddress(choice));
    changed();
  }), text))));

/** Those that are ranked in most of the boards come first. @type {(boards: Board[]) => string[][]} */
const methodOptions = (boards) => {
  /** @type {Map<string, number>} */ const counts = new Map();
  for (const { method, rank } of boards.flatMap((b) => b.rows)) if (rank) counts.set(method, (counts.get(method) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([method, n]) => [method, `${method} (${n} of ${boards.length})`]);
};

/** @type {(choice: URLSearchParams) => HTMLElement} */
const madeBaselines = (choice) => {
  if (!choice.has("benchmark")) return note("Tick a benchmark.");
  const made = html("div", { "aria-busy": "true" }), asked = new URLSearchParams(choice);
  asked.set("format", choice.get("format") ?? "latex");
  askServer(`baselines?${asked}`).then(
    ({ text, notes }) => made.append(copyable(text, "the table"), note(notes)),
    (error) => made.append(html("p", { class: "lacking" }, failureText(error)))).finally(() => made.removeAttribute("aria-busy"));
  return made;
};

/** @type {(choice: URLSearchParams, datasets: Marker[], boards: Board[][]) => Child[]} */
const baselineCards = (choice, datasets, boards) => {
  const methods = html("div", {}), output = html("div", {});
  const showTable = () => output.replaceChildren(madeBaselines(choice));
  const showMethods = () => {
    const options = methodOptions(boards.flat().filter((b) => choice.has("benchmark", b.key)));
    for (const method of choice.getAll("method")) if (!options.some(([name]) => name === method)) choice.delete("method", method);
    methods.replaceChildren(tickList(choice, "method", options, showTable));
    showTable();
  };
  showMethods();
  const formats = [["latex", "LaTeX"], ["markdown", "Markdown"], ["csv", "CSV"]];
  const format = choiceOf("Format", formats, choice.get("format") ?? "latex", (value) => {
    choice.set("format", value);
    history.replaceState(history.state, "", baselineTableAddress(choice));
    showTable();
  });
  /** @type {(b: Board) => string[]} */
  const option = (b) => [b.key, `${b.metric}, on ${b.part} (${counted(b.papers, "paper")})`];
  return [
    panel("columns", "Benchmarks", false, ...datasets.flatMap((m, i) => [
      html("h3", {}, markerLink(m)),
      boards[i].length ? tickList(choice, "benchmark", boards[i].map(option), showMethods) : note("No table gives a score on it."),
    ])),
    panel("rows", "Methods", false, note("If you tick none, the table chooses them."), methods),
    panel("made", "The table", true, html("div", { class: "filters" }, format), output),
  ];
};

/** @type {View} */
const baselineTableView = (data, query) => {
  const choice = new URLSearchParams(query), chosen = choice.getAll("dataset");
  const places = chosen.map((key) => data.markers.findIndex((m) => m.key === key)).filter((place) => place >= 0);
  const others = namesOfKind(data, "dataset").filter((m) => !chosen.includes(m.key)).slice(0, OFFERED_DATASETS);
  const dataset = choiceOf("Dataset", others.map((m) => [m.key, m.name]), others[0]?.key, () => {});
  const add = pushButton("Add it", () => {
    choice.append("dataset", dataset.querySelector("select")?.value ?? "");
    location.hash = baselineTableAddress(choice);
  });
  return [
    html("h1", {}, "A table of baselines"),
    note("Add the datasets that your paper tests on, tick their benchmarks and the methods to compare with, and copy the table."),
    others.length ? html("div", { class: "filters" }, dataset, add) : null,
    places.length === 0 ? null : html("div", { class: "cards" }, withDetails(data, "markers", places, "the benchmarks", (details) =>
      baselineCards(choice, places.map((place) => data.markers[place]), details.map(({ boards }) => boards)))),
  ];
};

// The first page: what is in the collection, on which benchmarks, against which baselines, and what to read next.

const HOME_ROWS = 8; // of each card, so that four answers fit about a screen

const GLOSSARY = {
  "Uses": "A paper uses what it names in its methodology or its experiments. A mention in related work does not count.",
  "Marker": "The name of a method, a dataset, a metric or a task. Its spellings are joined, and things that share a name are kept apart.",
  "Baseline": "A method whose results a paper sets beside its own.",
  "Origin": "The paper that introduced a marker. A citation right after the name is a vote, and the work that clearly leads is the origin.",
  "Scene": "A field of research: papers that test on like datasets with like metrics. Its name is true of more than half of them.",
  "Effective": "Used by at least two papers, and a name, not a general term such as “neural network”. Statistics count only these.",
  "Roadmap": "Methods of one kind by year, with an arrow from each to the later ones whose papers compare with it.",
};

/**
 * A small table with a bar behind each count.
 * @type {(heads: string[], rows: { name: Child, papers: number, href: string }[]) => HTMLElement}
 */
const countTable = (heads, rows) => {
  const most = Math.max(1, ...rows.map(({ papers }) => papers));
  const made = table(heads, rows.map(({ name, papers, href }) => [name, countLink(papers, href)]));
  made.querySelectorAll("td.number").forEach((cell, i) => fill(cell, { style: `--part: ${(100 * rows[i].papers) / most}%` }, []));
  return fill(made, { class: "bars" }, []);
};

/**
 * A question, its answer or why it has none, and the way to the rest.
 * @type {(id: string, question: string, answer: HTMLElement | string, more: Child) => HTMLElement}
 */
const answerCard = (id, question, answer, more) =>
  html("section", { id }, html("h2", {}, question), ...(typeof answer === "string" ? [note(answer)] : [answer, note(more)]));

/** @type {(href: string, n: number, noun: string) => HTMLElement} */
const allLink = (href, n, noun) => html("a", { href }, n === 1 ? `The one ${noun}` : `All ${counted(n, noun)}`);

/** @type {(data: Data, id: string) => NamedCells[]} */
const figureRows = (data, id) => data.figures.filter((f) => f.id === id).flatMap(rowsOf);

/** A name of datasets alone says little to a newcomer, so it gets the commonest tasks. @type {(data: Data, scene: Scene) => Child} */
const describedScene = (data, scene) => {
  const tasks = subjectOf(scene) === scene.name ? sceneUses(data, scene, "task").slice(0, 2).map(({ m }) => markerLink(m)) : [];
  return inLine([sceneLink(scene), tasks.length > 0 && html("cite", {}, "often ", inLine(tasks, " or "))], "");
};

/** Papers that share no dataset have no scenes, so their tasks say what they are about. @type {(data: Data) => HTMLElement} */
const contentsCard = (data) => {
  const scenes = data.scenes.filter(({ papers }) => papers > 0);
  if (scenes.length === 0) return mostUsedCard(data, "task", "What is in here?");
  const rows = scenes.slice(0, HOME_ROWS)
    .map((s) => ({ name: describedScene(data, s), papers: s.papers, href: groupAddress("scene", s.id) }));
  const unplaced = data.size.papers - scenes.reduce((sum, { papers }) => sum + papers, 0);
  return answerCard("contents", "What is in here?", countTable(["scene, or field", "papers"], rows),
    inLine([allLink("#/scenes", data.scenes.length, "scene"), allLink("#/papers", data.size.papers, "paper"),
      unplaced > 0 && `${counted(unplaced, "paper")} in no scene`]));
};

/** @type {(data: Data, kind: string, question: string) => HTMLElement} */
const mostUsedCard = (data, kind, question) => {
  const markers = namesOfKind(data, kind);
  const rows = markers.slice(0, HOME_ROWS).map((m) => ({ name: markerLink(m), papers: m.papers, href: papersAddress({ uses: m.key }) }));
  return answerCard(`${kind}s`, question, rows.length ? countTable([kind, "papers"], rows) : `No paper uses a named ${kind}.`,
    inLine([allLink(address("kind", kind), markers.length, kind), kind !== "task" && html("a", { href: "#/top" }, "By year")]));
};

/** @type {(data: Data) => HTMLElement} */
const baselinesCard = (data) => {
  const all = figureRows(data, "baselines");
  const rows = all.slice(0, HOME_ROWS).map(({ name, as_baseline: papers }) =>
    ({ name: namedLink(data, "method", name), papers, href: namedAddress(data, "method", name) ?? "#/baselines" }));
  const answer = rows.length ? countTable(["baseline", "papers"], rows) : "No paper has a baseline that another paper uses too.";
  return answerCard("usual-baselines", "Against which baselines?", answer, allLink("#/baselines", all.length, "baseline"));
};

/** @type {(data: Data) => HTMLElement} */
const readNextCard = (data) => {
  const shown = 5; // each takes two lines
  const items = figureRows(data, "missing").slice(0, shown).map((row) => {
    const links = ["method", "dataset"]
      .flatMap((kind) => /** @type {string[]} */ (row[`${kind}s`]).map((name) => ({ kind, name })))
      .sort((a, b) => (markerNamed(data, b.kind, b.name)?.papers ?? 0) - (markerNamed(data, a.kind, a.name)?.papers ?? 0))
      .map(({ kind, name }) => namedLink(data, kind, name));
    const used = links.length === 1 ? `, which ${counted(row.papers, "paper")} use.` : ".";
    return html("li", {}, missingLink(row),
      html("cite", {}, row.year ? `${row.year}. ` : "", "The origin of ", inLine(links.slice(0, 3), ", "), used));
  });
  const none = "Nothing yet: no method or dataset that two papers use has a clear origin outside your papers.";
  return answerCard("read-next", "What to read next?", items.length ? html("ol", {}, ...items) : none,
    html("a", { href: "#/missing" }, "More papers that yours rely on, and that you do not have"));
};

/** @type {(data: Data) => number[]} */
const knownYears = (data) => Object.keys(data.byYear).map(Number).filter((year) => year > 0);

/** @type {(data: Data) => HTMLElement} */
const yearsCard = (data) => {
  const known = knownYears(data), undated = data.byYear[0] ?? 0;
  if (known.length === 0) return answerCard("years", "From which years?", "No paper states its year; --metadata can supply it.", null);
  const years = Array.from({ length: Math.max(...known) - known[0] + 1 }, (_, i) => {
    const year = known[0] + i, papers = data.byYear[year] ?? 0;
    return { year, papers, value: papers, text: String(papers), href: papers ? groupAddress("year", year) : undefined };
  });
  return answerCard("years", "From which years?", html("div", { class: "picture" }, columnChart(years, "Papers by year")),
    undated ? html("a", { href: groupAddress("year", 0) }, `${counted(undated, "paper")} with no year`) : null);
};

/** @type {View} */
const homeView = (data) => {
  const { papers } = data.size, years = knownYears(data);
  const period = years.length > 1 ? ` from ${years[0]} to ${years.at(-1)}` : years.length ? ` of ${years[0]}` : "";
  const terms = Object.entries(GLOSSARY).flatMap(([term, meaning]) => [html("dt", {}, term), html("dd", {}, meaning)]);
  return [
    html("h1", {}, `What ${counted(papers, "paper")} use${papers === 1 ? "s" : ""}, and where it came from`),
    html("p", { class: "lead" }, "A program read ", html("a", { href: "#/papers" }, counted(papers, "paper")), `${period}. `,
      "Names and numbers lead to their papers and sentences: check those before you quote a figure."),
    html("div", { class: "cards" },
      changesCard(data),
      contentsCard(data), mostUsedCard(data, "dataset", "On which benchmarks and datasets?"), baselinesCard(data), readNextCard(data),
      mostUsedCard(data, "method", "With which methods?"), mostUsedCard(data, "metric", "By which metrics?"), yearsCard(data),
      html("section", { id: "glossary" }, html("h2", {}, "What the words mean"), html("dl", {}, ...terms))),
  ];
};

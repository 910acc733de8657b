// The corrections that "Wrong?" offers. The served site saves the chosen one, and a report in a file gives its line to copy.

/** A # would start a comment. @type {(name: string) => string} */
const inLineOfFile = (name) => (name.includes("#") ? `"${name}"` : name);

/** @type {(m: { kind: string, name: string }) => string} */
const kindAndName = ({ kind, name }) => `${kind}: ${inLineOfFile(name)}`;

/** In a line to copy, capitals stand for what the reader fills in. @type {(corrections: Correction[]) => Child[]} */
const linesToCopy = (corrections) => [
  note("Add a line to corrections.txt in your workspace, and run markergraph analyze. Words such as NAME are for you to fill in. " +
    "With markergraph serve, a click does it all."),
  ...corrections.flatMap(({ when, line, ask }) =>
    [html("h3", {}, when), copyable(ask ? `${line} ${ask.toUpperCase()}` : line, "the line")]),
  html("form", { method: "dialog", class: "tools" }, html("button", {}, "Close")),
];

/** @type {(about: string, scopes: Scope[]) => void} */
const offerCorrections = (about, scopes) => {
  const body = html("div", {});
  /** @type {(scope: Scope) => void} */
  const show = ({ corrections }) => {
    body.replaceChildren();
    fill(body, {}, LIVE ? [correctionForm(corrections)] : linesToCopy(corrections));
  };
  show(scopes[0]);
  const choice = choiceOf("About", scopes.map(({ name }, i) => [String(i), name]), "0", (i) => show(scopes[Number(i)]));
  const dialog = /** @type {HTMLDialogElement} */ (html("dialog", { "aria-labelledby": "correcting" },
    html("h2", { id: "correcting" }, `Correct ${about}`), scopes.length > 1 ? html("div", { class: "filters" }, choice) : null, body));
  dialog.onclose = () => dialog.remove();
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
};

/** @type {(about: string, scopes: () => Scope[]) => HTMLElement} */
const wrongAmong = (about, scopes) =>
  pushButton("Wrong?", () => offerCorrections(about, scopes()), { class: "wrong", "aria-label": `Wrong? Correct ${about}` });

/** @type {(about: string, corrections: Correction[]) => HTMLElement} */
const wrongButton = (about, corrections) => wrongAmong(about, () => [{ name: about, corrections }]);

/** @type {(m: Marker) => HTMLElement} */
const wrongMarker = (m) => wrongButton(m.name, [
  { when: "It is another spelling of a marker", line: `merge ${kindAndName(m)} =>`, ask: "Other name" },
  { when: "One of its spellings is something else", line: `split ${m.kind}:`, ask: "Spelling", options: m.aliases },
  { when: "It goes by a better name", line: `rename ${kindAndName(m)} =>`, ask: "New name" },
  { when: `It is no ${m.kind}`, line: `kind ${kindAndName(m)} =>`, ask: "Kind", options: KINDS.filter((kind) => kind !== m.kind) },
  m.general
    ? { when: "It is a name", line: `name ${kindAndName(m)}` }
    : { when: "It is a general term", line: `general ${kindAndName(m)}` },
  { when: "It is no marker at all", line: `ignore ${kindAndName(m)}` },
]);

const ANY_PAPER = "Title, DOI or arXiv id";

/** @type {(m: Marker, rivals: Work[]) => HTMLElement} */
const wrongOrigin = (m, rivals) => wrongButton(`the origin of ${m.name}`, [
  ...rivals.map((work) => ({
    when: `It comes from ${dated(work)}`, line: `origin ${kindAndName(m)} => ${work.id || inLineOfFile(work.title)}`,
  })),
  { when: "No one paper introduced it", line: `noorigin ${kindAndName(m)}` },
  { when: "It comes from another loaded or cited paper", line: `origin ${kindAndName(m)} =>`, ask: ANY_PAPER },
]);

/** @type {(m: { kind: string, name: string }, p: Paper) => HTMLElement} */
const wrongUse = (m, p) => wrongButton(`${m.name} in “${p.title}”`, [
  { when: "The paper does not use it, or means something else", line: `drop ${kindAndName(m)} => ${p.id}` },
]);

/** @type {(p: Paper) => HTMLElement} */
const wrongPaper = (p) => wrongButton(`the paper “${p.title}”`, [
  { when: "It is the same paper as another", line: `merge paper: ${p.id} =>`, ask: ANY_PAPER },
  { when: "Two papers were taken for this one", line: `split paper: ${p.id}` },
]);

/** What holds for one score and for many alike. @type {(subject: string) => Correction[]} */
const contestCorrections = (subject) => [
  { when: "Another dataset", line: `${subject} => dataset:`, ask: "Dataset" },
  { when: "Another metric", line: `${subject} => metric:`, ask: "Metric" },
  { when: "Another task", line: `${subject} => task:`, ask: "Task" },
  { when: "Another split", line: `${subject} => split:`, ask: "Split", options: ["test", "validation", "train", "none"] },
  { when: "Other conditions, such as 5-shot", line: `${subject} => conditions:`, ask: "Conditions", options: ["none"] },
  { when: "The other direction is better", line: `${subject} => direction:`, ask: "Higher or lower", options: ["higher", "lower"] },
  { when: "An ablation, which is not to be ranked", line: `${subject} => kind: ablation` },
];

/** @type {(score: AnyScore, p: Paper) => Scope[]} */
const scoreScopes = ({ method, table: number, address: place }, p) => {
  const score = `score ${place}`, whole = `table ${p.id} | Table ${number}`, row = `${whole} | row: ${place.split(" | ")[1]}`;
  /** @type {(subject: string) => Correction} */
  const otherMethod = (subject) => ({ when: "Another method", line: `${subject} => method:`, ask: "Method" });
  /** @type {(name: string, subject: string, ...more: Correction[]) => Scope} */
  const many = (name, subject, ...more) => ({
    name,
    corrections: [{ when: "These are no such scores: drop them", line: `${subject} => drop` }, ...more, ...contestCorrections(subject)],
  });
  const own = {
    name: "this score",
    corrections: [
      { when: "It is no such score: drop it", line: `${score} => drop` },
      { when: "The number is misread", line: `${score} =>`, ask: "Number" },
      otherMethod(score), ...contestCorrections(score),
      { when: "It is right, and is to be ranked", line: `${score} => keep` },
    ],
  };
  return ["", "abstract", "text"].includes(number) ? [own] : [
    own, many(`its row: all scores of ${method} in the table`, row, otherMethod(row)), many("its column", `${score} | column`),
    many(`the whole of Table ${number}`, whole),
  ];
};

/** @type {(score: AnyScore, p: Paper) => HTMLElement} */
const wrongScore = (score, p) => wrongAmong(`the score ${score.printed} of ${score.method}`, () => scoreScopes(score, p));

/** @type {(e: Descent) => HTMLElement} */
const wrongDescent = ({ from, to }) => wrongButton(`the arrow from ${from} to ${to}`, [
  { when: `${to} does not build on ${from}`, line: `noparent ${inLineOfFile(to)} => ${inLineOfFile(from)}` },
  { when: "It builds on another method", line: `parent ${inLineOfFile(to)} =>`, ask: "Older method" },
]);

/** @type {(e: Edge) => HTMLElement} */
const wrongArrow = ({ from, to }) => wrongButton(`the arrow from ${from} to ${to}`, [
  { when: `${to} is not compared with ${from}`, line: `noarrow ${inLineOfFile(to)} => ${inLineOfFile(from)}` },
]);

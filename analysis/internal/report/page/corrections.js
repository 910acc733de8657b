// Offers the lines for corrections.txt that mend what is wrong. Capitals stand for what the reader fills in.

/** A # would start a comment. @type {(name: string) => string} */
const inLineOfFile = (name) => (name.includes("#") ? `"${name}"` : name);

/** @type {(m: { kind: string, name: string }) => string} */
const kindAndName = ({ kind, name }) => `${kind}: ${inLineOfFile(name)}`;

/** @type {(about: string, corrections: Correction[]) => void} */
const offerCorrections = (about, corrections) => {
  const dialog = /** @type {HTMLDialogElement} */ (html("dialog", { "aria-labelledby": "correcting" },
    html("h2", { id: "correcting" }, `Correct ${about}`),
    note("Add a line to corrections.txt in your workspace, and run markergraph analyze. Words such as NAME are for you to fill in."),
    ...corrections.flatMap(({ when, line }) => [html("h3", {}, when), copyable(line, "the line")]),
    html("form", { method: "dialog", class: "tools" }, html("button", {}, "Close"))));
  dialog.onclose = () => dialog.remove();
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
};

/** @type {(about: string, corrections: Correction[]) => HTMLElement} */
const wrongButton = (about, corrections) =>
  pushButton("Wrong?", () => offerCorrections(about, corrections), { class: "wrong", "aria-label": `Wrong? Correct ${about}` });

/** @type {(m: Marker) => HTMLElement} */
const wrongMarker = (m) => wrongButton(m.name, [
  { when: "It is another spelling of a marker", line: `merge ${kindAndName(m)} => OTHER NAME` },
  { when: "One of its spellings is something else", line: `split ${m.kind}: SPELLING` },
  { when: "It goes by a better name", line: `rename ${kindAndName(m)} => NEW NAME` },
  { when: `It is no ${m.kind}`, line: `kind ${kindAndName(m)} => KIND` },
  m.general
    ? { when: "It is a name", line: `name ${kindAndName(m)}` }
    : { when: "It is a general term", line: `general ${kindAndName(m)}` },
  { when: "It is no marker at all", line: `ignore ${kindAndName(m)}` },
]);

/** @type {(m: Marker, rivals: Work[]) => HTMLElement} */
const wrongOrigin = (m, rivals) => wrongButton(`the origin of ${m.name}`, [
  ...rivals.map((work) => ({
    when: `It comes from ${dated(work)}`, line: `origin ${kindAndName(m)} => ${work.id || inLineOfFile(work.title)}`,
  })),
  { when: "It comes from another loaded or cited paper", line: `origin ${kindAndName(m)} => TITLE, DOI OR ARXIV ID` },
  { when: "No one paper introduced it", line: `noorigin ${kindAndName(m)}` },
]);

/** @type {(m: { kind: string, name: string }, p: Paper) => HTMLElement} */
const wrongUse = (m, p) => wrongButton(`${m.name} in “${p.title}”`, [
  { when: "The paper does not use it, or means something else", line: `drop ${kindAndName(m)} => ${p.id}` },
]);

/** @type {(score: { method: string, printed: string, address: string }) => HTMLElement} */
const wrongScore = ({ method, printed, address: place }) => {
  const score = `score ${place} =>`;
  return wrongButton(`the score ${printed} of ${method}`, [
    { when: "It is no such score", line: `${score} drop` },
    { when: "The number is misread", line: `${score} NUMBER` },
    { when: "It is of another dataset or metric", line: `${score} dataset: NAME; metric: NAME` },
    { when: "It is right, though it has no rank", line: `${score} keep` },
  ]);
};

/** @type {(e: Descent) => HTMLElement} */
const wrongDescent = ({ from, to }) => wrongButton(`the arrow from ${from} to ${to}`, [
  { when: `${to} does not build on ${from}`, line: `noparent ${inLineOfFile(to)} => ${inLineOfFile(from)}` },
  { when: "It builds on another method", line: `parent ${inLineOfFile(to)} => OLDER METHOD` },
]);

/** @type {(e: Edge) => HTMLElement} */
const wrongArrow = ({ from, to }) => wrongButton(`the arrow from ${from} to ${to}`, [
  { when: `${to} is not compared with ${from}`, line: `noarrow ${inLineOfFile(to)} => ${inLineOfFile(from)}` },
]);

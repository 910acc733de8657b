// The picture of a score's table or of a sentence's place, drawn from the PDF, and the keys that step from one score to the next.

const POINT_PIXELS = 1.7; // how large a point is shown: a table's small digits become as large as the page's text
const LEAST_POINT_PIXELS = 1.15; // on a phone, the picture scrolls rather than gets smaller than this
const KEPT_PICTURES = 12;
const MARK = "#d55e00", HEAD_MARK = "#006aa6";

/** The latest pictures, by their paths. @type {Map<string, Promise<PagePicture>>} */
const fetchedPictures = new Map();

/** @type {(path: string) => Promise<PagePicture>} */
const fetchPicture = (path) => {
  const picture = fetchedPictures.get(path) ?? askServer(path);
  fetchedPictures.set(path, picture);
  picture.catch(() => fetchedPictures.delete(path));
  for (const old of [...fetchedPictures.keys()].slice(0, -KEPT_PICTURES)) fetchedPictures.delete(old);
  return picture;
};

/** @type {(r: Rect, margin: number, look: Attributes) => SVGElement} */
const markAround = ({ x, y, width, height }, margin, look) =>
  shape("rect", { x: x - margin, y: y - margin / 2, width: width + 2 * margin, height: height + margin, rx: 1.5, ...look });

/** @type {(picture: PagePicture, label: string, isCell: boolean) => SVGElement} */
const markedPicture = ({ png, width, height, marks, heads }, label, isCell) => {
  const style = `width: ${POINT_PIXELS * width}px; min-width: ${LEAST_POINT_PIXELS * width}px`;
  const outline = isCell ? { stroke: MARK, "stroke-width": 1.4 } : undefined;
  return shape("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label, style },
    shape("image", { href: `data:image/png;base64,${png}`, width, height }),
    ...heads.map((r) => markAround(r, 1.5, { fill: HEAD_MARK, "fill-opacity": 0.14, stroke: HEAD_MARK, "stroke-width": 0.5 })),
    ...marks.map((r) => markAround(r, isCell ? 2.5 : 0.5, { class: "mark", fill: "#ffb000", "fill-opacity": 0.25, ...outline })));
};

/** Fills a frame with a picture, and scrolls it to the mark. @type {(frame: HTMLElement, path: string, label: string) => Promise<void>} */
const drawPicture = async (frame, path, label) => {
  const isCell = path.startsWith("score");
  try {
    const picture = await fetchPicture(path);
    frame.replaceChildren(markedPicture(picture, label, isCell));
    if (picture.marks.length === 0) frame.before(note(`Its ${isCell ? "cell" : "place"} was not found, so this is the whole page.`));
    const mark = frame.querySelector(".mark")?.getBoundingClientRect(), own = frame.getBoundingClientRect(), margin = 40;
    if (mark) frame.scrollTo((isCell ? mark.right + margin - own.right : mark.left - margin - own.left), mark.bottom + margin - own.bottom);
  } catch (error) {
    frame.replaceChildren(html("p", { class: "lacking" }, failureText(error)));
  }
  frame.removeAttribute("aria-busy");
};

/** @type {(path: string, label: string) => HTMLElement} */
const pictureFrame = (path, label) => {
  const frame = html("div", { class: "page", tabindex: 0, role: "group", "aria-label": label, "aria-busy": "true" }, note("Drawing…"));
  drawPicture(frame, path, label);
  return frame;
};

/** A button that shows a sentence on its page, below itself. @type {(sentence: string, p: Paper, page: number) => HTMLElement | null} */
const sentencePlace = (sentence, p, page) => {
  if (!LIVE || !p.pdf || !page || !sentence) return null;
  const path = `sentence?${new URLSearchParams({ paper: p.id, page: String(page), text: sentence })}`, shown = html("div", {});
  return html("div", { class: "on-page" }, pushButton("See it on the page", (button) => {
    const opening = !shown.hasChildNodes();
    button.setAttribute("aria-expanded", String(opening));
    shown.replaceChildren(...(opening ? [pictureFrame(path, `The sentence on page ${page}`)] : []));
  }, { "aria-expanded": "false" }), shown);
};

/** The addresses that the reader has marked since the page was loaded. @type {Set<string>} */
const markedRight = new Set();

/** @type {() => HTMLElement} */
const checkedTag = () => html("span", { class: "checked" }, "✓ checked");

/** @type {(score: AnyScore) => HTMLElement} */
const rightButton = (score) => pushButton("Right", (button) => {
  const line = `score ${score.address} => right`;
  button.replaceWith(checkedTag());
  markedRight.add(score.address);
  askServer("check", { line }).then(() => sayDone({ text: `${score.printed} of ${score.method} is marked as checked.`, line }), (error) => {
    markedRight.delete(score.address);
    sayDone({ text: failureText(error) });
  });
}, { class: "right", "aria-label": `Right: mark the score ${score.printed} of ${score.method} as checked` });

/** @type {(see: Element) => void} */
const closeTable = (see) => {
  see.setAttribute("aria-expanded", "false");
  see.closest("tr")?.nextElementSibling?.remove();
};

/** @type {() => HTMLElement | null} */
const openTableButton = () => document.querySelector(".see[aria-expanded=true]");

/** The buttons of the same list of scores. @type {(see: Element) => HTMLElement[]} */
const neighbourButtons = (see) => [.../** @type {NodeListOf<HTMLElement>} */ ((see.closest("section") ?? see).querySelectorAll(".see"))];

/** Shows a score's table under its row, in place of any other. @type {(see: HTMLElement, score: AnyScore) => void} */
const toggleTable = (see, score) => {
  const open = openTableButton(), row = /** @type {HTMLElement} */ (see.closest("tr"));
  if (open) closeTable(open);
  if (open === see) return;
  see.setAttribute("aria-expanded", "true");
  row.after(html("tr", { class: "evidence" }, html("td", { colspan: row.children.length }, html("div", {},
    pictureFrame(see.dataset.path ?? "", `The table that prints ${score.printed} for ${score.method}`),
    html("div", { class: "tools" }, pushButton("Next", () => stepTable(1)),
      html("span", { class: "note" }, "The cell is orange, and its heads are blue. Keys: J next, K previous, R right, W wrong."))))));
  const all = neighbourButtons(see), next = all[all.indexOf(see) + 1]?.dataset.path;
  if (next) fetchPicture(next);
  row.scrollIntoView({ block: "start" });
};

/** Opens the table of the next score or the one before. Without an open one, it opens the first. @type {(by: number) => void} */
const stepTable = (by) => {
  const open = openTableButton();
  const first = document.activeElement?.closest("tr")?.querySelector(".see") ?? document.querySelector(".see");
  let next = /** @type {HTMLElement | null | undefined} */ (first);
  if (open) {
    const section = /** @type {HTMLElement} */ (open.closest("section")), at = neighbourButtons(open).indexOf(open) + by;
    if (at === neighbourButtons(open).length) /** @type {HTMLElement | null} */ (section.querySelector(".more"))?.click();
    next = neighbourButtons(section)[at];
  }
  next?.focus({ preventScroll: true });
  next?.click();
};

/** @type {() => void} */
const wirePictureKeys = () => addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  /** @type {(button: string) => void} */
  const press = (button) =>
    /** @type {HTMLElement | null | undefined} */ (openTableButton()?.closest("tr")?.querySelector(button))?.click();
  const key = event.key.toLowerCase();
  const act = { j: () => stepTable(1), k: () => stepTable(-1), r: () => press(".right"), w: () => press(".wrong") }[key];
  if (!act) return;
  event.preventDefault();
  act();
});

/** What stands beside a score: its picture, its mark and its correction. @type {(score: AnyScore, p: Paper) => HTMLElement} */
const scoreTools = (score, p) => {
  const path = `score?${new URLSearchParams({ paper: p.id, address: score.address })}`;
  const label = `See ${score.printed} of ${score.method} in its table`;
  const see = LIVE && p.pdf && score.page ? pushButton("See", (button) => toggleTable(button, score),
    { class: "see", "aria-expanded": "false", "aria-label": label, "data-path": path }) : null;
  const checked = score.checked || markedRight.has(score.address);
  return html("span", { class: "score-tools" }, see, checked ? checkedTag() : LIVE ? rightButton(score) : null, wrongScore(score, p));
};

// Keeps the reader's place on each page in the browser's history, so that Back and a reload return to it.

/**
 * What a step of the history remembers: the scroll, and paths to the focus and to what was opened.
 * @typedef {{ visit?: string, scroll?: number, focus?: Path, opened?: Path[] }} Step
 * @typedef {number[]} Path the place of an element among its siblings, and so for each of its ancestors, from main down
 */

/** The step whose page is shown. The history moves a moment before the page does. */
let shownVisit = "";

/** @type {(more: Step) => void} */
const remember = (more) => history.replaceState({ ...history.state, ...more }, "");

/** The open picture of a table comes and goes, so it has no place. @type {(parent: Element) => Element[]} */
const lastingChildren = (parent) => [...parent.children].filter((child) => !child.matches(".evidence"));

/** @type {(main: Element, element: Element) => Path} */
const pathTo = (main, element) => {
  const parent = element.parentElement;
  return element === main || !parent ? [] : [...pathTo(main, parent), lastingChildren(parent).indexOf(element)];
};

/** @type {(from: Element | undefined, path: Path) => HTMLElement | undefined} */
const elementAt = (from, [first, ...rest]) =>
  (!from || first === undefined ? /** @type {HTMLElement | undefined} */ (from) : elementAt(lastingChildren(from)[first], rest));

/** Some views open their details after they are shown, and only then have their height. @type {(main: Element) => Promise<void>} */
const filled = async (main) => {
  while (main.querySelector("[aria-busy]")) await new Promise(requestAnimationFrame);
};

const OPENERS = ".more, summary";

/** A page that is made anew has its lists and details opened again. @type {(main: Element, step: Step, anew: boolean) => Promise<void>} */
const restorePlace = async (main, { visit, scroll = 0, focus, opened = [] }, anew) => {
  scrollTo(0, scroll);
  if (!scroll && !focus && opened.length === 0) return;
  for (const path of [...(anew ? opened : []), undefined]) {
    await filled(main);
    if (history.state?.visit !== visit) return;
    const opener = path && elementAt(main, path);
    if (opener?.matches(OPENERS)) opener.click();
  }
  remember({ opened }); // as it was, without the clicks just made
  if (focus && !document.activeElement?.matches("#search")) elementAt(main, focus)?.focus({ preventScroll: true });
  scrollTo(0, scroll);
};

/** The browser would restore the place before the page is made, so the script keeps it. @type {(main: Element) => void} */
const keepPlace = (main) => {
  const pause = 150; // milliseconds; browsers refuse a history that is written at every frame
  let timer = 0;
  /** @type {(more?: Step) => void} */
  const save = (more) => {
    clearTimeout(timer);
    if (history.state?.visit === shownVisit && (more || history.state?.scroll !== scrollY)) remember({ scroll: scrollY, ...more });
  };
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(save, pause);
  });
  addEventListener("click", (event) => { // Enter on a link or a button is a click too
    const used = /** @type {Element} */ (event.target).closest("main :is(a, button, summary, input):not(dialog *)");
    const focus = used ? pathTo(main, used) : undefined;
    save(focus && (used?.matches(OPENERS) ? { focus, opened: [...history.state?.opened ?? [], focus] } : { focus }));
  }, true);
};

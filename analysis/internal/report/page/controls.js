// Buttons, choices and long lists, for the views of papers and markers.

const MORE_ROWS = 100; // that one click adds to a list

/** @type {(text: string, act: (button: HTMLElement) => void, more?: Attributes) => HTMLElement} */
const pushButton = (text, act, more = {}) => {
  const button = html("button", { type: "button", ...more }, text);
  button.onclick = () => act(button);
  return button;
};

/** Whether a key is pressed by itself, and not to write. @type {(event: KeyboardEvent) => boolean} */
const isShortcut = ({ ctrlKey, metaKey, altKey, target }) => !ctrlKey && !metaKey && !altKey && !document.querySelector("dialog") &&
  !(target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select"));

/**
 * A text with a button that copies it. Where the clipboard is refused, it selects the text.
 * @type {(text: string, what: string) => HTMLElement}
 */
const copyable = (text, what) => {
  const shown = html("pre", {}, text), said = html("span", { class: "note", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = "Copied.";
    } catch {
      getSelection()?.selectAllChildren(shown);
      said.textContent = "Selected: now press Ctrl+C or ⌘C.";
    }
  };
  return html("div", { class: "copyable" }, shown, html("div", { class: "tools" }, pushButton(`Copy ${what}`, copy), said));
};

/**
 * Options are pairs of a value and its text.
 * @type {(label: string, options: string[][], value: string, choose: (value: string) => void) => HTMLElement}
 */
const choiceOf = (label, options, value, choose) => {
  const select = /** @type {HTMLSelectElement} */ (
    html("select", { name: label.toLowerCase() }, ...options.map(([own, text]) => html("option", { value: own }, text))));
  select.value = value;
  select.onchange = () => choose(select.value);
  return html("label", {}, label, select);
};

/** @type {(checked: boolean, change: (checked: boolean) => void, more?: Attributes) => HTMLInputElement} */
const tickBox = (checked, change, more = {}) => {
  const box = /** @type {HTMLInputElement} */ (html("input", { type: "checkbox", ...more }));
  box.checked = checked;
  box.onchange = () => change(box.checked);
  return box;
};

/** The first of many items, with a button for more. @type {<T>(items: T[], first: number, show: (some: T[]) => Node) => HTMLElement} */
const growing = (items, first, show) => {
  const list = html("div", { tabindex: -1 }), count = html("span", { class: "note" });
  let shown = 0;
  /** @type {(more: number) => void} */
  const grow = (more) => {
    shown = Math.min(items.length, shown + more);
    list.replaceChildren(show(items.slice(0, shown)));
    count.textContent = `${shown.toLocaleString("en")} of ${items.length.toLocaleString("en")}`;
    if (shown < items.length) return;
    if (tools.contains(document.activeElement)) list.focus({ preventScroll: true });
    tools.remove();
  };
  const tools = html("div", { class: "tools" }, pushButton("Show more", () => grow(MORE_ROWS), { class: "more" }), count);
  const whole = html("div", { class: "growing" }, list, tools);
  grow(first);
  return whole;
};

/** A table whose rows become labelled blocks on a phone. @type {(columns: string[], rows: (Cell | Node)[][]) => HTMLElement} */
const stackedTable = (columns, rows) => {
  const made = table(columns, rows);
  made.classList.add("stacked");
  for (const row of made.querySelectorAll("tbody tr")) [...row.children].forEach((cell, i) => cell.setAttribute("data-column", columns[i]));
  return made;
};

/**
 * Those of some things that there are, with a separator between them.
 * @type {(things: (Child | false | 0)[], separator?: string) => HTMLElement}
 */
const inLine = (things, separator = " · ") =>
  html("span", {}, ...things.flatMap((thing) => (thing ? [separator, thing] : [])).slice(1));

/** @type {(id: string, title: string, wide: boolean, ...children: Child[]) => HTMLElement} */
const panel = (id, title, wide, ...children) => html("section", { id, class: wide ? "wide" : "" }, html("h2", {}, title), ...children);

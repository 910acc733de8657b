// Elements, links and tables. Text from papers only ever becomes a text node.

const FIRST_ROWS = 50; // of a long list: a few screens

/** @type {<T extends Element>(element: T, attributes: Attributes, children: Child[]) => T} */
const fill = (element, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") Object.assign(element, { style: value }); // the served site's content policy allows no such attribute
    else element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child !== null));
  return element;
};

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => HTMLElement} */
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
const shape = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(view: string, id: string) => string} */
const address = (view, id) => `#/${view}/${encodeURIComponent(id)}`;

/** A number that leads to what it counts. @type {(n: number, href: string) => HTMLElement} */
const countLink = (n, href) => html("a", { href, class: "count" }, n.toLocaleString("en"));

/** @type {(m: Marker) => HTMLElement} */
const markerLink = (m) => html("a", { href: address("marker", m.key) }, m.name);

/** @type {(...text: Child[]) => HTMLElement} */
const note = (...text) => html("p", { class: "note" }, ...text);

/** @type {(n: number, noun: string) => string} */
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/** @type {(text: string, length: number) => string} */
const shorten = (text, length) => ([...text].length > length ? [...text].slice(0, length - 1).join("") + "…" : text);

/** @type {(cell: Cell) => string} */
const cellText = (cell) => (Array.isArray(cell) ? cell.join("; ") : String(cell ?? ""));

/** @type {(columns: string[], rows: (Cell | Node)[][]) => HTMLElement} */
const table = (columns, rows) => {
  /** @type {(cell: Cell | Node) => boolean} */
  const isNumber = (cell) => typeof cell === "number" || (cell instanceof Element && cell.matches(".count"));
  const align = columns.map((_, i) => ({ class: rows.some((row) => isNumber(row[i])) ? "number" : "" }));
  /** @type {(cell: Cell | Node) => Child} */
  const shown = (cell) => {
    if (typeof cell === "number" && !Number.isInteger(cell)) return cell.toFixed(cell > 100 ? 1 : 3);
    if (typeof cell === "boolean") return cell ? "yes" : "";
    return cell instanceof Node ? cell : cellText(cell);
  };
  const head = html("tr", {}, ...columns.map((name, i) => html("th", { ...align[i], scope: "col" }, name.replaceAll("_", " "))));
  const body = rows.map((row) => html("tr", {}, ...row.map((cell, i) => html("td", align[i], shown(cell)))));
  return html("div", { class: "scroll", tabindex: 0 }, html("table", {}, html("thead", {}, head), html("tbody", {}, ...body)));
};

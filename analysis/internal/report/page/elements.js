// Elements, tables and downloads. Text from papers only ever becomes a text node.

const TABLE_ROWS = 200; // of a figure; a longer table makes the view slow to open

/** @type {<T extends Element>(element: T, attributes: Attributes, children: Child[]) => T} */
const fill = (element, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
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

/** @type {(m: Marker) => HTMLElement} */
const markerLink = (m) => html("a", { href: address("marker", m.key) }, m.name);

/** @type {(text: string) => HTMLElement} */
const note = (text) => html("p", { class: "note" }, text);

/** @type {(n: number, noun: string) => string} */
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/** @type {(text: string, length: number) => string} */
const shorten = (text, length) => ([...text].length > length ? [...text].slice(0, length - 1).join("") + "…" : text);

/** @type {(cell: Cell) => string} */
const cellText = (cell) => (Array.isArray(cell) ? cell.join("; ") : String(cell ?? ""));

/** @type {(columns: string[], rows: (Cell | Node)[][]) => HTMLElement} */
const table = (columns, rows) => {
  const align = columns.map((_, i) => ({ class: rows.some((row) => typeof row[i] === "number") ? "number" : "" }));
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

/** A cell that a spreadsheet would run as a formula gets an apostrophe. @type {(rows: Cell[][]) => string} */
const csv = (rows) =>
  rows.map((row) => row.map((cell) => {
    const text = cellText(cell);
    return typeof cell === "number" ? text : `"${(/^\s*[=+@-]/.test(text) ? "'" : "") + text.replaceAll('"', '""')}"`;
  }).join(",") + "\n").join("");

/** @type {(figure: Figure, format: string, content: () => string) => HTMLElement} */
const download = (figure, format, content) => {
  const label = `Download as ${format}: ${figure.title}`;
  const button = html("button", { type: "button", "data-format": format, "aria-label": label }, format.toUpperCase());
  button.onclick = () => {
    const href = URL.createObjectURL(new Blob([content()], { type: format === "svg" ? "image/svg+xml" : "text/csv" }));
    html("a", { href, download: `${figure.id}.${format}` }).click();
  };
  return button;
};

/**
 * A figure with its notes, its table and its downloads.
 * @type {(figure: Figure, drawing?: SVGElement, wide?: boolean) => HTMLElement}
 */
const card = (figure, drawing, wide = false) => {
  const { svg, columns, title, rows, notes = [] } = figure;
  const section = html("section", { id: figure.id, class: wide ? "wide" : "" }, html("h2", {}, title));
  const alt = `${title}. The table below has its numbers.`;
  const picture = drawing ?? (svg ? html("img", { src: "data:image/svg+xml," + encodeURIComponent(svg), alt }) : null);
  const numbers = [table(columns, rows.slice(0, TABLE_ROWS))];
  if (rows.length > TABLE_ROWS) numbers.push(note(`The first ${TABLE_ROWS} of ${rows.length} rows; the CSV has all.`));
  if (picture) section.append(html("div", { class: "picture scroll", tabindex: 0 }, picture));
  if (rows.length === 0) return fill(section, {}, [note(notes.join(" ") || "None.")]);
  return fill(section, {}, [
    ...(picture ? [] : numbers),
    notes.length ? note(notes.join(" ")) : null,
    picture && html("details", {}, html("summary", {}, "Table"), ...numbers),
    html("div", { class: "tools" },
      picture && download(figure, "svg", () => svg || new XMLSerializer().serializeToString(picture)),
      download(figure, "csv", () => csv([columns, ...rows]))),
  ]);
};

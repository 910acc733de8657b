// A figure's card: its picture, its table, its notes, and the files that it is saved as.

/** A cell that a spreadsheet would run as a formula gets an apostrophe. @type {(rows: Cell[][]) => string} */
const csv = (rows) =>
  rows.map((row) => row.map((cell) => {
    const text = cellText(cell);
    return typeof cell === "number" ? text : `"${(/^\s*[=+@-]/.test(text) ? "'" : "") + text.replaceAll('"', '""')}"`;
  }).join(",") + "\n").join("");

/**
 * A picture that can stand alone: on white, with its title above and its notes below.
 * @type {(figure: Figure, drawing: SVGElement) => string}
 */
const savedSVG = ({ title, notes = [] }, drawing) => {
  const margin = 14, leastWidth = 420, boldness = 1.1; // bold letters are so much wider
  const width = Math.max(leastWidth, Number(drawing.getAttribute("width")));
  const head = wrapped(title, width / boldness), foot = notes.length ? wrapped(notes.join(" "), width) : [];
  const top = 2 * margin + LINE_HEIGHT * head.length, bottom = top + Number(drawing.getAttribute("height")) + margin;
  const copy = fill(/** @type {SVGElement} */ (drawing.cloneNode(true)), { x: margin, y: top }, []);
  for (const link of copy.querySelectorAll("a")) link.removeAttribute("href");
  const svg = fill(canvas(width + 2 * margin, bottom + LINE_HEIGHT * foot.length + margin, title), {}, [
    shape("title", {}, title),
    shape("rect", { width: "100%", height: "100%", fill: "#fff" }),
    ...textLines(margin, margin + FONT_SIZE, head, { "text-anchor": "start", "font-weight": 700 }),
    copy,
    ...textLines(margin, bottom + FONT_SIZE, foot, { "text-anchor": "start", fill: GREY }),
  ]);
  return new XMLSerializer().serializeToString(svg).replace(/[\0-\b\v\f\x0e-\x1f]/g, "\ufffd"); // XML allows none of these
};

/** Its title, and the page's where many pages have that figure. @type {(figure: Figure) => string} */
const fileName = ({ title, view }) => {
  const longest = 100, page = document.querySelector("h1")?.textContent ?? "", own = title.toLowerCase(), about = page.toLowerCase();
  return titleWords(view || own.includes(about) ? own : about.includes(own) ? about : `${about} ${own}`).join("-").slice(0, longest);
};

/** Says when a picture is wider than its card. @type {ResizeObserver} */
const cutPictures = new ResizeObserver((all) => {
  for (const { target } of all) target.classList.toggle("cut", target.scrollWidth > target.clientWidth + 1);
});

/** @type {(drawing: SVGElement) => HTMLElement} */
const pictureOf = (drawing) => {
  const picture = html("div", { class: "picture scroll", tabindex: 0 }, drawing);
  cutPictures.observe(picture);
  return picture;
};

/** @type {(figure: Figure, format: string, content: () => string) => HTMLElement} */
const download = (figure, format, content) => {
  const label = `Download as ${format}: ${figure.title}`;
  const button = html("button", { type: "button", "data-format": format, "aria-label": label }, format.toUpperCase());
  button.onclick = () => {
    const href = URL.createObjectURL(new Blob([content()], { type: format === "svg" ? "image/svg+xml" : "text/csv" }));
    html("a", { href, download: `${fileName(figure)}.${format}` }).click();
  };
  return button;
};

/** @type {(columns: string[], row: Cell[]) => NamedCells} */
const rowObject = (columns, row) => Object.fromEntries(columns.map((name, i) => [name, row[i]]));

/** @type {(figure: ShownFigure) => HTMLElement} */
const figureTable = ({ columns, rows, links = {} }) => growing(rows, FIRST_ROWS, (some) => table(columns, some.map((row) => {
  const named = rowObject(columns, row);
  return row.map((cell, i) => links[columns[i]]?.(named) ?? cell);
})));

/** @type {(figure: ShownFigure, drawing?: SVGElement, wide?: boolean) => HTMLElement} */
const card = (figure, drawing, wide = false) => {
  const { columns, title, rows, notes = [] } = figure;
  const section = html("section", { id: figure.id, class: wide ? "wide" : "" }, html("h2", {}, title));
  if (rows.length === 0) {
    const reasons = notes.filter((text) => text.startsWith("The table is empty"));
    const rest = notes.filter((text) => !reasons.includes(text) && (reasons.length === 0 || /^(Left out|Only sure)/.test(text)));
    const why = [...reasons.map((text) => text.replace("The table is empty", "There is nothing to show")), ...rest];
    return fill(section, {}, [note(why.join(" ") || "There are none.")]);
  }
  const plain = !drawing && !figure.undrawn;
  return fill(section, {}, [
    drawing ? pictureOf(drawing) : null,
    plain ? figureTable(figure) : null,
    notes.length ? note(notes.join(" ")) : null,
    plain ? null : html("details", {}, html("summary", {}, "Table"), figureTable(figure)),
    html("div", { class: "tools" },
      drawing ? download(figure, "svg", () => savedSVG(figure, drawing)) : null,
      download(figure, "csv", () => csv([columns, ...rows]))),
  ]);
};

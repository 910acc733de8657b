// The picture of a roadmap: a column for each year, a box for each method. Lengths are in pixels.

const ROADMAP_YEARS = 8; // the columns that fit a screen; the first also takes the years before it
const SWEEPS = 8; // of arrange, each of which shortens the arrows less than the last
const BOX_LABEL = 18; // characters
const ROW_HEIGHT = 28, FIRST_ROW = 42, COLUMN_GAP = 36;

/** @type {(e: Edge, name: string) => boolean} */
const touches = (e, name) => e.from === name || e.to === name;

/**
 * Gives each method a row in its year's column, near the mean row of its neighbours.
 * @type {(columns: string[][], edges: Edge[]) => Map<string, number>}
 */
const arrange = (columns, edges) => {
  const height = Math.max(...columns.map((column) => column.length));
  /** @type {Map<string, number>} */ const rows = new Map();
  /** @type {Map<string, string[]>} */ const beside = new Map(columns.flat().map((name) => [name, []]));
  for (const { from, to } of edges) {
    beside.get(from)?.push(to);
    beside.get(to)?.push(from);
  }
  for (const column of columns) column.forEach((name, i) => rows.set(name, ((i + 0.5) * height) / column.length));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of columns) {
      const wanted = column.map((name) => {
        const others = beside.get(name) ?? [];
        return { name, row: others.reduce((sum, other) => sum + (rows.get(other) ?? 0), 0) / others.length };
      }).sort((a, b) => a.row - b.row);
      let free = 0;
      wanted.forEach(({ name, row }, i) => {
        free = Math.min(Math.max(free, Math.round(row)), height - wanted.length + i);
        rows.set(name, free++);
      });
    }
  }
  return rows;
};

/** An empty roadmap with its years, and the methods' places on it. @type {(years: Map<string, number>, edges: Edge[]) => Layout} */
const layOut = (years, edges) => {
  const distinct = [...new Set(years.values())].sort((a, b) => a - b);
  const shown = distinct.slice(-ROADMAP_YEARS), earliest = Math.min(...shown);
  const columns = shown.map((year) => [...years].filter(([, own]) => Math.max(own, earliest) === year).map(([name]) => name));
  const rows = arrange(columns, edges);
  /** @type {Map<string, Box>} */ const boxes = new Map();
  let left = 4;
  const heads = columns.map((column, i) => {
    const width = 14 + Math.max(30, ...column.map((name) => ruler.measureText(shorten(name, BOX_LABEL)).width));
    for (const name of column) boxes.set(name, { left, right: left + width, y: FIRST_ROW + ROW_HEIGHT * (rows.get(name) ?? 0) });
    const title = (i === 0 && distinct.length > shown.length ? "to " : "") + shown[i];
    const head = words(left + width / 2, 16, title, { "font-weight": 700, fill: GREY });
    left += width + COLUMN_GAP;
    return head;
  });
  const height = FIRST_ROW + ROW_HEIGHT * Math.max(...rows.values()) + 20;
  return { svg: fill(canvas(left, height, "Roadmap, by year"), { class: "natural" }, heads), boxes };
};

/** Within a column, an arrow loops out to the right. @type {(e: Edge, boxes: Map<string, Box>, lit: boolean) => SVGElement} */
const arrow = (e, boxes, lit) => {
  const a = boxes.get(e.from), b = boxes.get(e.to);
  if (!a || !b) throw new Error("an edge without its ends");
  const mid = (a.right + b.left) / 2;
  const d = a.left === b.left
    ? `M${a.right} ${a.y}C${a.right + 24} ${a.y} ${a.right + 24} ${b.y} ${b.right} ${b.y}l6 -3m-6 3l6 3`
    : `M${a.right} ${a.y}C${mid} ${a.y} ${mid} ${b.y} ${b.left} ${b.y}l-6 -3m6 3l-6 3`;
  const style = { stroke: lit ? ORANGE : GREY, "stroke-opacity": lit ? 1 : 0.4, "stroke-dasharray": e.inferred ? "4 3" : "none" };
  const tooltip = shape("title", {}, `${e.from} → ${e.to}, on ${e.datasets.join(", ")}\n${e.evidence}`);
  return shape("path", { d, fill: "none", ...style }, tooltip);
};

/** @type {(name: string, box: Box, lit: boolean) => SVGElement[]} */
const methodBox = (name, { left, right, y }, lit) => {
  const colours = lit ? { fill: "#fbe0c8", stroke: ORANGE } : { fill: "#e6f1f8", stroke: PALE_BLUE };
  return [
    shape("rect", { x: left, y: y - 10, width: right - left, height: 20, rx: 4, ...colours }),
    words((left + right) / 2, y + 4, shorten(name, BOX_LABEL), { fill: "#1c2430" }),
  ];
};

/** @type {(edges: Edge[], focus: string, keyOf: (name: string) => string) => SVGElement} */
const roadmapChart = (edges, focus, keyOf) => {
  /** @type {Map<string, number>} */ const years = new Map();
  for (const e of edges) years.set(e.from, e.fromYear).set(e.to, e.toYear);
  const { svg, boxes } = layOut(years, edges);
  const arrows = edges.map((e) => arrow(e, boxes, touches(e, focus)));
  svg.append(...arrows);
  for (const [name, box] of boxes) {
    const tooltip = shape("title", {}, `${name} (${years.get(name)})`);
    const link = shape("a", { href: address("marker", keyOf(name)) }, tooltip, ...methodBox(name, box, name === focus));
    for (const [event, on] of Object.entries({ mouseenter: true, focus: true, mouseleave: false, blur: false })) {
      link.addEventListener(event, () => arrows.forEach((path, i) => path.classList.toggle("lit", on && touches(edges[i], name))));
    }
    svg.append(link);
  }
  return svg;
};

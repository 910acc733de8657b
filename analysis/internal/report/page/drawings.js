// The pictures that depend on what the reader opens.

const BLUE = "#0072b2", ORANGE = "#d55e00", GREY = "#55606e";

/** @type {(width: number, height: number, label: string) => SVGElement} */
const canvas = (width, height, label) =>
  shape("svg", { viewBox: `0 0 ${width} ${height}`, width, height, "aria-label": label, "font-family": "Liberation Sans, Arial, sans-serif", "font-size": 13 });

/** @type {(x: number, y: number, text: string, more?: Attributes) => SVGElement} */
const words = (x, y, text, more = {}) => shape("text", { x, y, "text-anchor": "middle", ...more }, text);

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = "13px Liberation Sans, Arial, sans-serif";

/** Columns for the last twelve years; a row is a year, its papers, and their share. @type {(rows: number[][]) => SVGElement} */
const yearChart = (rows) => {
  const recent = rows.slice(-12), top = Math.max(1e-9, ...recent.map((row) => row[2])), step = Math.min(80, 520 / recent.length);
  const svg = canvas(520, 200, "Share of each year's papers");
  recent.forEach(([year, papers, share], i) => {
    const height = (150 * share) / top, x = step * (i + 0.5);
    svg.append(
      shape("rect", { x: x - step * 0.38, y: 175 - height, width: step * 0.76, height, fill: BLUE }, shape("title", {}, counted(papers, "paper"))),
      words(x, 169 - height, `${(100 * share).toFixed(share < 0.1 && share > 0 ? 1 : 0)}%`, { "font-size": 12 }),
      words(x, 193, String(year), { fill: GREY }));
  });
  return svg;
};

/** A method in the middle, and a ring of newly met datasets for each year. @type {(name: string, rings: [number, number, string[]][]) => SVGElement} */
const ringChart = (name, rings) => {
  const reach = 75 + 62 * rings.length, svg = canvas(2 * reach + 120, 2 * reach, "Datasets by the year of first use"), cx = reach + 60;
  const halo = { stroke: "#fff", "stroke-width": 3, "paint-order": "stroke" };
  rings.forEach((_, i) => svg.prepend(shape("circle", { cx, cy: reach, r: 115 + 62 * i - 4, fill: "none", stroke: "#a9c9de" })));
  rings.forEach(([year, count, names], i) => {
    const r = 111 + 62 * i;
    svg.append(words(cx, reach - r + 4, `${year}: ${count} new`, { ...halo, "font-weight": 700, fill: BLUE }));
    names.forEach((dataset, j) => { // neighbouring rings take turns in height, so that names do not meet
      const rise = [0.5, 0.5, -0.2, -0.2, -0.8, -0.8][j] * 111 + [1, 1, 0.35, 0.35, -1, -1][j] * 40 * i, side = j % 2 ? -1 : 1;
      svg.append(words(cx + side * Math.sqrt(r * r - rise * rise), reach - rise + 4, shorten(dataset, 16), halo));
    });
  });
  svg.append(words(cx, reach + 5, shorten(name, 18), { "font-weight": 700, "font-size": 15, fill: ORANGE }));
  return svg;
};

/** Gives each method a row in its year's column, near the mean row of its neighbours. @type {(columns: string[][], edges: Edge[]) => Map<string, number>} */
const arrange = (columns, edges) => {
  const height = Math.max(...columns.map((column) => column.length));
  /** @type {Map<string, number>} */ const rows = new Map();
  /** @type {Map<string, string[]>} */ const beside = new Map(columns.flat().map((name) => [name, []]));
  for (const [from, to] of edges) beside.get(from)?.push(to), beside.get(to)?.push(from);
  for (const column of columns) column.forEach((name, i) => rows.set(name, ((i + 0.5) * height) / column.length));
  for (let sweep = 0; sweep < 8; sweep++) {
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

/** @type {(edges: Edge[], focus: string, keyOf: (name: string) => string) => SVGElement} */
const roadmapChart = (edges, focus, keyOf) => {
  const years = new Map(edges.flatMap((e) => /** @type {[string, number][]} */ ([[e[0], e[3]], [e[1], e[4]]])));
  // The first column also takes the scattered years before it, so that the picture fits a screen.
  const distinct = [...new Set(years.values())].sort((a, b) => a - b), all = distinct.slice(-8);
  const columns = all.map((year) => [...years].filter(([, own]) => Math.max(own, all[0]) === year).map(([name]) => name));
  const rows = arrange(columns, edges);
  /** @type {Map<string, {left: number, right: number, y: number}>} */ const boxes = new Map();
  let left = 4;
  const heads = columns.map((column, i) => {
    const width = 14 + Math.max(30, ...column.map((name) => ruler.measureText(shorten(name, 18)).width));
    for (const name of column) boxes.set(name, { left, right: left + width, y: 42 + 28 * (rows.get(name) ?? 0) });
    left += width + 36;
    return words(left - 36 - width / 2, 16, (i === 0 && distinct.length > all.length ? "to " : "") + all[i], { "font-weight": 700, fill: GREY });
  });
  const svg = fill(canvas(left, 62 + 28 * Math.max(...rows.values()), "Roadmap, by year"), { class: "natural" }, heads);
  const paths = edges.map(([from, to, datasets, , , inferred, evidence]) => {
    const a = boxes.get(from), b = boxes.get(to);
    if (!a || !b) throw new Error("an edge without its ends");
    const mid = (a.right + b.left) / 2, lit = from === focus || to === focus;
    const d = a.left === b.left
      ? `M${a.right} ${a.y}C${a.right + 24} ${a.y} ${a.right + 24} ${b.y} ${b.right} ${b.y}l6 -3m-6 3l6 3`
      : `M${a.right} ${a.y}C${mid} ${a.y} ${mid} ${b.y} ${b.left} ${b.y}l-6 -3m6 3l-6 3`;
    const style = { stroke: lit ? ORANGE : GREY, "stroke-opacity": lit ? 1 : 0.4, "stroke-dasharray": inferred ? "4 3" : "none" };
    return shape("path", { d, fill: "none", ...style }, shape("title", {}, `${from} → ${to}, on ${datasets.join(", ")}\n${evidence}`));
  });
  svg.append(...paths);
  for (const [name, box] of boxes) {
    const link = shape("a", { href: address("marker", keyOf(name)) }, shape("title", {}, `${name} (${years.get(name)})`),
      shape("rect", { x: box.left, y: box.y - 10, width: box.right - box.left, height: 20, rx: 4, fill: name === focus ? "#fbe0c8" : "#e6f1f8", stroke: name === focus ? ORANGE : "#a9c9de" }),
      words((box.left + box.right) / 2, box.y + 4, shorten(name, 18), { fill: "#1c2430" }));
    for (const event of ["mouseenter", "focus", "mouseleave", "blur"]) {
      link.addEventListener(event, () => paths.forEach((path, i) => path.classList.toggle("lit", /enter|focus/.test(event) && (edges[i][0] === name || edges[i][1] === name))));
    }
    svg.append(link);
  }
  return svg;
};

/** Circles by size; the largest get their names where there is room. @type {(scenes: Scene[]) => SVGElement} */
const sceneMap = (scenes) => {
  const height = Math.min(680, 200 + 20 * scenes.length), svg = canvas(1100, height, "Map of the scene clusters"), largest = Math.max(1, scenes[0][2]);
  /** @type {number[][]} */ const taken = [];
  const labels = shape("g", { "pointer-events": "none", stroke: "#fff", "stroke-width": 3, "paint-order": "stroke" });
  for (const [id, name, papers, x, y] of scenes) {
    const cx = 110 + 880 * x, cy = 40 + (height - 80) * y, label = shorten(name.replace(/ \(.*/, ""), 30), half = ruler.measureText(label).width / 2 + 4;
    svg.append(shape("a", { href: address("scene", id) }, shape("title", {}, `${name}: ${counted(papers, "paper")}`),
      shape("circle", { cx, cy, r: 4 + 26 * Math.sqrt(papers / largest), fill: "#56b4e9", "fill-opacity": 0.55, stroke: BLUE })));
    if (taken.every(([ox, oy, other]) => Math.abs(ox - cx) > half + other || Math.abs(oy - cy) > 16)) {
      taken.push([cx, cy, half]);
      labels.append(words(cx, cy + 4, label));
    }
  }
  return fill(svg, {}, [labels]);
};

// A method's lineage: a column for each generation, and arrows that show their sentence when they are clicked. Lengths are in pixels.

const LINEAGE = { box: 24, row: 32, lane: 12, gap: 56, margin: 8, label: 22, sweeps: 6 };

/**
 * Puts each method in a column after all that it builds on, and gives each arrow its stops: its ends, and a lane in each column between.
 * @type {(edges: Descent[]) => Stop[][]}
 */
const lineageRoutes = (edges) => {
  /** @type {Map<string, Stop>} */ const methods = new Map();
  /** @type {(name: string, marker: number, year: number) => Stop} */
  const stop = (name, marker, year) => {
    const known = methods.get(name) ?? { name, marker, year, column: 0, row: methods.size, beside: [] };
    methods.set(name, known);
    return known;
  };
  const ends = edges.map((e) => [stop(e.from, e.fromMarker, e.fromYear), stop(e.to, e.toMarker, e.toYear)]);
  for (const _ of edges) for (const [older, newer] of ends) newer.column = Math.max(newer.column, older.column + 1);
  for (const method of [...methods.values()].sort((a, b) => b.column - a.column)) { // each moves up to its first child
    const children = ends.filter(([older]) => older === method).map(([, newer]) => newer.column);
    if (children.length) method.column = Math.max(method.column, Math.min(...children) - 1);
  }
  return ends.map(([older, newer]) => {
    const lanes = Array.from({ length: newer.column - older.column - 1 }, (_, i) =>
      ({ column: older.column + 1 + i, row: newer.row, beside: [] }));
    /** @type {Stop[]} */ const route = [older, ...lanes, newer];
    route.forEach((own, i) => own.beside.push(...[route[i - 1], route[i + 1]].filter(Boolean)));
    return route;
  });
};

/** Moves each stop near the mean height of its neighbours, and keeps those of a column apart. @type {(columns: Stop[][]) => void} */
const spreadStops = (columns) => {
  for (let sweep = 0; sweep < LINEAGE.sweeps; sweep++) {
    for (const column of sweep % 2 ? [...columns].reverse() : columns) {
      const wanted = column.map((stop) => ({ stop, row: stop.beside.reduce((sum, other) => sum + other.row, 0) / stop.beside.length }));
      let free = -Infinity, drift = 0;
      for (const { stop, row } of wanted.sort((a, b) => a.row - b.row)) {
        const half = (stop.name ? LINEAGE.row : LINEAGE.lane) / 2;
        stop.row = Math.max(row, free + half);
        free = stop.row + half;
        drift += (stop.row - row) / column.length;
      }
      for (const stop of column) stop.row -= drift;
    }
  }
  const top = Math.min(...columns.flat().map(({ row }) => row));
  for (const stop of columns.flat()) stop.row += LINEAGE.margin + LINEAGE.box / 2 - top;
};

/** @type {(stop: Stop) => string} */
const stopLabel = ({ name = "", year }) => shorten(name, LINEAGE.label) + (year ? ` ’${String(year).slice(2)}` : "");

/** @type {(data: Data, focus: string, edges: Descent[], choose: (edge: number) => void) => SVGElement} */
const lineageChart = (data, focus, edges, choose) => {
  const routes = lineageRoutes(edges), stops = [...new Set(routes.flat())];
  const columns = Array.from({ length: 1 + Math.max(...stops.map((s) => s.column)) }, (_, i) => stops.filter((s) => s.column === i));
  spreadStops(columns);
  let right = LINEAGE.margin - LINEAGE.gap;
  const sides = columns.map((column) => {
    const left = right + LINEAGE.gap;
    right = left + 20 + Math.max(0, ...column.map((stop) => ruler.measureText(stopLabel(stop)).width));
    return { left, right };
  });
  const bottom = Math.max(...stops.map((s) => s.row)) + LINEAGE.box / 2;
  const svg = canvas(right + LINEAGE.margin, bottom + LINEAGE.margin, `The lineage of ${focus}`);
  routes.forEach((route, i) => {
    const curves = route.slice(1).map(({ column, row, name }, j) => {
      const { left, right: end } = sides[column], middle = left - LINEAGE.gap / 2;
      return `C${middle} ${route[j].row} ${middle} ${row} ${left} ${row}${name ? "l-6 -3m6 3l-6 3" : `H${end}`}`;
    });
    const d = `M${sides[route[0].column].right} ${route[0].row}${curves.join("")}`, label = `${edges[i].to} builds on ${edges[i].from}`;
    const link = shape("g", { class: "descent", role: "button", tabindex: 0, "aria-label": label, fill: "none" }, shape("title", {}, label),
      shape("path", { d, stroke: "#000", "stroke-opacity": 0, "stroke-width": 12 }), shape("path", { d, stroke: GREY }));
    link.onclick = () => choose(i);
    link.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(i);
    };
    svg.append(link);
  });
  for (const stop of stops.filter(({ name }) => name)) {
    const { left, right: end } = sides[stop.column], m = data.markers[stop.marker ?? -1];
    /** @type {Attributes} */
    const colours = stop.name === focus ? { fill: "#fbe0c8", stroke: ORANGE, class: "focus" } : { fill: "#e6f1f8", stroke: PALE_BLUE };
    svg.append(drawnLink(m && address("marker", m.key), shape("title", {}, dated({ title: stop.name, year: stop.year })),
      shape("rect", { x: left, y: stop.row - LINEAGE.box / 2, width: end - left, height: LINEAGE.box, rx: 4, ...colours }),
      words((left + end) / 2, stop.row + 4, stopLabel(stop), { fill: "#1c2430" })));
  }
  return fill(svg, { class: "natural" }, []);
};

/** @type {(data: Data, m: Marker, details: MarkerDetails) => HTMLElement} */
const lineageCard = (data, m, { lineage, omitted }) => {
  if (lineage.length === 0) {
    return panel("lineage", "Lineage", true, note(`No loaded paper says what ${m.name} builds on, or that another method builds on it.`));
  }
  const said = html("div", { id: "descent", role: "status" });
  /** @type {(edge: number) => void} */
  const choose = (edge) => {
    const e = lineage[edge], p = data.papers[e.paper];
    chart.querySelectorAll(".descent").forEach((link, i) => link.classList.toggle("chosen", i === edge));
    said.replaceChildren(wrongDescent(e),
      html("b", {}, nameLink(data, e.toMarker, e.to), " builds on ", nameLink(data, e.fromMarker, e.from)),
      p ? quoted(e.sentence, p, e.page) : note("A correction says so."));
  };
  const chart = lineageChart(data, m.name, lineage, choose);
  const notes = ["An arrow leads from a method to one that builds on it. Click it for its sentence and paper."];
  if (omitted) notes.push(`Shown are ${lineage.length} of ${lineage.length + omitted} arrows; markergraph lineage has all.`);
  const rows = lineage.map((e) => [e.from, e.to, data.papers[e.paper]?.title ?? null, e.page || null, e.sentence]);
  const columns = ["from", "to", "paper", "page", "evidence"];
  const made = card({ id: "lineage", title: `The lineage of ${m.name}`, columns, rows, notes }, chart, true);
  const picture = chart.parentElement, focus = /** @type {SVGRectElement} */ (chart.querySelector(".focus"));
  picture?.after(said);
  requestAnimationFrame(() => picture?.scrollTo( // a large picture opens at the method
    focus.x.baseVal.value + (focus.width.baseVal.value - picture.clientWidth) / 2, focus.y.baseVal.value - picture.clientHeight / 2));
  choose(Math.max(0, lineage.findIndex((e) => e.to === m.name)));
  return made;
};

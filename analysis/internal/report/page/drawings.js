// The pictures that depend on what the reader opens. Lengths are in pixels.

const BLUE = "#0072b2", ORANGE = "#d55e00", GREY = "#55606e", PALE_BLUE = "#a9c9de";
const FONT = "Liberation Sans, Arial, sans-serif", FONT_SIZE = 13;
const HALO = { stroke: "#fff", "stroke-width": 3, "paint-order": "stroke" }; // keeps text legible over lines
const CHART_YEARS = 12; // the columns whose labels fit a card

/** @type {(width: number, height: number, label: string) => SVGElement} */
const canvas = (width, height, label) =>
  shape("svg", { viewBox: `0 0 ${width} ${height}`, width, height, "aria-label": label, "font-family": FONT, "font-size": FONT_SIZE });

/** @type {(x: number, y: number, text: string, more?: Attributes) => SVGElement} */
const words = (x, y, text, more = {}) => shape("text", { x, y, "text-anchor": "middle", ...more }, text);

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `${FONT_SIZE}px ${FONT}`;

/** A share of one digit gets a decimal. @type {(share: number) => string} */
const percent = (share) => `${(100 * share).toFixed(share < 0.1 && share > 0 ? 1 : 0)}%`;

/** Columns for the last years. @type {(years: YearShare[]) => SVGElement} */
const yearChart = (years) => {
  const width = 520, baseline = 175, tallest = 150, widest = 80;
  const recent = years.slice(-CHART_YEARS);
  const top = Math.max(...recent.map(({ share }) => share)) || 1;
  const step = Math.min(widest, width / recent.length);
  const svg = canvas(width, baseline + 25, "Share of each year's papers");
  recent.forEach(({ year, papers, share }, i) => {
    const height = (tallest * share) / top, x = step * (i + 0.5);
    const column = { x: x - step * 0.38, y: baseline - height, width: step * 0.76, height, fill: BLUE };
    svg.append(
      shape("rect", column, shape("title", {}, counted(papers, "paper"))),
      words(x, baseline - 6 - height, percent(share), { "font-size": 12 }),
      words(x, baseline + 18, String(year), { fill: GREY }));
  });
  return svg;
};

/**
 * The heights of a ring's names, each on the right and then on the left: a part of the first radius, and a shift
 * for each further ring, so that the names of neighbouring rings do not meet.
 */
const RING_PLACES = [{ part: 0.5, shift: 40 }, { part: -0.2, shift: 14 }, { part: -0.8, shift: -40 }];

/** A method in the middle, and a ring of newly met datasets for each year. @type {(name: string, rings: NamedRing[]) => SVGElement} */
const ringChart = (name, rings) => {
  const firstRadius = 111, gap = 62, side = 60;
  const cy = 75 + gap * rings.length, cx = cy + side;
  const svg = canvas(2 * cx, 2 * cy, "Datasets by the year of first use");
  rings.forEach(({ year, count, names }, i) => {
    const r = firstRadius + gap * i;
    svg.prepend(shape("circle", { cx, cy, r, fill: "none", stroke: PALE_BLUE }));
    svg.append(words(cx, cy - r + 4, `${year}: ${count} new`, { ...HALO, "font-weight": 700, fill: BLUE }));
    names.forEach((dataset, j) => {
      const { part, shift } = RING_PLACES[Math.floor(j / 2)];
      const rise = part * firstRadius + shift * i, across = Math.sqrt(r * r - rise * rise);
      svg.append(words(j % 2 ? cx - across : cx + across, cy - rise + 4, shorten(dataset, 16), HALO));
    });
  });
  svg.append(words(cx, cy + 5, shorten(name, 18), { "font-weight": 700, "font-size": 15, fill: ORANGE }));
  return svg;
};

/** Circles by size; the largest, which come first, get their names where there is room. @type {(scenes: Scene[]) => SVGElement} */
const sceneMap = (scenes) => {
  const width = 1100, height = Math.min(680, 200 + 20 * scenes.length), side = 110, top = 40, lineHeight = 16;
  const largest = Math.max(1, scenes[0].papers);
  const svg = canvas(width, height, "Map of the scene clusters");
  const labels = shape("g", { "pointer-events": "none", ...HALO });
  /** @type {{ cx: number, cy: number, half: number }[]} */ const taken = [];
  for (const { id, name, papers, x, y } of scenes) {
    const cx = side + (width - 2 * side) * x, cy = top + (height - 2 * top) * y;
    svg.append(shape("a", { href: address("scene", id) }, shape("title", {}, `${name}: ${counted(papers, "paper")}`),
      shape("circle", { cx, cy, r: 4 + 26 * Math.sqrt(papers / largest), fill: "#56b4e9", "fill-opacity": 0.55, stroke: BLUE })));
    const label = shorten(name.replace(/ \(.*/, ""), 30);
    const half = ruler.measureText(label).width / 2 + 4;
    if (taken.every((other) => Math.abs(other.cx - cx) > half + other.half || Math.abs(other.cy - cy) > lineHeight)) {
      taken.push({ cx, cy, half });
      labels.append(words(cx, cy + 4, label));
    }
  }
  return fill(svg, {}, [labels]);
};

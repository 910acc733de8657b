// The pictures that depend on what the reader opens. Lengths are in pixels.

// These are the colours of a saved picture. page.css gives each its twin for a dark screen.
const BLUE = "#0072b2", ORANGE = "#d55e00", GREY = "#55606e", PALE_BLUE = "#a9c9de";
const FONT = "Liberation Sans, Arial, sans-serif", FONT_SIZE = 13, LINE_HEIGHT = 15;
const HALO = { stroke: "#fff", "stroke-width": 3, "paint-order": "stroke" }; // keeps text legible over lines
const CARD_WIDTH = 520; // inside one of two cards that stand side by side
const YEAR_COLUMN = 36; // the least that holds a year's number

/** @type {(width: number, height: number, label: string) => SVGElement} */
const canvas = (width, height, label) =>
  shape("svg", { viewBox: `0 0 ${width} ${height}`, width, height, "aria-label": label, "font-family": FONT, "font-size": FONT_SIZE });

/** @type {(x: number, y: number, text: string, more?: Attributes) => SVGElement} */
const words = (x, y, text, more = {}) => shape("text", { x, y, "text-anchor": "middle", ...more }, text);

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `${FONT_SIZE}px ${FONT}`;

/** The width of a chart in a card, so that its letters keep their size on a phone. @type {() => number} */
const cardWidth = () => Math.max(280, Math.min(CARD_WIDTH, innerWidth - 66));

/** Breaks a text into lines, at spaces and hyphens if it can. @type {(text: string, width: number) => string[]} */
const wrapped = (text, width) => {
  /** @type {(line: string) => boolean} */
  const fits = (line) => ruler.measureText(line.trimEnd()).width <= width;
  const lines = [""];
  for (const piece of text.split(/(?<=[ /-])/).flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
};

/** Lines of text, the first at y. @type {(x: number, y: number, lines: string[], more?: Attributes) => SVGElement[]} */
const textLines = (x, y, lines, more = {}) => lines.map((line, i) => words(x, y + LINE_HEIGHT * i, line, more));

/** Without an address it is a plain group. @type {(href: string | undefined, ...children: Child[]) => SVGElement} */
const drawnLink = (href, ...children) => (href ? shape("a", { href }, ...children) : shape("g", {}, ...children));

/**
 * Where shapes overlap, a click goes to the nearest and not to the one on top. Distance is undefined for a shape that it misses.
 * @type {(svg: SVGElement, shapes: SVGElement[], distance: (place: number, at: DOMPoint) => number | undefined) => void}
 */
const clickNearest = (svg, shapes, distance) => svg.addEventListener("click", (event) => {
  if (!event.detail || !shapes.some((own) => own.contains(/** @type {Node} */ (event.target)))) return; // a key means what has the focus
  const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(/** @type {SVGSVGElement} */ (svg).getScreenCTM()?.inverse());
  const distances = shapes.map((_, i) => distance(i, at) ?? Infinity), least = Math.min(...distances);
  const nearest = shapes[distances.indexOf(least)];
  if (least === Infinity || nearest.contains(/** @type {Node} */ (event.target))) return;
  event.preventDefault();
  event.stopPropagation();
  nearest.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}, true);

/** A share of one digit gets a decimal. @type {(share: number) => string} */
const percent = (share) => `${(100 * share).toFixed(share < 0.1 && share > 0 ? 1 : 0)}%`;

/** A column for each of the last years that fit. @type {(years: YearColumn[], label: string, tallest?: number) => SVGElement} */
const columnChart = (years, label, tallest = 150) => {
  const width = cardWidth(), baseline = tallest + 22, widest = 80;
  const recent = years.slice(-Math.floor(width / YEAR_COLUMN)), dropped = years.length - recent.length;
  const top = Math.max(...recent.map(({ value }) => value)) || 1;
  const step = Math.min(widest, width / recent.length);
  const svg = canvas(width, baseline + 25 + (dropped ? LINE_HEIGHT + 4 : 0), label);
  recent.forEach(({ year, papers, value, text, href }, i) => {
    const height = (tallest * value) / top, x = step * (i + 0.5);
    svg.append(drawnLink(href, shape("title", {}, `${year}: ${counted(papers, "paper")}`),
      shape("rect", { x: x - step * 0.38, y: baseline - height, width: step * 0.76, height, fill: BLUE }),
      words(x, baseline - 6 - height, text, { "font-size": 12 }),
      words(x, baseline + 18, String(year), { fill: GREY })));
  });
  const omission = `Not drawn: ${counted(dropped, "year")} before ${recent[0].year}.`;
  return fill(svg, {}, [dropped ? words(0, baseline + 38, omission, { fill: GREY, "text-anchor": "start" }) : null]);
};

/** @type {(years: YearShare[]) => SVGElement} */
const yearChart = (years) =>
  columnChart(years.map((y) => ({ ...y, value: y.share, text: percent(y.share) })), "Share of each year's papers");

/**
 * The heights of a ring's names, each on the right and then on the left: a part of the first radius, and a shift
 * for each further ring, so that the names of neighbouring rings do not meet.
 */
const RING_PLACES = [{ part: 0.5, shift: 40 }, { part: -0.2, shift: 14 }, { part: -0.8, shift: -40 }];

/**
 * A method in the middle, and a ring of newly met datasets for each year.
 * @type {(name: string, rings: NamedRing[], href: (dataset: string) => string | undefined) => SVGElement}
 */
const ringChart = (name, rings, href) => {
  const firstRadius = 111, gap = 62, side = 60;
  const cy = 75 + gap * rings.length, cx = cy + side;
  const svg = canvas(2 * cx, 2 * cy, "Datasets by the year of first use");
  rings.forEach(({ year, count, names }, i) => {
    const r = firstRadius + gap * i;
    svg.prepend(shape("circle", { cx, cy, r, fill: "none", stroke: PALE_BLUE }));
    svg.append(words(cx, cy - r + 4, `${year}: ${count} new`, { ...HALO, "font-weight": 700, fill: GREY }));
    names.forEach((dataset, j) => {
      const { part, shift } = RING_PLACES[Math.floor(j / 2)];
      const rise = part * firstRadius + shift * i, across = Math.sqrt(r * r - rise * rise);
      const lines = wrapped(dataset, 2 * side), top = cy - rise + 4 - (LINE_HEIGHT * (lines.length - 1)) / 2;
      svg.append(drawnLink(href(dataset), ...textLines(j % 2 ? cx - across : cx + across, top, lines, { ...HALO, fill: BLUE })));
    });
  });
  svg.append(...textLines(cx, cy + 5, wrapped(name, firstRadius), { "font-weight": 700, "font-size": 15 }));
  return svg;
};

// Bars, rankings and lines. Lengths are in pixels.

const GREEN = "#009e73", SKY = "#56b4e9"; // with BLUE and ORANGE, Okabe and Ito's colours, which the colour-blind can tell apart

/** @type {(value: number) => string} */
const rounded = (value) => value.toLocaleString("en", value < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 });

/**
 * Each label stands above its bar, so none is cut. A value with an interval is a dot on a line.
 * @type {(bars: Bar[], label: string) => SVGElement}
 */
const barChart = (bars, label) => {
  const width = cardWidth(), thickness = 10, gap = 9;
  const texts = bars.map(({ value, low = 0, high, unit = "" }) =>
    rounded(value) + unit + (high === undefined ? "" : ` (${rounded(low)}–${rounded(high)})`));
  const room = width - 16 - Math.max(...texts.map((text) => ruler.measureText(text).width));
  const scale = room / Math.max(...bars.map(({ value, high }) => high ?? value));
  let y = 0;
  const rows = bars.map(({ label: name, href, value, low = 0, high }, i) => {
    const lines = wrapped(name, width), middle = y + LINE_HEIGHT * lines.length + 3 + thickness / 2;
    const marks = high === undefined
      ? [shape("rect", { x: 0, y: middle - thickness / 2, width: scale * value, height: thickness, fill: BLUE })]
      : [shape("path", { d: `M4 ${middle}H${4 + scale * low}`, stroke: PALE_BLUE, "stroke-dasharray": "2 3" }),
        shape("path", { d: `M${4 + scale * low} ${middle}H${4 + scale * high}`, stroke: BLUE, "stroke-width": 2 }),
        shape("circle", { cx: 4 + scale * value, cy: middle, r: 4, fill: BLUE })];
    const row = drawnLink(href,
      shape("path", { d: `M0 ${y}H${width}V${middle + thickness}H0z`, "fill-opacity": 0 }), // so that the whole row can be clicked
      ...textLines(0, y + FONT_SIZE, lines, { "text-anchor": "start", ...(href ? { fill: BLUE } : {}) }), ...marks,
      words(scale * (high ?? value) + 10, middle + 4, texts[i], { "text-anchor": "start", fill: GREY }));
    y = middle + thickness / 2 + gap;
    return row;
  });
  return fill(canvas(width, y, label), {}, rows);
};

/** A column of names for each year, shaded by their shares of its papers. @type {(years: YearTiles[], label: string) => SVGElement} */
const rankingChart = (years, label) => {
  const tileWidth = years.length > 4 ? 140 : CARD_WIDTH / 4, gap = 3, head = 38;
  const fullShade = 0.6; // the share that few markers reach
  const names = years.map(({ tiles }) => tiles.map(({ name }) => wrapped(name, tileWidth - 4 * gap)));
  const tops = [head];
  for (let rank = 0; names.some((column) => column[rank]); rank++) {
    tops.push(tops[rank] + LINE_HEIGHT * (1 + Math.max(...names.map((column) => column[rank]?.length ?? 0))) + 3 * gap);
  }
  const svg = fill(canvas(tileWidth * years.length, Math.max(...tops), label), { class: "natural" }, []);
  years.forEach(({ year, papers: all, tiles, incomplete }, i) => {
    const left = tileWidth * i, middle = left + (tileWidth - gap) / 2;
    svg.append(drawnLink(groupAddress("year", year),
      words(middle, 14, year + (incomplete ? ", incomplete" : ""), { "font-weight": 700 }),
      words(middle, 30, counted(all, "paper"), { fill: BLUE })));
    tiles.forEach(({ href, papers }, rank) => {
      const top = tops[rank], lines = names[i][rank], shade = 0.08 + 0.42 * Math.min(1, papers / all / fullShade);
      const height = tops[rank + 1] - top - (tiles[rank + 1]?.papers === papers ? 0 : gap); // names that tie are one block
      svg.append(drawnLink(href,
        shape("rect", { x: left, y: top, width: tileWidth - gap, height, fill: SKY, "fill-opacity": shade }),
        ...textLines(middle, top + LINE_HEIGHT, lines),
        words(middle, top + LINE_HEIGHT * (lines.length + 1), `${papers} · ${percent(papers / all)}`, { "font-size": 11 })));
    });
  });
  return svg;
};

/** In the order in which they lie, from the top. */
const SPREAD_LINES = [
  { delta: 2, legend: "within two years", stroke: BLUE, dashes: "none" },
  { delta: 1, legend: "within one year", stroke: ORANGE, dashes: "6 3" },
  { delta: 0, legend: "in its own year", stroke: GREEN, dashes: "2 3" },
];

/** Formula (8), from rows with a year, a delta and a rate. @type {(windows: NamedCells[]) => SVGElement} */
const spreadChart = (windows) => {
  const width = cardWidth(), left = 34, top = 80, baseline = 260, steps = 4;
  const first = Math.min(...windows.map((w) => w.year)), last = Math.max(...windows.map((w) => w.year));
  const step = Math.max(1, Math.ceil(Math.max(...windows.map((w) => w.rate)) / steps)), yearWidth = (width - left) / (last - first + 1);
  /** @type {(year: number) => number} */ const x = (year) => left + yearWidth * (year - first + 0.5);
  /** @type {(rate: number) => number} */ const y = (rate) => baseline - ((baseline - top) * rate) / (step * steps);
  const svg = canvas(width, baseline + 42, "Datasets per method, by the year of its origin");
  svg.append(words(0, 13, "datasets per method", { fill: GREY, "text-anchor": "start" }),
    words((left + width) / 2, baseline + 37, "year of the method's origin", { fill: GREY }));
  for (let rate = 0; rate <= step * steps; rate += step) {
    svg.append(shape("path", { d: `M${left} ${y(rate)}H${width}`, stroke: PALE_BLUE, "stroke-width": 0.5 }),
      words(left - 6, y(rate) + 4, String(rate), { fill: GREY, "text-anchor": "end" }));
  }
  for (let year = last; year >= first; year -= Math.ceil(YEAR_COLUMN / yearWidth)) {
    svg.append(words(x(year), baseline + 18, String(year), { fill: GREY }));
  }
  SPREAD_LINES.forEach(({ delta, legend, stroke, dashes }, i) => {
    const own = windows.filter((w) => w.delta === delta), level = 28 + LINE_HEIGHT * i;
    const style = { fill: "none", stroke, "stroke-width": 2, "stroke-dasharray": dashes };
    svg.append(shape("path", { d: `M${left} ${level}h28`, ...style }), words(left + 34, level + 4, legend, { "text-anchor": "start" }),
      shape("polyline", { points: own.map((w) => `${x(w.year)},${y(w.rate)}`).join(" "), ...style }),
      ...own.map((w) => shape("circle", { cx: x(w.year), cy: y(w.rate), r: 3.5, fill: stroke },
        shape("title", {}, `${w.year}: ${rounded(w.rate)}, the mean of ${counted(w.methods, "method")}`))));
  });
  return svg;
};

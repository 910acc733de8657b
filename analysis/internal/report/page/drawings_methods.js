// The picture of a roadmap or a lineage, as pictures.go has laid it out. Lengths are in points.

const PICTURE = { fontSize: 11, lineHeight: 13, baseline: 4, pixels: 1.2 }; // as package layout measures, and how large a point is shown

/** @typedef {{ from: string, to: string, inferred?: boolean }} Ends */

/** @type {(e: Ends, name: string) => boolean} */
const touches = (e, name) => e.from === name || e.to === name;

const CAPTION = { fontSize: 8, lineHeight: 9, baseline: 3 };

/** The datasets on an arrow. @type {(box: Box) => SVGElement[]} */
const arrowCaption = ({ x, y, width, height, lines }) => {
  const top = y + (height - CAPTION.lineHeight * (lines.length - 1)) / 2 + CAPTION.baseline;
  return [
    shape("rect", { x, y, width, height, rx: 2, fill: "#fff" }),
    ...lines.map((line, i) => words(x + width / 2, top + CAPTION.lineHeight * i, line, { "font-size": CAPTION.fontSize, fill: GREY })),
  ];
};

/** @type {(e: Ends, verb: string, arrow: Arrow, lit: boolean, choose: () => void) => SVGElement} */
const methodArrow = (e, verb, { line, head, captions }, lit, choose) => {
  const label = `${e.to} ${verb} ${e.from}`, colour = lit ? ORANGE : GREY;
  const button = shape("g", { class: "descent", role: "button", tabindex: 0, "aria-label": label, fill: "none" }, shape("title", {}, label),
    shape("path", { d: line, stroke: "#000", "stroke-opacity": 0, "stroke-width": 8 }),
    shape("path", { d: line, stroke: colour, "stroke-dasharray": e.inferred ? "4 3" : "none" }), shape("path", { d: head, fill: colour }));
  button.onclick = choose;
  button.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose();
  };
  // The datasets stand beside the button, since a button's visible text must be a part of its name.
  return captions.length ? shape("g", {}, button, shape("g", { "pointer-events": "none" }, ...captions.flatMap(arrowCaption))) : button;
};

/** Undefined for a point that is not on its stroke. @type {(path: SVGPathElement, at: DOMPoint) => number | undefined} */
const distanceToPath = (path, at) => {
  if (!path.isPointInStroke(at)) return undefined;
  const points = Array.from({ length: Math.ceil(path.getTotalLength()) + 1 }, (_, along) => path.getPointAtLength(along));
  return Math.min(...points.map(({ x, y }) => Math.hypot(x - at.x, y - at.y)));
};

/** @type {(box: Box, lit: boolean, bold: boolean) => SVGElement[]} */
const methodBox = ({ x, y, width, height, lines }, lit, bold) => {
  /** @type {Attributes} */
  const colours = lit ? { fill: "#fbe0c8", stroke: ORANGE, class: "focus" } : { fill: "#e6f1f8", stroke: PALE_BLUE };
  const top = y + (height - PICTURE.lineHeight * (lines.length - 1)) / 2 + PICTURE.baseline;
  return [
    shape("rect", { x, y, width, height, rx: 3, ...colours }),
    ...lines.map((line, i) => words(x + width / 2, top + PICTURE.lineHeight * i, line, { "font-weight": lit && bold ? 700 : 400 })),
  ];
};

/**
 * The verb says what an arrow means. Choose gets the place of an arrow's edge.
 * @type {(data: Data, picture: Picture, all: Ends[], how: { title: string, verb: string, focus: string, choose: (edge: number) => void })
 *   => SVGElement}
 */
const methodsChart = (data, { cluster, width, height, bands, boxes, arrows }, all, { title, verb, focus, choose }) => {
  const svg = fill(canvas(Math.ceil(PICTURE.pixels * width), Math.ceil(PICTURE.pixels * height), title),
    { viewBox: `0 0 ${width} ${height}`, "font-size": PICTURE.fontSize, class: "natural" }, []);
  bands.forEach(({ year, labelX, labelY, ...area }, i) => svg.append(
    shape("rect", { ...area, fill: GREY, "fill-opacity": i % 2 ? 0 : 0.08 }),
    words(labelX, labelY + PICTURE.baseline, year ? String(year) : "", { "font-weight": 700, fill: GREY })));
  const edges = arrows.map(({ edge }) => all[edge]);
  const buttons = arrows.map((arrow, i) => methodArrow(edges[i], verb, arrow, touches(edges[i], focus), () => {
    buttons.forEach((button, other) => button.classList.toggle("chosen", other === i));
    choose(arrow.edge);
  }));
  const links = boxes.map((box) => {
    const parts = methodBox(box, box.name === focus, !cluster); // a roadmap serves any focus, so it leaves no room for bold letters
    const link = drawnLink(namedAddress(data, "method", box.name), shape("title", {}, box.name), ...parts);
    for (const [event, on] of Object.entries({ mouseenter: true, focus: true, mouseleave: false, blur: false })) {
      link.addEventListener(event, () => buttons.forEach((button, i) => button.classList.toggle("lit", on && touches(edges[i], box.name))));
    }
    return link;
  });
  clickNearest(svg, buttons, (i, at) => distanceToPath(/** @type {SVGPathElement} */ (buttons[i].querySelector("path")), at));
  return fill(svg, {}, [...buttons, ...links]);
};

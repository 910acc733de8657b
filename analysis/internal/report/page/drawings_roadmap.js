// The picture of a roadmap, as chart_roadmap.go has laid it out. Lengths are in points.

const ROADMAP = { fontSize: 11, lineHeight: 13, baseline: 4, pixels: 1.2 }; // as package layout measures, and how large a point is shown

/** @type {(e: Edge, name: string) => boolean} */
const touches = (e, name) => e.from === name || e.to === name;

/** @type {(e: Edge, arrow: Arrow, lit: boolean, choose: () => void) => SVGElement} */
const roadmapArrow = (e, { line, head }, lit, choose) => {
  const label = `${e.to} is compared with ${e.from}`, colour = lit ? ORANGE : GREY;
  const button = shape("g", { class: "descent", role: "button", tabindex: 0, "aria-label": label, fill: "none" }, shape("title", {}, label),
    shape("path", { d: line, stroke: "#000", "stroke-opacity": 0, "stroke-width": 8 }),
    shape("path", { d: line, stroke: colour, "stroke-dasharray": e.inferred ? "4 3" : "none" }), shape("path", { d: head, fill: colour }));
  button.onclick = choose;
  button.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose();
  };
  return button;
};

/** @type {(box: Box, lit: boolean) => SVGElement[]} */
const methodBox = ({ x, y, width, height, lines }, lit) => {
  const colours = lit ? { fill: "#fbe0c8", stroke: ORANGE } : { fill: "#e6f1f8", stroke: PALE_BLUE };
  const top = y + (height - ROADMAP.lineHeight * (lines.length - 1)) / 2 + ROADMAP.baseline;
  return [
    shape("rect", { x, y, width, height, rx: 3, ...colours }),
    ...lines.map((line, i) => words(x + width / 2, top + ROADMAP.lineHeight * i, line)),
  ];
};

/** @type {(data: Data, roadmap: Roadmap, focus: string, choose: (e: Edge) => void) => SVGElement} */
const roadmapChart = (data, { width, height, bands, boxes, arrows }, focus, choose) => {
  const svg = fill(canvas(Math.ceil(ROADMAP.pixels * width), Math.ceil(ROADMAP.pixels * height), "Roadmap, by year"),
    { viewBox: `0 0 ${width} ${height}`, "font-size": ROADMAP.fontSize, class: "natural" }, []);
  bands.forEach(({ year, labelX, labelY, ...area }, i) => svg.append(
    shape("rect", { ...area, fill: GREY, "fill-opacity": i % 2 ? 0 : 0.08 }),
    words(labelX, labelY + ROADMAP.baseline, year ? String(year) : "", { "font-weight": 700, fill: GREY })));
  const edges = arrows.map(({ edge }) => data.edges[edge]);
  const buttons = arrows.map((arrow, i) => roadmapArrow(edges[i], arrow, touches(edges[i], focus), () => {
    buttons.forEach((button, other) => button.classList.toggle("chosen", other === i));
    choose(edges[i]);
  }));
  const links = boxes.map((box) => {
    const link = drawnLink(namedAddress(data, "method", box.name), shape("title", {}, box.name), ...methodBox(box, box.name === focus));
    for (const [event, on] of Object.entries({ mouseenter: true, focus: true, mouseleave: false, blur: false })) {
      link.addEventListener(event, () => buttons.forEach((button, i) => button.classList.toggle("lit", on && touches(edges[i], box.name))));
    }
    return link;
  });
  return fill(svg, {}, [...buttons, ...links]);
};

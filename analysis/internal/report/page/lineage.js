// A method's lineage, with arrows that show their sentence when they are clicked.

/** @type {(data: Data, m: Marker, details: MarkerDetails) => HTMLElement} */
const lineageCard = (data, m, { lineage, picture: [layout], omitted }) => {
  if (lineage.length === 0) {
    return panel("lineage", "Lineage", true, note(`No loaded paper says what ${m.name} builds on, or that another method builds on it.`));
  }
  const said = html("div", { id: "descent", role: "status" });
  /** @type {(edge: number) => void} */
  const choose = (edge) => {
    const e = lineage[edge], p = data.papers[e.paper];
    said.replaceChildren(wrongDescent(e),
      html("b", {}, nameLink(data, e.toMarker, e.to), " builds on ", nameLink(data, e.fromMarker, e.from)),
      ...(e.inferred ? [note(`This is inferred. No sentence says so, but ${e.basis}. This one comes nearest:`)] : []),
      p ? quoted(e.sentence, p, e.page) : note("A correction says so."));
  };
  const title = `The lineage of ${m.name}`;
  const chart = methodsChart(data, layout, lineage, { title, verb: "builds on", focus: m.name, choose });
  const notes = ["An arrow leads from a method to one that builds on it. Click it for its sentence and paper."];
  if (lineage.some((e) => e.inferred)) notes.push("A dashed one is inferred.");
  if (omitted) notes.push(`Shown are ${lineage.length} of ${lineage.length + omitted} arrows; markergraph lineage has all.`);
  const rows = lineage.map((e) => [e.from, e.to, data.papers[e.paper]?.title ?? null, e.page || null, e.sentence, e.inferred, e.basis]);
  const columns = ["from", "to", "paper", "page", "evidence", "inferred", "basis"];
  const made = card({ id: "lineage", title, columns, rows, notes }, chart, true);
  const picture = chart.parentElement, focus = /** @type {SVGRectElement} */ (chart.querySelector(".focus"));
  picture?.after(said);
  requestAnimationFrame(() => picture?.scrollTo( // a wide picture opens at the method
    PICTURE.pixels * (focus.x.baseVal.value + focus.width.baseVal.value / 2) - picture.clientWidth / 2, 0));
  chart.querySelectorAll(".descent")[Math.max(0, lineage.findIndex((e) => e.to === m.name))].dispatchEvent(new Event("click"));
  return made;
};

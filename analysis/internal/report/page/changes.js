// What the last run changed, which the first page opens with.

const FIRST_CHANGES = 2; // under each heading, so that the other answers stay in sight

/** @type {(data: Data, change: Change) => HTMLElement} */
const changeItem = (data, { text, paper }) =>
  html("li", {}, paperOf(data, paper) ? html("a", { href: address("paper", paper) }, text) : text);

/** @type {(data: Data, changes: Change[]) => HTMLElement} */
const changesUnder = (data, changes) => {
  const { heading, more } = changes[0], items = changes.map((change) => changeItem(data, change));
  const rest = items.slice(FIRST_CHANGES);
  if (more > 0) rest.push(html("li", {}, `and ${more.toLocaleString("en")} more, which markergraph changes lists`));
  const others = html("details", {}, html("summary", {}, `${(items.length - FIRST_CHANGES + more).toLocaleString("en")} more`),
    html("ul", {}, ...rest));
  return html("div", {}, html("h3", {}, heading), html("ul", {}, ...items.slice(0, FIRST_CHANGES)), rest.length > 0 ? others : null);
};

/** @type {(data: Data) => HTMLElement | null} */
const changesCard = (data) => {
  const headings = [...new Set(data.changes.map(({ heading }) => heading))];
  const parts = headings.map((heading) => changesUnder(data, data.changes.filter((change) => change.heading === heading)));
  if (parts.length === 0) return null;
  return html("section", { id: "changes", class: "wide" }, html("h2", {}, `What changed ${data.changesPeriod}?`), html("div", {}, ...parts));
};

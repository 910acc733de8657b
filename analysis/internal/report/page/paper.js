// The view of one paper, and the links that lead to it.

/** Made when the first is asked for. @type {Map<string, Paper> | undefined} */
let papersByID;

/** @type {(data: Data, id: string) => Paper | undefined} */
const paperOf = (data, id) => (papersByID ??= new Map(data.papers.map((p) => [p.id, p]))).get(id);

/** @type {(p: { id: string, title: string }) => HTMLElement} */
const paperLink = (p) => html("a", { href: address("paper", p.id) }, p.title);

/** @type {(data: Data, id: string) => Child[] | undefined} */
const paperView = (data, id) => {
  const p = paperOf(data, id);
  return p && [html("h1", {}, p.title), note([p.author, p.venue, p.year].filter(Boolean).join(" · "))];
};

// The methods or datasets behind a country's or a venue's bar, and those that count in no such figure.

const SURE_ORIGINS = ["clear", "pinned"];

/** The effective markers of a kind that come from loaded papers. @type {(data: Data, kind: string) => { m: Marker, origin: Paper }[]} */
const introducedHere = (data, kind) => namesOfKind(data, kind).flatMap((m) => {
  const origin = m.papers > 1 && m.traced && !m.byAtlas ? paperOf(data, bestWork(data, m).id) : undefined;
  return origin ? [{ m, origin }] : [];
});

/** The fact is "country" or "venue". @type {(kind: string, fact: string, name: string) => string} */
const introducedAddress = (kind, fact, name) => address("introduced", new URLSearchParams({ kind, fact, name }).toString());

/** Why a figure of origins may be empty, though papers introduce things; or "". @type {(data: Data, kind: string) => string} */
const unsureOriginsNote = (data, kind) => {
  const unsure = introducedHere(data, kind).filter(({ m }) => !SURE_ORIGINS.includes(m.status)).map(({ m }) => m.name), named = 3;
  return unsure.length === 0 ? "" : `Only sure origins count. Left out, since a single vote or the paper's own word is all there is: ${
    counted(unsure.length, kind)} from your papers (${unsure.slice(0, named).join(", ")}${unsure.length > named ? ", …" : ""}).`;
};

/** @type {View} */
const introducedView = (data, query) => {
  const { kind, fact, name } = Object.fromEntries(new URLSearchParams(query));
  if (!KINDS.includes(kind) || (fact !== "country" && fact !== "venue")) return undefined;
  const markers = introducedHere(data, kind)
    .filter(({ m, origin }) => SURE_ORIGINS.includes(m.status) && origin[fact] === name && !(fact === "venue" && origin.venueCited));
  return [
    html("h1", {}, `${counted(markers.length, kind)} from ${name}`),
    note("Two papers or more use each, and its origin is sure. ", html("a", { href: groupAddress(fact, name) }, `All papers from ${name}`)),
    markers.length ? html("section", {}, growing(markers.map(({ m }) => m), FIRST_ROWS, (some) => markerTable(data, some))) : null,
  ];
};

// Where names and numbers lead: to a marker, to all markers of a kind, or to a group of papers.

const KINDS = ["method", "dataset", "metric", "task"];

/** Made when the first is asked for. Within a kind, no two markers share a name. @type {Map<string, Marker> | undefined} */
let markersByName;

/** @type {(data: Data, kind: string, name: string) => Marker | undefined} */
const markerNamed = (data, kind, name) =>
  (markersByName ??= new Map(data.markers.map((m) => [`${m.kind} ${m.name}`, m]))).get(`${kind} ${name}`);

/** @type {(data: Data, kind: string, name: string) => string | undefined} */
const namedAddress = (data, kind, name) => {
  const m = markerNamed(data, kind, name);
  return m && address("marker", m.key);
};

/** @type {(data: Data, kind: string, name: string) => Child} */
const namedLink = (data, kind, name) => {
  const m = markerNamed(data, kind, name);
  return m ? markerLink(m) : name;
};

/** The markers of a kind that are names and in use, the most used first. @type {(data: Data, kind: string) => Marker[]} */
const namesOfKind = (data, kind) => data.markers.filter((m) => m.kind === kind && !m.general && m.papers > 0);

/** What the report lacks of the graph's markers, or "". @type {(data: Data) => string} */
const markersLeftOut = (data) => {
  const { methods, datasets, metrics, tasks } = data.size, lacking = methods + datasets + metrics + tasks - data.markers.length;
  return lacking > 0
    ? `To stay small, this report leaves out the ${counted(lacking, "least used name")}; markergraph trace finds them.`
    : "";
};

/** @type {View} */
const kindView = (data, kind) => {
  if (!KINDS.includes(kind)) return undefined;
  const markers = namesOfKind(data, kind);
  return [
    html("h1", {}, counted(markers.length, kind)),
    note(`The most used come first. General terms are not listed, but the search finds them. ${markersLeftOut(data)}`),
    markers.length
      ? html("section", {}, growing(markers, FIRST_ROWS, (some) => markerTable(data, some)))
      : note(`No paper uses a named ${kind}.`),
  ];
};

/** The papers of a year, a venue, a country or the like. @type {(fact: string, value: string | number) => string} */
const groupAddress = (fact, value) => papersAddress({ [fact]: String(value) });

// Opens the details of papers and markers when a view needs them. They stand in this file or in a folder beside it,
// or the server has them: see parts.go.

/** By name. @type {Map<string, any[]>} */
const openedParts = new Map();
/** By name. @type {Map<string, Promise<void>>} */
const openingParts = new Map();
/** What the folder's scripts have brought, by name. @type {Map<string, string>} */
const receivedParts = new Map();

/**
 * Each script of the folder calls this. One of another report would name the wrong papers.
 * @type {(stamp: string, name: string, text: string) => void}
 */
const receivePart = (stamp, name, text) => {
  if (stamp === document.documentElement.dataset.stamp) receivedParts.set(name, text);
};

/** @type {(data: Data, name: string) => Promise<string>} */
const textOfPart = (data, name) => new Promise((resolve, reject) => {
  const inFile = document.getElementById(name)?.textContent;
  if (inFile) return resolve(inFile);
  if (LIVE) return resolve(askServer(`parts/${document.documentElement.dataset.stamp}/${name}`));
  if (!data.folder) return reject(new Error("lie in a folder that markergraph report writes beside it"));
  const script = html("script", { src: `./${encodeURIComponent(data.folder)}/${name}.js` });
  script.onerror = () => reject(new Error(`lie in the folder “${data.folder}”, which must stand beside it`));
  script.onload = () => {
    const text = receivedParts.get(name);
    receivedParts.delete(name);
    if (text) resolve(text);
    else reject(new Error(`lie in a folder, and “${data.folder}” is that of another report. Reload, or write the report again`));
  };
  document.head.append(script);
});

/** Undoes `encoded` of report.go. @type {(text: string) => Promise<any[]>} */
const decoded = async (text) => {
  const binary = atob(text), bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  const { columns, rows } = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  return objects(columns, rows);
};

/** @type {(data: Data, name: string) => Promise<void>} */
const openPart = (data, name) => {
  const opening = openingParts.get(name) ?? textOfPart(data, name).then(decoded).then((list) => void openedParts.set(name, list));
  openingParts.set(name, opening);
  if (LIVE) opening.catch(() => openingParts.delete(name));
  return opening;
};

/**
 * What `show` makes of the details at some places: at once if they are open, and otherwise as soon as they are.
 * If they cannot be had, a sentence says that `what` is lacking.
 * @type {<K extends keyof Details>(data: Data, kind: K, places: number[], what: string,
 *   show: (all: Details[K][]) => Child[]) => HTMLElement}
 */
const withDetails = (data, kind, places, what, show) => {
  const parts = kind === "papers" ? data.paperParts : data.markerParts;
  const names = places.map((place) => `${kind}-${place % parts}`);
  const holder = html("div", { class: "later" });
  const showAll = () => fill(holder, {}, show(places.map((place, i) => openedParts.get(names[i])?.[Math.floor(place / parts)])));
  if (names.every((name) => openedParts.has(name))) return showAll();
  /** @type {(error: Error) => void} */
  const lack = (error) => holder.append(html("p", { class: "lacking" }, LIVE
    ? `This page lacks ${what}. ${failureText(error)}`
    : `This file lacks ${what}. The details of a report on ${counted(data.size.papers, "paper")} ${error.message}.`));
  holder.setAttribute("aria-busy", "true");
  Promise.all(names.map((name) => openPart(data, name))).then(showAll, lack).finally(() => holder.removeAttribute("aria-busy"));
  return holder;
};

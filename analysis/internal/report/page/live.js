// What the page asks of `markergraph serve`, and what it says of the graph's state. A report in a file uses none of it.

const LIVE = "live" in document.documentElement.dataset;
const STATUS_EVERY = 2000; // milliseconds
const PROGRESS_EVERY = 500; // while the reader waits for a change

/** With a body, it is a POST. An error has the server's words. @type {(path: string, body?: object) => Promise<any>} */
const askServer = async (path, body) => {
  const response = await fetch(path, body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) }).catch(() => {
    throw new Error("markergraph serve has stopped. Start it again, and open its new address");
  });
  if (response.status === 410) location.reload(); // another tab has moved on to a later state of the graph
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
};

/** @type {(error: unknown) => string} */
const failureText = (error) => {
  const text = error instanceof Error ? error.message : String(error);
  return /^markergraph|^\S+\.\w/.test(text) ? `${text}.` : `${text[0]?.toUpperCase()}${text.slice(1)}${text.endsWith(".") ? "" : "."}`;
};

/** Shows a change's messages until it is done. @type {<T>(change: Promise<T>, show: (messages: string[]) => void) => Promise<T>} */
const withProgress = (change, show) => {
  let waiting = true;
  const look = async () => {
    /** @type {ServerState | undefined} */ const state = await askServer("status").catch(() => undefined);
    if (!waiting) return;
    if (state?.own && state.messages.length) show(state.messages);
    setTimeout(look, PROGRESS_EVERY);
  };
  setTimeout(look, PROGRESS_EVERY);
  return change.finally(() => (waiting = false));
};

/** Loads the graph as it is now, at the same place, and then says what was done. @type {(done: Done) => void} */
const showChanged = (done) => {
  sessionStorage.setItem("done", JSON.stringify(done));
  location.reload();
};

/** Says what was done, at the foot of the window. @type {(done: Done) => void} */
const sayDone = ({ text, line }) => {
  const bar = /** @type {HTMLElement} */ (document.getElementById("done"));
  const said = html("span", {}, text, line ? html("code", {}, line) : null);
  bar.replaceChildren(said, ...(line ? [undoButton(line, said)] : []), pushButton("Close", () => bar.replaceChildren()));
};

/** @type {(line: string, said: HTMLElement) => HTMLElement} */
const undoButton = (line, said) => pushButton("Undo", (button) => {
  button.setAttribute("aria-disabled", "true");
  said.textContent = "Undoing…";
  withProgress(askServer("undo", { line }), (messages) => (said.textContent = messages.at(-1) ?? "")).then(
    () => showChanged({ text: "Undone: the line is out of corrections.txt again." }),
    (error) => {
      said.textContent = failureText(error);
      button.removeAttribute("aria-disabled");
    });
}, { class: "undo", "aria-label": `Undo: ${line}` });

/** What the reader must know of the graph; "" if the page shows it as it is. @type {(state: ServerState) => string} */
const stateText = ({ stamp, problem, running, own }) => {
  if (own) return "";
  if (running) return `markergraph ${running} is running. Until it ends, this page shows the graph as it was.`;
  if (problem) return `This page shows the graph as it was: ${problem}.`;
  return stamp === document.documentElement.dataset.stamp ? "" : "The graph has changed.";
};

/** Keeps the line under the header true. @type {() => void} */
const watchServer = () => {
  const line = /** @type {HTMLElement} */ (document.getElementById("state"));
  let shown = "";
  const look = async () => {
    const { text, changed } = document.hidden ? { text: shown, changed: false } : await askServer("status").then(
      (state) => ({ text: stateText(state), changed: !state.running && !state.problem }),
      (error) => ({ text: failureText(error), changed: false }));
    const offer = changed ? [pushButton("Show it", () => location.reload())] : [];
    if (text !== shown) line.replaceChildren(...(text ? [text, ...offer] : []));
    shown = text;
    setTimeout(look, STATUS_EVERY);
  };
  look();
};

/** @type {() => void} */
const startLive = () => {
  const done = sessionStorage.getItem("done");
  sessionStorage.removeItem("done");
  if (done) sayDone(JSON.parse(done));
  watchServer();
  wirePictureKeys();
  wireDropping();
};

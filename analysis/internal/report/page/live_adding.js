// Adds papers: PDFs that are dropped anywhere on the page or chosen, and ids that are pasted.

/** It outlasts the view, so that the reader may look elsewhere meanwhile. @type {HTMLElement} */
const addingLog = document.createElement("pre");

/** @type {(lines: string[]) => void} */
const showAdding = (lines) => {
  addingLog.textContent = lines.join("\n");
  addingLog.scrollTop = addingLog.scrollHeight;
};

/** A file that is refused is named, and the others go on. @type {(files: File[], ids: string) => Promise<void>} */
const addPapers = async (files, ids) => {
  /** @type {string[]} */ const kept = [];
  /** @type {string[]} */ const refused = [];
  const bar = html("progress", { "aria-label": "Adding papers" });
  addingLog.before(bar);
  for (const [i, file] of files.entries()) {
    showAdding([...refused, `Copying ${file.name} (${i + 1} of ${files.length})…`]);
    await askServer(`upload?${new URLSearchParams({ name: file.name })}`, file)
      .then((name) => kept.push(name), (error) => refused.push(error.message));
  }
  showAdding(refused);
  try {
    if (kept.length === 0 && !ids.trim()) return;
    showAdding([...refused, "Starting…"]);
    const { messages, failed } = await withProgress(askServer("add", { files: kept, ids }), (lines) => showAdding([...refused, ...lines]));
    sessionStorage.setItem("added", JSON.stringify([...refused, ...messages]));
    const whole = !failed && refused.length === 0;
    showChanged({ text: whole ? "The papers are in the graph." : "Not every paper was added. “Add papers” says why." });
  } catch (error) {
    showAdding([...refused, failureText(error)]);
  } finally {
    bar.remove();
  }
};

/** @type {View} */
const addingView = () => {
  const chooser = /** @type {HTMLInputElement} */ (html("input", { type: "file", accept: ".pdf", multiple: "" }));
  chooser.onchange = () => addPapers([...chooser.files ?? []], "");
  const ids = /** @type {HTMLTextAreaElement} */ (html("textarea", { name: "ids", rows: 3, required: "", placeholder: "2305.18290" }));
  const form = html("form", {}, html("label", {}, "arXiv ids, DOIs or links, one to a line", ids),
    html("div", { class: "tools" }, html("button", {}, "Download and add")));
  form.onsubmit = (event) => {
    event.preventDefault();
    addPapers([], ids.value);
  };
  if (!addingLog.textContent) showAdding(JSON.parse(sessionStorage.getItem("added") ?? "[]"));
  return [
    html("h1", {}, "Add papers"),
    note("They are kept in the folder “papers” of your workspace."),
    html("div", { class: "cards" },
      panel("dropping", "From your disk", false, html("label", {}, "Drop PDFs anywhere on the page, or choose them:", chooser)),
      panel("pasting", "From the web", false, form)),
    fill(addingLog, { id: "adding", role: "log", tabindex: 0, "aria-label": "Progress" }, []),
  ];
};

/** @type {() => void} */
const wireDropping = () => {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...event.dataTransfer?.files ?? []];
    if (files.length === 0) return;
    event.preventDefault();
    if (location.hash === "#/add") addPapers(files, "");
    else addEventListener("hashchange", () => addPapers(files, ""), { once: true });
    location.hash = "#/add";
  });
};

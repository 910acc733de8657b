// The form that saves a correction, and the list of those that are saved.

/** @type {(corrections: Correction[]) => HTMLElement} */
const correctionForm = (corrections) => {
  const value = /** @type {HTMLInputElement} */ (html("input", { name: "value", list: "suggested", required: "", autocomplete: "off" }));
  const suggested = html("datalist", { id: "suggested" }), asked = html("span", {}), field = html("label", {}, asked, value, suggested);
  const preview = html("code", {}), said = html("p", { role: "status" }), save = html("button", { class: "save" }, "Save");
  let chosen = corrections[0];
  const lineOfForm = () => (chosen.ask ? `${chosen.line} ${inLineOfFile(value.value.trim())}` : chosen.line);
  /** @type {(correction: Correction) => void} */
  const choose = (correction) => {
    chosen = correction;
    field.hidden = value.disabled = !chosen.ask;
    asked.textContent = chosen.ask ?? "";
    suggested.replaceChildren(...(chosen.options ?? []).map((option) => html("option", { value: option })));
    preview.textContent = lineOfForm();
  };
  value.oninput = () => choose(chosen);
  choose(chosen);
  const choices = corrections.map((correction, i) => {
    const radio = html("input", { type: "radio", name: "correction", value: i, ...(i === 0 ? { checked: "" } : {}) });
    radio.onchange = () => choose(correction);
    return html("label", { class: "tick" }, radio, correction.when);
  });
  const form = html("form", { class: "correction" }, html("fieldset", {}, html("legend", {}, "What is wrong?"), ...choices), field,
    note("The line for corrections.txt: ", preview),
    html("div", { class: "tools" }, save, pushButton("Cancel", (button) => button.closest("dialog")?.close())), said);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (save.hasAttribute("aria-disabled")) return;
    const line = lineOfForm();
    save.setAttribute("aria-disabled", "true");
    said.textContent = "Saving…";
    withProgress(askServer("correct", { line }), (messages) => (said.textContent = messages.at(-1) ?? "")).then(
      () => {
        said.textContent = "Saved. Loading the result…";
        showChanged({ text: "Saved in corrections.txt:", line });
      },
      (error) => {
        said.textContent = failureText(error);
        save.removeAttribute("aria-disabled");
      });
  };
  return form;
};

/** The latest first, each with its undoing. @type {() => HTMLElement} */
const savedCorrections = () => {
  const list = html("div", { "aria-busy": "true" });
  /** @type {(c: { line: string, problem: string }) => HTMLElement} */
  const item = ({ line, problem }) => {
    const said = html("div", { class: "note", role: "status" }, problem && `It has no effect: ${problem}.`);
    return html("li", {}, undoButton(line, said), html("code", {}, line), said);
  };
  askServer("corrections").then(
    (all) => list.append(all.length
      ? growing(all.reverse(), BOARD_ROWS, (some) => html("ul", { class: "uses" }, ...some.map(item)))
      : note("There are none yet.")),
    (error) => list.append(note(failureText(error)))).finally(() => list.removeAttribute("aria-busy"));
  return panel("saved", "Your corrections", true, note("These are the lines of corrections.txt, the latest first."), list);
};

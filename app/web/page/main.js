// The tabs, the file's own buttons, and what happens when the page loads.

import "./board.js";
import "./inspector.js";
import "./card.js";
import "./box.js";
import "./answer.js";
import { $, capital, complaint, download, fill, fillOnce, h, stepped } from "./dom.js";
import { typed } from "./game.js";
import { search, watch } from "./search.js";
import { act, api, inTurn, keep, onChange, openText, readBox, refresh, remember, seen, state, undo, update } from "./store.js";

const TYPING_MS = 300;
const FIRST_EXAMPLE = "best-round";
const EMPTY = "format: 1\ntitle: My clinic\n";
const tabs = [...$("tabs").children];
const kept = [...document.querySelectorAll("[data-kept]")];
const nameOf = (tab) => tab.getAttribute("aria-controls");
const on = (id, event, listener) => $(id).addEventListener(event, listener);

/** Opens a file at the tab that asks its kind of question. */
async function open(text, name) {
  await openText(text, name);
  if (seen.unreadable || state.tab === "file") return;
  const { claim, about_layout: layout } = seen.view.question;
  state.tab = claim ? "file" : layout || seen.view.card ? "card" : "clinic";
}

const openExample = async (name) => open((await api(`examples/${name}`)).text, `${name}.yaml`);

function goToLine(line) {
  update({ tab: "file" });
  const start = state.text.split("\n").slice(0, line - 1).reduce((n, text) => n + text.length + 1, 0);
  $("text").focus();
  $("text").setSelectionRange(start, `${state.text}\n`.indexOf("\n", start));
}

onChange(() => {
  for (const tab of tabs) {
    const chosen = nameOf(tab) === state.tab;
    Object.assign(tab, { ariaSelected: String(chosen), tabIndex: chosen ? 0 : -1 });
    $(nameOf(tab)).hidden = !chosen;
  }
  for (const field of kept.filter(({ id }) => id in state.fields && $(id) !== document.activeElement)) {
    field[field.type === "checkbox" ? "checked" : "value"] = state.fields[field.id];
  }
  const { trouble, unreadable, view } = seen;
  const dismiss = () => { seen.trouble = null; update(); };
  fillOnce($("trouble"), trouble, () => trouble && h("div", { class: "notice bad row spread" },
    complaint(trouble), h("button", { onclick: dismiss }, "Dismiss")));
  fillOnce($("unreadable"), unreadable, () => unreadable && h("div", { class: "notice bad" },
    complaint(unreadable), h("button", { id: "go-to-line", onclick: () => goToLine(unreadable.line ?? 1) }, "Show the line")));
  for (const part of document.querySelectorAll(".needs-view")) part.disabled = !view || Boolean(unreadable);
  if ($("text").value !== state.text) $("text").value = state.text ?? "";
  $("answer").classList.toggle("outdated", Boolean(unreadable) && state.side === "now");
  $("undo").disabled = !state.undo.length;
  $("prove").hidden = !view?.question.claim;
  $("file-name").textContent = state.name;
  document.title = view?.title ? `${view.title} - Clinic solver` : "Clinic solver";
});

for (const tab of tabs) tab.addEventListener("click", () => update({ tab: nameOf(tab) }));
on("tabs", "keydown", (event) => {
  const to = stepped(event.key, tabs.indexOf(event.target), 0, tabs.length);
  if (to === undefined) return;
  tabs[to].click();
  tabs[to].focus();
});
for (const field of kept) {
  field.addEventListener("input", () => update({
    fields: { ...state.fields, [field.id]: field.type === "checkbox" ? field.checked : field.value },
  }));
}

let typing = null;
on("text", "input", () => {
  if (!typing) remember();
  Object.assign(state, { text: $("text").value, side: "now", step: 0 });
  keep();
  clearTimeout(typing);
  typing = setTimeout(stopTyping, TYPING_MS);
});
on("text", "blur", () => typing && stopTyping());

function stopTyping() {
  clearTimeout(typing);
  typing = null;
  inTurn(refresh);
}

on("new", "click", () => act(() => openText(EMPTY, "clinic.yaml")));
on("open", "click", () => $("open-file").click());
on("open-file", "change", ({ target }) => {
  const [file] = target.files;
  if (file) act(async () => open((await api("decode", file).finally(() => { target.value = ""; })).text, file.name));
});
on("save", "click", () => act(() => download(state.name.replace(/\.json$/i, ".yaml"), state.text)));
on("undo", "click", undo);
on("examples", "change", ({ target: { value } }) => value && act(() => openExample(value)));
on("examples", "blur", ({ target }) => { target.value = ""; });
on("check", "click", () => search("the verdict", () => ({ question: "check" })));
on("check-readings", "click", () => search("the verdict", () => ({ question: "check", readings: true })));
on("prove", "click", () => search("a proof", () => ({ question: "prove" })));
on("plan", "click", () => search("a whole game", () => ({
  question: "solitaire", goal: $("goal").value, seed: typed($("seed")) || 0, expansions: $("with-expansions").checked,
})));

inTurn(async () => {
  const start = await api("start");
  const fresh = start.launch !== state.launch;
  $("examples").append(...start.examples.map(([folder, names]) =>
    h("optgroup", { label: capital(folder) }, names.map((name) => h("option", {}, name)))));
  fill($("goal"), start.goals.map(({ id, title, supported }) =>
    h("option", { value: id, disabled: !supported }, title, !supported && " (needs the 3rd Extension)")));
  seen.start = start;
  state.launch = start.launch;
  const box = fresh && start.box !== null ? start.box : state.box;
  const opening = fresh && start.text !== null;
  const before = { ...state };
  await readBox(box).catch((error) => { // kept by another release, whose settings differed
    seen.trouble = { cause: `your box was set aside: ${error.cause}`, suggestion: "Open or enter its values again." };
    return readBox("");
  });
  if (opening || state.box !== before.box) remember(before);
  if (opening) {
    state.text = null; // remembered already, with its box
    await open(start.text, start.name);
  } else if (state.text === null) await openExample(FIRST_EXAMPLE);
  else await refresh();
  watch();
});
update();

// The frame of the page: its tabs, its messages, and the fields that a reload keeps.

import { $, button, complaint, fillOnce, h, stepped } from "./dom.js";
import { look, onChange, seen, state, update } from "./store.js";

const tabs = [...$("tabs").children];
const kept = [...document.querySelectorAll("[data-kept]")];
const nameOf = (tab) => tab.getAttribute("aria-controls");
const valueOf = (field) => (field.type === "checkbox" ? "checked" : "value");

function goToLine(line) {
  look({ tab: "file" });
  const start = state.text.split("\n").slice(0, line - 1).reduce((n, text) => n + text.length + 1, 0);
  $("text").focus();
  $("text").setSelectionRange(start, `${state.text}\n`.indexOf("\n", start));
}

function paintMessage(name, tone, words) {
  const dismiss = () => { seen[name] = null; update(); };
  fillOnce($(name), seen[name], () => seen[name] && h("div", { class: `notice ${tone} row spread` }, words(seen[name]), button(`dismiss-${name}`, dismiss, "Dismiss")));
}

onChange(() => {
  tabs.forEach((tab, i) => {
    const chosen = nameOf(tab) === state.tab;
    Object.assign(tab, { ariaSelected: String(chosen), tabIndex: chosen || (!i && state.tab === "start") ? 0 : -1 });
    $(nameOf(tab)).hidden = !chosen;
  });
  $("start").hidden = state.tab !== "start";
  $("bench").hidden = !$("bench").contains($(state.tab));
  for (const field of kept.filter(({ id }) => id in state.fields && $(id) !== document.activeElement)) field[valueOf(field)] = state.fields[field.id];
  const { unreadable, view, game } = seen;
  paintMessage("trouble", "bad", complaint);
  paintMessage("told", "", (words) => h("p", {}, words));
  fillOnce($("unreadable"), unreadable, () => unreadable && h("div", { class: "notice bad" },
    complaint(unreadable), button("go-to-line", () => goToLine(unreadable.line ?? 1), "Show the line")));
  for (const part of document.querySelectorAll(".needs-view")) part.disabled = !view || Boolean(unreadable);
  if ($("text").value !== state.text) $("text").value = state.text ?? "";
  $("answer").classList.toggle("outdated", Boolean(unreadable) && state.side === "now");
  $("undo").disabled = !state.undo.length;
  $("prove").hidden = !view?.question.claim;
  $("file-name").textContent = state.name;
  const title = state.tab === "play" ? game?.title : !$("bench").hidden && view?.title;
  document.title = title ? `${title} - Clinic solver` : "Clinic solver";
});

for (const tab of tabs) {
  tab.addEventListener("click", () => {
    seen.told = null;
    look({ tab: nameOf(tab) });
  });
}
$("tabs").addEventListener("keydown", (event) => {
  const to = stepped(event.key, tabs.indexOf(event.target), 0, tabs.length);
  if (to === undefined) return;
  tabs[to].click();
  tabs[to].focus();
});
for (const field of kept) {
  field.addEventListener("input", () => update({ fields: { ...state.fields, [field.id]: field[valueOf(field)] } }));
}

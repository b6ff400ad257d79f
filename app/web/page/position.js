// The numbers, rows and expansions of the game, and what a search should aim for.

import { $, capital, counted, fill, fillOnce, h, options, sync, toggle, toggled } from "./dom.js";
import { enter, typed } from "./fields.js";
import { search } from "./search.js";
import { edit, editNow, look, onChange, seen, state, titles } from "./store.js";

const AIMS = [
  ["", "Best score"],
  ["income, -time", "Most income"],
  ["money, -time", "Most money"],
  ["popularity, money", "Most popularity"],
  ["treated, income", "Most patients treated"],
];
const fields = [...document.querySelectorAll("[data-key]")];
const items = (text) => text.split(",").map((item) => item.trim()).filter(Boolean);

for (const field of fields) {
  field.addEventListener("change", () => {
    const value = field.dataset.key === "title" ? field.value : typed(field);
    enter(field, () => editNow(() => ({ [field.dataset.key]: value })));
  });
}

function rowField(name) {
  const onchange = (event) => {
    const pieces = items(event.target.value);
    enter(event.target, () => editNow((view) => {
      const rows = Object.entries({ ...view.notepad, [name]: pieces }).filter(([, row]) => row.length);
      return name === "university" ? { university: pieces } : { notepad: Object.fromEntries(rows) };
    }));
  };
  return h("label", {}, capital(name), h("input", { id: `row-${name}`, autocapitalize: "off", onchange }));
}

/** A chip for each expansion, box by box. `where` keeps their ids apart. */
export function expansionChips(where, on, flip) {
  const all = seen.start.expansions;
  return [...new Set(all.map((page) => page.box))].map((box) => [
    h("h3", {}, capital(box)),
    h("div", { class: "chips" }, all.filter((page) => page.box === box).map(({ name, title }) =>
      toggle(`${where}-${name}`, on.includes(name), () => flip(name), title))),
  ]);
}

export const seatButtons = (where, view) => view.seats.map((seat, i) =>
  h("button", { id: `${where}-${i}`, "aria-pressed": seat === view.seat, onclick: () => look({ seat }) }, seat));

export const flipExpansion = (name) => edit((view) => ({ expansions: toggled(view.expansions, name) }));

function paintQuestion({ question, round }) {
  const aim = question.minimize.length ? "own" : question.maximize.join(", ");
  const own = AIMS.some(([value]) => value === aim) ? [] : [[aim, "As the file says"]];
  options($("aim"), [...AIMS, ...own], aim);
  $("required").hidden = !question.require.length;
  $("required").textContent = `The file also requires: ${question.required.join(", ")}.`;
  const later = Array.from({ length: Math.max(seen.view.rounds - round, 0) }, (_, i) => round + i + 1);
  const spans = later.map((n) => [String(n), n === seen.view.rounds ? "To the end" : `To round ${n}`]);
  options($("until"), [["", "This round"], ...spans], question.until > round ? String(question.until) : "");
}

onChange(() => {
  $("best").hidden = state.tab !== "clinic";
  const view = seen.view;
  if (!view) return;
  for (const field of fields) sync(field, view[field.dataset.key]);
  for (const field of fields.filter(({ dataset }) => dataset.key === "players")) field.disabled = view.seats.length > 0;
  $("game-summary").textContent = `${counted(view.players, "player")}, round ${view.round}, $${view.money}`;
  $("expansions-summary").textContent = titles(view.expansions) || "none";
  fill($("specials"), view.components.filter((kind) => kind.special).map(({ name }) => toggle(
    `special-${name}`, view.specials.includes(name), () => edit((now) => ({ specials: toggled(now.specials, name) })), name)));
  const rows = { ...view.notepad, university: view.university };
  fillOnce($("rows"), Object.keys(rows), () => Object.keys(rows).map(rowField));
  for (const [name, pieces] of Object.entries(rows)) sync($(`row-${name}`), pieces.join(", "));
  fill($("expansion-list"), expansionChips("expansion", view.expansions, flipExpansion));
  paintQuestion(view);
});

$("aim").addEventListener("change", ({ target: { value } }) => edit(() => ({ maximize: items(value), minimize: null })));
$("until").addEventListener("change", ({ target }) => {
  const until = typed(target);
  edit(() => ({ until }));
});
$("solve").addEventListener("click", () => search("the best play", { question: "solve" }));

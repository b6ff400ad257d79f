// The first choice: start a game, type in a table, plan a card or ask a rule. Also the files opened earlier.

import { $, button, fill, fillOnce, h, list, toggle, toggled } from "./dom.js";
import { newGame } from "./game.js";
import { expansionChips } from "./position.js";
import { EMPTY, act, loadView, look, onChange, openText, replaceFile, seen, state, titles, update } from "./store.js";

const TABLE = "format: 1\ntitle: My clinic\nstep: actions\n";
const CARD = "format: 1\ntitle: My card\nexpansions: [urban design]\n";
const [DESIGN, WORKS] = ["urban design", "underground utility work"];
const wish = () => ({ players: 1, names: [], engine: [false, true, true, true], expansions: [], works: [], ...state.fields.game });
const change = (more) => update({ fields: { ...state.fields, game: { ...wish(), ...more } } });
const replaced = (items, i, item) => Object.assign([...items], { [i]: item });
const nameOf = (i) => wish().names[i]?.trim() || `P${i + 1}`;

const seat = (i) => h("div", { class: "seat" },
  h("input", {
    id: `name-${i}`, value: wish().names[i], placeholder: `P${i + 1}`, maxlength: 30, "aria-label": `Name of player ${i + 1}`,
    oninput: ({ target }) => change({ names: replaced(wish().names, i, target.value) }),
  }),
  h("select", { id: `engine-${i}`, "aria-label": `Who plays seat ${i + 1}`, onchange: ({ target }) => change({ engine: replaced(wish().engine, i, target.value === "engine") }) },
    h("option", { value: "person" }, "A person"), h("option", { value: "engine", selected: wish().engine[i] }, "The engine")));

const ground = () => [1, 2, 3].flatMap((row) => [..."ABCD".slice(0, parseInt($("new-board").value, 10))].map((column) => column + row));
const goal = () => (wish().players === 1 ? seen.start.goals.find(({ id }) => id === $("new-goal").value) : undefined);
const works = () => (wish().expansions.includes(WORKS) ? ground().filter((space) => wish().works.includes(space)) : []);

function begin() {
  const { players, engine, expansions } = wish();
  const seats = players > 1 ? Array.from({ length: players }, (_, i) => nameOf(i)) : [];
  const typed = $("draws").value === "typed";
  newGame({
    title: `Game of ${new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" })}`,
    expansions, board: $("new-board").value, step: "setup", seats, engine: seats.filter((_, i) => engine[i]),
    goal: goal()?.id, card: expansions.includes(DESIGN) ? $("new-card").value : null,
    clinic: Object.fromEntries(works().map((space) => [space, "utility work"])),
    draws: typed ? "typed" : null, seed: typed ? null : 1 + Math.floor(Math.random() * 999999),
  });
}

const reopen = ({ text, name, ...more }) => () => act(async () => {
  replaceFile(text, name, more);
  await loadView();
  state.tab = homeOf();
});

/** The tab that asks the open file's kind of question. */
export function homeOf() {
  if (seen.unreadable) return "file";
  const { claim, about_layout: layout, stepped } = seen.view.question;
  if (stepped || state.puzzle) return "play";
  return claim ? "file" : layout || seen.view.card ? "card" : "clinic";
}

function titled({ text, name }) {
  const title = text.match(/^title: *["']?(.*?)["']?$/m)?.[1].slice(0, 70);
  return title ? [title, " ", h("small", {}, name)] : name;
}

onChange(() => {
  if (state.tab !== "start" || !seen.start) return;
  const { players, expansions } = wish();
  fill($("new-players"), [1, 2, 3, 4].map((n) =>
    h("button", { id: `players-${n}`, "aria-pressed": n === players, onclick: () => change({ players: n }) }, n === 1 ? "Solo" : `${n} players`)));
  fillOnce($("new-seats"), players, () => players > 1 && Array.from({ length: players }, (_, i) => seat(i)));
  $("new-expansions-summary").textContent = titles([...new Set([...goal()?.expansions ?? [], ...expansions])]) || "none";
  Object.assign($("new-caveat"), { textContent: goal()?.caveat, hidden: !goal()?.caveat });
  $("new-goal").closest("label").hidden = players > 1;
  $("new-card-part").hidden = !expansions.includes(DESIGN);
  $("new-works-part").hidden = !expansions.includes(WORKS);
  $("new-works").style.setProperty("--columns", ground().length / 3);
  fill($("new-works"), ground().map((space) => toggle(`works-${space}`, works().includes(space), () => change({ works: toggled(wish().works, space) }), space)));
  fill($("new-expansion-list"), expansionChips("with", expansions, (name) => change({ expansions: toggled(wish().expansions, name) })));
  for (const name of goal()?.expansions ?? []) Object.assign($(`with-${name}`), { ariaPressed: "true", disabled: true });
  const open = state.text !== EMPTY && button("carry-on", () => act(async () => { await loadView(); state.tab = homeOf(); }), "Carry on: ", titled(state));
  $("earlier-files").hidden = !open && !state.shelf.length;
  fill($("shelf"), list([open, ...state.shelf.map((file, i) => button(`shelf-${i}`, reopen(file), titled(file)))].filter(Boolean), "plain"));
});

$("new").addEventListener("click", () => look({ tab: "start" }));
$("begin").addEventListener("click", begin);
$("start-table").addEventListener("click", () => act(async () => { await openText(TABLE, "clinic.yaml"); state.tab = "clinic"; }));
$("start-card").addEventListener("click", () => act(async () => { await openText(CARD, "card.yaml"); Object.assign(state, { tab: "card", plan: "card" }); }));
$("start-rule").addEventListener("click", () => { look({ tab: "rulings" }); $("words").focus(); });
$("start-puzzle").addEventListener("click", () => look({ tab: "puzzles" }));

// Urban Design cards, with a height for each space, and the solitaire goals.

import { $, counted, fill, h, options, stepped, sync } from "./dom.js";
import { enter, typed } from "./fields.js";
import { expansionChips, flipExpansion, seatButtons } from "./position.js";
import { search } from "./search.js";
import { edit, editNow, onChange, seen, state, tell, titles, update } from "./store.js";

const TALLEST = 5;
const DEALT = 3;
const EXPANSION = "urban design";
const AIMS = [["game", "A whole game that pays for it"], ["worth", "Is it worth meeting?"], ["cheapest", "Building alone: the cheapest"], ["score", "Building alone: the most points"]];
const BLANK = { heights: {}, floors: {}, met: 0, missed: 0, written: { heights: ".\n", met: 0, missed: 0 } };
const ground = (view) => view.spaces.filter((space) => !space.floor);
const aim = () => state.layoutAim ?? "game";
const place = (view) => Math.min(state.dealt, view.dealt.length - 1);
const shown = (view) => view.dealt[place(view)] ?? view.card ?? BLANK;
const withExpansion = (view) => [...new Set([...view.expansions, EXPANSION])];
let reachable = 0;

/** The changes that put this in place of the card that is shown. */
function withCard(view, written) {
  const dealt = view.dealt.map((card, i) => [card.name, i === place(view) ? written : card.written]);
  return { expansions: withExpansion(view), ...(dealt.length ? { "dealt cards": Object.fromEntries(dealt) } : { card: written }) };
}

/** Only a drawing of each floor can hold an overhang. */
function drawing(view, floors) {
  const grid = (mark) => ground(view).map(({ name, column }) => `${mark(floors[name] ?? []) || "."}${column + 1 < view.columns ? " " : "\n"}`).join("");
  if (Object.values(floors).every((filled) => filled.every((floor, i) => floor === i))) return { heights: grid((filled) => filled.length) };
  return { floors: Array.from({ length: Math.max(...Object.values(floors).flat()) + 1 }, (_, floor) => grid((filled) => filled.includes(floor) && "X")) };
}

const setHeight = (name, height) => edit((view) => {
  const { heights, floors, met, missed } = shown(view);
  const column = Array.from({ length: height(heights[name] ?? 0) }, (_, floor) => floor);
  return withCard(view, { ...drawing(view, { ...floors, [name]: column }), met, missed });
});

function plot({ name }, i) {
  const { heights: { [name]: height = 0 }, floors: { [name]: filled = [] } } = shown(seen.view);
  return h("button", {
    id: `height-${name}`, class: height ? "plot raised" : "plot", tabindex: i === reachable ? 0 : -1,
    "aria-label": `${name}: height ${height}${filled.length < height ? ", an overhang" : ""}`,
    onfocus: () => { reachable = i; },
    onclick: () => setHeight(name, (now) => (now + 1) % (TALLEST + 1)),
  },
  h("span", { class: "corner" }, name),
  h("span", { class: "tower" }, Array.from({ length: height }, (_, down) => h("i", { class: !filled.includes(height - 1 - down) && "gap" }))),
  h("strong", {}, height || "·"));
}

const deal = () => edit((view) => ({
  expansions: withExpansion(view), card: null,
  "dealt cards": Object.fromEntries(Array.from({ length: DEALT }, (_, i) => [`card ${i + 1}`, (i ? BLANK : shown(view)).written])),
}));

const keepOne = () => edit((view) => {
  tell(`The file keeps ${shown(view).name}. Undo brings back the others.`);
  return { "dealt cards": null, card: shown(view).written };
});

function paintCard(view) {
  reachable = Math.min(reachable, ground(view).length - 1);
  fill($("dealt"), view.dealt.map(({ name }, i) => h("button", { id: `dealt-${i}`, "aria-pressed": i === place(view), onclick: () => update({ dealt: i }) }, name)));
  fill($("card-seats"), !view.dealt.length && seatButtons("card-seat", view));
  $("keep-text").textContent = view.question.stepped ? "Go on from the game on the board" : "Build on from the clinic in this file";
  $("deal").textContent = view.dealt.length ? "Keep only this card" : "Compare three dealt cards";
  $("heights").style.setProperty("--columns", view.columns);
  fill($("heights"), ground(view).map(plot));
  for (const name of ["met", "missed"]) sync($(name), shown(view)[name]);
  if (aim() === "file" && !view.question.about_layout) state.layoutAim = null;
  options($("layout-aim"), view.question.about_layout ? [...AIMS, ["file", "Building alone: as the file says"]] : AIMS, aim());
  const empty = (view.dealt.length ? view.dealt : [shown(view)]).find((card) => !Object.keys(card.heights).length);
  $("rooms").closest("label").hidden = !["cheapest", "score"].includes(aim());
  $("clear-card").disabled = !view.card && !view.dealt.length;
  $("layout").disabled = Boolean(empty) && (view.dealt.length > 0 || !view.question.about_layout || !["file", "game"].includes(aim()));
  $("layout").textContent = !view.dealt.length ? "Plan for this card" : empty ? `Draw ${empty.name} first` : "Rank the cards";
}

function paintGoal(view) {
  const needed = seen.start.goals.find((goal) => goal.id === $("goal").value)?.expansions ?? [];
  const own = $("with-expansions").checked;
  const all = [...new Set([...needed, ...(own ? view.expansions : [])])];
  const card = view.card ? `, ${own ? "and with" : "but without"} the file's card` : "";
  $("goal-text").textContent = `Plans a solo game with ${titles(all) || "no expansions"}${card}.`;
}

onChange(() => {
  const view = seen.view;
  if (!view || state.tab !== "card") return;
  for (const name of ["card", "solitaire"]) {
    $(`plan-${name}`).ariaPressed = String(state.plan === name);
    $(`${name}-part`).hidden = state.plan !== name;
  }
  $("plans-for-summary").textContent = `${counted(view.players, "player")}, ${view.board}, ${titles(withExpansion(view))}`;
  fill($("card-expansions"), expansionChips("planned", view.expansions, flipExpansion));
  paintCard(view);
  paintGoal(view);
});

$("heights").addEventListener("keydown", (event) => {
  const spaces = ground(seen.view);
  const to = stepped(event.key, reachable, seen.view.columns, spaces.length);
  if (to !== undefined) {
    event.preventDefault();
    $(`height-${spaces[to].name}`).focus();
    update();
  } else if (/^[0-5]$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
    setHeight(spaces[reachable].name, () => Number(event.key));
  }
});
for (const name of ["met", "missed"]) {
  $(name).addEventListener("change", ({ target }) => {
    const points = typed(target) || 0;
    enter(target, () => editNow((view) => withCard(view, { ...shown(view).written, [name]: points })));
  });
}
for (const plan of ["card", "solitaire"]) $(`plan-${plan}`).addEventListener("click", () => update({ plan }));
$("example-card").addEventListener("change", ({ target: { value } }) => value && edit((view) => withCard(view, value)));
$("example-card").addEventListener("blur", ({ target }) => { target.value = ""; });
$("deal").addEventListener("click", () => (seen.view.dealt.length ? keepOne() : deal()));
$("clear-card").addEventListener("click", () => edit((view) => (view.dealt.length ? withCard(view, BLANK.written) : { card: null })));
$("layout-aim").addEventListener("change", ({ target }) => update({ layoutAim: target.value }));
$("layout").addEventListener("click", () => search(["game", "worth"].includes(aim()) ? "a whole game" : "the layout", { question: "layout", aim: aim(), rooms: typed($("rooms")) || 0, keep: $("keep").checked }));
$("plan").addEventListener("click", () => {
  const expansions = $("with-expansions").checked;
  search("a whole game", { question: "solitaire", goal: $("goal").value, seed: typed($("seed")) || 0, expansions }, expansions);
});

// The Urban Design card: a height for each space.

import { $, fill, h, options, stepped, sync } from "./dom.js";
import { typed } from "./game.js";
import { search } from "./search.js";
import { edit, onChange, seen, state, update } from "./store.js";

const TALLEST = 5;
const EXPANSION = "urban design";
const ground = (view) => view.spaces.filter((space) => !space.floor);
const aim = () => state.layoutAim ?? (seen.view.question.about_layout ? "file" : "cheapest");
let reachable = 0;

function changeCard(change) {
  edit((view) => {
    const card = { heights: {}, met: 0, missed: 0, ...structuredClone(view.card) };
    change(card);
    const marks = ground(view).map(({ name, column }) => `${card.heights[name] || "."}${column + 1 < view.columns ? " " : "\n"}`);
    return {
      expansions: [...new Set([...view.expansions, EXPANSION])],
      card: { heights: marks.join(""), met: card.met, missed: card.missed },
    };
  });
}

const setHeight = (name, height) => changeCard((card) => { card.heights[name] = height(card.heights[name] ?? 0); });

function plot({ name }, i) {
  const height = seen.view.card?.heights[name] ?? 0;
  return h("button", {
    id: `height-${name}`, class: height ? "plot raised" : "plot", tabindex: i === reachable ? 0 : -1,
    "aria-label": `${name}: height ${height}`,
    onfocus: () => { reachable = i; },
    onclick: () => setHeight(name, (now) => (now + 1) % (TALLEST + 1)),
  },
  h("span", { class: "corner" }, name),
  h("span", { class: "tower" }, Array.from({ length: height }, () => h("i"))),
  h("strong", {}, height || "·"));
}

onChange(() => {
  const view = seen.view;
  if (!view) return;
  reachable = Math.min(reachable, ground(view).length - 1);
  $("heights").style.setProperty("--columns", view.columns);
  fill($("heights"), ground(view).map(plot));
  for (const name of ["met", "missed"]) sync($(name), view.card?.[name] ?? 0);
  const usual = [["cheapest", "Cheapest"], ["score", "Most points"]];
  if (aim() === "file" && !view.question.about_layout) state.layoutAim = null;
  options($("layout-aim"), view.question.about_layout ? [["file", "As the file says"], ...usual] : usual, aim());
  $("rooms").disabled = aim() === "file";
  $("clear-card").disabled = !view.card;
  $("layout").disabled = !view.card && aim() !== "file";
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
    changeCard((card) => { card[name] = points; });
  });
}
$("clear-card").addEventListener("click", () => edit(() => ({ card: null })));
$("layout-aim").addEventListener("change", ({ target }) => update({ layoutAim: target.value }));
$("layout").addEventListener("click", () => search("the layout", () => (
  { question: "layout", aim: aim(), rooms: typed($("rooms")) || 0, keep: $("keep").checked })));

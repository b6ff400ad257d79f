// The editor's board: one floor of the clinic as a grid of buttons, with the zones and the referee's verdict.

import { $, button, capital, classes, counted, fill, fillOnce, h, stepped } from "./dom.js";
import { described, face, named, placed, streetMarks, tokens } from "./floor.js";
import { editPositionReached, playFromHere } from "./game.js";
import { seatButtons } from "./position.js";
import { onChange, seen, state, update } from "./store.js";

const atFault = (place) => seen.view.faults.some((fault) => fault.place === place);

const spaceButton = (space, below, reachable) => h("button", {
  id: `space-${space.name}`,
  class: classes({ space: true, built: space.kind, card: space.card, fault: atFault(space.name), air: below && !below.kind }),
  style: placed(seen.view, space),
  tabindex: reachable ? 0 : -1,
  "aria-pressed": state.place === space.name,
  "aria-label": `${described(seen.view, space)}${atFault(space.name) ? ", illegal" : ""}`,
  onclick: () => update({ place: space.name }),
}, face(seen.view, space, below), tokens(space.people), atFault(space.name) && h("span", { class: "flag" }, "illegal"));

function showFloor(floor) {
  const from = seen.view.spaces.find((space) => space.name === state.place);
  const to = seen.view.spaces.find((s) => s.floor === floor && s.row === from?.row && s.column === from?.column);
  update({ floor, place: to?.name ?? state.place });
}

const onFloor = (floor) => seen.view.spaces.filter((space) => space.floor === floor);

function floorButton(floor) {
  const spaces = onFloor(floor);
  const built = spaces.filter((space) => space.tile).length;
  const mark = spaces.some((space) => atFault(space.name)) ? "!" : built || null;
  return h("button", { id: `floor-${floor}`, "aria-pressed": floor === state.floor, onclick: () => showFloor(floor) },
    floor ? `Floor ${floor}` : "Ground", mark && h("span", { class: mark === "!" ? "count bad" : "count" }, mark));
}

const zoneButton = ({ name, people }) => h("button", {
  id: `zone-${name}`,
  class: atFault(name) ? "zone fault" : "zone",
  "aria-pressed": state.place === name,
  "aria-label": `${capital(name)}: ${people.map(named).join(", ") || "nobody"}`,
  onclick: () => update({ place: name }),
}, h("strong", {}, capital(name)), people.length ? tokens(people) : h("small", {}, "nobody"));

/** One reason for each broken rule, about the chosen place if it has one. */
function verdict(faults) {
  const lines = (reason, detail) => [h("p", {}, h("strong", {}, reason)), h("p", {}, h("small", {}, detail))];
  if (!faults.length) {
    return h("div", { class: "notice good" }, lines("✓ This position is legal.", "Placement, stock, capacity and parking are checked."));
  }
  return h("div", { class: "notice bad" }, [...new Set(faults.map((fault) => fault.rule))].map((rule) => {
    const alike = faults.filter((fault) => fault.rule === rule);
    const { reason, text, standing } = alike.find((fault) => fault.place === state.place) ?? alike[0];
    return lines(`✗ ${capital(reason)}.`, `${text} (${rule}, ${standing})`);
  }));
}

const underWay = ({ play }) => h("div", { class: "notice" },
  h("p", {}, `This is the table before the file's play, which has ${counted(play, "sentence")}.`),
  button("edit-reached", editPositionReached, "Edit the position that it reaches"));

onChange(() => {
  const view = seen.view;
  if (!view || state.tab !== "clinic") return;
  fill($("seats"), seatButtons("seat", view));
  fill($("under-way"), view.question.stepped && view.question.play > 0 && underWay(view.question));
  state.floor = Math.min(state.floor, view.floors - 1);
  const spaces = onFloor(state.floor);
  if (![...spaces, ...view.zones].some((place) => place.name === state.place)) state.place = spaces[0].name;
  const below = onFloor(state.floor - 1);
  const reachable = spaces.find((space) => space.name === state.place) ?? spaces[0];
  $("board").className = state.floor ? "floor upstairs" : "floor";
  $("board").style.setProperty("--columns", view.columns);
  $("board").style.setProperty("--rows", spaces.length / view.columns);
  fill($("floors"), Array.from({ length: view.floors }, (_, floor) => floorButton(floor)));
  fill($("board"), spaces.map((space, i) => spaceButton(space, below[i], space === reachable)), streetMarks(view, spaces, atFault));
  fill($("zones"), view.zones.map(zoneButton));
  fillOnce($("verdict"), [view.faults, atFault(state.place) && state.place], () => verdict(view.faults));
});

$("board").addEventListener("keydown", (event) => {
  const spaces = onFloor(state.floor);
  const at = spaces.findIndex((space) => `space-${space.name}` === event.target.id);
  const to = stepped(event.key, at, seen.view.columns, spaces.length);
  const floor = state.floor + { PageUp: 1, PageDown: -1 }[event.key];
  if (to !== undefined) update({ place: spaces[to].name });
  else if (floor >= 0 && floor < seen.view.floors) update({ floor, place: onFloor(floor)[at].name });
  else if (Number.isNaN(floor)) return;
  event.preventDefault();
  $(`space-${state.place}`)?.focus();
});
$("play-from-here").addEventListener("click", playFromHere);

// One floor of the clinic as a grid of buttons, with the zones and the referee's verdict under it.

import { $, capital, counted, drawn, fill, fillOnce, h, icon, stepped, token } from "./dom.js";
import { onChange, seen, state, update } from "./store.js";

export const component = (name) => seen.view.components.find((kind) => kind.name === name);
const atFault = (place) => seen.view.faults.some((fault) => fault.place === place);
const carsAt = (spot) => seen.view.parked.filter((other) => other === spot).length;
const named = ({ count, name }) => (count > 1 ? `${count} × ${name}` : name);

const tokens = (people) => h("span", { class: "tokens" },
  people.map((person) => [token(person), person.count > 1 && h("b", {}, `×${person.count}`)]));

const car = () => drawn("svg", { class: "car", viewBox: "-13 -7 26 14", "aria-hidden": true },
  drawn("rect", { x: -12, y: -5.5, width: 24, height: 11, rx: 4 }),
  drawn("path", { d: "M3-3.5l3 .8v5.4l-3 .8zM-5-3.5l-2.5 .8v5.4l2.5 .8z" }));

function spaceButton(space, below, reachable) {
  const kind = component(space.kind);
  const cars = carsAt(space.name);
  const words = [
    space.kind ?? "empty", space.label?.[1] === "not working" && "not working", ...space.fittings,
    ...space.people.map(named), cars && counted(cars, "car"), space.card && "on the card",
    atFault(space.name) && "illegal",
  ];
  const classes = { space: true, built: space.kind, card: space.card, fault: atFault(space.name), air: below && !below.kind };
  return h("button", {
    id: `space-${space.name}`,
    class: Object.keys(classes).filter((name) => classes[name]).join(" "),
    style: {
      "grid-area": `${2 * space.row + 2} / ${2 * space.column + 2}`,
      ...(kind && { "--top": kind.top, "--side": kind.side }),
    },
    tabindex: reachable ? 0 : -1,
    "aria-pressed": state.place === space.name,
    "aria-label": `${space.name}: ${words.filter(Boolean).join(", ")}`,
    onclick: () => update({ place: space.name }),
  },
  h("span", { class: "corner" }, space.name, h("span", {}, space.fittings.map((name) => icon(component(name).icon)))),
  space.kind
    ? [h("strong", {}, kind && icon(kind.icon), space.label[0]), h("small", {}, space.label[1])]
    : below?.kind && h("small", {}, `over ${below.kind}`),
  tokens(space.people),
  cars > 0 && h("span", { class: "tokens" }, Array.from({ length: Math.min(cars, 4) }, car)),
  atFault(space.name) && h("span", { class: "flag" }, "illegal"));
}

function streetMarks(spaces) {
  const shifts = { north: [-1, 0], south: [1, 0], west: [0, -1], east: [0, 1] };
  const marks = new Map();
  for (const space of spaces) {
    for (const [side, road] of Object.entries(space.streets)) {
      const gate = seen.view.entrances.includes(road);
      if (!gate && !carsAt(road)) continue;
      const [down, right] = shifts[side];
      marks.set(road, h("span", {
        class: `street ${side}${atFault(road) ? " fault" : ""}`,
        style: { "grid-area": `${2 * space.row + 2 + down} / ${2 * space.column + 2 + right}` },
        role: "img",
        "aria-label": `${gate ? "entrance" : "car"} at ${road}`,
      }, gate
        ? drawn("svg", { class: "gate", viewBox: "-13 -13 26 26" }, drawn("path", { d: "M-10-6h8v-6l13 12-13 12v-6h-8z" }))
        : car()));
    }
  }
  return [...marks.values()];
}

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

onChange(() => {
  const view = seen.view;
  if (!view) return;
  state.floor = Math.min(state.floor, view.floors - 1);
  const spaces = onFloor(state.floor);
  if (![...spaces, ...view.zones].some((place) => place.name === state.place)) state.place = spaces[0].name;
  const below = onFloor(state.floor - 1);
  const reachable = spaces.find((space) => space.name === state.place) ?? spaces[0];
  $("board").className = state.floor ? "upstairs" : "";
  $("board").style.setProperty("--columns", view.columns);
  $("board").style.setProperty("--rows", spaces.length / view.columns);
  fill($("floors"), Array.from({ length: view.floors }, (_, floor) => floorButton(floor)));
  fill($("board"), spaces.map((space, i) => spaceButton(space, below[i], space === reachable)), streetMarks(spaces));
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

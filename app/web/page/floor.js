// The parts of a floor that the editor and the game draw alike. `clinic` is one clinic, as the server sends it.

import { capital, counted, drawn, h, icon, token } from "./dom.js";

const SHIFTS = { north: [-1, 0], south: [1, 0], west: [0, -1], east: [0, 1] };
const carsAt = (clinic, spot) => clinic.parked.filter((other) => other === spot).length;

export const component = (clinic, name) => clinic.components.find((kind) => kind.name === name);
export const named = ({ count, name }) => (count > 1 ? `${count} × ${name}` : name);
export const counter = (person) => [token(person), person.count > 1 && h("b", {}, `×${person.count}`)];
export const tokens = (people) => h("span", { class: "tokens" }, people.map(counter));

export const car = () => drawn("svg", { class: "car", viewBox: "-13 -7 26 14", "aria-hidden": true },
  drawn("rect", { x: -12, y: -5.5, width: 24, height: 11, rx: 4 }),
  drawn("path", { d: "M3-3.5l3 .8v5.4l-3 .8zM-5-3.5l-2.5 .8v5.4l2.5 .8z" }));

export const gate = () => drawn("svg", { class: "gate", viewBox: "-13 -13 26 26" }, drawn("path", { d: "M-10-6h8v-6l13 12-13 12v-6h-8z" }));

/** Spaces alternate with streets in the grid, whose first row is `top`. */
const area = ({ row, column }, [down, right] = [0, 0], top = 0) => `${2 * (row - top) + 2 + down} / ${2 * column + 2 + right}`;

export function placed(clinic, space, top = 0) {
  const kind = component(clinic, space.kind);
  return { "grid-area": area(space, undefined, top), ...(kind && { "--top": kind.top, "--side": kind.side }) };
}

export function described(clinic, space) {
  const cars = carsAt(clinic, space.name);
  const words = [
    space.kind ?? "empty", space.label?.[1] === "not working" && "not working", ...space.fittings,
    ...space.people.map(named), cars && counted(cars, "car"), space.card && "on the card",
  ];
  return `${space.name}: ${words.filter(Boolean).join(", ")}`;
}

/** All that a space shows but its people. */
export function face(clinic, space, below) {
  const kind = component(clinic, space.kind);
  const cars = carsAt(clinic, space.name);
  return [
    h("span", { class: "corner" }, space.name, h("span", {}, space.fittings.map((name) => icon(component(clinic, name).icon)))),
    space.kind
      ? [h("strong", {}, kind && icon(kind.icon), space.label[0]), h("small", {}, space.label[1])]
      : below?.kind && h("small", {}, `over ${below.kind}`),
    cars > 0 && h("span", { class: "tokens" }, Array.from({ length: Math.min(cars, 4) }, car)),
  ];
}

export function progress({ counters, aims }) {
  const items = [
    ...Object.entries(aims).map(([title, met]) => h("span", { class: met ? "tag good" : "tag" }, `${capital(title)}: ${met ? "met" : "not met"}`)),
    ...Object.entries(counters).map(([name, n]) => h("span", { class: "tag" }, `${capital(name)}: ${n}`)),
  ];
  return items.length > 0 && h("p", { class: "chips progress" }, items);
}

/** Each street of these spaces once: its name, its side and its place in the grid. */
export const streetsOf = (spaces) => [...new Map(spaces.flatMap((space) => Object.entries(space.streets).map(
  ([side, road]) => [road, { road, side, style: { "grid-area": area(space, SHIFTS[side]) } }]))).values()];

export const streetMarks = (clinic, spaces, atFault = () => false) => streetsOf(spaces).map(({ road, side, style }) => {
  const entrance = clinic.entrances.includes(road);
  return (entrance || carsAt(clinic, road) > 0) && h("span", {
    class: `street ${side}${atFault(road) ? " fault" : ""}`, style, role: "img", "aria-label": `${entrance ? "entrance" : "car"} at ${road}`,
  }, entrance ? gate() : car());
});

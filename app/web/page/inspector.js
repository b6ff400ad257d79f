// What can be put at the chosen place. Illegal choices are allowed, so that the referee can explain them.

import { $, capital, fill, h, icon, toggle, toggled, token } from "./dom.js";
import { component } from "./floor.js";
import { edit, onChange, seen, state, update } from "./store.js";

const placeIn = (view, name) => [...view.spaces, ...view.zones].find((place) => place.name === name);
const group = (name, ...chips) =>
  h("div", { class: "choice", role: "group", "aria-label": name }, h("h3", {}, name), h("div", { class: "chips" }, chips));

function withEntry(mapping, name, value) {
  const { [name]: _, ...others } = mapping;
  return value.length ? { ...others, [name]: value } : others;
}

const setTile = (name, parts) => edit((view) => ({ clinic: withEntry(view.clinic, name, parts(placeIn(view, name))) }));

function tiles(space) {
  const choose = (kind) => setTile(space.name, ({ tile, fittings }) => (tile === kind ? [] : [kind, ...fittings]));
  return group("Tile", seen.view.components.filter((kind) => !kind.fitting).map((kind) => {
    const chip = toggle(`tile-${kind.name}`, space.tile === kind.name, () => choose(kind.name), icon(kind.icon), kind.name);
    chip.style.setProperty("--top", kind.top);
    return chip;
  }));
}

function fittings(space) {
  const choose = (kind) => setTile(space.name, (now) => [now.tile, ...toggled(now.fittings, kind)]);
  return group("Fittings", seen.view.components.filter((kind) => kind.fitting).map(({ name, icon: path }) =>
    toggle(`fitting-${name}`, space.fittings.includes(name), () => choose(name), icon(path), name)));
}

function changePeople(name, change) {
  edit((view) => {
    const crowd = placeIn(view, name).people.flatMap((person) => Array(person.count).fill(person.name));
    return { people: withEntry(view.people, name, change(crowd)) };
  });
}

function people(place) {
  const service = place.service ?? state.service;
  const full = (piece) => (piece.kind === "patient" ? piece.name.replace("patient", `${service} patient`) : piece.name);
  const without = (name) => (crowd) => crowd.filter((_, i) => i !== crowd.indexOf(name));
  const adder = (piece) => h("button", {
    id: `add-${piece.name}`, class: "chip", title: piece.name, "aria-label": `Add ${piece.name}`,
    onclick: () => changePeople(place.name, (crowd) => [...crowd, full(piece)]),
  }, token(piece), piece.name === piece.kind && piece.name);
  const kinds = new Map(seen.view.pieces.map(({ kind }) => [kind, seen.view.pieces.filter((p) => p.kind === kind)]));
  const services = h("select", {
    id: "service", "aria-label": "The new patient's service", onchange: (event) => update({ service: event.target.value }),
  }, seen.view.services.map((name) => h("option", { selected: name === service }, name)));
  return [
    group("Add", [...kinds].map(([kind, pieces]) => pieces.length === 1
      ? adder(pieces[0])
      : h("span", { class: "family" }, kind, pieces.map(adder), kind === "patient" && !place.service && services))),
    place.people.length > 0 && group("Here", place.people.map((person) => h("button", {
      id: `remove-${person.name}`, class: "chip", "aria-label": `Remove ${person.name}`,
      onclick: () => changePeople(place.name, without(person.name)),
    }, token(person), person.count > 1 && `${person.count} × `, person.name, h("span", { class: "cross" }, "✕")))),
  ];
}

function streets(space) {
  const { rim, entrances, cars } = seen.view;
  const sides = Object.entries(space.streets);
  const gates = sides.filter(([, road]) => rim.includes(road) || entrances.includes(road));
  const flip = (key, spot) => () => edit((view) => ({ [key]: toggled(view[key], spot) }));
  const parked = cars.filter((spot) => spot === space.name).length;
  return [
    gates.length > 0 && group("Entrance", gates.map(([side, road]) =>
      toggle(`entrance-${side}`, entrances.includes(road), flip("entrances", road), side))),
    group("Car",
      sides.map(([side, road]) => toggle(`car-${side}`, cars.includes(road), flip("cars", road), side)),
      component(seen.view, space.tile)?.parks && h("button", {
        id: "car-more", class: "chip", onclick: () => edit((view) => ({ cars: [...view.cars, space.name] })),
      }, "+ on the tile"),
      parked > 0 && h("button", { id: "car-none", class: "chip", onclick: flip("cars", space.name) }, `${parked} on the tile ✕`),
      h("small", {}, "Other cars are parked for you.")),
  ];
}

onChange(() => {
  const place = seen.view && placeIn(seen.view, state.place);
  if (!place) return;
  if (!seen.view.services.includes(state.service)) state.service = seen.view.services[0];
  const space = "floor" in place;
  fill($("inspector"),
    h("h2", {}, capital(place.name), space && h("small", {}, place.kind ?? "empty")),
    space && tiles(place),
    place.tile && fittings(place),
    (!space || place.kind || place.people.length > 0) && people(place),
    space && !place.floor && streets(place));
});

// The shared boards: the notepad, the university, and whatever the expansions put beside them.

import { $, capital, classes, fill, fold, h } from "./dom.js";
import { counter } from "./floor.js";
import { handFor } from "./game.js";
import { piece, target } from "./play-clinic.js";
import { onChange, seen, state } from "./store.js";

const part = (name, aside, ...content) => h("div", { class: "part", "data-board": name }, h("h3", {}, capital(name), aside && h("small", {}, aside)), content);
const nothing = (words) => h("small", {}, words);

const slots = (game, { spaces }) => h("span", { class: "slots" }, spaces.map(({ name, piece: person, price }) =>
  h("span", { class: "slot" }, h("span", { class: "well", "data-place": name }, person && piece(game, name, person), target(game, name)),
    price !== undefined && h("small", {}, `$${price}`))));

function track(game, { name, words, rounds, meanings }) {
  if (words) return part(name, null, words.length ? h("p", {}, words.join(", ")) : nothing("none"));
  return part(name, null, h("ol", { class: "by-round" }, rounds.map((word, i) =>
    h("li", { class: classes({ now: i + 1 === game.round, past: i + 1 < game.round, down: !word }), title: meanings[i] ?? word ?? "face down" },
      h("b", {}, i + 1), h("span", { class: i + 1 < game.round ? "unseen" : null }, word)))), game.turn && meanings[game.round - 1] && h("small", { id: "event-meaning" }, meanings[game.round - 1]));
}

const bag = ({ name, pieces }) => h("p", { class: "row spread" }, capital(name),
  pieces.length ? h("span", { class: "tokens" }, pieces.map((person) =>
    h("span", { class: "piece", role: "img", title: person.name, "aria-label": `${person.count} × ${person.name}` }, counter(person)))) : nothing("empty"));

onChange(() => {
  const game = seen.game;
  if (!game || state.tab !== "play") return;
  handFor(game);
  const { notepad, university, rows, tracks, bags, specials } = game.boards;
  fill($("shared"),
    part("notepad", "the rightmost is admitted", notepad.map((row) => h("div", { class: "row spread" }, capital(row.name), slots(game, row)))),
    part("university", null, slots(game, university)),
    rows.map((row) => part(row.name, null, row.spaces.length ? slots(game, row) : nothing("empty"))),
    tracks.map((found) => track(game, found)),
    specials.length > 0 && part("special modules", null, h("p", {}, specials.join(", "))),
    fold("bags", "In the bags", bags.map(bag)));
});

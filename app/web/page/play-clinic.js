// The game's clinics: every floor at once, with the pieces that can move and the spaces that they can reach.

import { $, amount, button, capital, classes, fill, h, number } from "./dom.js";
import { counter, described, face, gate, named, placed, progress, streetMarks, streetsOf } from "./floor.js";
import { hand, handFor, held, hold, offered, put, take } from "./game.js";
import { advisedAt, ghost } from "./marks.js";
import { look, onChange, seen, state } from "./store.js";

/** A purchase has a price. Any other choice in Business gains or loses, against what would happen without it. */
export function cost({ cost: { money, time, popularity } = {}, action, group }) {
  if (money === undefined) return time === undefined ? "" : `${time} time`;
  if (action || group === "buy") return money ? number(-money, "$") : action === "admit" ? "" : "free";
  return Object.entries({ money, popularity, time }).filter(([, n]) => n).map(([account, n]) => amount(account, n)).join(", ");
}

/** Of several ways to one place. */
export function costs(ways) {
  const times = [...new Set(ways.map((way) => way.cost?.time))];
  if (times.length > 1 && !times.includes(undefined)) return `${Math.min(...times)}–${Math.max(...times)} time`;
  return [...new Set(ways.map(cost))].filter(Boolean).join(" or ");
}

/** The button that lights a place, if the held piece can go there. */
export function target(game, name, style, side = "") {
  const ways = held(game).filter(({ targets }) => targets?.includes(name));
  const prices = costs(ways);
  return ways.length > 0 && h("button", {
    id: `to-${name}`, class: `target ${side}`, style, title: `${name} ${prices}`, onclick: () => put(name),
    "aria-label": `${capital(ways.length > 1 ? name : ways[0].words)}${prices && `, ${prices}`}`,
  }, prices && !side && h("span", { class: "price" }, prices));
}

/** A piece on the table. It is a button if something can be done with it. */
export function piece(game, name, person, own = true) {
  const able = own && !person.moved && offered(game).some(({ source }) => source === name);
  const label = `${named({ count: 1, ...person })}${person.moved ? ", has moved" : ""}`;
  return able
    ? h("button", { id: `take-${name}`, class: "piece", title: label, "aria-label": name, "aria-pressed": hand.piece === name, onclick: () => take(name) }, counter(person))
    : h("span", { class: classes({ piece: true, moved: person.moved }), role: "img", title: label, "aria-label": label }, counter(person));
}

const crowd = (game, own, place, people) =>
  h("span", { class: "tokens" }, people.map((person) => piece(game, `${person.name}, ${place}`, person, own)));

function zone(game, own, { name, people }) {
  const services = [...new Set(people.map(({ service }) => service))];
  return h("div", { class: people.length ? "zone" : "zone empty", role: "group", "aria-label": name, "data-place": name }, h("strong", {}, capital(name)),
    services.map((service) => h("span", { class: "queue" },
      crowd(game, own, name, people.filter((person) => person.service === service)), service && h("small", {}, service))),
    !people.length && h("small", {}, "nobody"), own && target(game, name));
}

/** Above the ground, only the rows that hold something, or could. */
function floor(game, clinic, own, level, latest) {
  const on = (n) => clinic.spaces.filter((space) => space.floor === n);
  const lit = (space) => own && (advisedAt(space.name).length > 0 || held(game).some(({ targets }) => targets?.includes(space.name)));
  const [spaces, below] = [on(level), on(level - 1)];
  const used = spaces.filter((space) => !level || space.kind || space.card || space.people.length || lit(space)).map(({ row }) => row);
  if (!used.length) return null;
  const [top, bottom] = [Math.min(...used), Math.max(...used)];
  const bodies = (space) => space.tile === "morgue" && h("small", {}, `bodies: ${clinic.counters.bodies ?? 0}`);
  const cell = (space, i) => space.row >= top && space.row <= bottom && h("div", {
    class: classes({ space: true, built: space.kind, card: space.card, air: level && !below[i].kind, latest: space.name === latest }),
    style: placed(clinic, space, top), role: "group", "aria-label": described(clinic, space), "data-place": space.name,
  }, face(clinic, space, below[i]), bodies(space), crowd(game, own, space.name, space.people), own && [ghost(space.name), target(game, space.name)]);
  return [
    level > 0 && h("h3", {}, `Floor ${level}`),
    h("div", { class: level ? "floor upstairs" : "floor", style: { "--columns": clinic.columns, "--rows": bottom - top + 1 } },
      spaces.map(cell), streetMarks(clinic, spaces),
      own && streetsOf(spaces).map(({ road, side, style }) => [
        advisedAt(road).length > 0 && h("span", { class: `street ${side} ghostly`, style }, gate()), target(game, road, style, side)])),
  ];
}

function seatCard(game, seat, i, shown) {
  const figure = (name, value) => h("span", { class: `figure ${name}` }, h("b", {}, value), h("small", {}, name));
  const several = game.seats.length > 1;
  const moving = game.turn?.kind === "decision" && game.turn.seat === seat.name;
  return h(several ? "button" : "div", {
    id: `player-${i}`, class: classes({ player: true, moving: several && moving }),
    ...(several && { "aria-pressed": seat === shown, onclick: () => hold({ seat: seat.name }) }),
  },
  several && h("strong", {}, seat.name, seat.engine && h("small", {}, " engine"), moving && h("span", { class: "badge" }, "to play")),
  h("span", { class: "totals" },
    figure("money", number(seat.money, "$")), figure("popularity", number(seat.popularity)), figure("time", seat.time),
    !several && figure(game.turn ? "score so far" : "score", number(game.pad.totals[seat.name].score))));
}

const cardWanted = ({ name }) => h("div", { class: "notice fair row spread" },
  h("p", {}, `${name ? `${name} has` : "You have"} no Urban Design card yet.`),
  button("enter-card", () => look({ tab: "card", plan: "card", seat: name }), "Enter the card"));

let lastShown = null;

/** The board follows the turn, but stays with a person while the engine thinks or something is drawn. */
function shownSeat(game) {
  const person = game.turn?.kind === "decision" && !game.turn.engine ? game.turn.seat : null;
  const seat = [hand.seat, person, lastShown].map((name) => game.seats.find((other) => other.name === name)).find(Boolean);
  const shown = seat ?? game.seats.find(({ engine }) => !engine) ?? game.seats[0];
  lastShown = shown.name;
  return shown;
}

onChange(() => {
  const game = seen.game;
  if (!game || state.tab !== "play") return;
  handFor(game);
  const shown = shownSeat(game);
  const own = game.turn?.seat === shown.name;
  const last = game.rows.flatMap((row) => row.sentences).find(({ at }) => at === game.at);
  const inOrder = game.order.map((name) => game.seats.find((seat) => seat.name === name));
  fill($("players"), inOrder.map((seat) => seatCard(game, seat, game.seats.indexOf(seat), shown)));
  $("floorplan").dataset.own = own ? "yes" : "";
  fill($("floorplan"),
    shown.lacks_card && game.turn && cardWanted(shown),
    h("div", { class: "zones" }, shown.zones.filter(({ name, people }) => people.length || name !== "the box").map((found) => zone(game, own, found))),
    Array.from({ length: shown.floors }, (_, level) => floor(game, shown, own, level, last?.seat === shown.name && last.place)),
    progress(shown));
});

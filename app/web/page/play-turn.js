// Whose turn it is, and every legal thing to do. The spaces that are lit on the boards are also listed here.

import { $, amount, button, capital, classes, complaint, counted, fill, h, icon, list, token } from "./dom.js";
import { car } from "./floor.js";
import { hand, handFor, held, hold, offered, put, puzzleOver, say, take } from "./game.js";
import { cost, costs } from "./play-clinic.js";
import { scorePad } from "./play-score.js";
import { onChange, seen, state } from "./store.js";

const ACTIONS = ["build", "hire", "admit"];
const COLOURS = ["white", "yellow", "orange", "red"];
const HEADINGS = {
  place: "Your starting tiles", take: "One bonus tile, if you take one", build: "Build", hire: "Hire", admit: "Admit",
  move: "Move", buy: "Buy", treat: "Or treat otherwise", cars: "Cars",
};
const CLOSING = { choose: "Pass", deeds: "Done", move: "End Move", business: "End Business", clinics: "End set-up" };
const groupOf = ({ group }) => (group in HEADINGS ? group : "also");
const price = (words) => words && h("span", { class: "cost" }, words);
const picture = (option) => (option.look ? icon(option.look.icon) : option.group === "cars" ? car() : option.token && token(option.token));
const chip = (attributes, option, ...content) =>
  h("button", { class: "chip", style: option.look ? { "--top": option.look.top } : null, ...attributes }, picture(option), content);

/** Under a heading, its verb goes without saying. */
const short = (words, { group }) => (group in HEADINGS ? words.replace(new RegExp(`^${group} `), "") : words);

const sentence = (option) => chip({ id: `say-${option.words}`, "aria-label": capital(`${option.words} ${cost(option)}`), onclick: () => say(option.say) },
  option, option.label ?? short(option.words, option), price(cost(option)));

function pieceChip(ways) {
  const [first] = ways;
  const prices = first.action ? ways.map((way) => -way.cost.money) : [];
  const least = ways[prices.indexOf(Math.min(...prices))];
  return chip({ id: `piece-${first.piece}`, "aria-pressed": hand.piece === first.piece, onclick: () => take(first.piece) },
    first, short(first.piece, first), least && price(`${cost(least)}${new Set(prices).size > 1 ? "+" : ""}`));
}

function groups(deeds) {
  const listed = deeds.filter(({ group, source }) => group && !(group === "move" && source)); // a person is clicked on the board
  return [...Object.keys(HEADINGS), "also"].map((name) => {
    const own = listed.filter((option) => groupOf(option) === name);
    const pieces = [...new Set(own.map(({ piece }) => piece).filter(Boolean))];
    return own.length > 0 && h("div", { class: `deeds ${name}`, role: "group", "aria-label": HEADINGS[name] ?? "Also" }, h("h3", {}, HEADINGS[name] ?? "Your choice"),
      h("div", { class: "chips" }, pieces.map((piece) => pieceChip(own.filter((option) => option.piece === piece))), own.filter(({ piece }) => !piece).map(sentence)));
  });
}

function whereTo(game) {
  const ways = held(game).filter(({ targets }) => !hand.target || targets?.includes(hand.target));
  if (!ways.length) return null;
  const places = [...new Set(ways.flatMap(({ targets }) => targets ?? []))];
  const whole = (option) => h("button", { id: `way-${option.words}`, class: "chip", onclick: () => say(option.say) }, option.words, price(cost(option)));
  const place = (name) => h("button", { id: `place-${name}`, class: "chip", onclick: () => put(name) },
    name, price(costs(ways.filter(({ targets }) => targets.includes(name)))));
  return h("div", { id: "where", role: "group", "aria-label": "Where to" },
    h("h3", {}, hand.target ? "Which way?" : ways[0].label === hand.piece ? `${capital(hand.piece)}: where to?` : "Click a lit space, or choose here"),
    h("div", { class: "chips" }, hand.target || !ways[0].piece ? ways.map(whole) : places.map(place)));
}

/** The four colours keep their places when one runs out, so that a quick second click is safe. */
function draws({ options, what }) {
  const total = options.reduce((sum, { odds }) => sum + odds, 0);
  const column = ({ label }) => COLOURS.indexOf(label.split(" ")[0]) + 1;
  const usual = (option) => option.token && column(option) > 0 && options.find((other) => column(other) === column(option)) === option;
  const draw = (option) => h("button", {
    id: `draw-${option.label}`, class: "draw", style: usual(option) ? { "grid-area": `1 / ${column(option)}` } : null,
    "aria-label": `${capital(option.label)}, ${option.odds} of ${total}`, onclick: () => say(option.say),
  }, picture(option), usual(option) ? option.label.split(" ")[0] : option.label.replace(/ (tile|event)$/, ""), h("small", {}, `${option.odds} of ${total}`));
  return [
    h("p", { class: "ask-line" }, `Draw ${what}. What came?`),
    options.some(usual) && h("div", { class: "draws colours" }, options.filter(usual).map(draw)),
    h("div", { class: "draws" }, options.filter((option) => !usual(option)).map(draw)),
  ];
}

function actions(game) {
  const { options, action } = game.turn;
  const choose = (name) => {
    const option = options.find((other) => other.sort === "action" && other.action === name);
    const onclick = () => (game.seats.length > 1 ? say(option.say) : hold({ action: name }));
    return h("button", { id: `action-${name}`, class: "action", disabled: !option, "aria-pressed": name === (action ?? hand.action), onclick }, capital(name));
  };
  return h("div", { class: "segments", role: "group", "aria-label": "Action" }, ACTIONS.map(choose));
}

function ifClosed({ defaults = [], ledger = [], obstacle, options }) {
  if (obstacle) return h("p", { class: "notice fair" }, `Move cannot end yet: ${obstacle}.`);
  const open = options.length > 1;
  const unpaid = defaults.filter((words) => !words.startsWith("treat ")); // the ledger tells of those
  const lines = [...unpaid.map(capital), ...ledger.map(({ account, amount: n, text }) => [h("b", {}, amount(account, n)), " ", text])];
  return lines.length > 0 && h("div", { id: "if-closed" }, h("h3", {}, open ? "Unless you say otherwise" : "What happens"), list(lines, "plain"));
}

function decision(game) {
  const { turn, stage } = game;
  const [deeds, next] = [offered(game), turn.options.find(({ sort }) => sort === "next")];
  const words = CLOSING[stage] ?? "Go on";
  const action = turn.action ?? hand.action;
  const idle = stage === "choose" && action && !deeds.some((deed) => deed.action);
  return [
    h("div", { class: "commands" },
      ["choose", "deeds"].includes(stage) && actions(game),
      h("button", { id: "done", class: stage === "choose" ? null : "primary", disabled: !next, onclick: () => say(next.say) }, words)),
    stage === "choose" && !action && game.seats.length > 1 && h("p", { class: "hint" }, "All choose in secret, and then act in order."),
    idle && h("p", { class: "hint" }, `There is nothing that you can ${action} now.`),
    action === "admit" && h("p", { class: "hint" }, h("b", { id: "queue-points" }, `${turn.queue_points - turn.points_spent} of ${counted(turn.queue_points, "queue point")} left.`),
      deeds.some(({ group, source }) => source && !group) && " Click a patient on the notepad to shift them."),
    stage === "move" && !hand.piece && deeds.some(({ source }) => source) && h("p", { class: "hint" }, "Click someone on the board, then where they go."),
    groups(deeds), whereTo(game), ifClosed(turn),
  ];
}

const rounds = (game) => h("ol", { class: "pips", "aria-hidden": true }, Array.from({ length: game.last_round }, (_, i) =>
  h("li", { class: classes({ past: i + 1 < game.round || !game.turn, now: i + 1 === game.round && game.turn }) })));

function body(game) {
  const { turn } = game;
  if (puzzleOver(game)) return h("p", { class: "hint" }, "Your play is complete. Step back to try another.");
  if (!turn) return scorePad(game);
  if (turn.kind === "draw") return draws(turn);
  if (turn.engine) return h("p", { class: "ask-line" }, state.at === null ? `${turn.seat} is thinking.` : `The engine played ${turn.seat}'s move.`);
  return decision(game);
}

function heading(game) {
  if (puzzleOver(game)) return "The end of the puzzle";
  return game.turn ? `${capital(game.where.replace(/ \(.*\)$/, ""))}${game.turn.seat && `: ${game.turn.seat}`}` : "The game is over";
}

onChange(() => {
  const { game, unplayable } = seen;
  if (state.tab !== "play") return;
  $("table").hidden = !game || game.blank;
  fill($("no-game"),
    unplayable && h("div", { class: "notice bad" }, complaint(unplayable), button("mend", () => $(unplayable.line ? "tab-file" : "tab-clinic").click(), "Mend the file")),
    game?.blank && h("div", { class: "notice" }, h("p", {}, "No game is open."), button("to-start", () => $("new").click(), "Start a game")));
  if (!game) return;
  handFor(game);
  $("table").dataset.action = game.turn?.action ?? hand.action ?? "";
  $("table").toggleAttribute("data-over", !game.turn);
  $("turn-heading").textContent = heading(game);
  fill($("rounds"), rounds(game));
  fill($("choices"), body(game));
  if (document.activeElement === document.body) $("turn").focus({ preventScroll: true });
});

$("play").addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.repeat || event.target.matches("input, select")) return;
  const colour = COLOURS.find((name) => name[0] === event.key);
  if (event.key === "Escape") hold({});
  else if (colour) $("choices").querySelector(`.colours [id^="draw-${colour}"]`)?.click();
  else $({ n: "done", h: "hint", 1: "action-build", 2: "action-hire", 3: "action-admit" }[event.key])?.click();
});

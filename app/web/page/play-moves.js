// The move list: step through it, and return to a line that was left.

import { assumptions, ledger as ledgerFold } from "./assumed.js";
import { $, amount, capital, classes, counted, fill, fillOnce, fold, h, list, token } from "./dom.js";
import { currentReview, forget, stepTo, switchTo } from "./game.js";
import { scorePad } from "./play-score.js";
import { onChange, seen, state } from "./store.js";

const STEPS = { first: () => 0, back: ({ at }) => at - 1, forward: ({ at }) => at + 1, last: ({ line }) => line.length };
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
const parting = (line, other) => other.findIndex((said, i) => line[i] !== said);

function move(game, said, before, passed) {
  const { at, seat, sort, words } = said;
  const text = sort === "next" ? (passed ? "pass" : "done") : words.replace(/^action /, "chooses ");
  return sort !== "round" && [
    seat && seat !== before?.seat && h("span", { class: "who" }, seat),
    h("button", {
      id: `move-${at}`, class: classes({ move: true, [(said.token && "drew") || (sort === "next" ? sort : "deed")]: true, later: at > game.at, parks: /^(park|remove) car /.test(words) }), title: words, tabindex: -1,
      "aria-label": words, "aria-current": at === game.at ? "step" : null, onclick: () => stepTo(() => at),
    }, said.token ? token(said.token) : text),
  ];
}

function branch(game, line) {
  const [at, i] = [parting(game.line, line), state.branches.indexOf(line)];
  const more = line.length - at - 1;
  return h("p", { class: "branch" },
    h("button", { id: `branch-${i}`, class: "link", onclick: () => switchTo(line, at + 1) },
      `${at < game.line.length ? "Or" : "Then"}: ${line[at].replace(/\bnext$/, "done")}`, more > 0 && ` and ${more} more`),
    h("button", { id: `forget-${i}`, class: "link cross", "aria-label": "Forget this line", onclick: () => forget(line) }, "✕"));
}

/** An action's ledger is summed up. Admin's is spelt out, since nobody saw it happen. */
function outcome({ label, ledger, notes, defaults }) {
  const seats = [...new Set(ledger.map(({ seat }) => seat))];
  const sum = (seat, account) => ledger.filter((line) => line.seat === seat && line.account === account).reduce((n, line) => n + line.amount, 0);
  const net = (seat) => ["money", "popularity", "time"].filter((account) => sum(seat, account)).map((account) => amount(account, sum(seat, account))).join(", ");
  const named = (seat, text) => text && `${seat && `${seat}: `}${text}`;
  const lines = label === "Admin" ? ledger.map((line) => named(line.seat, `${amount(line.account, line.amount)} ${line.text}`)) : seats.map((seat) => named(seat, net(seat)));
  return [...notes, ...defaults.map(({ seat, play }) => `${seat ? `${seat}, by` : "By"} default: ${play.join("; ")}`), ...lines].filter(Boolean).map((line) => h("small", { class: "outcome" }, line));
}

function row(game, found, branches) {
  const { label, sentences, drawn } = found;
  const passed = ({ seat }) => label.startsWith("Action") && !sentences.some((other) => other.seat === seat && ["deed", "action"].includes(other.sort));
  const told = outcome(found);
  const lost = currentReview()?.decisions.filter((one) => one.mistake && sentences.some(({ at }) => at === one.at + 1)) ?? [];
  return (sentences.length > 0 || told.length > 0 || drawn.length > 0 || branches.length > 0) && h("div", { class: "line" }, h("span", { class: "label" }, label, lost.map(({ cost }) => h("b", { class: "lost" }, `−${Math.round(cost)}`))),
    h("div", {}, sentences.map((said, i) => move(game, said, sentences[i - 1], passed(said))),
      drawn.length > 0 && h("span", { class: "dealt", role: "img", "aria-label": `Drawn: ${drawn.map(({ name }) => name).join(", ")}` }, drawn.map(token)),
      told, branches.map((line) => branch(game, line))));
}

function moves(game) {
  const home = (line) => game.rows.find(({ sentences }) => sentences.some(({ at }) => at === parting(game.line, line) + 1)) ?? game.rows.at(-1);
  const branches = state.branches.filter((line) => parting(game.line, line) >= 0);
  const rows = [...new Set(game.rows.map(({ round }) => round))].map((round) => {
    const lines = game.rows.filter((found) => found.round === round).map((found) => row(game, found, branches.filter((line) => home(line) === found)));
    return lines.some(Boolean) && [h("h3", {}, `Round ${round}`), lines];
  });
  return rows.some(Boolean) ? rows : h("p", { class: "hint" }, "Your moves will be listed here.");
}

function setting({ typed, expansions, seats }) {
  const draws = typed ? "You say what each draw brings." : "The draws are made for you.";
  return list([`${counted(seats.length, "seat")}. ${draws}`, capital(expansions.join(", ") || "no expansions")], "plain");
}

onChange(() => {
  const game = seen.game;
  if (!game || state.tab !== "play") return;
  for (const name of Object.keys(STEPS)) $(name).ariaDisabled = String(game.at === (["first", "back"].includes(name) ? 0 : game.line.length));
  fillOnce($("moves"), [game.rows, game.at, state.branches, currentReview()], () => {
    requestAnimationFrame(() => {
      const [box, current] = [$("moves"), [...$("moves").querySelectorAll(".move:not(.later)")].at(-1)];
      const hidden = !current || current.offsetTop < box.scrollTop || current.offsetTop > box.scrollTop + box.clientHeight - 50;
      if (hidden) box.scrollTop = (current?.offsetTop ?? 0) - box.clientHeight / 2;
    });
    return moves(game);
  });
  const lines = game.rows.flatMap((found) => found.ledger).map((line) => ({ ...line, text: `${line.seat && `${line.seat}: `}${line.text}` }));
  fillOnce($("so-far"), [game.pad, lines, game.assumed, Boolean(game.turn), state.box], () => [
    game.turn && fold("pad-now", "Score if the game ended now", scorePad(game)),
    ledgerFold("game-ledger", lines),
    assumptions({ assumed: game.assumed, ledger: lines }, "in-play"),
  ]);
  fill($("agreed"), setting(game));
});

for (const [name, where] of Object.entries(STEPS)) $(name).addEventListener("click", () => stepTo(where));
$("play").addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || event.altKey || event.metaKey || event.target.matches("input, select") || !seen.game) return;
  event.preventDefault();
  stepTo(STEPS[KEYS[event.key]]);
});

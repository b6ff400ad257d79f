// What stands beside the game: a hint, the player's move beside the best, a puzzle's grade, the engine's moves.

import { assumptions } from "./assumed.js";
import { $, button, capital, complaint, counted, fill, fillOnce, fold, h, list } from "./dom.js";
import { engineSays, hold, puzzleOver, sayAt, startsWith } from "./game.js";
import { ending } from "./search.js";
import { act, api, inTurn, onChange, seen, state, update } from "./store.js";
import { PLACES, valued } from "./valued.js";

const PUZZLE_SECONDS = 20;

/** The latest request, and in the end its `result` or `error`. It is about the game `at` so many sentences. */
let advice = null;
let engine = null;
let pointed = null; // the advised move that is drawn on the board, if not the best

export const thinkingTime = () => Number($("thinking-time").value);

/** Runs a search about the open file, and leaves its end in `job`. */
export function consult(job, request, wanted, then = () => {}) {
  inTurn(async () => {
    try {
      job.id = (await api("searches", { text: state.text, box: state.box, ...request })).id;
    } catch (error) {
      job.error = error;
      return;
    }
    ending(job.id, wanted, (now) => job.progress?.(now)).then((end) => {
      if (!end) return;
      Object.assign(job, { result: end.answer?.result, error: end.error });
      then();
      update();
    });
  });
}

function advise(kind, at, more) {
  const { line, at: from } = seen.game;
  advice = { kind, at, from, before: line.slice(0, Math.max(at, from)), box: state.box, name: state.name, ...more };
  pointed = null;
  hold({ action: null });
  $("advice").scrollIntoView({ block: "nearest" });
  return advice;
}

function ask(kind, at, request) {
  const mine = advise(kind, at);
  consult(mine, { at, ...request }, () => advice === mine, () => requestAnimationFrame(() => $("advice").scrollIntoView({ block: "nearest" })));
}

const askHint = (kind, at) => ask(kind, at, { question: "hint", seconds: thinkingTime() });
const askPuzzle = (kind, steps) => ask(kind, seen.game.at, { question: "puzzle", puzzle: state.puzzle.name, seconds: PUZZLE_SECONDS, steps });

/** Shows one decision of a review as a hint would. */
export const showDecision = ({ at, best, played }) =>
  advise("hint", at, { result: { advice: [best], yours: played, objective: "score", conditions: [], notes: [], assumed: [] } });

/** Advice lasts while the board is where it was, or the player is part of the way through an advised move. */
function holds({ line, at }) {
  if (advice.name !== state.name || advice.box !== state.box) return false;
  if (advice.kind === "steps") return Boolean(state.puzzle);
  if (!startsWith(line, advice.before) || at < advice.from) return false;
  const since = line.slice(advice.at, at);
  const deeds = (play) => play.filter((words) => !/^(action|park) /.test(words));
  return at === advice.from || (advice.kind === "hint" && Boolean(advice.result?.advice.some(
    ({ play }) => deeds(play).length > deeds(since).length && deeds(since).every((words) => play.includes(words)))));
}

const drawnMove = () => pointed ?? advice.result.advice[0];

/** What is left to play of the advised move, while the board shows the position that it is for. */
export function advised() {
  const { line, at, turn } = seen.game;
  if (advice?.kind !== "hint" || !advice.result?.advice.length || at < advice.at || turn?.kind !== "decision") return [];
  const rest = [...drawnMove().play];
  for (const said of line.slice(advice.at, at).filter((words) => rest.includes(words))) rest.splice(rest.indexOf(said), 1);
  return rest;
}

function pointAt(found) {
  if (pointed === found) return;
  pointed = found;
  update();
}

/** Where the last move of a person's began. */
function lastMove({ rows, at, seats }) {
  const own = ({ sort, seat }) => !["draw", "round"].includes(sort) && !seats.find(({ name }) => name === seat).engine;
  const said = rows.map(({ sentences }) => sentences.filter((one) => one.at <= at && own(one))).findLast((found) => found.length);
  return said && said.findLast((one, i) => said[i - 1]?.at !== one.at - 1 || said[i - 1].seat !== one.seat).at - 1;
}

function option(result, found, heading, i) {
  const same = found.summary === result.yours?.summary;
  const own = same && (found === result.yours || !result.advice.slice(0, i).some(({ summary }) => summary === found.summary));
  const point = () => pointAt(found);
  const accept = !own && button(`accept-${i}`, () => sayAt(advice.at, found.play), advice.at < seen.game.line.length ? "Play this instead" : "Play this");
  return h("div", { id: own ? "yours" : `option-${i}`, class: own ? "option yours" : "option", "data-move": found.summary, onpointerenter: point, onfocusin: point },
    valued(result, found, own && found !== result.yours ? `${heading}: your move` : heading, accept));
}

function hint(result) {
  const [best, ...others] = result.advice.map((found, i) => option(result, found, PLACES[i] ?? "Also", i));
  return [
    h("h2", {}, advice.kind === "last" ? "Your last move" : "Hint", best && h("small", {}, `expected ${result.objective.replaceAll("_", " ")}`)),
    best, result.yours && !result.advice.some(({ summary }) => summary === result.yours.summary) && option(result, result.yours, "Your move"), others,
    best ? result.notes.length > 0 && fold("how-valued", `How this was valued: ${counted(result.samples, "deal")}`, list(result.notes, "plain")) : list(result.notes, "plain"),
    assumptions({ ledger: [], ...result }, "in-hint"),
  ];
}

const steps = ({ hints, steps: all }) => [
  h("h2", {}, "The solution", h("small", {}, `${hints.length} of ${counted(all, "step")}`)),
  h("ol", { id: "solution", class: "sentences" }, hints.map((step) => h("li", {}, step))),
  hints.length < all && h("div", { class: "row" },
    button("next-step", () => askPuzzle("steps", hints.length + 1), "One more step"), button("all-steps", () => askPuzzle("steps", all), "All of it")),
];

const grade = ({ verdict }) => h("p", { id: "grade", class: `notice ${/as good as|solves/.test(verdict) ? "good" : "fair"}` }, h("strong", {}, `${capital(verdict)}.`));

function told({ kind, result, error }) {
  if (error) return h("div", { class: "notice bad" }, complaint(error));
  return result ? { hint, last: hint, steps, grade }[kind](result) : h("p", { id: "thinking" }, "Thinking.", h("progress"));
}

/** Only at the end of the line, and only in the tab that is being looked at. */
function letEnginePlay(game) {
  if (!game.turn?.engine || state.at !== null || document.hidden) engine = null;
  else if (engine?.text !== state.text) {
    const mine = { text: state.text };
    engine = mine;
    consult(mine, { question: "hint", seconds: thinkingTime() }, () => engine === mine, () => inTurn(() =>
      mine.result && state.text === mine.text && state.at === null && engineSays(mine.result.play).catch((error) => { mine.error = error; })));
  }
}

let graded = null;

onChange(() => {
  const game = seen.game;
  if (!game || state.tab !== "play") return;
  if (advice && !holds(game)) advice = null;
  if (document.body.ariaBusy !== "true") {
    letEnginePlay(game);
    const due = puzzleOver(game) && graded !== game;
    graded = game;
    if (due) return askPuzzle("grade", 0);
  }
  const last = !state.puzzle && !game.turn?.engine ? lastMove(game) : undefined;
  $("hint").disabled = !state.puzzle && (game.turn?.kind !== "decision" || (game.turn.engine && state.at === null));
  fill($("second-thoughts"),
    engine?.error && h("div", { class: "notice bad" }, complaint(engine.error), button("engine-again", () => { engine = null; update(); }, "Ask the engine again")),
    last !== undefined && h("button", { id: "compare", class: "link", onclick: () => askHint("last", last) }, "How good was my last move?"));
  $("advice").hidden = !advice;
  fillOnce($("advice"), [advice, game.line.length], () => advice && told(advice));
  for (const row of $("advice").querySelectorAll(".option")) row.classList.toggle("drawn", advised().length > 0 && row.dataset.move === drawnMove().summary);
});

addEventListener("visibilitychange", () => document.hidden || update());
$("hint").addEventListener("click", () => act(() => (state.puzzle
  ? askPuzzle("steps", (advice?.result?.hints?.length ?? 0) + 1)
  : seen.game.turn?.kind === "decision" && askHint("hint", seen.game.at))));

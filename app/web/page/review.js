// The review of a game: its graph by round, and the decisions that cost most.

import { consult, showDecision, thinkingTime } from "./advice.js";
import { $, button, capital, complaint, counted, fillOnce, h, list } from "./dom.js";
import { currentReview, stepTo } from "./game.js";
import { graph, scoreGraph } from "./play-score.js";
import { act, api, inTurn, onChange, seen, state, update } from "./store.js";
import { unlike } from "./valued.js";

const LISTED = 8;
const HINTS_A_DECISION = 1 / 3; // of the time for a hint
const LONGEST = 3600;
let job = null;

function begin() {
  const { line, rows, seats } = seen.game;
  const decisions = rows.filter(({ sentences }) => sentences.length).length * Math.max(seats.filter(({ engine }) => !engine).length, 1);
  const mine = { line, box: state.box, progress: ({ elapsed, limit }) => limit && $("review-progress")?.setAttribute("value", elapsed / limit) };
  job = mine;
  consult(mine, { question: "review", seconds: Math.min(Math.ceil(thinkingTime() * (1 + decisions * HINTS_A_DECISION)), LONGEST) }, () => job === mine, () => {
    if (!mine.result) return;
    job = null;
    state.review = { line, box: mine.box, decisions: mine.result.decisions, notes: mine.result.notes };
  });
  update();
}

function costs(game, decisions) {
  const rounds = [...new Set(decisions.map(({ round }) => round))];
  const lost = (name, round) => decisions.filter((one) => (one.seat ?? "") === name && one.round === round).reduce((sum, { cost }) => sum + cost, 0);
  const judged = ({ name }) => decisions.some(({ seat }) => (seat ?? "") === name);
  return graph("cost-graph", "Points behind the best moves found, in each round",
    game.seats.map((seat) => ({ name: seat.name, points: judged(seat) ? rounds.map((round) => [round, Math.round(lost(seat.name, round))]) : [] })));
}

function mistake(decision) {
  const { at, where, seat, cost, played, best } = decision;
  const onclick = () => {
    stepTo(() => at);
    inTurn(() => showDecision(decision));
  };
  return h("button", { id: `mistake-${at}`, class: "mistake", onclick },
    h("b", {}, `−${Math.round(cost)}`),
    h("span", {}, h("strong", {}, capital(where), seat && `: ${seat}`), h("small", {}, `Played: ${unlike(played, best)}`), h("small", {}, `Better: ${unlike(best, played)}`)));
}

function findings({ decisions, notes }) {
  const mistakes = decisions.filter((one) => one.mistake).sort((a, b) => b.cost - a.cost);
  return [
    h("p", { id: "review-summary" }, `Of ${counted(decisions.length, "decision")} judged, ${mistakes.length || "none"} cost more than chance could explain.`),
    mistakes.slice(0, LISTED).map(mistake),
    list(notes.map((note) => h("small", {}, note)), "plain"),
  ];
}

function status() {
  if (job && !job.error) {
    return h("div", { class: "row" }, h("progress", { id: "review-progress", "aria-label": "Reviewing" }),
      button("stop-review", () => act(() => job?.id && api(`searches/${job.id}/stop`, {})), "Stop, and show what is judged"));
  }
  return [job && h("div", { class: "notice bad" }, complaint(job.error)), h("button", { id: "begin-review", class: "primary", onclick: begin }, "Review the game")];
}

onChange(() => {
  const game = seen.game;
  if (!game || state.tab !== "play") return;
  const review = currentReview();
  $("review").hidden = Boolean(state.puzzle) || !(review || job || game.rounds.length > 0);
  fillOnce($("review"), [review, game.rounds, job && [job.error]], () => [
    h("h2", {}, "Review"),
    h("div", { class: "graphs" }, scoreGraph(game), review && costs(game, review.decisions)),
    review && findings(review),
    (job || review?.line.length !== game.line.length) && status(),
  ]);
});

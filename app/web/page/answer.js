// The picture of the file, or the answer to a search, one step at a time.

import { assumptions, ledger } from "./assumed.js";
import { findings } from "./audit.js";
import { $, button, capital, complaint, download, fill, fillOnce, fold, h, list, number, toggle } from "./dom.js";
import { progress } from "./floor.js";
import { follow, playFromHere, sayNext } from "./game.js";
import { askAgain, search } from "./search.js";
import { act, edit, onChange, openText, replaceFile, seen, state, update } from "./store.js";
import { PLACES, valued } from "./valued.js";

const VERDICTS = {
  legal: ["good", "✓ Legal"], optimal: ["good", "✓ Proven best"], proved: ["good", "✓ Proved"],
  feasible: ["fair", "Found, but not proven best."], unknown: ["fair", "No answer in the time"],
  depends: ["fair", "Depends on the reading"], vacuous: ["fair", "Says nothing"],
  illegal: ["bad", "✗ Illegal"], impossible: ["bad", "✗ Proven impossible"],
  mismatch: ["bad", "✗ Not as expected"], refuted: ["bad", "✗ Refuted"],
};
const AUDITED = {
  proved: ["good", "✓ Nothing conflicts"], legal: ["fair", "Nothing is left without a ruling of ours"],
  refuted: ["bad", "✗ A conflict has no ruling"], illegal: ["bad", "✗ Banned together"],
};
const FIGURES = {
  layout: ["cost", "layout_score", "working_rooms", "build_actions", "card_met"],
  usual: ["score", "income", "money", "popularity", "time", "treated", "deaths", "bodies"],
};
const COMPARED = ["score", ...FIGURES.layout];
const CHOICES = { meet: "Meet the card", miss: "Take the penalty", nearest: "The nearest that is possible" };
const IN_DOLLARS = ["cost", "income", "money", "upkeep"];
const IF_ANY = ["deaths", "bodies"];
const spoken = (name) => name.replaceAll("_", " ");
const figure = (name, value) => (typeof value === "boolean" ? (value ? "yes" : "no") : number(value, IN_DOLLARS.includes(name) ? "$" : ""));
const pairs = (values) => Object.entries(values).map(([name, value]) => `${spoken(name)}: ${typeof value === "string" ? value : figure(name, value)}`).join(", ");
const shown = () => (state.side === "answer" && state.answer) || seen.now;
const seated = (answer) => answer.seated || Object.keys(answer.result.seats ?? {}).length > 0;
const stem = () => state.name.replace(/\.[a-z]+$/i, "");

/** What has changed since the answer was given, if anything. */
function staleness({ about }) {
  if (!about) return null;
  if ((about.text ?? state.text) !== state.text) return "The file";
  return about.box !== state.box ? "Your box" : null;
}

function figures({ values, schedule: builds, rounds }, stale) {
  const names = (builds?.length && !rounds?.length ? FIGURES.layout : FIGURES.usual)
    .filter((name) => name in values && (!IF_ANY.includes(name) || values[name]));
  return names.length > 0 && h("dl", { class: stale ? "figures outdated" : "figures" },
    names.map((name) => h("div", { id: `value-${name}` }, h("dt", {}, spoken(name)), h("dd", {}, figure(name, values[name])))));
}

function outdated({ about }, what) {
  return h("div", { id: "status", class: "notice stale", "data-status": "stale" },
    h("p", {}, h("strong", {}, "Out of date."), ` ${what} has changed since this answer, so it may no longer hold.`),
    about.request && button("ask-again", () => askAgain(about), "Ask again"));
}

function verdict({ result, stopped, limit }) {
  const [tone, words] = (result.pairs && AUDITED[result.status]) || VERDICTS[result.status];
  const { violation, counterexample, readings = [] } = result;
  return h("div", { id: "status", class: `notice ${tone}`, "data-status": result.status },
    h("p", {}, h("strong", {}, words), limit && ` ${limit}`, stopped && result.status === "feasible" && " You stopped the search."),
    result.reasons.map((reason) => h("p", {}, capital(reason))),
    violation && h("p", {}, h("small", {}, violation.line && `Line ${violation.line}. `, `${violation.text} (${violation.rule}, ${violation.standing})`)),
    counterexample && h("p", {}, `Counterexample: ${pairs(counterexample) || "no variables"}`),
    list(readings.map((other) => `With ${pairs(other.readings ?? other.rules)}, ${other.changes?.join("; ") ?? other.status}`)));
}

const sentence = (text) => h(/^action /.test(text) ? "strong" : /^(park|remove car) /.test(text) ? "small" : "span", {}, text);

/** A round of a plan: each step with its play, and the draws on which it counts. */
function followable({ event, boards, steps, drawn }) {
  const line = (name, ...content) => h("tr", {}, h("th", {}, name), h("td", {}, content));
  return [
    h("table", { id: "round-plan" },
      event && line("Event", capital(event)),
      steps.map(({ name, play, cars }) => line(name, list(play, "plain") || "nothing", cars.length > 0 && h("small", {}, cars.join("; ")))),
      drawn.length > 0 && line("Draws", list(drawn.map(({ when, pieces }) => [h("small", {}, `${capital(when)}: `), pieces.join(", ")]), "plain"))),
    fold("opening-boards", "The boards as the round opens", h("pre", { tabindex: 0 }, boards.join("\n"))),
  ];
}

function paintStep(answer) {
  const { steps } = answer;
  const at = Math.min(state.step, steps.length - 1);
  const step = steps[at];
  const planned = answer.result.rounds?.find(({ round, steps: told }) => round === step.round && told);
  const go = (to) => () => update({ step: Math.max(0, Math.min(to, steps.length - 1)) });
  const name = (other, i) => (seated(answer) ? other.heading.split(",")[0] : other.round ? String(other.round) : i ? "End" : "Start");
  fill($("step"),
    steps.length > 1 && h("div", { class: "segments", role: "group", "aria-label": "Rounds" },
      h("button", { id: "previous", "aria-label": "Previous step", "aria-disabled": at === 0, onclick: go(at - 1) }, "‹"),
      steps.map((other, i) => h("button", { id: `step-${i}`, title: other.heading, "aria-pressed": i === at, onclick: go(i) },
        other.round && steps.length < 5 && "Round ", name(other, i))),
      h("button", { id: "next", "aria-label": "Next step", "aria-disabled": at === steps.length - 1, onclick: go(at + 1) }, "›")),
    h("h3", { id: "step-heading", class: "row spread" }, step.heading, h("small", {}, step.totals)),
    step.progress && progress(step.progress),
    h("div", { id: "frame" }, h("img", {
      id: "picture", alt: `${step.heading}; a text version follows`, src: `data:image/svg+xml,${encodeURIComponent(step.picture)}`,
    })),
    toggle("enlarge", state.enlarged, () => { update({ enlarged: !state.enlarged }); paintStep(answer); }, "Larger picture"),
    planned ? followable(planned) : list(step.sentences.map(sentence), "sentences"),
    fold("as-text", "The picture as text", h("pre", { tabindex: 0 }, step.drawing)));
}

function schedule({ schedule: builds = [], cash = [] }) {
  const line = ({ component, place, price, bonus, keep_clear: clear }) => [
    `${component} at ${place}`, price > 0 && `, $${price}`, bonus && " (bonus)",
    clear.length > 0 && [" ", h("small", {}, `keep cars off ${clear.join(", ")}`)],
  ];
  const purse = (found) => found && h("small", {}, `$${found.cash} in hand`, found.short > 0 && `; $${found.short} more must be earned by then`);
  const when = ({ round, action }) => (action ? round : 0);
  return builds.length > 0 && h("table", { id: "schedule" }, h("caption", {}, "What to build"),
    [...new Set(builds.map(when))].map((round) => h("tr", {},
      h("th", {}, round ? `Round ${round}` : "Set-up", h("br"), purse(cash.find((found) => found.round === round))),
      h("td", {}, [...new Set(builds.filter((build) => when(build) === round).map(({ action }) => action))].map((action) =>
        list(builds.filter((build) => when(build) === round && build.action === action).map(line), "plain action-builds"))))));
}

const otherClinics = (clinics) => clinics.length > 0 && h("ol", { id: "ranking", class: "entries" }, clinics.map(({ label, status, values, remark, scores }) =>
  h("li", {}, h("strong", {}, CHOICES[label] ?? capital(label)), " ", !scores?.length && h("small", {}, status === "feasible" ? "not proven best" : VERDICTS[status][1]),
    h("p", {}, capital(remark)), h("small", {}, pairs(Object.fromEntries(Object.entries(values).filter(([name]) => COMPARED.includes(name))))))));

/** Where the draws are unknown, only the next move is advised. */
const nextMoves = (result) => h("div", { id: "next-moves" },
  h("h2", {}, "Your next move", h("small", {}, `expected ${spoken(result.objective)}`)),
  result.advice.map((found, i) => h("div", { class: "option" }, valued(result, found, PLACES[i], button(`go-on-${i}`, () => sayNext(found.play), "Play this")))));

/** The best play goes on in the open file. Any other plan has a start of its own, and so is a file. */
function onward(answer, stale) {
  const { about, result, text } = answer;
  if (result.advice || (about?.question === "check" && about.text === null)) return null;
  if (!about || about.question === "check") return !stale && result.status === "legal" && result.play.length > 0 && button("continue", playFromHere, "Play on from here");
  if (about.question === "solve") return !stale && text && button("continue", () => follow(result.play, about.seat), "Play this and go on");
  return text && result.play.length > 0 && button("continue", () => act(() => replaceFile(text, `${stem()}-answer.yaml`, { tab: "play", at: 0 })), "Step through it on the board");
}

function actions(answer, stale) {
  return h("div", { class: "row" },
    onward(answer, stale),
    answer.about && answer.text && [
      button("save-answer", () => download(`${stem()}-answer.yaml`, answer.text), "Save the answer"),
      button("open-answer", () => act(() => openText(answer.text, state.name)), "Open as the file"),
    ],
    !answer.about && seen.view.question.play > 0 && button("drop-play", () => edit(() => ({ play: null, expect: null })), "Remove the play"),
    answer.picture && button("save-picture", () => download(`${stem()}.svg`, answer.picture, "image/svg+xml"), "Save the picture"),
    answer.about && state.earlier && button("earlier", () => update({ answer: state.earlier, earlier: state.answer, step: 0 }), "The answer before"));
}

/** How to ask the same again with each assumption tried, if this sort of question can. */
function trying({ about, result }) {
  if (!about) return result.play.length > 0 && (() => search("what matters", { question: "check", matters: true }));
  return about.request && !result.advice && ["check", "solve", "layout"].includes(about.question) && (() => askAgain(about, { matters: true }));
}

function whole(answer) {
  if (answer.error) return h("div", { id: "status", class: "notice bad", "data-status": "error" }, complaint(answer.error));
  const { result, steps, about } = answer;
  const stale = staleness(answer);
  return [
    result.title && h("h2", { id: "answer-title" }, result.title),
    stale ? outdated(answer, stale) : (about || seen.view.question.play > 0 || steps.length > 1) && verdict(answer),
    !stale && result.verdict && h("p", { id: "choice", class: "summary" }, h("strong", {}, result.verdict)),
    otherClinics(result.options ?? []),
    !stale && list(result.summary ?? [], "plain summary"),
    !stale && result.advice?.length > 0 && nextMoves(result),
    !seated(answer) && figures(result, stale),
    findings(result),
    steps.length > 0 && h("div", { id: "step" }),
    schedule(result),
    ledger("ledger", result.ledger.filter((line) => line.step !== "end" || line.account === "score")),
    assumptions(result, "assumed", !stale && trying(answer)),
    result.notes.length > 0 && h("div", { id: "notes" }, h("h3", {}, "Notes"), list(result.notes)),
    actions(answer, stale),
  ];
}

let painted = { answer: null, version: 0, step: null };

onChange(() => {
  if ($("bench").hidden || !seen.start) return;
  const answer = shown();
  $("show-answer").disabled = !state.answer;
  $("show-answer").ariaPressed = String(Boolean(answer) && answer === state.answer);
  $("show-now").ariaPressed = String(answer !== state.answer || !answer);
  if (answer !== painted.answer) painted = { answer, version: painted.version + 1 };
  const signature = [painted.version, state.box, answer?.about?.text === state.text, seen.view?.rules];
  fillOnce($("answer"), signature, () => answer && whole(answer));
  if ($("step") && (painted.step !== state.step || !$("step").firstChild)) paintStep(answer);
  painted.step = state.step;
});

$("show-now").addEventListener("click", () => update({ side: "now", step: 0 }));
$("show-answer").addEventListener("click", () => update({ side: "answer", step: 0 }));
$("side").addEventListener("keydown", (event) => {
  const button = $({ ArrowLeft: "previous", ArrowRight: "next" }[event.key]);
  if (button && !event.altKey && !event.target.matches("select, pre, #frame")) button.click();
});

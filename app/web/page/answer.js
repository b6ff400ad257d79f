// The picture of the file, or the answer to a search, one step at a time.

import { $, capital, complaint, counted, download, fill, fillOnce, h, toggle } from "./dom.js";
import { readingButtons } from "./rulings.js";
import { act, edit, onChange, openText, seen, state, update } from "./store.js";

const VERDICTS = {
  legal: ["good", "✓ Legal"], optimal: ["good", "✓ Proven best"], proved: ["good", "✓ Proved"],
  feasible: ["fair", "Found, but not proven best."], unknown: ["fair", "No answer in the time"],
  depends: ["fair", "Depends on the reading"], vacuous: ["fair", "Says nothing"],
  illegal: ["bad", "✗ Illegal"], impossible: ["bad", "✗ Proven impossible"],
  mismatch: ["bad", "✗ Not as expected"], refuted: ["bad", "✗ Refuted"],
};
const FIGURES = {
  layout: ["cost", "layout_score", "working_rooms", "build_actions", "card_met"],
  usual: ["score", "income", "money", "popularity", "time", "treated", "deaths"],
};
const IN_DOLLARS = ["cost", "income", "money"];
const list = (items, kind) => items.length > 0 && h("ul", { class: kind }, items.map((item) => h("li", {}, item)));
const pairs = (values) => Object.entries(values).map(([name, value]) => `${name} = ${value}`).join(", ");
const fold = (id, name, ...content) => h("details", { id }, h("summary", {}, name), content);
const shown = () => (state.side === "answer" && state.answer) || seen.now;
const stem = () => state.name.replace(/\.[a-z]+$/i, "");

function figures(values, question) {
  const text = (name) => (name === "card_met" ? (values[name] ? "yes" : "no") : `${IN_DOLLARS.includes(name) ? "$" : ""}${values[name]}`);
  const names = (FIGURES[question] ?? FIGURES.usual).filter((name) => name in values && (name !== "deaths" || values[name]));
  return names.length > 0 && h("dl", { class: "figures" },
    names.map((name) => h("div", { id: `value-${name}` }, h("dt", {}, name.replace("_", " ")), h("dd", {}, text(name)))));
}

function verdict({ result, stopped, about }) {
  const [tone, words] = VERDICTS[result.status];
  const { violation, bound, counterexample, readings = [] } = result;
  const stale = about && (about.box !== state.box || (about.text ?? state.text) !== state.text);
  return h("div", { id: "status", class: `notice ${tone}`, "data-status": result.status },
    h("p", {}, h("strong", {}, stopped && result.status === "unknown" ? "Stopped before any answer" : words),
      result.status === "feasible" && bound != null && !result.loose_bound && ` The first aim cannot beat ${bound}.`,
      stopped && result.status === "feasible" && " You stopped the search."),
    result.reasons.map((reason) => h("p", {}, capital(reason))),
    violation && h("p", {}, h("small", {}, violation.line && `Line ${violation.line}. `, `${violation.text} (${violation.rule}, ${violation.standing})`)),
    counterexample && h("p", {}, `Counterexample: ${pairs(counterexample) || "no variables"}`),
    list(readings.map((other) => `${pairs(other.readings ?? other.rules)}: ${other.changes?.join("; ") ?? other.status}`)),
    stale && h("p", {}, h("small", {}, "The file or your box has changed since this answer.")));
}

const sentence = (text) => h(/^action /.test(text) ? "strong" : /^(park|remove car) /.test(text) ? "small" : "span", {}, text);

function paintStep(answer) {
  const { steps } = answer;
  const at = Math.min(state.step, steps.length - 1);
  const step = steps[at];
  const go = (to) => () => update({ step: Math.max(0, Math.min(to, steps.length - 1)) });
  const name = (other, i) => (other.round ? String(other.round) : i ? "End" : "Start");
  fill($("step"),
    steps.length > 1 && h("div", { class: "segments", role: "group", "aria-label": "Rounds" },
      h("button", { id: "previous", "aria-label": "Previous step", "aria-disabled": at === 0, onclick: go(at - 1) }, "‹"),
      steps.map((other, i) => h("button", { id: `step-${i}`, title: other.heading, "aria-pressed": i === at, onclick: go(i) },
        other.round && steps.length < 5 && "Round ", name(other, i))),
      h("button", { id: "next", "aria-label": "Next step", "aria-disabled": at === steps.length - 1, onclick: go(at + 1) }, "›")),
    h("h3", { id: "step-heading", class: "row spread" }, step.heading, h("small", {}, step.totals)),
    h("div", { id: "frame" }, h("img", {
      id: "picture", alt: `${step.heading}; a text version follows`, src: `data:image/svg+xml,${encodeURIComponent(step.picture)}`,
    })),
    toggle("enlarge", state.enlarged, () => { update({ enlarged: !state.enlarged }); paintStep(answer); }, "Larger picture"),
    list(step.sentences.map(sentence), "sentences"),
    fold("as-text", "The picture as text", h("pre", { tabindex: 0 }, step.drawing)));
}

function schedule(builds) {
  const when = ({ round, action }) => (action ? `Round ${round}, action ${action}` : "Set-up");
  const line = ({ component, place, price, bonus, keep_clear: clear }) => [
    `${component} at ${place}`, price > 0 && `, $${price}`, bonus && " (bonus)",
    clear.length > 0 && [" ", h("small", {}, `keep cars off ${clear.join(", ")}`)],
  ];
  return builds.length > 0 && h("table", { id: "schedule" }, h("caption", {}, "Build schedule"),
    [...new Set(builds.map(when))].map((name) => h("tr", {},
      h("th", {}, name), h("td", {}, list(builds.filter((build) => when(build) === name).map(line), "plain")))));
}

const otherClinics = (clinics) => list(clinics.map(({ label, status, values, remark, play }) => [
  h("strong", {}, capital(label)), ` (${status}) ${pairs(values)}. ${remark}`, h("br"), h("small", {}, play.join("; ")),
]), "entries");

function ledger(lines) {
  const amount = ({ account, amount: n }) => `${n < 0 ? "−" : "+"}${account === "money" ? `$${Math.abs(n)}` : `${Math.abs(n)} ${account}`}`;
  const told = lines.filter((line) => line.step !== "end" || line.account === "score");
  return told.length > 0 && fold("ledger", "Ledger", h("table", {}, told.map((line) => h("tr", {},
    h("td", {}, line.step === "end" ? "End" : `R${line.round}`), h("th", {}, amount(line)),
    h("td", {}, line.text, " ", h("small", {}, `${line.rule}, ${line.standing}`))))));
}

function assumptions(assumed) {
  const first = [...assumed].sort((a, b) => b.alternatives.length - a.alternatives.length);
  return assumed.length > 0 && fold("assumed", ["Assumed", h("small", {}, `${counted(assumed.length, "default")} of ours, not official`)],
    list(first.map(({ name, value, text, alternatives }) => [
      h("code", {}, name), value != null && ` = ${value}`, h("br"), h("small", {}, text),
      alternatives.length > 0 && readingButtons(name, "assumed"),
    ]), "entries"));
}

function actions(answer) {
  const button = (id, text, onclick) => h("button", { id, onclick }, text);
  const open = (text) => () => act(() => openText(text, state.name));
  return h("div", { class: "row" },
    answer.about && answer.text && [
      button("save-answer", "Save the answer", () => download(`${stem()}-answer.yaml`, answer.text)),
      button("open-answer", "Open as the file", open(answer.text)),
    ],
    answer.after && button("continue", "Continue from the end", open(answer.after)),
    !answer.about && seen.view.question.play > 0 && button("drop-play", "Remove the play", () => edit(() => ({ play: null, expect: null }))),
    answer.picture && button("save-picture", "Save the picture", () => download(`${stem()}.svg`, answer.picture, "image/svg+xml")));
}

function whole(answer) {
  if (answer.error) return h("div", { id: "status", class: "notice bad", "data-status": "error" }, complaint(answer.error));
  const { result, steps, about } = answer;
  return [
    result.title && h("h2", { id: "answer-title" }, result.title),
    (about || seen.view.question.play > 0 || steps.length > 1) && verdict(answer),
    figures(result.values, about?.question),
    steps.length > 0 && h("div", { id: "step" }),
    schedule(result.schedule ?? []),
    otherClinics(result.options ?? []),
    ledger(result.ledger),
    assumptions(result.assumed),
    result.notes.length > 0 && h("div", { id: "notes" }, h("h3", {}, "Notes"), list(result.notes)),
    actions(answer),
  ];
}

let painted = { answer: null, version: 0, step: null };

onChange(() => {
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

// Answers a rules question, searches the rulings, and flips readings.

import { $, button, capital, counted, fillOnce, h, list, toggle } from "./dom.js";
import { search } from "./search.js";
import { act, api, inTurn, onChange, openText, seen, setValue, state, update } from "./store.js";

const MOST_RULES = 30;
const TYPING_MS = 250;
let asked = null;
let timer = null;

const inForce = (setting) => seen.view?.rules[setting.id] ?? setting.yours ?? setting.default;

/** A button for each reading of an open rule. `where` keeps their ids apart. */
export function readingButtons(id, where) {
  const setting = seen.settings.find((other) => other.id === id);
  return setting?.options.length > 0 && h("div", { class: "chips", role: "group", "aria-label": `Reading of ${id}` },
    setting.options.map((option, index) => toggle(
      `${where}-${id}-${option}`, option === inForce(setting), () => setValue(id, option),
      setting.meanings[index], option === setting.default && h("small", {}, "ours"))));
}

const rule = (entry, where) => [
  h("code", {}, entry.id), entry.default != null && !entry.options.length && ` = ${inForce(entry)}`, " ",
  h("span", { class: `standing ${entry.yours == null ? entry.standing : ""}` }, entry.yours == null ? entry.standing : "your box"),
  h("p", {}, entry.text, " ", h("small", {}, entry.source)),
  readingButtons(entry.id, where),
];

function meaning(id, value) {
  const setting = seen.settings.find((other) => other.id === id);
  return setting.meanings[setting.options.indexOf(value)] ?? `${id} is ${value}`;
}

function played({ readings, outcome }) {
  const under = Object.entries(readings).map(([id, value]) => `If ${meaning(id, value)}`).join(". ");
  const chosen = Object.entries(readings).every(([id, value]) => inForce(seen.settings.find((s) => s.id === id)) === value);
  return h("tr", { class: chosen && "in-force" }, h("th", {}, under || "The referee finds", under && chosen && " ✓"), h("td", {}, capital(outcome)));
}

const opener = (name, scenario, label) => h("button", {
  id: `open-${name}`,
  onclick: () => act(async () => {
    await openText(scenario, `${name}.yaml`);
    $("side").scrollIntoView({ block: "nearest" });
  }),
}, label);

const cited = (rules, where) => h("ul", { class: "entries" }, rules.map((entry) => h("li", {}, rule(entry, where))));

/** Showing it leaves the open file alone, since a question often comes up in the middle of a game. */
const worked = ({ name, setting, play, cases, also, scenario }) => [
  h("h4", {}, "Example"),
  list([...setting, ...(play.length ? [`Play: ${play.join("; ")}`] : [])], "example"),
  h("table", {}, [...cases, ...also].map(played)),
  h("div", { class: "row" },
    button(`picture-${name}`, () => search("the example", { question: "check", text: scenario }, false), "Show the picture"),
    opener(name, scenario, "Open it as the file")),
];

const ruling = (found) => h("article", {},
  h("h3", {}, found.question),
  h("p", {}, found.answer),
  cited(found.rules, found.name),
  worked(found));

const answered = (answer, rules, example) => h("article", { id: "ruled" },
  h("h3", {}, answer.question),
  h("p", {}, answer.text, " ", h("span", { class: `standing ${answer.standing}` }, answer.standing)),
  cited(rules.filter((entry) => answer.rules.includes(entry.id)), example?.name ?? "cited"),
  example && worked(example));

function heading({ question }) {
  const onclick = () => {
    state.fields.words = question;
    $("words").value = question;
    $("words").focus();
    update();
  };
  return h("li", {}, h("button", { class: "link", onclick }, question));
}

function results({ answer, has_example: hasExample, scenario, rulings, more_rulings: more, rules, words }) {
  const listed = words.length ? rules.filter((entry) => !answer?.rules.includes(entry.id)).slice(0, MOST_RULES) : [];
  return [
    answer && answered(answer, rules, hasExample ? rulings[0] : null),
    rulings.slice(hasExample ? 1 : 0).map(ruling),
    more.length > 0 && [words.length > 0 && h("h3", {}, "Related questions"), h("ul", { class: "entries" }, more.map(heading))],
    scenario && opener("my-case", scenario, "Set your case up, for the referee to judge"),
    listed.length > 0 && [h("h3", {}, "Rules"), cited(listed, "rule")],
  ];
}

function summary({ answer, lacking, scenario, rulings, more_rulings: more, rules, words, notes }) {
  if (answer || lacking || (scenario && !rulings.length && (more.length || words.length > 2))) return notes.join(" ");
  const n = rulings.length + more.length;
  if (!n && !rules.length) return "Nothing found. Try fewer words.";
  const cut = rules.length > MOST_RULES ? ` (the first ${MOST_RULES} are shown)` : "";
  return `${counted(n, "ruling")}${words.length ? ` and ${counted(rules.length, "rule")}${cut}` : ""}. ${notes.join(" ")}`;
}

onChange(() => {
  if (state.tab !== "rulings" || !seen.start) return;
  const expansions = $("tonight").checked ? seen.view?.expansions ?? [] : [];
  const request = { words: state.fields.words ?? "", box: state.box, expansions };
  if (JSON.stringify(request) !== asked) {
    clearTimeout(timer);
    timer = setTimeout(() => inTurn(async () => { seen.found = await api("rules", request); }), asked ? TYPING_MS : 0);
    asked = JSON.stringify(request);
  }
  if (!seen.found) return;
  $("found-count").textContent = summary(seen.found);
  fillOnce($("found"), [seen.found, state.box, seen.view?.rules], () => results(seen.found));
});

$("tonight").addEventListener("change", () => update());

// Searches the rulings, and flips readings.

import { $, counted, fillOnce, h, toggle } from "./dom.js";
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
    setting.options.map((option) => toggle(
      `${where}-${id}-${option}`, option === inForce(setting), () => setValue(id, option),
      String(option), option === setting.default && h("small", {}, "ours"))));
}

const rule = (entry, where) => [
  h("code", {}, entry.id), entry.default != null && !entry.options.length && ` = ${inForce(entry)}`, " ",
  h("span", { class: `standing ${entry.standing}` }, entry.standing),
  h("p", {}, entry.text, " ", h("small", {}, entry.source)),
  readingButtons(entry.id, where),
];

function played({ readings, status, values, reason }) {
  const under = Object.entries(readings).map((pair) => pair.join(" = ")).join(", ") || "With your values";
  const figures = Object.entries(values).map(([name, value]) => `${name} ${value}`).join(", ");
  const chosen = Object.entries(readings).every(([id, value]) => inForce(seen.settings.find((s) => s.id === id)) === value);
  return h("tr", { class: chosen && "in-force" }, h("th", {}, under, chosen && " ✓"), h("td", {}, status === "legal" ? figures || "legal" : `${status}: ${reason}`));
}

const ruling = (found) => h("article", {},
  h("h3", {}, found.question),
  h("p", {}, found.answer),
  h("table", {}, [...found.cases, ...found.also].map(played)),
  h("ul", { class: "entries" }, found.rules.map((entry) => h("li", {}, rule(entry, found.name)))),
  h("button", {
    id: `open-${found.name}`,
    onclick: () => act(async () => {
      await openText(found.scenario, `${found.name}.yaml`);
      $("side").scrollIntoView({ block: "nearest" });
    }),
  }, "Open this position"));

function heading({ name, question }) {
  const onclick = () => {
    state.fields.words = name;
    $("words").value = name;
    $("words").focus();
    update();
  };
  return h("li", {}, h("button", { class: "link", onclick }, question));
}

function results({ rulings, more_rulings: more, rules, words }) {
  const listed = words.length ? rules.slice(0, MOST_RULES) : [];
  return [
    rulings.map(ruling),
    more.length > 0 && [rulings.length > 0 && h("h3", {}, "More rulings"), h("ul", { class: "entries" }, more.map(heading))],
    listed.length > 0 && [h("h3", {}, "Rules"), h("ul", { class: "entries" }, listed.map((entry) => h("li", {}, rule(entry, "rule"))))],
  ];
}

function summary({ rulings, more_rulings: more, rules, words, notes }) {
  const n = rulings.length + more.length;
  if (!n && !rules.length) return "Nothing found. Try fewer words.";
  const cut = rules.length > MOST_RULES ? ` (the first ${MOST_RULES} are shown)` : "";
  return `${counted(n, "ruling")}${words.length ? ` and ${counted(rules.length, "rule")}${cut}` : ""}. ${notes.join(" ")}`;
}

onChange(() => {
  if (state.tab !== "rulings" || !seen.start) return;
  const request = { words: state.fields.words ?? "", box: state.box };
  if (JSON.stringify(request) !== asked) {
    clearTimeout(timer);
    timer = setTimeout(() => inTurn(async () => { seen.found = await api("rules", request); }), asked ? TYPING_MS : 0);
    asked = JSON.stringify(request);
  }
  if (!seen.found) return;
  $("found-count").textContent = summary(seen.found);
  fillOnce($("found"), [seen.found, state.box, seen.view?.rules], () => results(seen.found));
});

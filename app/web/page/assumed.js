// What an answer assumed, the weightiest first, each with a field to correct it.

import { amount, button, capital, counted, fold, h, list } from "./dom.js";
import { boxField, written } from "./fields.js";
import { seen, tell } from "./store.js";

const SHOWN = 6;
const CHANGES = { legality: "decides what is legal", "best play": "changes the best play", values: "changes the figures" };
const settingOf = (name) => seen.settings.find(({ id }) => id === name);

/** How many dollars, points and units of time a rule moves in the ledger. */
const weight = (lines, name) => lines.filter(({ rule }) => rule === name).reduce((sum, { amount }) => sum + Math.abs(amount), 0);

function entry(where, { name, text, changes, trials = [], where: printed }) {
  const setting = settingOf(name);
  const noted = (value) => tell(value === "" ? `Your box no longer gives ${name}.` : `Your box now has ${name}: ${written(value)}.`);
  const effect = ({ value, effect: words }) => h("small", { class: "trial" },
    setting?.options.includes(value) ? `If ${setting.meanings[setting.options.indexOf(value)]}` : `At ${value}`, `: ${words}.`);
  return h("label", { class: "setting" },
    h("span", {}, changes && h("b", { class: "trial" }, capital(CHANGES[changes])), text, trials.map(effect), h("code", {}, name, printed && `; see ${printed}`)),
    setting ? boxField(`${where}-${name}`, setting, noted) : h("small", {}, "cannot be changed"));
}

function ranking({ ledger: lines, matters, untried }) {
  if (!matters) return `${lines.length ? "Those that move the most in the ledger come first. " : ""}Enter what your own box says.`;
  const skipped = untried.length ? ` There was no time to try ${untried.length} of them.` : "";
  return `${matters.length || "None"} of them changed this answer when tried otherwise.${skipped}`;
}

export const ledger = (id, lines) => lines.length > 0 && fold(id, "Ledger", h("table", { class: "ledger" }, lines.map((line) => h("tr", {},
  h("td", {}, line.step === "end" ? "End" : `R${line.round}`), h("th", {}, amount(line.account, line.amount)),
  h("td", {}, line.text, " ", h("small", {}, `${line.rule}, ${line.standing}`))))));

/** `tryEach` asks the question again, to find out what each assumption changes. */
export function assumptions(result, where, tryEach) {
  const { assumed, ledger: lines, matters } = result;
  const rank = ({ name, alternatives }) => (settingOf(name) ? weight(lines, name) + (alternatives.length ? 0.5 : 0) : -1);
  const others = assumed.filter(({ name }) => !matters?.some((matter) => matter.name === name)).sort((a, b) => rank(b) - rank(a));
  const entries = [...(matters ?? []), ...others].map((found) => entry(where, found));
  const shown = matters?.length ?? SHOWN;
  return entries.length > 0 && fold(where, ["Assumed", h("small", {}, `${counted(entries.length, "default")} of ours, not official`)],
    h("div", { class: "row spread" }, h("p", { class: "hint" }, ranking(result)), !matters && tryEach && button("what-matters", tryEach, "Find out which matter")),
    list(entries.slice(0, shown), "entries"),
    entries.length > shown && fold(`${where}-rest`, `The other ${entries.length - shown}`, list(entries.slice(shown), "entries")));
}

// The file's own buttons, and what happens when the page loads.

import "./frame.js";
import "./board.js";
import "./inspector.js";
import "./card.js";
import "./rulings.js";
import "./answer.js";
import "./play-turn.js";
import "./play-boards.js";
import "./play-moves.js";
import "./review.js";
import "./puzzles.js";
import { addToBox } from "./box.js";
import { $, capital, counted, download, fill, h } from "./dom.js";
import { keep } from "./kept.js";
import { search } from "./search.js";
import { homeOf } from "./start.js";
import { EMPTY, act, api, inTurn, openText, readBox, remember, seen, state, tell, undo, update } from "./store.js";

const TYPING_MS = 300;
const on = (id, event, listener) => $(id).addEventListener(event, listener);

async function open(text, name) {
  await openText(text, name);
  if (state.tab !== "file") state.tab = homeOf();
}

let typing = null;
on("text", "input", () => {
  if (!typing) remember();
  Object.assign(state, { text: $("text").value, side: "now", step: 0, at: null });
  keep();
  clearTimeout(typing);
  typing = setTimeout(stopTyping, TYPING_MS);
});
on("text", "blur", () => typing && stopTyping());

function stopTyping() {
  clearTimeout(typing);
  typing = null;
  inTurn();
}

/** The copy holds the box's values, or it would give other answers elsewhere. It is saved even if that fails. */
async function save() {
  const { text, box } = state;
  const copy = box ? await api("saved", { text, box }).catch(() => ({ text, failed: true })) : { text };
  download(state.name.replace(/\.json$/i, ".yaml"), copy.text);
  if (copy.added) tell(`The saved file also holds ${counted(copy.added, "value")} from your box.`);
  if (copy.failed) tell("Your box's values could not be put in the saved file. Save them under Box.");
  if (state.branches.length) tell("The saved file has the line on the board. The other lines stay in this browser.");
}

on("open", "click", () => $("open-file").click());
on("open-file", "change", ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  act(async () => {
    const { text, is_box: isBox } = await api("decode", file).finally(() => { target.value = ""; });
    await (isBox ? addToBox(text, file.name) : open(text, file.name));
  });
});
on("save", "click", () => act(save));
on("undo", "click", undo);
on("examples", "change", ({ target: { value } }) => value && act(async () => open((await api(`examples/${value}`)).text, `${value}.yaml`)));
on("examples", "blur", ({ target }) => { target.value = ""; });
on("check", "click", () => search("the verdict", { question: "check" }));
on("check-readings", "click", () => search("the verdict", { question: "check", readings: true }));
on("prove", "click", () => search("a proof", { question: "prove" }));

inTurn(async () => {
  const start = await api("start");
  $("examples").append(...start.examples.map(([folder, names]) =>
    h("optgroup", { label: capital(folder) }, names.map((name) => h("option", {}, name)))));
  fill($("goal"), start.goals.map(({ id, title, supported }) =>
    h("option", { value: id, disabled: !supported }, title, !supported && " (needs the 3rd Extension)")));
  $("new-goal").append(...start.goals.filter(({ supported }) => supported).map(({ id, title }) => h("option", { value: id }, title)));
  const cards = start.examples.find(([folder]) => folder === "cards")[1];
  for (const id of ["new-card", "example-card"]) $(id).append(h("optgroup", { label: "Our own examples, not official" }, cards.map((name) => h("option", {}, name))));
  const { lost } = await readBox(state.box, { salvage: true }); // another release may have had other settings
  if (lost.length) tell(`These values of your box can no longer be read, and are left out: ${lost.join("; ")}.`);
  seen.start = start;
  state.text ??= EMPTY;
  if (start.launch === state.launch) return;
  state.launch = start.launch;
  if (start.box !== null) await addToBox(start.box, "The server's rules file", state.servedBox ?? "");
  state.servedBox = start.box ?? state.servedBox;
  if (start.text === null || start.text === state.text) return;
  const [before, told] = [state.text, seen.told];
  await open(start.text, start.name);
  seen.told = told;
  if (before !== EMPTY) tell(`${start.name} is open. The file that was open before is kept under New.`);
});
update();

// The values in the user's own box, grouped by where they are printed.

import { $, capital, counted, download, fillOnce, h, sync } from "./dom.js";
import { boxField, written } from "./fields.js";
import { act, api, onChange, readBox, remember, seen, state, tell } from "./store.js";

const BASE = "Base game";
const PARTS = "Parts of the expansions";
const READINGS = "Readings to agree on";
const SINGLE = "Single components, and an uneven time track";
const STATED = "Values that a source states";

function where({ id, standing, source, options, default: ours }) {
  const part = seen.printed.find(([, ids]) => ids.includes(id));
  if (part) return capital(part[0]);
  if (ours === null) return SINGLE;
  if (standing !== "assumed") return STATED;
  return options.length && !source.startsWith("see ") ? READINGS : PARTS;
}

function row(setting) {
  const field = boxField(`setting-${setting.id}`, setting);
  return h("label", { class: "setting" }, h("span", {}, setting.expansion !== BASE && h("strong", {}, `${setting.expansion}: `),
    setting.text, " ", h("code", {}, setting.id, where(setting) === PARTS && setting.source && `; ${setting.source}`)), field);
}

function groups(settings, open) {
  const weightiest = seen.printed.flatMap(([, ids]) => ids);
  const ranked = [...settings].sort((a, b) => weightiest.indexOf(a.id) - weightiest.indexOf(b.id));
  const names = [...seen.printed.map(([name]) => capital(name)), SINGLE, PARTS, READINGS, STATED].filter((name) => settings.some((s) => where(s) === name));
  if (!names.length) return h("p", { class: "hint" }, "No value has these words.");
  return names.map((name) => h("details", { open, "data-group": name },
    h("summary", {}, name, h("small")), ranked.filter((setting) => where(setting) === name).map(row)));
}

onChange(() => {
  if (state.tab !== "box" || !seen.settings.length) return;
  const words = (state.fields["box-filter"] ?? "").toLowerCase().split(" ").filter(Boolean);
  const settings = seen.settings.filter((s) => words.every((w) => `${s.id} ${s.text} ${s.expansion}`.toLowerCase().includes(w)));
  fillOnce($("settings"), words, () => groups(settings, words.length > 0));
  for (const setting of settings) sync($(`setting-${setting.id}`), written(setting.yours));
  for (const fold of $("settings").querySelectorAll("details")) {
    const inside = settings.filter((setting) => where(setting) === fold.dataset.group);
    fold.querySelector("small").textContent = `${inside.filter((s) => s.yours != null).length} of ${inside.length} entered`;
  }
});

/** Adds a rules file's values to the box. Those that it gave `before` stay as the page has them. */
export async function addToBox(text, name, before = "") {
  const old = { ...state };
  const { added, replaced } = await readBox(state.box, { add: text, before }).catch((error) => {
    throw { ...error, cause: `${name} was not read: ${error.cause}` };
  });
  if (state.box !== old.box) remember(old);
  if (added || replaced.length || !before) {
    tell(`${name} added ${counted(added, "value")} to your box.`, replaced.length > 0 && `It changed ${replaced.join("; ")}.`);
  }
}

$("save-box").addEventListener("click", () => act(() => download("clinic-rules.yaml", seen.boxFile)));
$("open-box").addEventListener("click", () => $("open-box-file").click());
$("open-box-file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  if (file) {
    act(async () => {
      const { text } = await api("decode", file).finally(() => { target.value = ""; });
      await addToBox(text, file.name);
    });
  }
});

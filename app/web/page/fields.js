// Fields that the server may refuse. A refused value stays in its field, with the reason, until it is mended.

import { $, capital, h } from "./dom.js";
import { act, afterChange, setValueNow, state } from "./store.js";

export const typed = (field) => (/^-?\d{1,9}$/.test(field.value) ? Number(field.value) : field.value);
export const written = (value) => (Array.isArray(value) ? value.join(", ") : value);

export function enter({ id, value }, task, ofTheBox = false) {
  act(async () => {
    const { [id]: _, ...others } = state.refused;
    try {
      await task();
      state.refused = others;
    } catch (error) {
      if (error instanceof Error) throw error;
      state.refused = { ...others, [id]: { value, ofTheBox, why: `${capital(error.cause)}. ${error.suggestion ?? ""}` } };
    }
  });
}

/** The field for one value of the user's box. */
export function boxField(id, setting, then = () => {}) {
  const onchange = ({ target }) => {
    const numbers = target.value.split(/[\s,;/[\]]+/).filter(Boolean);
    const value = target.tagName === "INPUT" && numbers.length > 1 && numbers.every((n) => /\d$/.test(n)) ? numbers : typed(target);
    enter(target, () => setValueNow(setting.id, value).then(() => then(value)), true);
  };
  const ours = setting.default === null ? "not given" : `ours: ${setting.meanings[0] ?? setting.default}`;
  return setting.options.length
    ? h("select", { id, onchange }, h("option", { value: "" }, ours), setting.options.map((option, i) => h("option", { value: option }, setting.meanings[i])))
    : h("input", { id, onchange, placeholder: ours });
}

afterChange(() => {
  for (const note of document.querySelectorAll(".refusal")) {
    if (note.textContent === state.refused[note.dataset.of]?.why) continue;
    Object.assign($(note.dataset.of), { ariaInvalid: null });
    note.remove();
  }
  for (const [id, { value, why }] of Object.entries(state.refused)) {
    const field = $(id);
    if (!field) continue;
    if (field.tagName === "INPUT" && field !== document.activeElement) field.value = value;
    if (field.ariaInvalid) continue;
    field.ariaInvalid = "true";
    field.after(h("span", { class: "refusal", role: "alert", "data-of": id }, why));
  }
});

// Elements are only ever built from nodes and text, so nothing that a user typed can become markup.

export const $ = (id) => document.getElementById(id);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const pair of Object.entries(value ?? {})) element.style.setProperty(...pair);
    else if (name.startsWith("aria-") ? value != null : value || value === 0 || value === "") {
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
    }
  }
  element.append(...present(children));
  return element;
}

export const h = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);
export const drawn = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replaces what an element holds. The keyboard's place, and which folds are open, survive by id. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  const open = [...parent.querySelectorAll("details[open][id]")].map((fold) => fold.id);
  parent.replaceChildren(...present(children));
  for (const id of open) $(id)?.setAttribute("open", "");
  if (focused && focused !== parent) {
    ($(focused.id) ?? parent.querySelector("button:enabled"))?.focus({ preventScroll: true });
  }
}

let clicked = null;
addEventListener("click", (event) => { clicked = event.detail ? event.target.closest("button[id]")?.id : null; }, true);
for (const name of ["wheel", "touchmove", "keydown"]) addEventListener(name, () => { clicked = null; }, { capture: true, passive: true });

/** Repaints, and scrolls so that the button last clicked is still under the pointer for a second click. */
export function steadily(paint) {
  const top = () => $(clicked)?.getClientRects()[0]?.top;
  const before = top();
  paint();
  const moved = top() - before;
  if (!moved || $(clicked).closest(".unsteady")) return;
  document.body.style.minHeight = `${scrollY + moved + innerHeight}px`;
  scrollBy(0, moved);
}

const signatures = new WeakMap();

/** As `fill`, but only when `signature` changes: a field must not be rebuilt while someone types in it. */
export function fillOnce(parent, signature, make) {
  const text = JSON.stringify(signature);
  if (signatures.get(parent) !== text) fill(parent, make());
  signatures.set(parent, text);
}

/** Shows a value in a field, unless someone is typing there. */
export function sync(field, value) {
  if (field !== document.activeElement || field.tagName === "SELECT") field.value = value ?? "";
}

export function options(select, pairs, value) {
  fillOnce(select, pairs, () => pairs.map(([name, text]) => h("option", { value: name }, text)));
  select.value = value;
}

export const toggle = (id, pressed, onclick, ...content) =>
  h("button", { id, class: "chip", "aria-pressed": pressed, onclick }, content);

export const button = (id, onclick, ...content) => h("button", { id, onclick }, content);
export const fold = (id, name, ...content) => h("details", { id }, h("summary", {}, name), content);
export const list = (items, kind) => items.length > 0 && h("ul", { class: kind }, items.map((item) => h("li", {}, item)));
export const classes = (wanted) => Object.keys(wanted).filter((name) => wanted[name]).join(" ");
export const signed = (n, unit = "") => `${n < 0 ? "−" : "+"}${unit}${Math.abs(n)}`;
export const number = (n, unit = "") => signed(n, unit).replace("+", "");
export const amount = (account, n) => (account === "money" ? signed(n, "$") : `${signed(n)} ${account}`);

export const toggled = (list, item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

export const icon = (path) =>
  drawn("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": true }, drawn("path", { d: path }));

export const token = ({ shape, fill: colour, ink, letters }) =>
  drawn("svg", { class: "token", viewBox: "-12 -13 24 25", "aria-hidden": true },
    drawn("path", { d: shape, fill: colour }),
    drawn("text", { y: 6, fill: ink, "font-size": letters.length > 1 ? 9.5 : 11 }, letters));

/** Where an arrow key leads in a grid of `count` cells, or undefined for any other key. */
export function stepped(key, at, columns, count) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  if (step) return at + step >= 0 && at + step < count ? at + step : at;
}

export function download(name, text, type = "text/yaml") {
  const address = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}

export function complaint({ cause, suggestion, line }) {
  const where = line ? `Line ${line}: ` : "";
  return h("p", {}, h("strong", {}, capital(`${where}${cause}.`)), " ", suggestion);
}

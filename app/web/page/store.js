// The file's text is the one truth. The server reads it and edits it; the browser keeps it.

import { steadily } from "./dom.js";
import { keep, pull, state } from "./kept.js";

export { state };
export const EMPTY = "format: 1\ntitle: My clinic\n";
const UNDO_STEPS = 50;
const SHELF = 12;
const UNDER_WAY = /^play:[^]*\b(next|draw)\b/m;

/** What the server last said, and what the page has to tell. */
export const seen = {
  start: null, view: null, now: null, game: null, unreadable: null, unplayable: null,
  settings: [], printed: [], boxFile: "", found: null, trouble: null, told: null,
};

const painters = [[], []];
export const onChange = (paint) => painters[0].push(paint);
export const afterChange = (paint) => painters[1].push(paint);

export function update(changes = {}) {
  Object.assign(state, changes);
  if (!keep()) seen.trouble = { cause: "this browser will not keep your work", suggestion: "Save before you reload." };
  steadily(() => painters.flat().forEach((paint) => paint()));
}

/** Says what was done that the user might not notice. */
export function tell(...sentences) {
  seen.told = [seen.told, ...sentences].filter(Boolean).join(" ") || null;
}

/** Asks the server. A refusal is thrown as `{cause, suggestion, line}`. */
export async function api(path, body) {
  const json = body !== undefined && !(body instanceof Blob);
  let reply;
  try {
    const response = await fetch(`/api/${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: json ? { "Content-Type": "application/json" } : {},
      body: json ? JSON.stringify(body) : body,
    });
    reply = { ok: response.ok, status: response.status, data: await response.json() };
  } catch {
    throw { cause: "the server does not answer", suggestion: "Start it again; your work is kept.", away: true };
  }
  if (!reply.ok) throw { ...reply.data.error, status: reply.status };
  return reply.data;
}

let queue = Promise.resolve();
let waiting = 0;

async function attempt(task) {
  try {
    await task();
  } catch (error) {
    if (error instanceof Error) reportError(error);
    seen.trouble = error instanceof Error ? { cause: `the page has a bug: ${error.message}` } : error;
  }
}

/** Runs tasks in the order asked, so that quick clicks each build on the one before. */
export function inTurn(task = () => {}) {
  waiting += 1;
  document.body.ariaBusy = "true";
  queue = queue.then(async () => {
    pull();
    await attempt(task);
    keep();
    await attempt(refresh);
    waiting -= 1;
    document.body.ariaBusy = String(waiting > 0);
    update();
  }).catch(reportError);
}

/** As `inTurn`, for something that the user did: it clears the last message. */
export const act = (task) => inTurn(() => { Object.assign(seen, { trouble: null, told: null }); return task(); });

/** Changes where this tab is looking, and fetches what is to be seen there. */
export function look(changes) {
  update(changes);
  inTurn();
}

addEventListener("storage", () => pull() && inTurn());

/** What `seen` was fetched for. */
const loaded = { box: null, view: null, game: null };
const keyOf = (...more) => JSON.stringify([state.text, state.box, ...more]);

export async function loadView() {
  const key = keyOf(state.seat);
  if (loaded.view === key) return;
  try {
    const { view, now } = await api("view", { text: state.text, box: state.box, seat: state.seat });
    Object.assign(seen, { view, now, unreadable: null });
  } catch (error) {
    if (error.away) throw error;
    seen.unreadable = error;
  }
  loaded.view = key;
}

/** Shows a game that the server sent for the open file. */
export function showGame(game) {
  state.at = game.at < game.line.length ? game.at : null;
  Object.assign(seen, { game, unplayable: null });
  loaded.game = keyOf(state.at);
}

/** The part of a request that says which position is on the board. */
export const onTheBoard = () => ({ text: state.text, box: state.box, ...(state.at !== null && { at: state.at }) });

export async function loadGame() {
  const key = keyOf(state.at);
  if (loaded.game === key) return;
  try {
    const { game } = await api("game", onTheBoard());
    if (key === keyOf(state.at)) showGame(game);
  } catch (error) {
    if (error.away) throw error;
    Object.assign(seen, { game: null, unplayable: error });
    loaded.game = key;
  }
}

async function refresh() {
  if (!seen.start || state.text === null) return;
  if (loaded.box !== state.box) await readBox(state.box);
  if (state.tab === "play") await loadGame();
  else if (state.tab !== "start" && state.tab !== "puzzles") await loadView();
}

export function remember({ text, name, box, branches, puzzle } = state) {
  if (text !== null) state.undo = [...state.undo, { text, name, box, branches, puzzle }].slice(-UNDO_STEPS);
}

async function change(changes) {
  const before = state.text;
  const { text, view, now } = await api("view", { text: before, box: state.box, seat: state.seat, changes });
  if (state.text !== before) return; // typed over meanwhile
  state.text = text;
  Object.assign(seen, { view, now, unreadable: null });
  loaded.view = keyOf(state.seat);
}

/** Sets keys of the file. `changes` is called with the view of the file as it is by then. */
export async function editNow(changes) {
  await loadView();
  const before = { ...state };
  try {
    await change(changes(seen.view));
  } catch (error) {
    throw error.line || error.file ? { cause: `not changed: ${error.cause}`, suggestion: error.suggestion } : error;
  }
  remember(before);
  Object.assign(state, { side: "now", step: 0 });
}

export const edit = (changes) => act(() => editNow(changes));

/** Makes this the open file. The one before goes on the shelf, where no number of later steps loses it. */
export function replaceFile(text, name, more = {}) {
  const { branches, puzzle, review } = state;
  const before = [null, EMPTY, text].includes(state.text) ? [] : [{ text: state.text, name: state.name, branches, puzzle, review }];
  if (before.length && UNDER_WAY.test(state.text)) tell("The game that was open is kept under New.");
  remember();
  state.shelf = [...before, ...state.shelf.filter((file) => file.text !== text && file.text !== state.text)].slice(0, SHELF);
  state.refused = Object.fromEntries(Object.entries(state.refused).filter(([, refusal]) => refusal.ofTheBox));
  Object.assign(state, {
    text, name, side: "now", step: 0, floor: 0, place: "A1", seat: "", layoutAim: null, dealt: 0, at: null,
    branches: [], puzzle: null, review: null, ...more,
  });
}

/** An expansion's name as its box prints it. */
export const titles = (names) => names.map((name) => seen.start.expansions.find((page) => page.name === name)?.title ?? name).join(", ");

export async function openText(text, name) {
  replaceFile(text, name);
  await loadView();
  if (seen.unreadable) state.tab = "file";
  else state.fields.keep = seen.view.question.about_layout || Boolean(seen.view.card);
}

export async function readBox(box, more = {}) {
  const reply = await api("box", { box, ...more });
  loaded.box = state.box = reply.box;
  Object.assign(seen, { settings: reply.settings, printed: reply.printed, boxFile: reply.file });
  return reply;
}

/** Sets one of the user's own values. The file's `rules:` would win, so it follows if it names the setting. */
export async function setValueNow(id, value) {
  await loadView();
  const before = { ...state };
  await readBox(state.box, { changes: { [id]: value } }).catch((error) => { throw { ...error, line: null }; });
  remember(before);
  if (seen.unreadable || !(id in seen.view.rules)) return;
  const { [id]: _, ...others } = seen.view.rules;
  await change({ rules: value === "" ? others : { ...others, [id]: value } });
  tell(`The open file also gave ${id}, so it changed there too.`);
}

export const setValue = (id, value) => act(() => setValueNow(id, value));

export const undo = () => act(() => {
  if (!state.undo.length) return;
  const { box, name } = state;
  const [last, undone] = [state.undo.at(-1), state.undo.slice(0, -1)];
  Object.assign(state, { branches: [], puzzle: null }, last, { undo: undone, side: "now", step: 0, at: null });
  if (box !== state.box) tell("Your box is as it was before.");
  if (name !== state.name) tell(`${state.name} is open again.`);
});

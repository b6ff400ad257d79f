// The file's text is the one truth. The server reads it and edits it; the browser keeps it.

const STORED = "clinic-solver";
const UNDO_STEPS = 50;

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORED));
  } catch {
    return null;
  }
}

/** What a reload keeps. */
export const state = {
  text: null, name: "clinic.yaml", box: "", undo: [], launch: null,
  tab: "clinic", floor: 0, place: "A1", service: "psychiatry", layoutAim: null, fields: {},
  side: "now", step: 0, enlarged: false, search: null, answer: null,
  ...stored(),
};

/** What the server last said. */
export const seen = {
  start: null, view: null, now: null, unreadable: null, trouble: null, settings: [], boxFile: "", found: null,
};

export function keep() {
  for (const kept of [state, { ...state, answer: null, undo: [] }]) {
    try {
      return localStorage.setItem(STORED, JSON.stringify(kept));
    } catch {
      // Storage is full or forbidden: the file matters most, so try again with less.
    }
  }
  seen.trouble = { cause: "this browser will not keep your work", suggestion: "Save before you reload." };
}

const painters = [];
export const onChange = (paint) => painters.push(paint);

export function update(changes = {}) {
  Object.assign(state, changes);
  keep();
  for (const paint of painters) paint();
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
    reply = { ok: response.ok, data: await response.json() };
  } catch {
    throw { cause: "the server does not answer", suggestion: "Run clinic serve again; your work is kept.", away: true };
  }
  if (!reply.ok) throw reply.data.error;
  return reply.data;
}

let queue = Promise.resolve();
let waiting = 0;

/** Runs tasks in the order asked, so that quick clicks each build on the one before. */
export function inTurn(task) {
  waiting += 1;
  document.body.ariaBusy = "true";
  queue = queue.then(async () => {
    try {
      await task();
    } catch (error) {
      if (error instanceof Error) reportError(error);
      seen.trouble = error instanceof Error ? { cause: `the page has a bug: ${error.message}` } : error;
    }
    waiting -= 1;
    document.body.ariaBusy = String(waiting > 0);
    update();
  }).catch(reportError);
}

/** As `inTurn`, for something that the user did: it clears the last complaint. */
export const act = (task) => inTurn(() => { seen.trouble = null; return task(); });

export function remember({ text, name, box } = state) {
  if (text !== null) state.undo = [...state.undo, { text, name, box }].slice(-UNDO_STEPS);
}

export async function refresh() {
  try {
    const { view, now } = await api("view", { text: state.text, box: state.box });
    Object.assign(seen, { view, now, unreadable: null });
  } catch (error) {
    if (error.away) throw error;
    seen.unreadable = error;
  }
}

async function change(changes) {
  const before = state.text;
  const { text, view, now } = await api("view", { text: before, box: state.box, changes });
  if (state.text !== before) return; // typed over meanwhile
  state.text = text;
  Object.assign(seen, { view, now, unreadable: null });
}

/** Sets keys of the file. `changes` is called with the view that is current when its turn comes. */
export const edit = (changes) => act(async () => {
  const before = { ...state };
  try {
    await change(changes(seen.view));
  } catch (error) {
    throw error.line || error.file ? { cause: `not changed: ${error.cause}`, suggestion: error.suggestion } : error;
  }
  remember(before);
  Object.assign(state, { side: "now", step: 0 });
});

export async function openText(text, name) {
  remember();
  Object.assign(state, { text, name, side: "now", step: 0, floor: 0, place: "A1", layoutAim: null });
  await refresh();
  if (seen.unreadable) state.tab = "file";
  else state.fields.keep = seen.view.question.about_layout || Boolean(seen.view.card);
}

export async function readBox(box, changes = {}) {
  const reply = await api("box", { box, changes });
  state.box = reply.box;
  Object.assign(seen, { settings: reply.settings, boxFile: reply.file });
}

/** Sets one of the user's own values. The file's `rules:` would win, so it follows if it names the setting. */
export const setValue = (id, value) => act(async () => {
  const before = { ...state };
  await readBox(state.box, { [id]: value }).catch((error) => { throw { ...error, line: null }; });
  remember(before);
  if (seen.unreadable || !(id in seen.view.rules)) return refresh();
  const { [id]: _, ...others } = seen.view.rules;
  await change({ rules: value === "" ? others : { ...others, [id]: value } });
});

export const undo = () => act(async () => {
  Object.assign(state, state.undo.pop(), { side: "now", step: 0 });
  await readBox(state.box);
  await refresh();
});

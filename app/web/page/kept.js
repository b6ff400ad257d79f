// What the browser keeps, for the next visit and for other tabs at this address.

const STORED = "clinic-solver";

/** The user's work, which every tab shares. */
const WORK = {
  text: null, name: "clinic.yaml", box: "", undo: [], shelf: [], branches: [], puzzle: null, refused: {},
  launch: null, servedBox: null, search: null, answer: null, earlier: null, review: null,
};

/** Where one tab is looking. */
const OUTLOOK = {
  tab: "start", floor: 0, place: "A1", seat: "", service: "psychiatry", plan: "card", layoutAim: null, dealt: 0,
  fields: {}, side: "now", step: 0, enlarged: false, at: null,
};

function read() {
  try {
    return localStorage.getItem(STORED);
  } catch {
    return null;
  }
}

function parsed(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** The first release had a tab for solitaire. All else that it kept has the same name today. */
const migrated = (old) => (old.tab === "solitaire" ? { ...old, tab: "card", plan: "solitaire" } : old);

let known = read(); // the storage, as this tab last read or wrote it
export const state = { ...structuredClone({ ...WORK, ...OUTLOOK }), ...migrated(parsed(known)) };

/** Takes over what another tab has changed, so that writing cannot undo it. Tells whether there was any. */
export function pull() {
  const now = read();
  if (now === known || now === null) return false;
  const [base, theirs] = [{ ...WORK, ...parsed(known) }, parsed(now)];
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  const taken = Object.keys(WORK).filter((key) => key in theirs && !same(theirs[key], base[key]) && same(state[key], base[key]));
  for (const key of taken) state[key] = theirs[key];
  if (taken.includes("text")) state.at = null;
  known = now;
  return taken.length > 0;
}

/** False if the browser keeps nothing. When storage is full, the file and the box matter most. */
export function keep() {
  pull();
  const lighter = { ...state, earlier: null, undo: [] };
  for (const kept of [state, lighter, { ...lighter, answer: null }, { ...lighter, answer: null, shelf: [] }]) {
    try {
      const text = JSON.stringify(kept);
      localStorage.setItem(STORED, text);
      known = text;
      return true;
    } catch {
      // Try again with less.
    }
  }
  return false;
}

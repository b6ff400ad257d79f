// Starts a search, watches it, and stops it. A search outlives a reload, and a poll that fails.

import { $, capital } from "./dom.js";
import { act, api, onChange, seen, state, tell, update } from "./store.js";

const POLL_MS = 200;
const RETRY_MS = 1000;
const narrow = matchMedia("(max-width: 979px)");
const pause = (ms) => new Promise((resume) => { setTimeout(resume, ms); });

/** How a search ends, or null once it is no longer `wanted`. Only the server can say that it is gone. */
export async function ending(id, wanted, progress = () => {}) {
  while (wanted()) {
    const now = await api(`searches/${id}`).catch((error) => (error.status === 404 ? { error } : { away: true }));
    if (!(now.running || now.away)) return wanted() ? now : null;
    progress(now);
    await pause(now.away ? RETRY_MS : POLL_MS);
  }
  return null;
}

function paintProgress({ elapsed = 0, limit = 1, progress = "", stopped = false, away = false }) {
  const doing = stopped ? "Stopping; the best so far is kept." : capital(progress) || "Searching.";
  if (!away) $("progress").value = Math.min(elapsed / limit, 1);
  $("progress-text").textContent = away ? "The server does not answer. Trying again." : `${Math.floor(elapsed)} s. ${doing}`;
}

const sameQuestion = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** A search that fails, or is stopped with less than we had, leaves the last answer where it is. */
function receive({ answer, error, stopped }, about) {
  const proven = state.answer?.result?.status === "optimal" && sameQuestion(state.answer.about, about);
  if (error) seen.trouble = error;
  else if (stopped && (answer.result.status === "unknown" || proven)) {
    tell("The search was stopped before it found anything new.", state.answer && "The last answer is kept.");
  } else {
    const rounds = answer.steps.flatMap((step, i) => (step.round ? [i] : []));
    const step = about.question === "layout" ? Math.max(answer.steps.length - 1, 0) : rounds[0] ?? 0; // a layout opens finished
    $("announcement").textContent = "The answer is here.";
    return { side: "answer", step, answer: { ...answer, stopped, about }, earlier: state.answer };
  }
  return {};
}

let watched = null;

async function watch({ id, about }) {
  watched = id;
  const now = await ending(id, () => state.search?.id === id, paintProgress);
  if (!now) return;
  if ($("searching").contains(document.activeElement)) $("side").focus({ preventScroll: true });
  update({ search: null, ...receive(now, about) });
}

/** Asks in its turn, after any edits that are still on their way. `ofFile` is false if the file plays no part. */
export function search(name, request, ofFile = true) {
  act(async () => {
    const { text, box, seat } = state;
    const { id } = await api("searches", { text, box, seat, seconds: Number($("seconds").value), ...request });
    const about = { box, seat, text: ofFile ? text : null, question: request.question, name, request };
    paintProgress({});
    $("announcement").textContent = `Looking for ${name}.`;
    update({ search: { id, name, about } });
    $("stop").focus({ preventScroll: true });
    $("side").scrollIntoView({ block: narrow.matches ? "start" : "nearest" });
  });
}

export const askAgain = ({ name, request, text }, more = {}) => search(name, { ...request, ...more }, text !== null);

onChange(() => {
  $("searching").hidden = !state.search;
  $("searching-for").textContent = `Looking for ${state.search?.name}`;
  if (state.search && state.search.id !== watched) watch(state.search);
});

$("stop").addEventListener("click", () => act(() => state.search && api(`searches/${state.search.id}/stop`, {})));

// Starts a search, watches it, and stops it. A search outlives a reload.

import { $, capital } from "./dom.js";
import { act, api, onChange, seen, state, update } from "./store.js";

const POLL_MS = 250;
const narrow = matchMedia("(max-width: 979px)");

function paintProgress({ elapsed = 0, limit = 1, progress = "", stopped = false }) {
  $("progress").value = Math.min(elapsed / limit, 1);
  const doing = stopped ? "Stopping; the best so far is kept." : capital(progress) || "Searching.";
  $("progress-text").textContent = `${Math.floor(elapsed)} s. ${doing}`;
}

export async function watch() {
  const watched = state.search;
  if (!watched) return;
  let now;
  try {
    now = await api(`searches/${watched.id}`);
  } catch (error) {
    now = { error };
  }
  if (state.search !== watched) return;
  if (now.running) {
    paintProgress(now);
    setTimeout(watch, POLL_MS);
    return;
  }
  if ($("searching").contains(document.activeElement)) $("side").focus({ preventScroll: true });
  $("announcement").textContent = `The answer is here: ${now.answer?.result.status ?? "error"}.`;
  const answer = { ...now.answer, error: now.error, stopped: now.stopped, about: watched.about };
  const rounds = (answer.steps ?? []).flatMap((step, i) => (step.round ? [i] : []));
  const step = rounds.at(watched.about.question === "layout" ? -1 : 0) ?? 0; // a layout opens finished
  update({ search: null, side: "answer", step, answer });
}

/** `request` is called in its turn, after any edits that are still on their way. */
export function search(name, request) {
  act(async () => {
    const { text, box } = state;
    const asked = request();
    const { id } = await api("searches", { text, box, seconds: Number($("seconds").value), ...asked });
    const about = { box, text: asked.question === "solitaire" ? null : text, question: asked.question };
    paintProgress({});
    $("announcement").textContent = `Looking for ${name}.`;
    update({ search: { id, name, about } });
    $("stop").focus({ preventScroll: true });
    $("side").scrollIntoView({ block: narrow.matches ? "start" : "nearest" });
    watch();
  });
}

onChange(() => {
  $("searching").hidden = !state.search;
  $("searching-for").textContent = `Looking for ${state.search?.name}`;
  const needed = seen.start?.goals.find((goal) => goal.id === $("goal").value)?.expansions ?? [];
  $("goal-text").textContent = needed.length ? `This goal switches on: ${needed.join(", ")}.` : "";
});

$("stop").addEventListener("click", () => act(() => state.search && api(`searches/${state.search.id}/stop`, {})));

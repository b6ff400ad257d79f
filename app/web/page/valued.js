// A move that the engine has valued: its worth, its sentences and its reasons.

import { capital, counted, h, list, number } from "./dom.js";

export const PLACES = ["Best found", "Second", "Third"];
const LONG = 4; // sentences; a longer move is told by how it differs from the best

const sentencesOf = ({ summary }) => summary.split("; ");
const brief = (words) => capital(words.replace(/^move (.+) from (.+) to /, "$1: $2 → "));
const giveOrTake = (value, error) => [number(value), error > 0 && h("small", {}, ` ±${error}`)];

function without(sentences, others) {
  const left = [...others];
  return sentences.filter((words) => !left.includes(words) || !left.splice(left.indexOf(words), 1));
}

/** What a move has that the other lacks, for a line of a review. */
export function unlike(found, other) {
  const own = sentencesOf(found);
  const added = without(own, sentencesOf(other));
  if (own.length < LONG || added.length === own.length) return found.summary;
  return [...added, `${added.length ? "and " : "only "}${counted(own.length - added.length, "step")} that both share`].join("; ");
}

function played(found, best) {
  const [own, theirs] = [sentencesOf(found), sentencesOf(best)];
  const [added, dropped] = [without(own, theirs), without(theirs, own)];
  const changes = added.length + dropped.length;
  if (own.length < LONG || !changes || changes >= own.length) return list(own.map(brief), own.length < LONG ? "plain said" : "plain said long");
  return list([h("small", {}, "As the best, but:"), ...added.map(brief), ...dropped.map((words) => h("del", {}, h("span", { class: "unseen" }, "Not: "), brief(words)))], "plain said long");
}

function gap({ behind, behind_error: error }) {
  if (!behind) return null;
  const words = `${Math.abs(behind)} ${behind > 0 ? "behind" : "ahead"}`;
  return Math.abs(behind) > 2 * (error ?? Infinity) ? words : `${words}, which may be chance`;
}

export function valued(result, found, heading, action) {
  const goal = result.conditions.length > 0 && result.played_out && `Goal met in ${found.reached} of ${result.samples} deals`;
  return [
    h("div", { class: "row spread" }, h("h3", {}, heading), found.mean !== null && h("b", { class: "worth" }, giveOrTake(found.mean, found.error))),
    played(found, result.advice[0]),
    h("p", {}, h("small", {}, found.why)),
    h("div", { class: "row spread" }, h("span", {}, h("small", { class: "gap" }, gap(found)), goal && h("small", { class: "goal" }, goal)), action),
  ];
}

// The score pad, and the graph by round.

import { capital, drawn, h, number } from "./dom.js";

const INKS = ["#0a7480", "#c2410c", "#7239b3", "#4d7c0f"];
const [WIDE, HIGH, LEFT, RIGHT, TOP, BOTTOM] = [320, 170, 32, 30, 12, 22];

/** A line of one seat's pad says what it is for. Of several seats', it has the name of its rule. */
function reason({ rule, seats }) {
  const texts = new Set(Object.values(seats).flatMap((cell) => cell.for));
  if (texts.size === 1) return capital([...texts][0]);
  const [first] = texts;
  if (Object.values(seats).some((cell) => cell.for.length > 1)) return capital(`${first.replace(/ at \S+$/, "")}s`.replace(/ss$/, "s"));
  return capital(/^\d/.test(first) ? [...texts].sort().at(-1).replace(/^\d+ /, "") : rule.replace(/^\w+\./, "").replaceAll(/[-.]/g, " "));
}

export function scorePad({ pad: { lines, totals, winner }, seats }) {
  const names = seats.map(({ name }) => name);
  const row = (heading, value, id) => h("tr", { id }, h("th", {}, heading), names.map((name) => h("td", {}, value(name))));
  return [
    seats.length === 1 && Object.entries(seats[0].aims).map(([title, met]) =>
      h("p", { class: `aim notice ${met ? "good" : "fair"}` }, h("strong", {}, `${capital(title)}: ${met ? "met" : "missed"}.`))),
    winner && h("p", { id: "winner", class: "notice good" }, h("strong", {}, `${winner} wins.`)),
    h("table", { class: "pad" },
      names.length > 1 && h("thead", {}, row("", (name) => name)),
      h("tbody", {}, lines.map((line) => row(reason(line), (name) => (name in line.seats ? number(line.seats[name].points) : "")))),
      h("tfoot", {}, row("Score", (name) => number(totals[name].score), "final-score"),
        "victory" in totals[names[0]] && row("Victory track", (name) => totals[name].victory))),
  ];
}

/** A line for each of `series`, which are `{name, points: [[round, value]]}`. */
export function graph(id, title, series) {
  const points = series.flatMap((line) => line.points);
  if (new Set(points.map(([round]) => round)).size < 2) return null;
  const [rounds, values] = [[...new Set(points.map(([round]) => round))], points.map(([, value]) => value)];
  const tick = [1, 2, 5, 10, 20, 25, 50, 100, 250, 1000].find((size) => size * 5 >= Math.max(...values, 1) - Math.min(...values, 0)) ?? 5000;
  const [low, high] = [Math.floor(Math.min(0, ...values) / tick), Math.ceil(Math.max(1, ...values) / tick)];
  const x = (round) => LEFT + 8 + ((round - Math.min(...rounds)) / (rounds.length - 1)) * (WIDE - LEFT - RIGHT - 8);
  const y = (value) => HIGH - BOTTOM - ((value / tick - low) / (high - low)) * (HIGH - TOP - BOTTOM);
  const told = series.map(({ name, points: own }) => `${name} ${own.map(([round, value]) => `round ${round}: ${value}`).join(", ")}`);
  return h("figure", { id }, h("figcaption", {}, title),
    drawn("svg", { class: "graph", viewBox: `0 0 ${WIDE} ${HIGH}`, role: "img", "aria-label": `${title}. ${told.join(". ")}` },
      Array.from({ length: high - low + 1 }, (_, i) => (low + i) * tick).map((value) => [
        drawn("path", { class: value ? "rule" : "rule zero", d: `M${LEFT} ${y(value)}H${WIDE - RIGHT + 8}` }),
        drawn("text", { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" }, number(value))]),
      rounds.map((round) => drawn("text", { x: x(round), y: HIGH - 5, "text-anchor": "middle" }, `R${round}`)),
      series.map(({ points: own }, i) => drawn("g", { stroke: INKS[i], fill: INKS[i] },
        drawn("polyline", { points: own.map(([round, value]) => `${x(round)},${y(value)}`).join(" ") }),
        own.map(([round, value]) => drawn("circle", { cx: x(round), cy: y(value), r: 3 }, drawn("title", {}, `Round ${round}: ${value}`)))))),
    series.length > 1 && h("p", { class: "chips" }, series.map(({ name }, i) => h("span", { class: "key", style: { "--ink": INKS[i] } }, name))));
}

export const scoreGraph = (game) => graph("score-graph", "Score if the game had ended with each round",
  game.seats.map(({ name }) => ({ name, points: game.rounds.map(({ round, seats }) => [round, seats[name].score]) })));

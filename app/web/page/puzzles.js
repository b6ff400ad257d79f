// The bundled puzzles. One is played on the game's board, without its answer.

import { $, capital, fill, fillOnce, h, list } from "./dom.js";
import { act, api, inTurn, onChange, replaceFile, seen, state } from "./store.js";

let puzzles;

const open = (name) => () => act(async () => {
  const { text, ...posed } = await api(`puzzles/${name}`);
  replaceFile(text, `${name}.yaml`, { tab: "play", puzzle: { name, ...posed } });
  scrollTo(0, 0);
});

const graded = (grade) => [h("h3", {}, capital(grade)), h("div", { class: "tiles" }, puzzles.filter((found) => found.grade === grade).map(
  ({ name, title }) => h("button", { id: `puzzle-${name}`, onclick: open(name) }, title)))];

onChange(() => {
  const { puzzle } = state;
  fillOnce($("task"), [puzzle, seen.game?.title], () => puzzle && h("div", { class: "notice" },
    h("p", {}, h("strong", {}, seen.game?.title)), h("p", {}, puzzle.task), list(puzzle.draws.map((line) => h("small", {}, line)), "plain")));
  if (state.tab !== "puzzles" || puzzles !== undefined) return;
  puzzles = null;
  inTurn(async () => {
    puzzles = (await api("puzzles").catch((error) => { setTimeout(() => { puzzles = undefined; }); throw error; })).puzzles;
    fill($("puzzle-list"), [...new Set(puzzles.map(({ grade }) => grade))].map(graded));
  });
});

// An advised move, drawn on the boards: an outline of each new piece, an arrow for each trip, a ring round whom it takes.

import { advised } from "./advice.js";
import { $, capital, drawn, h } from "./dom.js";
import { component } from "./floor.js";
import { afterChange, seen, state } from "./store.js";

const BUILT = /^(?:build|place|take) (.+?)(?: bonus)? at ([A-Z]\d(?:\.\d)?(?: (?:north|south|west|east))?)$/;
const MOVED = /^move (?:\d+ )?(.+?) from (.+?) to (.+?)(?: (?:by|with|via) .*)?$/;
const HIRED = /^hire .* from space (\d+)$/;
const HEAD = 12; // of an arrow, in pixels

const matching = (pattern) => advised().map((said) => said.replace(/^[^:]*: /, "").match(pattern)?.slice(1)).filter(Boolean);
const placed = (name) => $("table").querySelector(`[data-place="${CSS.escape(name)}"]`);

const covered = ([thing, at]) => component(seen.game.seats[0], thing)?.covers[at] ?? [at];

/** The pieces that the advice would put on a space or a street. */
export const advisedAt = (place) => matching(BUILT).filter((built) => covered(built).includes(place)).map(([thing]) => thing);

export const ghost = (place) => advisedAt(place).length > 0 && h("span", { class: "ghost" }, capital(advisedAt(place).join(", ")));

/** The sentence may have the plural, as in "2 orderlies". */
const mover = (who, origin) => [who, who.replace(/ies$/, "y"), who.replace(/s$/, "")].map((name) => $(`take-${name}, ${origin}`)).find(Boolean);

/** It ends just inside the place, so as not to hide who is there. */
function arrow([who, origin, place]) {
  const frame = $("floorplan").getBoundingClientRect();
  const [from, to] = [mover(who, origin) ?? placed(origin), placed(place)].map((element) => element?.getBoundingClientRect());
  if (!from || !to || origin === place) return null;
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const dx = to.x + to.width / 2 - x;
  const dy = to.y + to.height / 2 - y;
  const inside = Math.min((to.width / 2 - HEAD) / Math.abs(dx), (to.height / 2 - HEAD) / Math.abs(dy));
  const shaft = Math.hypot(dx, dy) * (1 - Math.max(inside, 0)) - HEAD;
  return drawn("path", {
    d: `M${HEAD} -2H${shaft}v-5l${HEAD} 7l${-HEAD} 7v-5H${HEAD}z`,
    transform: `translate(${x - frame.x} ${y - frame.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
  });
}

function paint() {
  if (!seen.game || state.tab !== "play") return;
  $("arrows")?.remove();
  const trips = $("floorplan").dataset.own ? matching(MOVED) : [];
  if (trips.length) $("floorplan").append(drawn("svg", { id: "arrows", "aria-hidden": true }, trips.map(arrow)));
  const taken = (seen.game.turn?.options ?? []).filter(({ say, group }) => group !== "move" && advised().includes(say));
  for (const name of [...taken.map(({ source }) => source), ...matching(HIRED).map(([n]) => `university ${n}`)]) {
    if (name) placed(name)?.classList.add("advised");
  }
}

afterChange(paint);
addEventListener("resize", paint);

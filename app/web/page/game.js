// What a player does to the game on the board: play on, step through it, change lines.

import { EMPTY, act, api, loadGame, onTheBoard, openText, remember, replaceFile, seen, showGame, state, tell, update } from "./store.js";

const MOST_BRANCHES = 30;

/** The piece that the player has taken up, the action and the seat that they are looking at. */
export const hand = { piece: null, action: null, target: null, seat: null, of: null };

export function hold(changes) {
  Object.assign(hand, { piece: null, target: null }, changes);
  update();
}

/** A new position empties the hand. */
export function handFor(game) {
  if (hand.of !== game) Object.assign(hand, { piece: null, action: null, target: null, seat: null, of: game });
  return hand;
}

/** The deeds on offer. A solo player may look at an action's deeds before committing to it. */
export const offered = (game) => (game.turn && !game.turn.engine && !puzzleOver(game) ? game.turn.options : [])
  .filter(({ sort, action }) => sort === "deed" && (game.stage !== "choose" || !action || action === hand.action));

export const puzzleOver = (game) => Boolean(state.puzzle) && (!game.turn || game.round > state.puzzle.last);
export const held = (game) => offered(game).filter(({ piece, source }) => hand.piece && [piece, source].includes(hand.piece));
export const startsWith = (line, start) => start.every((said, i) => line[i] === said);

/** Sends a request about the open file. A line that it leaves is kept as a branch. */
async function playOn(request, undoable = true) {
  await loadGame();
  const [before, left] = [{ ...state }, seen.game?.line ?? []];
  const { text, game, notes } = await api("game", { ...onTheBoard(), ...request });
  if (state.text !== before.text) return; // another tab has moved meanwhile
  if (text !== state.text && undoable) remember(before);
  const lines = [...state.branches.filter((line) => !startsWith(left, line)), left];
  state.branches = lines.filter((line) => !startsWith(game.line, line)).slice(-MOST_BRANCHES);
  state.text = text;
  showGame(game);
  tell(...notes);
}

/** A click that was meant for an earlier position is dropped, unless it is the next of several draws. */
export function say(...sentences) {
  const meant = seen.game;
  act(() => {
    const drawing = meant.turn.kind === "draw" && seen.game?.turn?.options.some((option) => option.say === sentences[0]);
    return (seen.game === meant || drawing) && playOn({ say: sentences });
  });
}

export const sayAt = (at, sentences) => act(() => playOn({ at, say: sentences, instead: true }));

/** The last review, as long as the line still has the moves that it judged. */
export const currentReview = () => (state.review?.box === state.box && startsWith(seen.game.line, state.review.line) ? state.review : null);

/** Undo skips the engine's moves, or it would only make them again. */
export const engineSays = (sentences) => playOn({ say: sentences }, false);

/** Takes up a piece, or does the only thing that can be done with it. */
export function take(name) {
  const found = offered(seen.game).filter(({ piece, source }) => [piece, source].includes(name));
  if (found.length === 1 && !found[0].targets) say(found[0].say);
  else hold({ piece: hand.piece === name ? null : name });
}

/** Puts the held piece there. If there are several ways, the player is asked which. */
export function put(target) {
  const ways = held(seen.game).filter(({ targets }) => targets?.includes(target));
  if (ways.length === 1) say(ways[0].say);
  else hold({ piece: hand.piece, target });
}

/** `where` gets the game as it is by then, so that quick steps add up. */
export const stepTo = (where) => act(() => {
  const { at, line } = seen.game;
  const to = Math.max(0, Math.min(where(seen.game), line.length));
  return to !== at && playOn({ at: to, onward: to > at });
});

export const switchTo = (line, at) => act(() => playOn({ changes: { play: line }, at, onward: true }));

export function forget(line) {
  remember();
  update({ branches: state.branches.filter((other) => other !== line) });
}

export const newGame = (changes) => act(async () => {
  const { text, game } = await api("game", { text: EMPTY, box: state.box, changes }).catch((error) => { throw { ...error, line: null }; });
  replaceFile(text, "game.yaml", { tab: "play", fields: { ...state.fields, keep: true } });
  showGame(game);
  scrollTo(0, 0);
});

async function toTheBoard(request) {
  state.at = null;
  await playOn(request);
  state.tab = "play";
  scrollTo(0, 0);
}

/** The draws that follow are the player's own, so the file gains nothing that did not happen. */
export const playFromHere = () => act(() => toTheBoard({ real_draws: true }));
export const sayNext = (sentences) => act(() => toTheBoard({ say: sentences }));
export const follow = (sentences, seat = "") => act(() => toTheBoard({ follow: sentences, seat }));

export const editPositionReached = () => act(async () => {
  const { text } = await api("game/position", onTheBoard());
  await openText(text, state.name);
  tell("Undo brings back the moves.");
});

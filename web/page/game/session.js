// The game on the board: putting one there, and saving it as it goes on.

import { readSettings } from "../store/settings.js";
import { byId } from "../ui/dom.js";
import { boardStrings } from "../ui/i18n.js";
import { holdGame, newId, pruneGames, releaseGame, saveGame, stageOf } from "./saved.js";
import { namesForBoard } from "./seats.js";
import { fitSeats, seatsAttribute } from "./series.js";

/** @typedef {import("./saved.js").SavedGame} SavedGame */
/** @typedef {HTMLElementTagNameMap["sos-board"]} Board */
/** @typedef {import("../../board/index.js").State} State */

/** The board of the saved game. It is out of the document while another is lent in its place. */
export const board = /** @type {Board} */ (byId("board"));

/** @type {SavedGame} */
let game = blankGame();

/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {Set<() => void>} */
const putListeners = new Set();
let wasRewound = false;
let isWatching = false;
let isRefreshDue = false;

export const currentGame = () => game;
export const isOver = () => game.stage === "over";
export const isRewound = () => board.cursor < board.history.length;

/**
 * @param {() => void} listener called after any change of game, position, players or language
 * @returns {() => void} stops the calls
 */
export function onTable(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * A game's id is no sign of this, since a game that goes on as a copy gets a new one too.
 * @param {() => void} listener called as a game is put on the board, before the board shows it
 * @returns {() => void} stops the calls
 */
export function onGamePut(listener) {
  putListeners.add(listener);
  return () => putListeners.delete(listener);
}

/** @returns {SavedGame} the game of a first visit */
export function blankGame() {
  const seats = [
    { name: "", level: 0, colour: 0, wins: 0 },
    { name: "", level: 2, colour: 1, wins: 0 },
  ];
  const rest = { draws: 0, takeBacks: true, linkAt: null, updated: 0 };
  return { id: newId(), record: "6x6 general once", stage: "empty", seats, ...rest };
}

/**
 * Puts a game on the board. The one that was there stays saved.
 * @param {SavedGame} next
 * @param {State} state its last position, from the engine
 * @param {Partial<SavedGame>} [changes] saved with it; without any, storage is left as it is
 */
export function putGame(next, state, changes) {
  releaseGame(game);
  wasRewound = false;
  game = { ...next, seats: fitSeats(next.seats, state.players) };
  if (changes) {
    game = saveGame(game, { ...changes, stage: stageOf(state) });
    pruneGames(game);
  } else {
    holdGame(game);
  }
  for (const listener of putListeners) listener();
  // An equal record would change nothing, and leave the last game's cursor and undone moves.
  board.paused = true;
  board.newGame();
  board.record = game.record;
  board.paused = false;
  dressBoard();
}

/** @param {Partial<SavedGame>} changes */
export function changeGame(changes) {
  game = saveGame(game, changes);
  dressBoard();
}

/** Gives the board the game's players, and the page's language and settings. */
export function dressBoard() {
  board.seats = seatsAttribute(game.seats);
  board.inks = game.seats.map((seat) => seat.colour + 1).join(" ");
  board.names = namesForBoard(game.seats);
  board.controls = `status scores letter${game.takeBacks ? " undo" : ""}`;
  board.coordinates = readSettings().coordinates;
  board.strings = boardStrings();
  refreshSoon();
}

/** Saves, and calls the listeners. It waits, since many changes can come in one task. */
export function refreshSoon() {
  if (isRefreshDue) return;
  isRefreshDue = true;
  queueMicrotask(() => {
    isRefreshDue = false;
    if (!board.state || !isWatching) return;
    saveMoves(board.state);
    board.readonly = !game.takeBacks && isRewound();
    for (const listener of listeners) listener();
  });
}

/** @param {State} state */
function saveMoves(state) {
  if (board.record === game.record) return;
  if (wasRewound) {
    // A change to a rewound game replaces what followed, so the game goes on as a copy.
    releaseGame(game);
    game = { ...game, id: newId() };
    wasRewound = false;
  }
  const moveCount = board.history.length;
  const linkAt = game.linkAt === null ? null : Math.min(game.linkAt, moveCount);
  const stage = isRewound() ? "playing" : stageOf(state);
  game = saveGame(game, { record: board.record, stage, linkAt });
}

/** Starts saving the board's game. Call it once the first game is in place. */
export function watchBoard() {
  board.addEventListener("sos-change", () => {
    if (board.record === game.record) wasRewound = isRewound();
    refreshSoon();
  });
  isWatching = true;
  refreshSoon();
}

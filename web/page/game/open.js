// The ways in which a game comes to the board. Each rejects on a bad record, and changes nothing.

import { readRecord, recordsByMove } from "./records.js";
import { continues, gameOfTab, listGames } from "./saved.js";
import { allPeople, fitSeats, nextInSeries } from "./series.js";
import { blankGame, board, currentGame, putGame } from "./session.js";

/** @typedef {import("./saved.js").SavedGame} SavedGame */

/**
 * Starts a new saved game. Missing seats are people.
 * @param {string | Uint8Array} source a record, which may hold moves
 * @param {Partial<Pick<SavedGame, "seats" | "draws" | "takeBacks" | "linkAt">>} [options]
 */
export async function startGame(source, options = {}) {
  const { record, state } = await readRecord(source);
  putGame({ ...blankGame(), record, seats: [], ...options }, state, {});
}

/** The same rules and players again, with the seats rotated and the result added to the tally. */
export async function rematch() {
  const game = currentGame();
  const { state } = await readRecord(game.record);
  const [empty = ""] = await recordsByMove(game.record);
  const linkAt = game.linkAt === null ? null : 0;
  await startGame(empty, { ...nextInSeries(game, state), takeBacks: game.takeBacks, linkAt });
}

/**
 * Goes on with a saved game, or shows a finished one from its start.
 * @param {SavedGame} saved
 */
export async function resumeGame(saved) {
  const { record, state } = await readRecord(saved.record);
  putGame({ ...saved, record }, state, state.over ? undefined : {});
  if (state.over) board.seek(0);
}

/**
 * Opens a game from outside, for people to play. If it continues a saved game, it updates that.
 * @param {string | Uint8Array} source
 * @param {boolean} isLink whether a friend waits for a link in return
 */
export async function receiveGame(source, isLink) {
  const { record, state } = await readRecord(source);
  const earlier = new Set(await recordsByMove(record));
  const [saved] = listGames()
    .games.filter((game) => earlier.has(game.record) && isBetweenFriends(game))
    .sort((a, b) => b.record.length - a.record.length);
  const game = saved ?? { ...blankGame(), record, seats: fitSeats([], state.players) };
  const linkAt = isLink || game.linkAt !== null ? state.moves.length : null;
  putGame(game, state, { record, linkAt });
}

/**
 * Goes back to the saved game in which a link has already been answered, if there is one.
 * @param {string} link
 * @returns whether there is
 */
export async function resumeAnswered(link) {
  const { record, state } = await readRecord(link);
  const saved = listGames().games.find(
    (game) => game.linkAt === state.moves.length && continues(game, { record }),
  );
  if (!saved || saved.record === record) return false;
  const read = await readRecord(saved.record).catch(() => undefined);
  if (read) putGame(saved, read.state, {});
  return read !== undefined;
}

/**
 * Every game continues an empty board, so one of those counts only if it awaits a link.
 * @param {SavedGame} game
 */
function isBetweenFriends(game) {
  return allPeople(game.seats) && (game.stage !== "empty" || game.linkAt !== null);
}

/** Puts back this tab's game, or else the newest that the engine accepts, or else a blank one. */
export async function openLastGame() {
  const blank = blankGame();
  for (const saved of [gameOfTab() ?? [], listGames().games].flat()) {
    const read = await readRecord(saved.record).catch(() => undefined);
    if (read) return putGame({ ...saved, record: read.record }, read.state);
  }
  putGame(blank, (await readRecord(blank.record)).state);
}

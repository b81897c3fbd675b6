// What the page needs to know about a record. The engine does all the reading.

import { createGame } from "../../engine/index.js";

/**
 * @param {string | Uint8Array} source a record, a link or a file's bytes
 * @returns the record as the engine writes it, and its last position
 */
export async function readRecord(source) {
  const game = await createGame(source);
  const { record, state } = game;
  game.dispose();
  return { record, state };
}

/**
 * What `read` finds after each number of moves, from none to all.
 * @template T
 * @param {string} record
 * @param {(game: import("../../engine/index.js").Game) => T} read
 */
async function byMove(record, read) {
  const game = await createGame(record);
  const found = [read(game)];
  for (let left = game.state.moves.length; left > 0; left--) {
    game.undo();
    found.push(read(game));
  }
  game.dispose();
  return found.reverse();
}

/** @param {string} record */
export const recordsByMove = (record) => byMove(record, (game) => game.record);

/** @param {string} record */
export const scoresByMove = (record) => byMove(record, (game) => game.state.scores);

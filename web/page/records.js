// What the page needs to know about a record. The engine does all the reading.

import { createGame } from "../board/index.js";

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
 * The record after each number of moves, from none to all.
 * @param {string} record
 */
export async function recordsByMove(record) {
  const game = await createGame(record);
  const records = [game.record];
  for (let left = game.state.moves.length; left > 0; left--) {
    game.undo();
    records.push(game.record);
  }
  game.dispose();
  return records.reverse();
}

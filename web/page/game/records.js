// What the page needs to know about a record. The engine does all the reading.

import { loadEngine } from "../../engine/engine.js";

/**
 * @template T
 * @param {string | Uint8Array} source a record, a link or a file's bytes
 * @param {(game: import("../../engine/index.js").Game) => T} question
 */
export const askEngine = async (source, question) => (await loadEngine()).ask(source, question);

/**
 * The last position. Its `record` is as the engine writes it.
 * @param {string | Uint8Array} source
 */
export const readRecord = (source) => askEngine(source, (game) => game.state);

/**
 * The same, or nothing if the engine refuses the record.
 * @param {string} record
 */
export const readIfSound = (record) => readRecord(record).catch(() => undefined);

/**
 * @param {string} record
 * @param {number} moves
 */
export const positionAt = (record, moves) => askEngine(record, (game) => game.at(moves));

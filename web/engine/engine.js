// Loads the instance that holds a page's games. Searches have an instance of their own.

import { compile } from "./compile.js";
import { Game } from "./game.js";
import { instantiate } from "./wasm.js";

/** @typedef {{ createGame(source: import("./types.js").Source): Game, wasm: import("./wasm.js").Wasm }} Engine */

/** @type {Promise<Engine> | undefined} */
let engine;

/**
 * Rejects with the code `no-wasm` where WebAssembly is missing or refused.
 * @returns {Promise<Engine>}
 */
export function loadEngine() {
  engine ??= compile()
    .then(instantiate)
    .then((wasm) => ({ wasm, createGame: (source) => new Game(wasm, source) }));
  return engine;
}

/**
 * Starts a game from a record such as "8x8 general once Sa1", a link, or the bytes of a file.
 * @param {import("./types.js").Source} source
 * @returns {Promise<Game>}
 */
export async function createGame(source) {
  return (await loadEngine()).createGame(source);
}

/**
 * The Elo rating of each strength, from strength 1 at index 0.
 * @returns {Promise<readonly number[]>}
 */
export async function ratings() {
  return (await loadEngine()).wasm.ask("search_ratings");
}

// Loads the instance that holds a page's games. Searches have an instance of their own.

import { compile } from "./compile.js";
import { Game } from "./game.js";
import { instantiate } from "./wasm.js";

/** @import { Source } from "./types.js" */

/**
 * @typedef {object} Engine
 * @property {import("./wasm.js").Wasm} wasm
 * @property {(source: Source) => Game} createGame
 * @property {<T>(source: Source, question: (game: Game) => T) => T} ask makes a game for one
 *   question, and frees it as that returns. A search that the question has begun still finishes.
 */

/** @type {Promise<Engine> | undefined} */
let engine;

/** @type {(wasm: Engine["wasm"]) => Engine} */
const engineOf = (wasm) => ({
  wasm,
  createGame: (source) => new Game(wasm, source),
  ask(source, question) {
    const game = new Game(wasm, source);
    try {
      return question(game);
    } finally {
      game.dispose();
    }
  },
});

/**
 * Rejects with the code `no-wasm` where WebAssembly is missing or refused.
 * @returns {Promise<Engine>}
 */
export function loadEngine() {
  engine ??= compile().then(instantiate).then(engineOf);
  return engine;
}

/**
 * Starts a game from a record such as "8x8 general once Sa1", a link, or the bytes of a file.
 * @param {Source} source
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

// Records and links, where no game needs to be kept.

import { loadEngine } from "./engine.js";

/** @import { Link, Rules, Source } from "./types.js" */

/**
 * The record of an empty board. The engine checks the rules, and writes them in its own form.
 * @param {Rules} rules
 * @returns {Promise<string>}
 */
export async function recordOf(rules) {
  const { columns, rows, mode = "", bonus = "", players = 2, word = "SOS" } = rules;
  const diagonals = (rules.diagonals ?? true) ? "on" : "off";
  const game = (await loadEngine()).createGame(
    `${columns}x${rows} ${mode} ${bonus} players=${players} word=${word} diagonals=${diagonals}`,
  );
  const { record } = game;
  game.dispose();
  return record;
}

/**
 * The link in a text, or null if it has none. `createGame` reads the link's game, or refuses it.
 * @param {Source} source
 * @returns {Promise<Link | null>}
 */
export async function findLink(source) {
  const { wasm } = await loadEngine();
  return wasm.ask("link_find", wasm.put(source));
}

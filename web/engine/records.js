// Records and links, where no game needs to be kept.

import { loadEngine } from "./engine.js";
import { checkArgument } from "./error.js";
import { checkSeed, runJob } from "./jobs.js";

/** @import { Link, Rules, Source, Start } from "./types.js" */

const MOST_PAYLOAD_BYTES = 8192;

/**
 * The record of a game with no moves. The engine checks it, and writes it in its own form.
 * @param {Rules} rules
 * @param {Start} [start] By default, the empty board.
 * @returns {Promise<string>}
 */
export async function recordOf(rules, start) {
  checkArgument(typeof rules === "object" && rules !== null, "Rules", "an object");
  const { columns, rows, mode, bonus, players = 2, word = "SOS", diagonals = true } = rules;
  const { board, mover, scores, turns } = start ?? {};
  const words = [
    `${columns}x${rows}`,
    mode,
    bonus,
    `players=${players} word=${word} diagonals=${diagonals ? "on" : "off"}`,
    board && `start=${board.join("/")}`,
    scores && `scores=${scores.join("-")}`,
    // A finished game has no mover, and 0 turns.
    mover !== null && `mover=${(mover ?? 0) + 1} turns=${turns ?? 1}`,
  ];
  return (await loadEngine()).ask(words.filter(Boolean).join(" "), (game) => game.record);
}

/**
 * The record of a position for a quick start. The same rules and seed give the same one.
 * @param {Rules} rules
 * @param {{ seed?: number, signal?: AbortSignal }} [options] By default the seed is random.
 * @returns {Promise<string>}
 */
export async function deal(rules, { seed, signal } = {}) {
  const args = [checkSeed(seed)];
  const request = { kind: "deal", record: await recordOf(rules), args, ms: Infinity };
  const { board } = await runJob({ ...request, urgent: true, tableBytes: 0 }, { signal });
  return recordOf(rules, { board });
}

/**
 * The link in a text, or null if it has none. `createGame` reads the link's game, or refuses it.
 * @param {Source} source
 * @returns {Promise<Link | null>}
 */
export async function findLink(source) {
  const { wasm } = await loadEngine();
  const link = wasm.ask("link_find", wasm.put(source));
  return link && { name: link.name, payload: Uint8Array.from(link.payload) };
}

/**
 * The "#" part of a link to a game, in a form that chat programs leave whole.
 * @param {Source} source
 * @param {Partial<Link>} [options]
 * @returns {Promise<string>}
 */
export async function writeLink(source, { name = "game", payload = new Uint8Array() } = {}) {
  checkArgument(/^[a-z]{1,15}$/.test(name), "name", "1 to 15 lower-case letters");
  const fits = payload instanceof Uint8Array && payload.length <= MOST_PAYLOAD_BYTES;
  checkArgument(fits, "payload", `a Uint8Array of at most ${MOST_PAYLOAD_BYTES} bytes`);
  const { wasm } = await loadEngine();
  const game = wasm.ask("game_read", wasm.put(source));
  const length = wasm.put(Uint8Array.from([...new TextEncoder().encode(name), ...payload]));
  const envelope = wasm.ask("link_write", game, name.length, length);
  wasm.exports.game_free(game);
  return `#${envelope}`;
}

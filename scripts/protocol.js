// The engine protocol over web/engine. tests/data/protocol.txt keeps it in step with the C one.

import { loadEngine } from "../web/engine/engine.js";
import { SosError } from "../web/engine/error.js";
import { holdWorker } from "../web/engine/jobs.js";
import { search } from "../web/engine/search.js";

const MOST_LINE_BYTES = 65_600;
const DEFAULT_MS = 1000;
const MOST_MS = 86_400_000;
/** These could drive a terminal, or reorder a message. */
const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** @param {string} message */
const refusal = (message) => new SosError("bad-request", message);

/** @param {string} word in Latin-1, as lines are */
const quote = (word) => `"${Buffer.from(word.slice(0, 44), "latin1")}"`.replace(CONTROLS, "\ufffd");

/**
 * Splits a stream into lines, a character for each byte, so that records reach the C reader as they
 * were sent. A line is cut off as soon as it is too long, and its rest dropped.
 * @param {AsyncIterable<Buffer>} input
 */
async function* linesOf(input) {
  let line = "";
  for await (const chunk of input) {
    for (const [index, part] of chunk.toString("latin1").split("\n").entries()) {
      if (index > 0) {
        if (line.length <= MOST_LINE_BYTES) yield line;
        line = "";
      }
      if (line.length > MOST_LINE_BYTES) continue;
      line += part;
      if (line.length > MOST_LINE_BYTES) yield line;
    }
  }
  if (line.length <= MOST_LINE_BYTES) yield line;
}

/** @param {string[]} words */
function expectEnd([word]) {
  if (word !== undefined) throw refusal(`${quote(word)} is not expected here.`);
}

/** @param {string[]} words what follows go, solve or values */
function readTime(words) {
  if (words[0]?.toLowerCase() !== "movetime") {
    expectEnd(words);
    return DEFAULT_MS;
  }
  const [, time = "", ...rest] = words;
  if (!/^\d+$/.test(time) || Number(time) > MOST_MS) {
    throw refusal(`movetime needs milliseconds from 0 to ${MOST_MS}, not ${quote(time)}.`);
  }
  expectEnd(rest);
  return Number(time);
}

/** @param {import("../web/engine/search.js").SearchReport} report */
function describeValues({ value, values, nodes, exact }) {
  const moves = Object.entries(values).map(([move, worth]) => ` ${move}=${worth}`);
  return `value ${value}${moves.join("")} nodes ${nodes}${exact ? "" : " unfinished"}`;
}

/**
 * Answers requests until `quit` or the end of the input.
 * @param {AsyncIterable<Buffer>} input
 * @param {(reply: string) => void} write
 * @param {{ level?: number, seed?: number }} player
 */
export async function converse(input, write, player) {
  const engine = await loadEngine();
  const release = holdWorker();
  // The first search makes the instance that all of them use, so it is run before a clock starts.
  await search("4x4", "solve");
  /** @type {string | undefined} */
  let record;

  /**
   * @param {"move" | "solve" | "values"} task
   * @param {string[]} words
   */
  function think(task, words) {
    const ms = readTime(words);
    if (!record) throw refusal("There is no position yet. Send one with: position RECORD");
    return search(record, task, task === "move" ? { ...player, ms } : { ms });
  }

  /**
   * @param {string} line
   * @returns {Promise<string | null>} the reply, which may be empty, or null to stop
   */
  async function answer(line) {
    if (line.length > MOST_LINE_BYTES) {
      throw refusal(`The line is longer than ${MOST_LINE_BYTES} bytes.`);
    }
    const [command = "", ...words] = line.match(/[^ \t\r]+/g) ?? [];
    switch (command.toLowerCase()) {
      case "":
        return "";
      case "sos":
        expectEnd(words);
        return "sosok";
      case "isready":
        expectEnd(words);
        return "readyok";
      case "position": {
        const text = line.slice(line.indexOf(command) + command.length + 1);
        const game = engine.createGame(Buffer.from(text, "latin1"));
        record = game.record;
        game.dispose();
        return "";
      }
      case "go":
        return `bestmove ${(await think("move", words)).move}`;
      case "solve":
        return describeValues({ ...(await think("solve", words)), values: {} });
      case "values":
        return describeValues(await think("values", words));
      case "quit":
        expectEnd(words);
        return null;
      default:
        throw refusal(`${quote(command)} is not a request.`);
    }
  }

  for await (const line of linesOf(input)) {
    const reply = await answer(line).catch((error) => `error ${error.message}`);
    if (reply === null) break;
    if (reply) write(reply);
  }
  release();
}

import { checkArgument, SosError } from "./error.js";
import { runJob } from "./jobs.js";
import { search } from "./search.js";

/** @import { BestMoveOptions, MoveResult, Solution, SolveOptions, Source, State } from "./types.js" */
/** @import { Analysis, AnalysisOptions, Hint, Review, ReviewOptions } from "./types.js" */

const ANALYSIS_MS = 1000;
/** Work that is counted in steps must not depend on the room that other jobs leave for its table. */
const COUNTED_TABLE_BYTES = 6 * 2 ** 20;

/**
 * Frees the games that are dropped without `dispose`.
 * @type {FinalizationRegistry<() => void>}
 */
const forgotten = new FinalizationRegistry((free) => free());

/** A game that lives in the C engine. A call that is refused throws and changes nothing. */
export class Game {
  #wasm;
  /** The game's address in the WASM's memory, or 0 once it is disposed. */
  #address;
  /** @type {Readonly<MoveResult>[]} The first moves, as far as they have been asked for. */
  #history = [];
  /** @type {MoveResult["lines"][number][]} Those of the history, which is slow to flatten. */
  #lines = [];
  /** @type {{ state?: Readonly<State>, history?: readonly Readonly<MoveResult>[] }} */
  #snapshots = {};

  /**
   * Games come from `createGame`.
   * @param {import("./wasm.js").Wasm} wasm
   * @param {Source} source
   */
  constructor(wasm, source) {
    this.#wasm = wasm;
    this.#address = wasm.ask("game_read", wasm.put(source));
    forgotten.register(this, wasm.exports.game_free.bind(null, this.#address), this);
  }

  /**
   * A frozen snapshot. It is the same object until the game changes.
   * @returns {Readonly<State>}
   */
  get state() {
    this.#snapshots.state ??= Object.freeze({
      ...this.#ask("game_state"),
      moves: Object.freeze(this.#wholeHistory().map(({ move }) => move)),
      lines: Object.freeze(this.#lines.slice()),
    });
    return /** @type {State} */ (this.#snapshots.state);
  }

  /**
   * What `play` returned for each move so far, frozen.
   * @returns {readonly Readonly<MoveResult>[]}
   */
  get history() {
    this.#snapshots.history ??= Object.freeze([...this.#wholeHistory()]);
    return this.#snapshots.history;
  }

  /**
   * The whole game as text, such as "3x3 general once Sa1 Ob1".
   * @returns {string}
   */
  get record() {
    return this.state.record;
  }

  /**
   * The state after so many moves; after all of them it has any resignation. The game is unchanged.
   * @param {number} count
   * @returns {Readonly<State>}
   */
  at(count) {
    const { length } = this.history;
    const isCount = Number.isInteger(count) && count >= 0 && count <= length;
    checkArgument(isCount, "The number of moves", `a whole number from 0 to ${length}`);
    const history = this.history.slice(0, count);
    return Object.freeze({
      ...this.#ask("game_state_at", count),
      moves: Object.freeze(history.map(({ move }) => move)),
      lines: Object.freeze(history.flatMap(({ lines }) => lines)),
    });
  }

  /**
   * Whether this game has the rules of another, and begins with all that happened in it.
   * @param {Source} source
   * @returns {boolean}
   */
  continues(source) {
    const other = new Game(this.#wasm, source);
    try {
      return this.#ask("game_continues", other.#address);
    } finally {
      other.dispose();
    }
  }

  /**
   * Every legal move, in reading order and S before O. There are none after the end.
   * @returns {string[]}
   */
  legalMoves() {
    return [...this.#ask("game_legal_moves")];
  }

  /**
   * Makes a move for whoever's turn it is.
   * @param {string} move Such as "Sc1".
   * @returns {Readonly<MoveResult>}
   */
  play(move) {
    checkArgument(typeof move === "string", "A move", 'a string such as "Sa1"');
    this.#ask("game_play", this.#wasm.put(move));
    this.#snapshots = {};
    return this.#wholeHistory()[this.#history.length - 1];
  }

  /**
   * Gives up a game for two, on anyone's turn. The other player wins, whatever the score.
   * @param {number} player 0 or 1.
   */
  resign(player) {
    checkArgument(player === 0 || player === 1, "The player who resigns", "0 or 1");
    this.#ask("game_resign", player);
    this.#snapshots = {};
  }

  /**
   * Plays a settled game to its end. The moves depend only on the position, and change no score.
   * @returns {Readonly<MoveResult>[]}
   */
  finish() {
    const played = this.#wholeHistory().length;
    this.#ask("game_finish");
    this.#snapshots = {};
    return this.#wholeHistory().slice(played);
  }

  /** Takes back the resignation if there is one, and otherwise the last move. */
  undo() {
    const history = this.#wholeHistory();
    this.#ask("game_undo");
    const lostMove = !this.#ask("game_move", history.length - 1);
    if (lostMove) this.#lines.length -= history.pop()?.lines.length ?? 0;
    this.#snapshots = {};
  }

  /**
   * The computer's choice in the position as it is now. It does not play the move.
   * @param {BestMoveOptions} [options]
   * @returns {Promise<string>}
   */
  async bestMove(options) {
    const { strength, seed, ms, signal } = checkOptions(options);
    const upgrade = "replaced by strength: levels 1 to 5 are strengths 2, 6, 8, 9 and 12";
    checkArgument(Object(options).level === undefined, "level", upgrade);
    return (await search(this.record, "move", { strength, seed, ms, signal })).move;
  }

  /**
   * The exact value of the position as it is now, or null if time runs out. For two players.
   * @param {SolveOptions} [options]
   * @returns {Promise<Solution | null>}
   */
  async solve(options) {
    const { all = false, ms, signal } = checkOptions(options);
    checkArgument(typeof all === "boolean", "all", "true or false");
    const report = await search(this.record, all ? "values" : "solve", { ms, signal });
    const { exact, value, move, values } = report;
    return exact ? { value, move, ...(all && { values: { ...values } }) } : null;
  }

  /**
   * A good move in the position as it is now, and the reason for it.
   * @param {AnalysisOptions} [options]
   * @returns {Promise<Hint>}
   */
  hint(options) {
    return this.#study("hint", options, ANALYSIS_MS);
  }

  /**
   * What every legal move would do, and its outcome where that can be proved in the time.
   * @param {AnalysisOptions} [options]
   * @returns {Promise<Analysis>}
   */
  analyse(options) {
    return this.#study("survey", options, ANALYSIS_MS);
  }

  /**
   * What the last move did, and what plainly follows from it.
   * @param {Pick<AnalysisOptions, "signal">} [options]
   * @returns {Promise<import("./types.js").Explanation>}
   */
  explain(options) {
    return this.#study("explain", options, Infinity);
  }

  /**
   * Judges every position of the game so far, from the last to the first. For two players.
   * @param {ReviewOptions} [options]
   * @returns {Promise<Review>}
   */
  review(options) {
    return this.#study("review", options, Infinity);
  }

  /** Frees the game's memory. Any later use throws, but searches under way still finish. */
  dispose() {
    forgotten.unregister(this);
    this.#wasm.exports.game_free(this.#address);
    this.#address = 0;
    this.#snapshots = {};
  }

  /**
   * @param {string} kind
   * @param {ReviewOptions | undefined} options
   * @param {number} defaultMs
   */
  async #study(kind, options, defaultMs) {
    const { steps, ms = steps ? Infinity : defaultMs, signal, onProgress } = checkOptions(options);
    checkArgument(steps === undefined || steps >= 1, "steps", "a number, 1 or more");
    const isListener = onProgress === undefined || typeof onProgress === "function";
    checkArgument(isListener, "onProgress", "a function");
    const request = { kind, record: this.record, args: [], ms, steps };
    return runJob({ ...request, tableBytes: steps && COUNTED_TABLE_BYTES }, { signal, onProgress });
  }

  /**
   * @param {string} name
   * @param {number[]} args
   */
  #ask(name, ...args) {
    if (!this.#address) throw new SosError("disposed", "This game has been disposed.");
    return this.#wasm.ask(name, this.#address, ...args);
  }

  #wholeHistory() {
    for (;;) {
      const result = this.#ask("game_move", this.#history.length);
      if (!result) return this.#history;
      this.#history.push(result);
      this.#lines.push(...result.lines);
    }
  }
}

/**
 * @template {object} Options
 * @param {Options | undefined} options
 * @returns {Partial<Options>}
 */
function checkOptions(options) {
  checkArgument(options === undefined || typeof options === "object", "Options", "an object");
  return options ?? {};
}

// One go at an exercise: judges each of the learner's moves, and plays the other side.

import { analyse, answersTo, isDecided, toughestMove } from "../analysis.js";

/** @import { Analysis, State } from "../../../engine/index.js" */

/**
 * @typedef {object} Exercise
 * @property {string} record
 * @property {number} goal the least outcome that solves it
 * @property {Analysis} [analysis] of its first position, if that is already proved
 * @property {boolean} [oneMove] whether one right move is enough, or it is played to the end
 * @property {boolean} [drill] whether it is only about spelling lines, so that a miss needs no reply
 */

/**
 * @typedef {object} Mistake
 * @property {string} move
 * @property {number} outcome what it leads to under best play
 * @property {"letter" | "cell"} [miss] in a drill, what was wrong with a move that made no line
 * @property {string} [reply] the other side's answer, once it is made
 */

/** @typedef {"waiting" | "playing" | "refuting" | "failed" | "solved"} Phase */

const MOVE_MS = 500;

export class Attempt {
  #board;
  #exercise;
  #learner;
  #onChange;
  #work = new AbortController();
  /** @type {Analysis | undefined} of the learner's position */
  #analysis;
  #before = "";
  /** @type {Phase} */
  phase = "waiting";
  /** @type {Mistake | undefined} */
  mistake;

  /**
   * @param {import("../../../board/index.js").SosBoard} board ready, and at the exercise's position
   * @param {Exercise} exercise
   * @param {() => void} onChange
   */
  constructor(board, exercise, onChange) {
    this.#board = board;
    this.#exercise = exercise;
    this.#learner = this.#state.mover;
    this.#onChange = onChange;
  }

  get #state() {
    return /** @type {State} */ (this.#board.state);
  }

  /** A right move in the learner's position. */
  get answer() {
    return this.#analysis && toughestMove(this.#analysis);
  }

  /** Plays the other side until it is the learner's turn, or the exercise is solved. */
  async advance() {
    this.#enter("waiting");
    await this.#playWhile(() => this.#state.mover !== this.#learner);
    if (isDecided(this.#state)) return this.#enter("solved");
    this.#before = this.#board.record;
    const known = this.#before === this.#exercise.record ? this.#exercise.analysis : undefined;
    this.#analysis = known ?? (await analyse(this.#board, { signal: this.#work.signal }));
    this.#enter("playing");
  }

  /** @param {string} move just made by the learner */
  async judge(move) {
    if (!this.#analysis) return;
    const { goal, oneMove, drill } = this.#exercise;
    const answers = answersTo(this.#analysis, goal);
    if (answers.includes(move)) return oneMove ? this.#enter("solved") : this.advance();
    const { outcome, points } = this.#analysis.moves[move];
    this.mistake = { move, outcome: Number(outcome) };
    if (drill && !points) {
      const isRightCell = answers.some((answer) => answer.slice(1) === move.slice(1));
      this.mistake.miss = isRightCell ? "letter" : "cell";
      return this.#enter("failed");
    }
    this.#enter("refuting");
    await this.#playWhile(() => this.#state.mover === this.#learner);
    [this.mistake.reply] = await this.#playWhile(() => this.#state.mover !== this.#learner);
    this.#enter("failed");
  }

  /** Shows the rest of the refutation. */
  async playOut() {
    this.#enter("refuting");
    await this.#playWhile(() => true);
    this.#enter("failed");
  }

  /** Goes back to before the mistake. */
  retry() {
    this.stop();
    this.#work = new AbortController();
    this.#board.record = this.#before;
    this.mistake = undefined;
    this.#enter("playing");
  }

  stop() {
    this.#work.abort();
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    this.#onChange();
  }

  /**
   * Plays the best moves for whoever is to move, at a pace that can be followed.
   * @param {() => boolean} isDue
   */
  async #playWhile(isDue) {
    const { signal } = this.#work;
    const moves = [];
    while (!isDecided(this.#state) && isDue()) {
      const pause = new Promise((resolve) => setTimeout(resolve, MOVE_MS));
      const [analysis] = await Promise.all([analyse(this.#board, { signal }), pause]);
      signal.throwIfAborted();
      moves.push(this.#board.play(toughestMove(analysis)).move);
    }
    return moves;
  }
}

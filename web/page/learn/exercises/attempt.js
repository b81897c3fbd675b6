// One go at an exercise: has the engine judge each of the learner's moves, and play the other side.

/** @import { Hint, MoveResult, SosBoard, State } from "../../../board/index.js" */

/**
 * @typedef {object} Exercise
 * @property {string} record
 * @property {number} goal the least outcome that solves it
 * @property {Hint} [best] in its first position, if that is already proved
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

const MOVE_MS = 400;

export class Attempt {
  #board;
  #exercise;
  #learner;
  #onChange;
  #work = new AbortController();
  /** The record before the learner's last move. */
  #before = "";
  /** @type {"waiting" | "playing" | "refuting" | "failed" | "solved"} */
  phase = "waiting";
  /** @type {Hint | undefined} The best move on the board, unless nothing is left to play for. */
  best;
  /** @type {Mistake | undefined} */
  mistake;

  /**
   * @param {SosBoard} board ready, and at the exercise's position
   * @param {Exercise} exercise
   * @param {() => void} onChange
   */
  constructor(board, exercise, onChange) {
    this.#board = board;
    this.#exercise = exercise;
    this.#learner = Number(this.#state.mover);
    this.#onChange = onChange;
  }

  get #state() {
    return /** @type {State} */ (this.#board.state);
  }

  async begin() {
    this.#enter("waiting");
    this.best = this.#exercise.best;
    if (!this.best) await this.#solve();
    this.#enter("playing");
  }

  /** @param {MoveResult} result of the learner's move */
  async judge({ move, lines }) {
    const { goal, oneMove, drill } = this.#exercise;
    const isRightCell = this.best?.move.slice(1) === move.slice(1);
    this.#enter("waiting");
    const outcome = await this.#solve();
    if (outcome >= goal) {
      if (!oneMove) await this.#playWhile((mover) => mover !== this.#learner);
      return this.#enter(this.best && !oneMove ? "playing" : "solved");
    }
    this.mistake = { move, outcome };
    if (drill && lines.length === 0) {
      this.mistake.miss = isRightCell ? "letter" : "cell";
      return this.#enter("failed");
    }
    this.#enter("refuting");
    await this.#playWhile((mover) => mover === this.#learner);
    this.mistake.reply = this.best?.move;
    await this.#playWhile((mover) => mover !== this.#learner);
    this.#enter("failed");
  }

  /** Shows the rest of the refutation. */
  async playOut() {
    this.#enter("refuting");
    await this.#playWhile(() => true);
    this.#enter("failed");
  }

  /** Goes back to before the mistake. */
  async retry() {
    this.stop();
    this.#work = new AbortController();
    this.#board.load(this.#before);
    this.mistake = undefined;
    this.#enter("waiting");
    await this.#solve();
    this.#enter("playing");
  }

  stop() {
    this.#work.abort();
  }

  /** @param {Attempt["phase"]} phase */
  #enter(phase) {
    if (phase === "playing") this.#before = this.#board.record;
    this.phase = phase;
    this.#onChange();
  }

  /** Finds the best move, and returns the learner's outcome. */
  async #solve() {
    const { over, settled, mode, mover, scores } = this.#state;
    const options = { ms: Infinity, signal: this.#work.signal };
    this.best = over || settled ? undefined : await this.#board.hint(options);
    if (this.best) return Number(this.best.outcome) * (mover === this.#learner ? 1 : -1);
    const margin = scores[this.#learner] - scores[1 - this.#learner];
    return mode === "simple" ? Math.sign(margin) : margin;
  }

  /**
   * Plays the best moves, at a pace that can be followed.
   * @param {(mover: number | null) => boolean} isDue
   */
  async #playWhile(isDue) {
    const { signal } = this.#work;
    while (this.best && isDue(this.#state.mover)) {
      await new Promise((resolve) => setTimeout(resolve, MOVE_MS));
      signal.throwIfAborted();
      this.#board.play(this.best.move);
      await this.#solve();
    }
  }
}

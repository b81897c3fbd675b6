/** One go at a puzzle: has the engine judge each of the reader's moves, and play the other side. */
import { cellOf } from "../common/cells.js";
import { proveBest } from "./proof.js";

/** @import { MoveResult, SosBoard, State } from "../board/index.js" */
/** @typedef {Pick<SosBoard, "state" | "hint" | "play" | "load">} Board */

/**
 * @typedef {object} Task
 * @property {number} goal The least outcome that solves it.
 * @property {Awaited<ReturnType<typeof proveBest>>} best In its first position.
 * @property {boolean} [oneMove] One right move is enough; otherwise it is played to the end.
 * @property {boolean} [drill] A wrong move that makes no line is taken back, with no reply.
 * @property {number} [pauseMs] Before each move that the engine plays.
 */

/**
 * @typedef {object} Mistake
 * @property {string} move
 * @property {number} outcome What it leads to under best play.
 * @property {"letter" | "cell"} [miss] In a drill, what was wrong with it.
 * @property {string[]} [extra] The best use of the turns that it earned, played for the reader.
 * @property {string} [reply] The other side's answer, once it is made.
 */

/** Long enough to follow the moves one by one. */
const PAUSE_MS = 450;

export class Attempt {
  #board;
  #onChange;
  #work = new AbortController();
  /** The position in which the reader last had the move. */
  #before;
  /** @type {"playing" | "judging" | "answering" | "refuting" | "failed" | "solved"} */
  phase = "playing";
  /** @type {Mistake | undefined} */
  mistake;

  /**
   * @param {Board} board At the task's position.
   * @param {Task} task
   * @param {() => void} onChange
   */
  constructor(board, task, onChange) {
    this.#board = board;
    this.#onChange = onChange;
    this.task = task;
    this.start = this.state;
    /** The best move on the board, unless nothing is left to play for. */
    this.best = task.best;
    this.#before = { record: this.state.record, best: this.best };
  }

  get state() {
    return /** @type {State} */ (this.#board.state);
  }

  get isAtStart() {
    return this.state.record === this.start.record;
  }

  get #isReadersTurn() {
    return this.state.mover === this.start.mover;
  }

  /** The reader's final margin under best play from the position on the board. */
  get #outcome() {
    if (this.best) return this.#isReadersTurn ? this.best.outcome : 0 - this.best.outcome;
    const { scores, mode } = this.state;
    const reader = Number(this.start.mover);
    const margin = scores[reader] - scores[1 - reader];
    return mode === "simple" ? Math.sign(margin) : margin;
  }

  /** @param {MoveResult} result Of the move that the reader has just made. */
  async judge({ move, lines }) {
    const { goal, oneMove, drill } = this.task;
    const isRightCell = cellOf(move) === cellOf(this.best?.move ?? "");
    const { signal } = this.#work;
    this.#enter("judging");
    this.best = await proveBest(this.#board, signal);
    const outcome = this.#outcome;
    this.mistake = outcome < goal ? { move, outcome } : undefined;
    if (!this.mistake) return oneMove ? this.#enter("solved") : this.#answer(signal);
    if (!drill || lines.length > 0) return this.#refute(this.mistake, signal);
    this.mistake.miss = isRightCell ? "letter" : "cell";
    return this.#takeBack();
  }

  /** Shows the rest of the refutation. */
  async playOut() {
    const { signal } = this.#work;
    this.#enter("refuting");
    await this.#playWhile(() => true, signal);
    this.#enter("failed");
  }

  /** Goes back to before the mistake. */
  retry() {
    this.stop();
    this.mistake = undefined;
    this.#takeBack();
  }

  /** Whatever is under way rejects with an AbortError. */
  stop() {
    this.#work.abort();
    this.#work = new AbortController();
  }

  /** @param {AbortSignal} signal */
  async #answer(signal) {
    if (this.best && !this.#isReadersTurn) this.#enter("answering");
    await this.#playWhile(() => !this.#isReadersTurn, signal);
    this.#before = { record: this.state.record, best: this.best };
    this.#enter(this.best ? "playing" : "solved");
  }

  /**
   * @param {Mistake} mistake
   * @param {AbortSignal} signal
   */
  async #refute(mistake, signal) {
    this.#enter("refuting");
    mistake.extra = await this.#playWhile(() => this.#isReadersTurn, signal);
    [mistake.reply] = await this.#playWhile(() => !this.#isReadersTurn, signal);
    this.#enter("failed");
  }

  #takeBack() {
    this.#board.load(this.#before.record);
    this.best = this.#before.best;
    this.#enter("playing");
  }

  /** @param {Attempt["phase"]} phase */
  #enter(phase) {
    this.phase = phase;
    this.#onChange();
  }

  /**
   * Plays the best moves for whoever is to move, and returns them.
   * @param {() => boolean} isDue
   * @param {AbortSignal} signal
   */
  async #playWhile(isDue, signal) {
    signal.throwIfAborted();
    const moves = [];
    while (this.best && isDue()) {
      await new Promise((resolve) => setTimeout(resolve, this.task.pauseMs ?? PAUSE_MS));
      signal.throwIfAborted();
      moves.push(this.#board.play(this.best.move).move);
      this.best = await proveBest(this.#board, signal);
    }
    return moves;
  }
}

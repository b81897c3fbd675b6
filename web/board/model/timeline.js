/** A game with a past and a future: the position shown, the record, and what can be redone. */
import { allCells, letterAt } from "../../common/cells.js";

/** @typedef {import("../../engine/engine.js").Engine} Engine */
/** @typedef {import("../../engine/game.js").Game} Game */
/** @typedef {import("../../engine/types.js").MoveResult} MoveResult */
/** @typedef {import("./settings.js").Seat} Seat */

/**
 * The moves are one line, with two places in it:
 *
 *     Sa1 Ob2 Sc3 | Oa2 Sb1 | Sc1 Oc2
 *          cursor ^  length ^  undone
 */
export class Match {
  #engine;
  /** @type {Game | undefined} The position at the cursor, unless released. */
  #game;
  #recordAtCursor = "";
  /** @type {MoveResult[]} */
  #line;
  #length;
  /** Where "fill the rest" began, so that it is undone as one step. */
  #filledFrom = Infinity;

  /**
   * @param {Engine} engine
   * @param {import("../../engine/types.js").Source} source
   */
  constructor(engine, source) {
    this.#engine = engine;
    this.#game = engine.createGame(source);
    this.#line = [...this.#game.history];
    this.#length = this.#line.length;
    this.state = this.#game.state;
    this.record = this.#game.record;
  }

  get game() {
    this.#game ??= this.#engine.createGame(this.#recordAtCursor);
    return this.#game;
  }

  /** Gives the engine's memory back. The match takes it again when it is next changed. */
  release() {
    if (!this.#game) return;
    this.#recordAtCursor = this.#game.record;
    this.#game.dispose();
    this.#game = undefined;
  }

  get cursor() {
    return this.state.moves.length;
  }

  get length() {
    return this.#length;
  }

  get rewound() {
    return this.cursor < this.#length;
  }

  get history() {
    return this.#line.slice(0, this.#length);
  }

  /** The moves that one player made in a row, ending at the cursor. */
  get lastTurn() {
    const player = this.#line[this.cursor - 1]?.player;
    let start = this.cursor;
    while (start > 0 && this.#line[start - 1]?.player === player) start--;
    return this.#line.slice(start, this.cursor);
  }

  /** @param {string} move */
  play(move) {
    const result = this.game.play(move);
    this.#replaceFuture([result]);
    return result;
  }

  /** @param {string} letter Written in every empty cell. */
  fill(letter) {
    const { state, cursor } = this;
    const empty = allCells(state).filter((cell) => !letterAt(state, cell));
    const results = empty.map((cell) => this.game.play(letter + cell));
    this.#replaceFuture(results);
    this.#filledFrom = cursor;
    return results;
  }

  /** Empties the board. */
  clear() {
    this.seek(0);
    this.#replaceFuture([]);
  }

  /**
   * The nearest cursor within the record.
   * @param {number} cursor
   */
  clamp(cursor) {
    return Math.max(0, Math.min(Math.trunc(cursor), this.#length));
  }

  /** @param {number} cursor */
  seek(cursor) {
    const { game } = this;
    for (let at = this.cursor; at > cursor; at--) game.undo();
    for (const { move } of this.#line.slice(this.cursor, cursor)) game.play(move);
    this.state = game.state;
  }

  /**
   * The cursor after an undo, if one is possible.
   * @param {Seat[]} seats
   */
  undoTarget(seats) {
    for (let at = this.cursor - 1; at >= 0; at--) if (this.#isStop(at, seats)) return at;
    return undefined;
  }

  /**
   * The cursor after a redo, if one is possible.
   * @param {Seat[]} seats
   */
  redoTarget(seats) {
    for (let at = this.cursor + 1; at <= this.#line.length; at++) {
      if (this.#isStop(at, seats)) return at;
    }
    return undefined;
  }

  /** @param {number} target */
  undoTo(target) {
    this.seek(target);
    this.#endRecordHere();
  }

  /** @param {number} target */
  redoTo(target) {
    this.seek(target);
    if (target > this.#length) this.#endRecordHere();
  }

  /**
   * Whether undo and redo stop after `at` moves: where a person chose the next one.
   * @param {number} at
   * @param {Seat[]} seats
   */
  #isStop(at, seats) {
    const next = this.#line[at];
    if (!next || hasRemote(seats, this.state.players)) return true;
    if (at >= this.#filledFrom) return at === this.#filledFrom;
    return seats[next.player]?.kind === "human";
  }

  /** @param {MoveResult[]} results Just played from the cursor. */
  #replaceFuture(results) {
    if (this.cursor <= this.#filledFrom) this.#filledFrom = Infinity;
    this.#line.splice(this.cursor, Infinity, ...results);
    this.state = this.game.state;
    this.#endRecordHere();
  }

  #endRecordHere() {
    this.#length = this.cursor;
    this.record = this.game.record;
  }
}

/** @type {(seats: Seat[], players: number) => boolean} */
export const hasRemote = (seats, players) =>
  seats.slice(0, players).some(({ kind }) => kind === "remote");

/** A game with a past and a future: the position shown, the record, and what can be redone. */
import { SosError } from "../../engine/error.js";

/** @import { Seat } from "../../common/seats.js" */
/** @import { Engine } from "../../engine/engine.js" */
/** @import { Game } from "../../engine/game.js" */
/** @import { MoveResult, Source } from "../../engine/types.js" */

/**
 * The moves are one line, with two places in it:
 *
 *     Sa1 Ob2 Sc3 | Oa2 Sb1 | Sc1 Oc2
 *          cursor ^  length ^  undone
 */
export class Timeline {
  #engine;
  /** @type {Game | undefined} The engine's game that was last needed, kept for the next move. */
  #game;
  /** All the moves, with those that are undone. */
  #line;
  /** The position at the end of the record. */
  #last;
  /** Where "fill the rest" began, so that it is undone as one step. */
  #filledFrom = Infinity;

  /**
   * @param {Engine} engine
   * @param {Source} source
   */
  constructor(engine, source) {
    this.#engine = engine;
    this.#game = engine.createGame(source);
    const { state, record, history } = this.#game;
    this.#line = { record, history };
    /** The position shown. */
    this.state = this.#last = state;
  }

  /** The engine's game at the position shown. */
  get game() {
    return this.#gameOf(this.state.record);
  }

  get record() {
    return this.#last.record;
  }

  get cursor() {
    return this.state.moves.length;
  }

  get length() {
    return this.#last.moves.length;
  }

  get rewound() {
    return this.cursor < this.length;
  }

  get history() {
    return this.#line.history.slice(0, this.length);
  }

  /** Gives the engine's memory back, until it is next needed. */
  release() {
    this.#game?.dispose();
    this.#game = undefined;
  }

  /** @param {string} move */
  play(move) {
    const { game } = this;
    const result = game.play(move);
    this.#replaceFuture(game);
    return result;
  }

  /** Ends a game in which no line can be made any more. */
  fill() {
    const { game, cursor } = this;
    const results = game.finish();
    this.#replaceFuture(game);
    this.#filledFrom = cursor;
    return results;
  }

  /**
   * Goes on to the end of a record that is ahead. One that differs is refused.
   * @param {Source} source
   * @returns {MoveResult[] | undefined} The new moves, or nothing if it is not ahead.
   */
  sync(source) {
    if (this.#gameOf(this.record).continues(source)) return undefined;
    const game = this.#engine.createGame(source);
    this.release();
    this.#game = game;
    if (!game.continues(this.record)) {
      throw new SosError("differs", "That record is of another game than the one on the board.");
    }
    const results = game.history.slice(this.length);
    this.#replaceFuture(game);
    return results;
  }

  /** Forgets every move, and a resignation. */
  clear() {
    this.seek(0);
    const { game } = this;
    if (game.state.resigned !== null) game.undo();
    this.#replaceFuture(game);
  }

  /** @param {number} cursor Taken to the nearest place within the record. */
  seek(cursor) {
    this.#show(Math.max(0, Math.min(Math.trunc(cursor), this.length)));
  }

  /**
   * Where an undo (-1) or a redo (1) would go: to the nearest move that a person chose.
   * @param {1 | -1} direction
   * @param {Seat[]} seats
   */
  nextStop(direction, seats) {
    const { history } = this.#line;
    const isStop = (/** @type {number} */ at) => {
      if (!history[at] || hasRemote(seats.slice(0, this.state.players))) return true;
      if (at >= this.#filledFrom) return at === this.#filledFrom;
      return seats[history[at].player].kind === "human";
    };
    for (let at = this.cursor + direction; at >= 0 && at <= history.length; at += direction) {
      if (isStop(at)) return at;
    }
    return undefined;
  }

  /** @param {number} stop An undo to it shortens the record, and a redo past the end lengthens it. */
  travel(stop) {
    const endsRecord = stop < this.cursor || stop > this.length;
    this.#show(stop);
    if (endsRecord) this.#last = this.state;
  }

  /** @param {number} cursor */
  #show(cursor) {
    if (cursor !== this.cursor) this.state = this.#gameOf(this.#line.record).at(cursor);
  }

  /** @param {Game} game It has gone on from the position shown. */
  #replaceFuture({ state, record, history }) {
    if (this.cursor <= this.#filledFrom) this.#filledFrom = Infinity;
    this.#line = { record, history };
    this.state = this.#last = state;
  }

  /** @param {string} record */
  #gameOf(record) {
    if (this.#game?.record !== record) this.release();
    this.#game ??= this.#engine.createGame(record);
    return this.#game;
  }
}

/** @type {(seats: Seat[]) => boolean} */
export const hasRemote = (seats) => seats.some(({ kind }) => kind === "remote");

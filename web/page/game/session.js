// The one owner of the page's game: it puts a game on the board, saves it as it goes on, and tells
// the rest of the page.

import { byId } from "../ui/dom.js";
import { boardStrings, onLanguage } from "../ui/i18n.js";
import { positionAt, readRecord } from "./records.js";
import {
  blankGame,
  holdGame,
  lastGame,
  newId,
  pruneGames,
  releaseGame,
  saveGame,
  stageOf,
} from "./saved.js";
import { fitSeats, showSeats } from "./seats.js";
import { nextInSeries } from "./series.js";

/** @import { SosBoard, State } from "../../board/index.js" */
/** @import { SavedGame } from "./saved.js" */

/**
 * "open": another game is on the board. "change": anything may have changed, also the position
 * shown, the players or the language. "end": a move has ended the game. "copy": the game goes on
 * from an earlier position, under a new id; the event's `detail` is the original.
 * @typedef {"open" | "change" | "end" | "copy"} SessionEvent
 */

class Session {
  board = /** @type {SosBoard} */ (byId("board"));
  #game = blankGame();
  /** @type {State | undefined} Until the first game opens there is none, and no event fires. */
  #state;
  /** How many moves are shown. Unlike the board's own, it is still known after a move there. */
  #cursor = 0;
  #tenure = new AbortController();
  #pauses = 0;
  #events = new EventTarget();

  constructor() {
    this.board.addEventListener("sos-change", () => this.#state && this.#followBoard());
    onLanguage(() => {
      this.#dressBoard();
      this.refresh();
    });
  }

  /** @returns {Readonly<SavedGame>} */
  get game() {
    return this.#game;
  }

  /** The game's last position, whichever one the board shows. */
  get state() {
    return /** @type {State} */ (this.#state);
  }

  /** Aborts when this game leaves the board. */
  get signal() {
    return this.#tenure.signal;
  }

  get isOver() {
    return this.state.over;
  }

  get isRewound() {
    return this.#cursor < this.state.moves.length;
  }

  get isPaused() {
    return this.#pauses > 0;
  }

  /** A game played as on paper gets no help until it is over. */
  get allowsHelp() {
    return this.isOver || this.#game.takeBacks;
  }

  /**
   * @param {SessionEvent} type
   * @param {(event: any) => unknown} listener
   * @param {AbortSignal} [signal] ends the listening
   */
  on(type, listener, signal) {
    this.#events.addEventListener(type, listener, { signal });
  }

  /**
   * Starts a new saved game. Missing seats are people.
   * @param {string | Uint8Array} source a record, which may hold moves
   * @param {Partial<SavedGame>} [fields]
   */
  async start(source, fields) {
    const { record, board, scores } = await readRecord(source);
    const game = { ...blankGame(), seats: [], ...fields, record };
    if (/[SO]/.test(board.join("")) || scores.some(Boolean)) game.origin = null;
    await this.open(game, {});
  }

  /**
   * Puts a game on the board, and the one that was there stays saved. If the engine refuses the
   * record, this rejects and nothing changes.
   * @param {SavedGame} saved
   * @param {Partial<SavedGame>} [changes] saved with it; without any, storage is left as it is
   */
  async open(saved, changes) {
    const state = await readRecord(changes?.record ?? saved.record);
    const facts = { record: state.record, stage: stageOf(state) };
    const game = { ...saved, seats: fitSeats(saved.seats, state.players) };
    this.#tenure.abort();
    this.#tenure = new AbortController();
    releaseGame(this.#game);
    this.#game = changes
      ? saveGame(game, { ...changes, ...facts })
      : holdGame({ ...game, ...facts });
    if (changes) pruneGames(this.#game);
    this.#state = state;
    this.#dressBoard();
    this.board.load(state.record);
    this.#emit("open");
  }

  /** Opens the game that this tab, or else this browser, played last. */
  async resume() {
    await this.open(await lastGame());
  }

  /** The same start and players again, with the seats rotated and the result in the tally. */
  async rematch() {
    const { record, takeBacks, timer, quick } = this.#game;
    const series = nextInSeries(this.#game, this.state);
    await this.start((await positionAt(record, 0)).record, { ...series, takeBacks, timer, quick });
  }

  /**
   * Changes the game in hand.
   * @param {Partial<SavedGame>} changes
   */
  update({ record, ...changes }) {
    this.#game = saveGame(this.#game, changes);
    this.#dressBoard();
    if (record) this.board.load(record);
    else this.refresh();
  }

  /**
   * Plays a move that was not made on the board, such as one from another device.
   * @param {string} move
   */
  play(move) {
    this.board.seek(Infinity);
    this.board.play(move);
  }

  /**
   * Makes the game wait.
   * @param {AbortSignal} signal ends this pause
   */
  pause(signal) {
    /** @param {number} step */
    const count = (step) => {
      this.#pauses += step;
      this.board.paused = this.isPaused;
      this.refresh();
    };
    if (signal.aborted) return;
    signal.addEventListener("abort", () => count(-1));
    count(1);
  }

  /** Has every part of the page draw itself again. */
  refresh() {
    this.#emit("change");
  }

  /**
   * @param {SessionEvent} type
   * @param {unknown} [detail]
   */
  #emit(type, detail) {
    if (this.#state) this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #dressBoard() {
    const { board } = this;
    showSeats(board, this.#game.seats);
    board.controls = `status scores letter${this.#game.takeBacks ? " undo" : ""}`;
    board.strings = boardStrings();
  }

  #followBoard() {
    const { board } = this;
    const isNewRecord = board.record !== this.#game.record;
    if (isNewRecord) this.#save(/** @type {State} */ (board.state));
    this.#cursor = board.cursor;
    board.readonly = this.isRewound && !this.#game.takeBacks;
    this.refresh();
    if (isNewRecord && this.isOver) this.#emit("end");
  }

  /** @param {State} state after a move, an undo or a redo */
  #save(state) {
    const before = this.#game;
    // A change to a rewound game replaces what followed, so the game goes on as a copy.
    const isCopy = this.isRewound && !before.apart;
    const isUndo = state.moves.length < this.state.moves.length && !before.apart;
    if (isCopy) releaseGame(before);
    this.#game = saveGame(isCopy ? { ...before, id: newId() } : before, {
      record: state.record,
      stage: stageOf(state),
      helped: before.helped || isCopy || isUndo,
    });
    this.#state = state;
    if (isCopy) this.#emit("copy", before);
  }
}

export const session = new Session();

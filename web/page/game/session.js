// Joins the board to the keeper of the game in hand, and tells the rest of the page what happens.

import { isSetup } from "../store/kinds/game.js";
import { attempt, Slot } from "../store/web-storage.js";
import { byId } from "../ui/dom.js";
import { boardStrings, onLanguage } from "../ui/i18n.js";
import { keepBookmark, keeperOf, lastKeeper, thisDevice } from "./library.js";
import { LocalGame } from "./local.js";
import { readRecord } from "./records.js";
import { showSeats } from "./seats.js";
import { seatAfresh } from "./series.js";

/** @import { SosBoard, State } from "../../board/index.js" */
/** @import { Bookmark, Game, Keeper, Setup } from "./keeper.js" */

/**
 * "open": another game is on the board. "change": anything may have changed, also the position
 * shown, the players or the language. "end": a move has ended the game. "copy": the game goes on
 * from an earlier position, as a copy; the event's `detail` is the original's bookmark.
 * @typedef {"open" | "change" | "end" | "copy"} SessionEvent
 */

export const FIRST_RECORD = "6x6 general once";

/** @type {Setup} */
const FIRST_SETUP = {
  seats: [
    { kind: "human", name: "", ink: 1, wins: 0 },
    { kind: "computer", strength: 1, name: "", ink: 2, wins: 0 },
  ],
  takeBacks: true,
  timer: 0,
};

/** @type {Slot<Setup>} */
const lastSetup = new Slot("last:setup", isSetup);

class Session {
  board = /** @type {SosBoard} */ (byId("board"));
  /** @type {Keeper | undefined} Until the first game opens there is none, and no event fires. */
  #keeper;
  /** @type {State | undefined} */
  #state;
  /** How many moves are shown. Unlike the board's own, it is still known after a move there. */
  #cursor = 0;
  #tenure = new AbortController();
  #events = new EventTarget();

  constructor() {
    this.board.addEventListener("sos-change", () => this.#keeper && this.#followBoard());
    onLanguage(() => {
      this.#dressBoard();
      this.refresh();
    });
  }

  get keeper() {
    return /** @type {Keeper} */ (this.#keeper);
  }

  get game() {
    return this.keeper.game;
  }

  /** The game's last position, whichever one the board shows. */
  get state() {
    return /** @type {State} */ (this.#state);
  }

  /** The players and house rules that a new game on this device starts with. */
  get setup() {
    return this.#keeper?.setup ?? lastSetup.get() ?? FIRST_SETUP;
  }

  /** Aborts when this game leaves the board. */
  get signal() {
    return this.#tenure.signal;
  }

  get isOver() {
    return this.game.stage === "over";
  }

  get isRewound() {
    return this.#cursor < this.state.moves.length;
  }

  /** A game played as on paper gets no help until it is over. */
  get allowsHelp() {
    return this.isOver || this.game.takeBacks;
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
   * Starts a game on this device, with a new tally. If the engine refuses the record, this rejects and nothing changes.
   * @param {string | Uint8Array} source a record, which may hold moves
   * @param {Partial<Game>} [fields] missing seats are people
   */
  async start(source, fields) {
    const fresh = fields && { ...fields, seats: seatAfresh(fields.seats ?? []) };
    await this.open(await LocalGame.start(await thisDevice(), source, fresh));
  }

  /** Opens the game that this tab, or else this browser, had last. */
  async resume() {
    const keeper = await lastKeeper();
    await (keeper ? this.open(keeper) : this.startAfresh());
  }

  /** An empty board, for when there is no other game to show. */
  async startAfresh() {
    const setup = this.setup.seats.length === 2 ? this.setup : FIRST_SETUP;
    await this.start(FIRST_RECORD, { ...setup, quick: false });
  }

  /** @param {Bookmark} bookmark */
  async reopen(bookmark) {
    const keeper = await keeperOf(bookmark);
    if (keeper) await this.open(keeper);
  }

  async rematch() {
    await this.open(await this.keeper.rematch());
  }

  /**
   * Puts a keeper's game on the board. The one that was there stays stored.
   * @param {Keeper} keeper
   */
  async open(keeper) {
    const state = await readRecord(keeper.game.record);
    const before = this.#keeper;
    if (before !== keeper) before?.end();
    if (before?.setup && !keeper.setup) lastSetup.set(before.setup);
    this.#tenure.abort();
    this.#tenure = new AbortController();
    this.#keeper = keeper;
    this.#state = state;
    keepBookmark(keeper.bookmark);
    this.#dressBoard();
    this.board.load(keeper.game.record);
    this.#emit("open");
    if (before !== keeper) keeper.begin(() => this.#followKeeper());
  }

  /** @type {Keeper["update"]} */
  update(changes) {
    this.keeper.update(changes);
    this.#followKeeper();
  }

  /**
   * Plays a move that the player did not make on the board.
   * @param {string} move
   */
  play(move) {
    this.board.seek(Infinity);
    this.board.play(move);
  }

  /** @param {State} state the game in hand, resigned or finished at once */
  end(state) {
    this.keeper.take(state, false);
    this.#followKeeper();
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
    if (this.#keeper) this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #dressBoard() {
    const { board } = this;
    const { seats, takeBacks } = this.#keeper?.game ?? FIRST_SETUP;
    showSeats(board, seats);
    const controls = `status scores letter${takeBacks ? " undo" : ""}`;
    board.controls = this.#keeper?.game.isCutShort ? "scores" : controls;
    board.strings = boardStrings();
  }

  /** Moves by which the keeper is ahead are played out. Any other difference is loaded. */
  #followKeeper() {
    const { board, game } = this;
    keepBookmark(this.keeper.bookmark);
    this.#dressBoard();
    if (board.record !== game.record) attempt(() => board.sync(game.record));
    if (board.record !== game.record) board.load(game.record);
    this.refresh();
  }

  #followBoard() {
    const { board, keeper, isRewound } = this;
    const isNewRecord = board.record !== this.state.record;
    if (isNewRecord) this.#state = /** @type {State} */ (board.state);
    this.#cursor = board.cursor;
    board.readonly = this.game.isCutShort || (this.isRewound && !this.game.takeBacks);
    if (isNewRecord && board.record !== keeper.game.record) {
      const original = keeper.take(this.state, isRewound);
      if (original) this.#emit("copy", original);
      this.#followKeeper();
    } else this.refresh();
    if (isNewRecord && this.isOver && this.state.over) this.#emit("end");
  }
}

export const session = new Session();

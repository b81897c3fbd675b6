// Keeps the room of the game in hand in step with the board, with other tabs and with the broker.

import { isScreenOpen } from "../app/screen.js";
import { readGame, storeGame } from "../game/saved.js";
import { session } from "../game/session.js";
import { gameOf } from "./model/log.js";
import { catchUp, mirrorOf, saveRoom } from "./store.js";

/** @import { Connection } from "./carriers/live.js" */
/** @import { Account } from "./model/log.js" */
/** @import { Dispute, Room } from "./model/room.js" */
/** @import { Game } from "./model/series.js" */

/**
 * @typedef {object} Herald Tells the user what they did not cause.
 * @property {(room: Room, dispute: Dispute, accept: () => void) => void} dispute
 * @property {(room: Room, finished: Game, wasSeen: boolean) => void} rematch
 */

/** The site's broker, or "" if it has none. */
export function brokerUrl() {
  const { broker } = document.documentElement.dataset;
  return broker ? new URL(broker, location.href).href.replace(/^http/, "ws") : "";
}

/** @type {(moves: readonly string[], earlier: readonly string[]) => string[] | undefined} */
const movesSince = (moves, earlier) =>
  earlier.every((move, at) => move === moves[at]) ? moves.slice(earlier.length) : undefined;

/** @type {Map<string, Connection>} By room: those that were left with a move still to send. */
const leftBehind = new Map();

export class RoomSession {
  #herald;
  #tenure = new AbortController();
  /** @type {Connection | undefined} */
  #connection;
  /** @type {AbortController | undefined} Set while the timer has to wait. */
  #pause;
  /** The latest game that the user has been taken to. */
  #number;
  /** @type {Connection["status"]} What holds while there is no connection to ask. */
  #status = "unreachable";

  /**
   * @param {Room} room
   * @param {Herald} herald
   */
  constructor(room, herald) {
    this.room = room;
    this.#herald = herald;
    this.#number = room.game.heading.number;
    const { signal } = this.#tenure;
    session.on("change", () => this.#takeMoves(), signal);
    const follow = () => this.#change(() => {});
    window.addEventListener("storage", ({ key }) => key?.includes(room.id) && follow(), { signal });
    // A tab that was frozen has heard no storage events.
    document.addEventListener("visibilitychange", follow, { signal });
    if (room.terms.live && brokerUrl()) this.#connect();
  }

  /** Aborts when a game that is not of this room comes to the board. */
  get signal() {
    return this.#tenure.signal;
  }

  get status() {
    return this.#connection?.status ?? this.#status;
  }

  /** By seat, with a gap for one that has not been heard of. */
  get here() {
    return this.#connection?.here ?? [];
  }

  get hasSent() {
    return this.#connection?.hasSent ?? false;
  }

  /** Whether the board has the room's latest game, and not an earlier one. */
  get isOnPresentGame() {
    return this.#gameOnBoard() === this.room.game;
  }

  /** Brings the board and the room together. Either may be ahead. */
  begin() {
    this.#takeMoves();
    this.#change(() => {});
  }

  close() {
    this.#tenure.abort();
    this.#pause?.abort();
    const { id, seat, game } = this.room;
    if (this.#connection && !this.hasSent && game.movers.at(-1) === seat) {
      this.#connection.closeWhenSent();
      leftBehind.set(id, this.#connection);
    } else this.#connection?.close();
  }

  /** @param {string} name */
  rename(name) {
    this.#act(() => this.room.rename(name));
  }

  /** Goes to the next game, and starts it if nobody has. */
  async rematch() {
    this.#act(() => {
      if (this.isOnPresentGame && this.room.game.state.over) this.room.rematch();
      this.#number = this.room.game.heading.number;
    });
    await this.#open(this.room.game);
  }

  /** @param {Game} game */
  async #open(game) {
    await session.open(mirrorOf(this.room, game), {});
  }

  /**
   * Throws if the account is unsound.
   * @param {Account} account
   * @returns whether it was taken in; if not, the user has been asked
   */
  receive(account) {
    const dispute = this.#change(() => this.room.receive(account));
    const accept = () => this.#act(() => this.room.accept(account));
    if (dispute) this.#herald.dispute(this.room, dispute, accept);
    return !dispute;
  }

  async #connect() {
    this.#status = "connecting";
    try {
      const { Connection } = await import("./carriers/live.js");
      if (this.signal.aborted) return;
      leftBehind.get(this.room.id)?.close();
      leftBehind.delete(this.room.id);
      this.#connection = new Connection(brokerUrl(), this.room, {
        receive: (account) => this.receive(account),
        onStatus: () => this.#showStatus(),
      });
    } catch {
      // Offline, or the browser forbids the address, as it does ws: to a page on https:.
      this.#status = "unreachable";
      addEventListener("online", () => this.#connect(), { once: true, signal: this.signal });
    }
    this.#showStatus();
  }

  /** Only the mover's device can sign a move, so the timer runs only while everyone is here. */
  #showStatus() {
    const mustWait = !this.room.names.every((_, seat) => this.here[seat]);
    if (mustWait && !this.#pause && !this.signal.aborted) {
      this.#pause = new AbortController();
      session.pause(this.#pause.signal);
    } else if (!mustWait) {
      this.#pause?.abort();
      this.#pause = undefined;
    }
    session.refresh();
  }

  #gameOnBoard() {
    const { apart } = session.game;
    return apart?.room === this.room.id ? gameOf(this.room.log, apart.number) : undefined;
  }

  /** Signs the moves that were made on the board. One that the room refuses is taken off again. */
  #takeMoves() {
    const { room } = this;
    const newMoves = () =>
      (this.isOnPresentGame && movesSince(session.state.moves, room.game.state.moves)) || [];
    if (newMoves().length === 0) return;
    this.#act(() => {
      for (const move of newMoves()) if (room.isMyTurn) room.play(move);
    });
  }

  /** @param {() => void} action something that this device has to tell the others */
  #act(action) {
    this.#change(() => {
      action();
      // A move that has gone out must never be forgotten here, or another might be signed.
      saveRoom(this.room);
      this.#connection?.send();
    });
  }

  /**
   * @template T
   * @param {() => T} action
   */
  #change(action) {
    catchUp(this.room);
    const result = action();
    saveRoom(this.room);
    this.#show();
    return result;
  }

  #show() {
    const { room } = this;
    const wasOver = session.isOver;
    const isNewGame = !readGame(mirrorOf(room, room.game).id);
    for (const game of room.log.games) {
      const mirror = mirrorOf(room, game);
      // An earlier game that the user has deleted stays deleted.
      const { record } = readGame(mirror.id) ?? (isNewGame ? { record: "" } : mirror);
      if (game === this.#gameOnBoard()) this.#showOnBoard(game);
      else if (record !== mirror.record) storeGame(mirror);
    }
    if (room.game.heading.number > this.#number) this.#followRematch(wasOver);
    this.#showStatus();
  }

  /** @param {Game} game */
  #showOnBoard(game) {
    const { record, seats } = mirrorOf(this.room, game);
    const isSeated = seats.every(({ kind, name }, at) => {
      const shown = session.game.seats[at];
      return kind === shown.kind && name === shown.name;
    });
    if (!isSeated) session.update({ seats });
    const moves = movesSince(game.state.moves, session.state.moves);
    if (!moves) session.update({ record });
    for (const move of moves ?? []) session.play(move);
  }

  /**
   * Someone who is studying the last game is left to it, with a button that leads on.
   * @param {boolean} wasSeen whether the board had shown its end before
   */
  async #followRematch(wasSeen) {
    const { room } = this;
    this.#number = room.game.heading.number;
    if (isScreenOpen() || session.isRewound) return;
    await this.#open(room.game);
    if (room.log.games.length > 1) this.#herald.rematch(room, room.log.games[0], wasSeen);
  }
}

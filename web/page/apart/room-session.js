// The keeper of a game with friends on other devices. It holds the room in step with the board,
// with other tabs and with the broker.

import { isScreenOpen } from "../app/screen.js";
import { session } from "../game/session.js";
import { store } from "../store/index.js";
import { gameOf } from "./model/log.js";
import { bookmarkOf, catchUp, pageGameOf, saveRoom } from "./store.js";

/** @import { Game as PageGame, Keeper } from "../game/keeper.js" */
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

/** @implements {Keeper} */
export class RoomSession {
  setup = undefined;
  /** Friends on other devices cannot see what this player is doing, so they are not kept waiting. */
  waitsForPlayer = false;
  #onChange = () => {};
  /** The number of the game on the board. */
  #shown;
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
   * @param {PageGame} [filed] a finished game of the room, to show in place of its latest
   */
  constructor(room, herald, filed) {
    this.room = room;
    this.#herald = herald;
    this.#number = room.game.heading.number;
    this.#shown = filed?.home?.number ?? this.#number;
    this.game = filed ?? pageGameOf(room, room.game);
    /** @type {Keeper["bookmark"]} */
    this.bookmark = { ...bookmarkOf(room, room.game), number: this.#shown };
  }

  get countedWinners() {
    return this.game.winners;
  }

  get canRematch() {
    return this.isOnPresentGame && this.room.game.state.over && this.room.seat !== null;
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
    return this.#shown === this.room.game.heading.number;
  }

  /** @param {() => void} onChange */
  begin(onChange) {
    this.#onChange = onChange;
    const follow = () => this.#change(() => {});
    store.on("news", follow, this.signal);
    if (this.room.terms.live && brokerUrl()) this.#connect();
    follow();
  }

  end() {
    this.#onChange = () => {};
    this.#tenure.abort();
    this.#pause?.abort();
    const { id, seat, game } = this.room;
    if (this.#connection && !this.hasSent && game.movers.at(-1) === seat) {
      this.#connection.closeWhenSent();
      leftBehind.set(id, this.#connection);
    } else this.#connection?.close();
  }

  /** @type {Keeper["take"]} It signs the moves that were made on the board, in this seat's turn. */
  take({ moves }) {
    const { room } = this;
    this.#act(() => {
      const fresh = this.isOnPresentGame && movesSince(moves, room.game.state.moves);
      for (const move of fresh || []) if (room.isMyTurn) room.play(move);
    });
    return undefined;
  }

  /** A room has no help, and its seats are its own to change. */
  update() {}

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
    this.#turnToPresentGame();
    return this;
  }

  #turnToPresentGame() {
    const { room } = this;
    this.#shown = room.game.heading.number;
    this.game = pageGameOf(room, room.game);
    this.bookmark = bookmarkOf(room, room.game);
  }

  /**
   * Throws if the account is unsound.
   * @param {Account} account
   * @returns whether it was taken in; if not, the user has been asked
   */
  receive(account) {
    const dispute = this.#change(() => this.room.receive(account));
    const accept = () =>
      this.#act(() => {
        this.room.accept(account);
        saveRoom(this.room, Boolean(dispute && "move" in dispute));
      });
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
    const game = gameOf(room.log, this.#shown);
    if (game) this.game = pageGameOf(room, game);
    this.#onChange();
    if (room.game.heading.number > this.#number) this.#followRematch(wasOver);
    this.#showStatus();
  }

  /**
   * Someone who is studying the last game is left to it, with a button that leads on.
   * @param {boolean} wasSeen whether the board had shown its end before
   */
  async #followRematch(wasSeen) {
    const { room } = this;
    this.#number = room.game.heading.number;
    if (isScreenOpen() || session.isRewound || this.signal.aborted) return;
    this.#turnToPresentGame();
    await session.open(this);
    if (room.log.games.length > 1) this.#herald.rematch(room, room.log.games[0], wasSeen);
  }
}

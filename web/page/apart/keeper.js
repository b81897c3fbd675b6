// The keeper of a room while it is on the board.

import { showAddress } from "../app/arrivals.js";
import { isScreenOpen } from "../app/screen.js";
import { session } from "../game/session.js";
import { pageGameOf } from "../store/room-summary.js";
import { Slot } from "../store/web-storage.js";
import { invitation } from "./carriers/link.js";
import { Presence } from "./carriers/presence.js";
import { roomBookmark } from "./listings.js";
import { gameOf } from "./model/log.js";
import { tellReaction, tellRematch } from "./screens/news.js";

/** @import { Game, Keeper } from "../game/keeper.js" */
/** @import { Room } from "./model/room.js" */
/** @import { OpenRoom } from "./open-room.js" */

/** @type {Slot<{ room: string, turn: string, msLeft: number }>} */
const lastClock = new Slot("last:clock", ({ msLeft }) => msLeft >= 0);

/**
 * So that a page shows the time left as soon as it opens, and also when the broker has forgotten.
 * @type {(presence: Presence, room: Room, signal: AbortSignal) => void}
 */
function rememberClock(presence, room, signal) {
  const last = lastClock.get();
  if (last?.room === room.id && room.mover !== null)
    presence.clock.hear(room.mover, last, room.isMyTurn);
  const save = () => {
    const { report, msAgreed } = presence.clock;
    lastClock.set({ room: room.id, turn: report.turn, msLeft: msAgreed });
  };
  addEventListener("pagehide", save, { signal });
  signal.addEventListener("abort", save);
}

/** @implements {Keeper} */
export class RoomKeeper {
  setup = undefined;
  /** @type {Presence | undefined} */
  presence;
  /** The number of the game on the board. */
  #shown;
  /** The latest game that the user has been taken to. */
  #latest;
  #tenure = new AbortController();
  /** @type {unknown} The table that the address stands for. */
  #addressed;

  /**
   * @param {OpenRoom} open
   * @param {Game} [filed] a finished game of the room, to show in place of its latest
   */
  constructor(open, filed) {
    const { room } = open;
    this.open = open;
    this.room = room;
    this.#latest = room.game.heading.number;
    this.#shown = filed?.home?.number ?? this.#latest;
    this.game = filed ?? pageGameOf(room, room.game, open.updated);
  }

  get bookmark() {
    return roomBookmark(this.room.id, this.#shown);
  }

  get countedWinners() {
    return this.game.winners;
  }

  /** Whether the board has the room's latest game, and not an earlier one. */
  get isOnPresentGame() {
    return this.#shown === this.room.game.heading.number;
  }

  get canRematch() {
    return this.isOnPresentGame && this.room.game.state.over && this.room.seat !== null;
  }

  get canEndEarly() {
    const { seat, players, game } = this.room;
    return this.isOnPresentGame && !game.state.over && seat !== null && !players.includes(null);
  }

  /** @type {NonNullable<Keeper["passTime"]>} */
  passTime(ms, isAwake) {
    const stopped = { msLeft: this.room.terms.timer * 1000, isRunning: false, isOut: false };
    return this.presence?.passTime(ms, isAwake) ?? stopped;
  }

  /** @param {() => void} onChange */
  begin(onChange) {
    const { open, room } = this;
    const { signal } = this.#tenure;
    const show = () => {
      const wasOver = session.isOver;
      const game = gameOf(room.table.log, this.#shown);
      if (game) this.game = pageGameOf(room, game, open.updated);
      onChange();
      this.#followRematch(wasOver);
      this.#showAddress();
    };
    open.addEventListener("change", show, { signal });
    if (open.broker) {
      const listener = {
        onChange: () => signal.aborted || session.refresh(),
        onBehind: () => open.channel?.fetch(),
        onReaction: tellReaction.bind(null, room),
      };
      this.presence = new Presence(open.broker, room, listener, signal);
      if (room.terms.timer > 0) rememberClock(this.presence, room, signal);
    }
    show();
  }

  end() {
    this.#tenure.abort();
    showAddress("");
  }

  /** @type {Keeper["take"]} */
  take(state) {
    this.open.change((room) => this.isOnPresentGame && room.follow(state, this.canEndEarly));
    return undefined;
  }

  /** A room has no help, and its seats are its own to change. */
  update() {}

  /** Goes to the next game, and starts it if nobody has. */
  async rematch() {
    this.open.change((room) => {
      if (this.canRematch) room.rematch();
      this.#latest = room.game.heading.number;
    });
    this.#turnToPresentGame();
    return this;
  }

  #turnToPresentGame() {
    const { room } = this;
    this.#shown = room.game.heading.number;
    this.game = pageGameOf(room, room.game, Date.now());
  }

  /**
   * Someone who is studying the last game is left to it, with a button that leads on.
   * @param {boolean} wasSeen whether the board had shown its end before
   */
  async #followRematch(wasSeen) {
    const { room } = this;
    const gamesOn = room.game.heading.number - this.#latest;
    this.#latest = room.game.heading.number;
    if (gamesOn === 0 || isScreenOpen() || session.isRewound) return;
    this.#turnToPresentGame();
    await session.open(this);
    if (gamesOn > 0 && room.table.log.games.length > 1) tellRematch(room, wasSeen);
  }

  /** A chat's "Open in browser" passes on only the address, so that leads to this game. */
  async #showAddress() {
    const { table, terms } = this.room;
    const stamp = terms.live ? this.room : table;
    if (stamp === this.#addressed) return;
    this.#addressed = stamp;
    const link = await invitation(this.room);
    if (!this.#tenure.signal.aborted) showAddress(link);
  }
}

// Who has a room on their board. Each such player sends a signed beat every second or two, which
// also carries what is too fleeting for the log: the mover's clock, and reactions.

import { Clock } from "../model/clock.js";
import { digest } from "../model/keys.js";
import { checkNote, signNote } from "../model/lobby.js";
import { positionOf } from "../model/series.js";
import { goneTopic } from "./broker.js";
import { marksOf, slotOf } from "./channel.js";
import { readMessage, writeMessage } from "./message.js";
import * as wire from "./wire.js";

/** @import { Room } from "../model/room.js" */
/** @import { Broker } from "./broker.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} onChange someone has come or gone
 * @property {() => void} onBehind someone may know more of the room than this device does
 * @property {(seat: number, reaction: number) => void} onReaction
 */

const TICKS_TO_HEAR_ALL = 3;
const TICKS_UNTIL_AWAY = 6;
/** A device whose own beats have not come back for this long may be cut off. */
const ECHO_WITHIN_MS = 2500;

const BEAT = wire.note({
  beat: {
    connection: wire.digest,
    here: wire.flag,
    /** Stands for all that the device knows of the room. */
    view: wire.digest,
    clock: wire.optional(wire.record({ turn: wire.digest, msLeft: wire.count() })),
    running: wire.flag,
    reaction: wire.optional(wire.count()),
  },
});

export class Presence {
  #broker;
  #room;
  #listener;
  #signal;
  /** @type {Map<string, { key: string, at: number, running: boolean, ticksLeft: number }>} By connection. */
  #peers = new Map();
  #lastBeat = { at: 0 };
  #echoedAt = -Infinity;
  #ticks = 0;
  #clock;
  /** Whether this device is counting its own time down. */
  #isCounting = false;

  /**
   * @param {Broker} broker
   * @param {Room} room
   * @param {Listener} listener
   * @param {AbortSignal} signal aborts when the room leaves the board
   */
  constructor(broker, room, listener, signal) {
    this.#broker = broker;
    this.#room = room;
    this.#listener = listener;
    this.#signal = signal;
    this.#clock = new Clock(room.terms.timer);
    signal.addEventListener("abort", () => this.beat());
    broker.subscribe(`sos/${room.id}/here/+`, (...message) => this.#hear(...message), signal);
    broker.addEventListener("tick", () => this.#tick(), { signal });
    broker.addEventListener("status", () => this.beat(), { signal });
    this.beat();
  }

  /** @param {number} seat */
  isHere(seat) {
    return this.#broker.status === "connected" && this.#peersIn(seat).length > 0;
  }

  /**
   * At first a seat is neither here nor away, since its next beat may be on the way.
   * @param {number} seat
   */
  isAway(seat) {
    const hasGone = [...this.#peers.values()].some(
      ({ key }) => this.#room.seatOfDevice(key) === seat,
    );
    return !this.isHere(seat) && (hasGone || this.#ticks >= TICKS_TO_HEAR_ALL);
  }

  /** @param {number | null} [reaction] */
  beat(reaction = null) {
    const { id, scope, secret, key, ticket, seat, terms, isMyTurn } = this.#room;
    if (seat === null || this.#broker.status !== "connected") return;
    const here = !this.#signal.aborted;
    const running = here && isMyTurn && this.#isCounting;
    const place = { kind: "beat", connection: this.#broker.id, here, view: this.#view() };
    // Until a beat has come back, the broker may still be about to say how much time is left.
    const hasClock = terms.timer > 0 && isMyTurn && this.#echoedAt > -Infinity;
    const body = { ...place, clock: hasClock ? this.clock.report : null, running, reaction };
    this.#lastBeat = signNote(scope, secret, body, [this.#lastBeat]);
    const topic = `sos/${id}/here/${slotOf(key)}`;
    // The broker keeps the mover's clock for whoever reloads.
    this.#broker.publish(
      topic,
      writeMessage(ticket.roomKey, topic, BEAT.pack(this.#lastBeat)),
      hasClock,
    );
  }

  /**
   * Lets time pass. The clock runs once every seat has moved, while all are here, and while the
   * mover is awake and connected.
   * @param {number} ms
   * @param {boolean} isAwake whether the player could have moved on this device in that time
   */
  passTime(ms, isAwake) {
    const { clock } = this;
    const { players, game, mover, isMyTurn } = this.#room;
    const hasEcho = performance.now() - this.#echoedAt < ECHO_WITHIN_MS;
    const isHeard = isMyTurn ? hasEcho : this.isHere(mover ?? -1);
    const isDue = players.every((_, seat) => game.movers.includes(seat) && this.isHere(seat));
    const counts = isMyTurn && isAwake && isDue && isHeard;
    const own = this.#peers.get(this.#broker.id);
    const runsElsewhere = this.#peersIn(mover).some((peer) => peer.running && peer !== own);
    const isRunning = counts || (isHeard && runsElsewhere);

    const hadTime = clock.msLeft > 0;
    if (!isHeard) clock.rollBack();
    else if (counts || (isRunning && !isMyTurn)) clock.spend(ms);
    const isNews = counts !== this.#isCounting || (counts && hadTime && clock.msLeft === 0);
    this.#isCounting = counts;
    if (isNews) this.beat();
    return { msLeft: clock.msLeft, isRunning, isOut: counts && clock.msAgreed === 0 };
  }

  get clock() {
    const { game, mover } = this.#room;
    this.#clock.follow(positionOf(game, game.steps.length), mover ?? -1);
    return this.#clock;
  }

  #view() {
    return digest("view", marksOf(this.#room.report));
  }

  /** @param {number | null} seat */
  #peersIn(seat) {
    const isIn = (/** @type {string} */ key) =>
      seat !== null && this.#room.seatOfDevice(key) === seat;
    return [...this.#peers.values()].filter(({ key, ticksLeft }) => ticksLeft > 0 && isIn(key));
  }

  #tick() {
    if (++this.#ticks === TICKS_TO_HEAR_ALL) this.#listener.onChange();
    if (this.#room.terms.timer > 0 || this.#ticks % 2 === 0) this.beat();
    for (const [connection, peer] of this.#peers) {
      if (peer.ticksLeft === 1) this.#lose(connection);
      else if (peer.ticksLeft > 0) peer.ticksLeft--;
    }
  }

  /** @param {string} connection */
  #lose(connection) {
    Object.assign(this.#peers.get(connection) ?? {}, { ticksLeft: 0 });
    this.#listener.onChange();
    this.#listener.onBehind();
  }

  /**
   * @param {string} topic
   * @param {Uint8Array} bytes
   */
  #read(topic, bytes) {
    try {
      const beat = BEAT.read(readMessage(this.#room.ticket.roomKey, topic, bytes));
      checkNote(this.#room, beat, [/** @type {typeof beat} */ (this.#lastBeat)]);
      return beat;
    } catch {
      return undefined;
    }
  }

  /** @type {import("./broker.js").Listener} */
  #hear(topic, bytes, wasRetained) {
    const beat = this.#read(topic, bytes);
    if (!beat) return;
    const { connection, key, at, here, running, reaction } = beat;
    const before = this.#peers.get(connection);
    if (before && (before.key !== key || at <= before.at)) return;
    const isOwn = connection === this.#broker.id;
    if (!isOwn && !wasRetained && beat.view !== this.#view()) this.#listener.onBehind();
    const seat = this.#room.seatOfDevice(key);
    if (seat === null) return;
    if (beat.clock) this.clock.hear(seat, beat.clock, seat === this.#room.seat);
    if (wasRetained) return;

    this.#peers.set(connection, { key, at, running, ticksLeft: here ? TICKS_UNTIL_AWAY : 0 });
    if (isOwn) this.#echoedAt = performance.now();
    else if (!before)
      this.#broker.subscribe(goneTopic(connection), () => this.#lose(connection), this.#signal);
    if (reaction !== null) this.#listener.onReaction(seat, reaction);
    if (here === Boolean(before?.ticksLeft)) return;
    // A newcomer should not have to wait for the next beat.
    if (here && !isOwn) this.beat();
    this.#listener.onChange();
  }
}

// Keeps something that several devices share, such as a room, in step through a broker. Each device
// has one retained message there. It writes whenever the broker lacks something that it knows, which
// mends a lost message, a broker that has forgotten and a stranger's overwriting alike.

import { isFirstFormat, readMessage, writeMessage } from "./message.js";
import * as wire from "./wire.js";

/** @import { Room } from "../model/room.js" */
/** @import { Report } from "../model/view.js" */
/** @import { Broker } from "./broker.js" */

/**
 * @typedef {object} Shared
 * @property {string} id names its topics
 * @property {string} key seals its messages
 * @property {() => string} slot names this device's topic
 * @property {() => string[]} marks one for each thing that the broker should hold
 * @property {() => unknown} write a value that holds them all
 * @property {(value: unknown, topic: string) => string[]} read takes a value in and gives its marks, or throws
 */

/** A message can be lost on its way here too, so the retained ones are fetched again. */
const TICKS_BETWEEN_FETCHES = 15;
const MOST_TICKS_BETWEEN_WRITES = 16;

export class Channel {
  #broker;
  #shared;
  #filter;
  /** @type {Map<string, { bytes: string, marks: string[] }>} What the broker holds, by topic. */
  #held = new Map();
  /** The marks of the last write. */
  #written = "";
  /** The ticks for which the broker has lacked them. */
  #lacked = 0;
  #ticks;

  /**
   * @param {Broker} broker
   * @param {Shared} shared
   * @param {() => void} onChange called when the broker holds something else
   * @param {AbortSignal} signal
   */
  constructor(broker, shared, onChange, signal) {
    this.#broker = broker;
    this.#shared = shared;
    // So that many channels do not all fetch at once.
    this.#ticks = Number.parseInt(shared.id.slice(0, 2), 16);
    this.#filter = `sos/${shared.id}/game/+`;
    broker.subscribe(
      this.#filter,
      (topic, bytes) => this.#hear(topic, bytes) && onChange(),
      signal,
    );
    broker.addEventListener("tick", () => this.#tick(), { signal });
    broker.addEventListener("status", () => broker.status === "connected" && this.#held.clear(), {
      signal,
    });
  }

  /** Whether the broker has shown that it holds all that this device knows. */
  get hasSent() {
    return this.#shared.marks().every((mark) => this.holds(mark));
  }

  /** @param {string} mark */
  holds(mark) {
    return [...this.#held.values()].some(({ marks }) => marks.includes(mark));
  }

  /** Sends any news at once. With no connection, it goes when there is one. */
  send() {
    if (this.hasSent || String(this.#shared.marks()) === this.#written) return;
    this.#lacked = 0;
    this.#write();
  }

  fetch() {
    this.#broker.fetch(this.#filter);
  }

  #write() {
    const { id, key, slot, marks, write } = this.#shared;
    const topic = `sos/${id}/game/${slot()}`;
    this.#written = String(marks());
    this.#broker.publish(topic, writeMessage(key, topic, write()), true);
  }

  #tick() {
    if (++this.#ticks % TICKS_BETWEEN_FETCHES === 0) this.fetch();
    this.#lacked = this.hasSent ? 0 : this.#lacked + 1;
    const isDue = [1, 3, 7].includes(this.#lacked % MOST_TICKS_BETWEEN_WRITES);
    if (isDue) this.#write();
  }

  /**
   * @param {string} topic
   * @param {Uint8Array} sealed
   * @returns whether it is news
   */
  #hear(topic, sealed) {
    const bytes = sealed.join();
    if (this.#held.get(topic)?.bytes === bytes) return false;
    try {
      const marks = this.#shared.read(readMessage(this.#shared.key, topic, sealed), topic);
      this.#held.set(topic, { bytes, marks });
    } catch {
      // Junk changes nothing, but it has taken the place of a retained message.
      this.#held.delete(topic);
    }
    return true;
  }
}

/** @type {(report: Report) => { key: string, signature: string }[]} */
const signedIn = ({ notes, account }) => [
  ...notes,
  ...account.statements.flatMap((it) => it ?? []),
];

/** @type {(report: Report) => string[]} */
export const marksOf = (report) => signedIn(report).map(({ signature }) => signature);

/** @type {(key: string) => string} */
export const slotOf = (key) => key.slice(0, 16);

/** @type {(room: Room) => Shared} */
export const sharedRoom = (room) => ({
  id: room.id,
  key: room.ticket.roomKey,
  slot: () => slotOf(room.key),
  // Someone who only watches writes nothing.
  marks() {
    const hasSigned = signedIn(room.report).some(({ key }) => key === room.key);
    return hasSigned || room.seat !== null ? marksOf(room.report) : [];
  },
  write: () => wire.report.pack(room.report),
  read(value, topic) {
    const report = isFirstFormat(topic) ? wire.readFirstReport(value) : wire.report.read(value);
    room.receive(report);
    return marksOf(report);
  },
});

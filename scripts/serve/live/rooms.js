// The broker's retained messages in memory, room by room, within the limits on what is stored.
// A store adds the place where they last: a folder, or a cluster.

import { Pool } from "../allowances.js";
import { matches, roomOfFilter, roomOfTopic } from "./topics.js";

/** @typedef {{ topic: string, payload: Buffer }} Message */
/** @typedef {Message & { holder: string }} Kept The holder is whose share of the space it takes. */

const DAY_MS = 24 * 3600_000;
/** What a message costs beside its bytes, so that many tiny ones are bounded too. */
const OVERHEAD_BYTES = 1024;

/** @type {(...messages: (Message | undefined)[]) => number} */
export const costOf = (...messages) =>
  messages.reduce(
    (sum, it) => sum + (it?.payload.length ? it.payload.length + OVERHEAD_BYTES : 0),
    0,
  );

export class Rooms {
  /** @type {Map<string, { messages: Map<string, Kept>, usedAt: number }>} */
  #rooms = new Map();
  #limits;
  #lasting;

  /**
   * @param {import("../limits.js").Limits} limits
   * @param {Record<"touch" | "remove", (room: string) => unknown>} lasting told of use and expiry
   */
  constructor(limits, lasting) {
    this.space = new Pool(limits.storedBytes);
    this.#limits = limits;
    this.#lasting = lasting;
  }

  /**
   * What a message's room would hold with it. An empty one frees its topic.
   * @param {Message} message
   */
  after(message) {
    const held = this.#roomOf(message)?.messages.values() ?? [];
    const others = [...held].filter(({ topic }) => topic !== message.topic);
    return message.payload.length > 0 ? [...others, message] : others;
  }

  /**
   * Why a message may not be kept, or "" if it may.
   * @param {Kept} message
   */
  refusalOf(message) {
    const all = this.after(message);
    const { roomTopics, roomBytes } = this.#limits;
    if (all.length > roomTopics || costOf(...all) > roomBytes) return "a room is full";
    const old = this.#roomOf(message)?.messages.get(message.topic);
    const freed = old?.holder === message.holder ? costOf(old) : 0;
    const hasRoom = this.space.hasRoom(message.holder, costOf(message) - freed);
    return hasRoom ? "" : "it has stored its share";
  }

  /** @type {(message: Kept, usedAt: number) => void} */
  hold({ topic, payload, holder }, usedAt) {
    const name = String(roomOfTopic(topic));
    const messages = this.#rooms.get(name)?.messages ?? new Map();
    const old = messages.get(topic);
    if (old) this.space.add(old.holder, -costOf(old));
    // A small buffer is often a slice of a large one, which it would keep alive.
    const message = { topic, payload: Buffer.alloc(payload.length, payload), holder };
    this.space.add(holder, costOf(message));
    if (payload.length > 0) messages.set(topic, message);
    else messages.delete(topic);
    if (messages.size > 0) this.#rooms.set(name, { messages, usedAt });
    else this.#rooms.delete(name);
  }

  /** @type {(name: string, usedAt: number) => void} */
  markUsed(name, usedAt) {
    const room = this.#rooms.get(name);
    if (room) room.usedAt = usedAt;
  }

  /**
   * The messages that a subscription is sent. A room that is asked for is still in use.
   * @param {string} filter
   */
  *fetch(filter) {
    const name = String(roomOfFilter(filter));
    const room = this.#rooms.get(name);
    if (!room) return;
    if (Date.now() - room.usedAt > DAY_MS) {
      room.usedAt = Date.now();
      this.#lasting.touch(name);
    }
    for (const { topic, payload } of room.messages.values()) {
      if (matches(filter, topic)) yield { topic, payload };
    }
  }

  forgetIdle() {
    for (const [name, { messages, usedAt }] of this.#rooms) {
      if (Date.now() - usedAt <= this.#limits.idleRoomDays * DAY_MS) continue;
      for (const message of messages.values()) this.space.add(message.holder, -costOf(message));
      this.#rooms.delete(name);
      this.#lasting.remove(name);
    }
  }

  /** @param {Message} message */
  #roomOf({ topic }) {
    return this.#rooms.get(String(roomOfTopic(topic)));
  }
}

// The broker's retained messages, room by room: all in memory, and each on disk before it is taken.

import { Pool } from "../allowances.js";
import { RoomFiles } from "./room-files.js";
import { matches, roomOfFilter, roomOfTopic } from "./topics.js";

/** @import { Limits } from "../limits.js" */
/** @import { Log } from "../log.js" */

/**
 * @typedef {import("./room-files.js").Message & { address: string }} Kept The address is whose
 *   share it takes. That is not written to disk, so it is "" after a restart.
 * @typedef {{ messages: Map<string, Kept>, usedAt: number, fileBytes: number }} Room
 */

const DAY_MS = 24 * 3600_000;
/** What a message costs beside its bytes, so that many tiny ones are bounded too. */
const OVERHEAD_BYTES = 1024;
/** A file is written afresh when it has grown to this many times the cost of its room. */
const MOST_GROWTH = 4;

/** @param {Kept} [message] */
const costOf = (message) => (message?.payload.length ? message.payload.length + OVERHEAD_BYTES : 0);

export class Store {
  /** @type {string | undefined} Why the disk failed, until it next takes a message. */
  fault;
  /** @type {Map<string, Room>} */
  #rooms = new Map();
  #files;
  #space;
  #limits;
  #log;

  /**
   * Takes up whatever can be read in the folder. It never throws.
   * @param {string} folder
   * @param {{ limits: Limits, log: Log }} options
   */
  constructor(folder, { limits, log }) {
    this.#files = new RoomFiles(folder);
    this.#space = new Pool(limits.storedBytes);
    this.#limits = limits;
    this.#log = log;
    this.#onDisk(() => {
      const damaged = this.#files.list().filter((name) => !this.#load(name)).length;
      if (damaged > 0) log(`Damaged rooms: ${damaged}. Their devices will send what is missing.`);
    });
    this.forgetIdle();
  }

  /**
   * Keeps a message, and says whether it could. An empty one frees its topic.
   * @param {string} topic
   * @param {Buffer} bytes
   * @param {string} address
   */
  put(topic, bytes, address) {
    const name = String(roomOfTopic(topic));
    const room = this.#rooms.get(name) ?? { messages: new Map(), usedAt: 0, fileBytes: 0 };
    const message = { topic, payload: bytes, address };
    const others = [...room.messages.values()].filter((other) => other.topic !== topic);
    const all = bytes.length > 0 ? [...others, message] : others;
    const cost = all.reduce((sum, each) => sum + costOf(each), 0);

    const refusal = this.#refusalOf(message, room.messages.get(topic), all.length, cost);
    if (refusal) {
      this.#log(`Refused ${address}: ${refusal}.`);
      return false;
    }
    const isWritten = this.#onDisk(() => {
      if (all.length === 0) this.#files.remove(name);
      else if (room.fileBytes > MOST_GROWTH * cost) room.fileBytes = this.#files.replace(name, all);
      else room.fileBytes += this.#files.append(name, message);
    });
    if (!isWritten) return false;
    this.fault = undefined;
    room.usedAt = Date.now();
    this.#hold(name, room, message);
    return true;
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
      this.#onDisk(() => this.#files.touch(name));
    }
    for (const { topic, payload } of room.messages.values()) {
      if (matches(filter, topic)) yield { topic, payload };
    }
  }

  forgetIdle() {
    for (const [name, { messages, usedAt }] of this.#rooms) {
      if (Date.now() - usedAt <= this.#limits.idleRoomDays * DAY_MS) continue;
      for (const message of messages.values()) this.#space.add(message.address, -costOf(message));
      this.#rooms.delete(name);
      this.#onDisk(() => this.#files.remove(name));
    }
  }

  /** @type {(message: Kept, old: Kept | undefined, topics: number, cost: number) => string} */
  #refusalOf(message, old, topics, cost) {
    if (topics > this.#limits.roomTopics || cost > this.#limits.roomBytes) return "a room is full";
    const freed = old?.address === message.address ? costOf(old) : 0;
    const hasRoom = this.#space.hasRoom(message.address, costOf(message) - freed);
    return hasRoom ? "" : "it has stored its share";
  }

  /** @type {(name: string, room: Room, message: Kept) => void} */
  #hold(name, room, { topic, payload, address }) {
    const old = room.messages.get(topic);
    if (old) this.#space.add(old.address, -costOf(old));
    // A small buffer is often a slice of a large one, which it would keep alive.
    const message = { topic, payload: Buffer.alloc(payload.length, payload), address };
    this.#space.add(address, costOf(message));
    if (payload.length > 0) room.messages.set(topic, message);
    else room.messages.delete(topic);
    if (room.messages.size > 0) this.#rooms.set(name, room);
    else this.#rooms.delete(name);
  }

  /**
   * @param {string} name
   * @returns whether its file was sound
   */
  #load(name) {
    try {
      const { messages, isDamaged, usedAt, bytes } = this.#files.read(name);
      const room = { messages: new Map(), usedAt, fileBytes: bytes };
      for (const message of messages) this.#hold(name, room, { ...message, address: "" });
      if (room.messages.size === 0) this.#files.remove(name);
      return !isDamaged;
    } catch {
      return false;
    }
  }

  /** @param {() => void} work */
  #onDisk(work) {
    try {
      work();
      return true;
    } catch (error) {
      // The error's own message has the name of a room in it.
      this.fault = `Cannot keep live games in the folder DATA: ${Object(error).code}.`;
      this.#log(this.fault);
      return false;
    }
  }
}

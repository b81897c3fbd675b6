// Keeps account of the broker's retained messages, room by room.

/** @import { Limits } from "./limits.js" */

export class Rooms {
  /**
   * The size of each retained topic of each room. The room that has been idle longest comes first.
   * @type {Map<string, { sizes: Map<string, number>, usedAt: number }>}
   */
  #rooms = new Map();
  #limits;
  #erase;

  /**
   * @param {Limits} limits
   * @param {(topic: string) => void} erase removes a retained message from the broker
   */
  constructor(limits, erase) {
    this.#limits = limits;
    this.#erase = erase;
  }

  /**
   * Counts a retained message, unless there is no space for it. An empty one frees its topic.
   * @param {string} name
   * @param {string} topic
   * @param {number} bytes
   */
  admit(name, topic, bytes) {
    const { rooms, roomTopics, roomBytes, spareRoomMs } = this.#limits;
    const sizes = new Map(this.#rooms.get(name)?.sizes).set(topic, bytes);
    if (bytes === 0) sizes.delete(topic);
    if (sizes.size === 0) {
      this.#rooms.delete(name);
      return true;
    }
    const total = [...sizes.values()].reduce((sum, size) => sum + size);
    if (sizes.size > roomTopics || total > roomBytes) return false;
    const isFull = !this.#rooms.has(name) && this.#rooms.size >= rooms;
    if (isFull && !this.#forgetOldest(spareRoomMs)) return false;
    this.#use(name, sizes);
    return true;
  }

  /** @param {string} name a room that someone is still in */
  touch(name) {
    const room = this.#rooms.get(name);
    if (room) this.#use(name, room.sizes);
  }

  forgetIdle() {
    while (this.#forgetOldest(this.#limits.idleRoomMs));
  }

  /**
   * @param {string} name
   * @param {Map<string, number>} sizes
   */
  #use(name, sizes) {
    this.#rooms.delete(name);
    this.#rooms.set(name, { sizes, usedAt: Date.now() });
  }

  /** @param {number} idleMs how long it must have been idle */
  #forgetOldest(idleMs) {
    const [oldest] = this.#rooms;
    if (!oldest || Date.now() - oldest[1].usedAt < idleMs) return false;
    const [name, { sizes }] = oldest;
    for (const topic of sizes.keys()) this.#erase(topic);
    return this.#rooms.delete(name);
  }
}

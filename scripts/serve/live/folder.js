// The store of a server that stands alone: each message is in a folder before it is taken.

import { RoomFiles } from "./room-files.js";
import { costOf, Rooms } from "./rooms.js";
import { roomOfTopic } from "./topics.js";

/** @import { Store } from "./broker.js" */

/** A file is written afresh when it has grown to this many times the cost of its room. */
const MOST_GROWTH = 4;

/** @implements {Store} */
export class FolderStore {
  /** @type {string | undefined} Why the disk failed, until it next takes a message. */
  fault;
  #files;
  #log;

  /**
   * Takes up whatever can be read in the folder. It never throws.
   * @param {string} folder
   * @param {{ limits: import("../limits.js").Limits, log: import("../log.js").Log }} options
   */
  constructor(folder, { limits, log }) {
    this.#files = new RoomFiles(folder);
    this.#log = log;
    this.rooms = new Rooms(limits, {
      touch: (name) => this.#onDisk(() => this.#files.touch(name)),
      remove: (name) => this.#onDisk(() => this.#files.remove(name)),
    });
    this.#onDisk(() => {
      const damaged = this.#files.list().filter((name) => !this.#load(name)).length;
      if (damaged > 0) log(`Damaged rooms: ${damaged}. Their devices will send what is missing.`);
    });
    this.rooms.forgetIdle();
  }

  /** @type {Store["put"]} */
  put(topic, payload, address) {
    const message = { topic, payload, holder: address };
    const refusal = this.rooms.refusalOf(message);
    if (refusal) this.#log(`Refused ${address}: ${refusal}.`);
    if (refusal || !this.#onDisk(() => this.#write(message))) return false;
    this.fault = undefined;
    this.rooms.hold(message, Date.now());
    return true;
  }

  /** @param {import("./rooms.js").Message} message */
  #write(message) {
    const name = String(roomOfTopic(message.topic));
    const all = this.rooms.after(message);
    if (all.length === 0) this.#files.remove(name);
    else if (this.#files.sizeOf(name) > MOST_GROWTH * costOf(...all))
      this.#files.replace(name, all);
    else this.#files.append(name, message);
  }

  /**
   * @param {string} name
   * @returns whether its file was sound
   */
  #load(name) {
    try {
      const { messages, isDamaged, usedAt } = this.#files.read(name);
      // Addresses are not written to disk.
      for (const message of messages) this.rooms.hold({ ...message, holder: "" }, usedAt);
      if (messages.length === 0) this.#files.remove(name);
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

// Rooms on disk. Each is a file of JSON lines, one for each message, and a later line replaces an
// earlier one of its topic. The file's time says when the room was last in use.
//
// The calls are synchronous: once one returns, the system has the message, even if the server is
// killed. Each takes some microseconds.

import fs from "node:fs";
import { join } from "node:path";
import { roomOfTopic } from "./topics.js";

/** @import { Message } from "./rooms.js" */

const FILE_NAME = /^([\w-]{16,64})\.room$/;

/**
 * The line break comes first, so that a line which was cut short cannot spoil the next.
 * @param {Message} message
 */
const lineOf = ({ topic, payload }) => `\n${JSON.stringify([topic, payload.toString("base64")])}`;

/** @type {(line: string, room: string) => Message | undefined} */
function messageIn(line, room) {
  try {
    const [topic, payload] = JSON.parse(line);
    if (roomOfTopic(topic) !== room || typeof payload !== "string") return undefined;
    return { topic, payload: Buffer.from(payload, "base64") };
  } catch {
    return undefined;
  }
}

export class RoomFiles {
  #folder;

  /** @param {string} folder which may hold other files too */
  constructor(folder) {
    this.#folder = folder;
  }

  list() {
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    fs.accessSync(this.#folder, fs.constants.W_OK);
    return fs.readdirSync(this.#folder).flatMap((name) => name.match(FILE_NAME)?.[1] ?? []);
  }

  /** @param {string} room */
  read(room) {
    const { mtimeMs } = fs.statSync(this.#pathOf(room));
    const lines = fs.readFileSync(this.#pathOf(room), "latin1").split("\n").filter(Boolean);
    const messages = lines.flatMap((line) => messageIn(line, room) ?? []);
    return { messages, isDamaged: messages.length < lines.length, usedAt: mtimeMs };
  }

  /** @param {string} room */
  sizeOf(room) {
    return fs.statSync(this.#pathOf(room), { throwIfNoEntry: false })?.size ?? 0;
  }

  /** @type {(room: string, message: Message) => void} */
  append(room, message) {
    fs.appendFileSync(this.#pathOf(room), lineOf(message), { mode: 0o600 });
  }

  /** @type {(room: string, messages: Message[]) => void} */
  replace(room, messages) {
    const draft = join(this.#folder, "draft.room");
    fs.writeFileSync(draft, messages.map(lineOf).join(""), { mode: 0o600 });
    fs.renameSync(draft, this.#pathOf(room));
  }

  /** @param {string} room */
  touch(room) {
    const now = new Date(Date.now());
    fs.utimesSync(this.#pathOf(room), now, now);
  }

  /** @param {string} room */
  remove(room) {
    fs.rmSync(this.#pathOf(room), { force: true });
  }

  /** @param {string} room */
  #pathOf(room) {
    return join(this.#folder, `${room}.room`);
  }
}

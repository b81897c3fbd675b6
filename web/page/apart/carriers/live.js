// Carries a room through an MQTT broker. Each seat keeps two retained messages there: its log, and
// whether it is here. A device hears its own messages too, and writes again until they are right,
// which mends a lost message, a broker that has forgotten and a stranger's overwriting alike.

import mqtt from "mqtt";
import { newSecret } from "../model/keys.js";
import { accountOf } from "../model/log.js";
import { readMessage, writeMessage } from "./message.js";
import { packAccount, readAccount } from "./wire.js";

/** @import { Account } from "../model/log.js" */
/** @import { Room } from "../model/room.js" */

const MEND_EVERY_MS = 1000;
const RECONNECT_MS = 1000;
const CONNECT_WITHIN_MS = 8000;
const KEEPALIVE_SECONDS = 10;

/**
 * @typedef {object} Listener
 * @property {(account: Account) => boolean} receive says whether it was taken in; throws if unsound
 * @property {() => void} onStatus called when a property of the connection may have changed
 */

export class Connection {
  #room;
  #seat;
  #listener;
  #client;
  #mender;
  /** @type {Account | undefined} What the broker was last seen to hold for this seat. */
  #echo;
  /** @type {Account | undefined} The last that it was given. */
  #sent;
  /** @type {"connecting" | "connected" | "unreachable"} */
  status = "connecting";
  /** @type {boolean[]} By seat, with a gap for one that the broker has not heard of. */
  here = [];

  /**
   * @param {string} url
   * @param {Room} room
   * @param {Listener} listener
   * @param {import("mqtt").IClientOptions} [options]
   */
  constructor(url, room, listener, options) {
    this.#room = room;
    this.#seat = room.seat;
    this.#listener = listener;
    const topic = this.#topic("here");
    const payload = /** @type {Buffer} */ (room.pass && writeMessage(room, topic, false));
    this.#client = mqtt.connect(url, {
      clientId: `sos${newSecret().slice(0, 20)}`,
      keepalive: KEEPALIVE_SECONDS,
      reconnectPeriod: RECONNECT_MS,
      connectTimeout: CONNECT_WITHIN_MS,
      reconnectOnConnackError: true,
      resubscribe: false,
      ...(payload && { will: { topic, payload, retain: true } }),
      ...options,
    });
    this.#client.on("connect", () => this.#subscribe());
    this.#client.on("message", (from, bytes, { retain }) => this.#hear(from, bytes, retain));
    this.#client.on("close", () => this.#setStatus("unreachable"));
    // Every error ends in "close", and the client then tries again.
    this.#client.on("error", () => {});
    this.#mender = setInterval(() => this.#mend(), MEND_EVERY_MS);
  }

  /** Whether the broker has shown that it holds this seat's latest statement. */
  get hasSent() {
    const seat = this.#seat ?? -1;
    return this.#echo?.statements[seat]?.signature === this.#room.log.statements[seat]?.signature;
  }

  /** Sends the log at once, if there is a connection. Otherwise it goes when there is one. */
  send() {
    this.#sent = accountOf(this.#room.log);
    this.#publish("game", packAccount(this.#sent));
  }

  /** Hangs up without a goodbye, so that the broker publishes the last will. */
  close() {
    clearInterval(this.#mender);
    this.#listener = { receive: () => false, onStatus() {} };
    this.#client.end(true);
  }

  /** Stays only until the broker has this seat's latest statement. */
  closeWhenSent() {
    this.#listener = { receive: () => true, onStatus: () => this.hasSent && this.close() };
    this.#listener.onStatus();
  }

  /** @param {string} kind */
  #topic(kind) {
    return `sos/${this.#room.id}/${kind}/${this.#seat}`;
  }

  /** @param {Connection["status"]} status */
  #setStatus(status) {
    this.status = status;
    if (status !== "connected") this.here = [];
    this.#listener.onStatus();
  }

  #subscribe() {
    this.#echo = undefined;
    this.#client.subscribe(`sos/${this.#room.id}/+/+`, (error) => {
      this.#setStatus(error ? "unreachable" : "connected");
      this.#publish("here", true);
      this.send();
    });
  }

  /**
   * @param {string} kind
   * @param {unknown} value
   */
  #publish(kind, value) {
    if (this.#seat === null || this.status !== "connected") return;
    const topic = this.#topic(kind);
    const payload = /** @type {Buffer} */ (writeMessage(this.#room, topic, value));
    this.#client.publish(topic, payload, { retain: true });
  }

  #mend() {
    if (!this.here[this.#seat ?? -1]) this.#publish("here", true);
    if (JSON.stringify(this.#echo) !== JSON.stringify(accountOf(this.#room.log))) this.send();
  }

  /**
   * @param {string} topic
   * @param {Uint8Array} bytes
   * @param {boolean} wasRetained such a message may be overtaken by a newer one
   */
  #hear(topic, bytes, wasRetained) {
    const [, , kind, digit] = topic.split("/");
    const seat = Number(digit);
    const isOwn = seat === this.#seat;
    try {
      const value = readMessage(this.#room, topic, bytes);
      if (kind === "here") {
        const isStale = wasRetained && seat in this.here;
        if (seat in this.#room.names && !isStale) this.here[seat] = value === true;
      } else {
        const account = readAccount(value);
        const isTaken = this.#listener.receive(account);
        // Two devices that dispute one seat would otherwise overwrite each other for ever.
        if (isOwn) this.#echo = isTaken ? account : this.#sent;
      }
    } catch {
      // Junk changes nothing, but it has taken the place of a retained message.
      if (isOwn && kind === "here") this.here[seat] = false;
      if (isOwn && kind === "game") this.#echo = undefined;
    }
    this.#listener.onStatus();
  }
}

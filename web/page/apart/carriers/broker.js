// The page's one connection to an MQTT broker. It knows topics and bytes, and nothing of rooms.

import { newSecret } from "../model/keys.js";

/** @import { IClientOptions, MqttClient } from "mqtt" */

/** @typedef {(topic: string, bytes: Uint8Array, wasRetained: boolean) => void} Listener */
/** @typedef {() => Promise<{ default: typeof import("mqtt").default }>} Loader */

const TICK_MS = 1000;
/** Patience is counted in ticks, so that a page which has slept does not blame the network. */
const TICKS_TO_ANSWER = 8;
const QUICK_RETRIES = 10;
const TICKS_BETWEEN_RETRIES = 5;
/** Long, because a hidden tab may run its timers only once a minute. */
const KEEPALIVE_SECONDS = 120;

/** @param {string} connection the broker says on this topic that it has ended */
export const goneTopic = (connection) => `sos/${connection}/gone`;

/** Fires "status" when that changes, and "tick" every second while it is connected. */
export class Broker extends EventTarget {
  id = newSecret();
  /** @type {"connecting" | "connected" | "unreachable"} */
  status = "connecting";
  #connect;
  /** @type {MqttClient | undefined} */
  #client;
  #isDialling = false;
  /** @type {Map<string, Set<Listener>>} By filter. */
  #listeners = new Map();
  /** @type {number | undefined} The ticks since a request that has had no answer. */
  #waited;
  #ticksDown = 0;
  #ticker;
  #isClosed = false;

  /**
   * @param {string} url
   * @param {Loader} load asked again if it fails
   * @param {IClientOptions & { tickMs?: number }} [options]
   */
  constructor(url, load, { tickMs = TICK_MS, ...options } = {}) {
    super();
    this.#connect = async () =>
      (await load()).default.connect(url, {
        clientId: `sos${newSecret().slice(0, 20)}`,
        keepalive: KEEPALIVE_SECONDS,
        reconnectPeriod: 0,
        resubscribe: false,
        // Its own timers need a worker from a blob, and its own address loses an IPv6 host's brackets.
        timerVariant: "native",
        transformWsUrl: () => url,
        will: { topic: goneTopic(this.id), payload: "gone" },
        ...options,
      });
    this.#ticker = setInterval(() => this.#tick(), tickMs);
    this.#dial();
  }

  /**
   * @param {string} filter a topic, whose last level may be "+"
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  subscribe(filter, listener, signal) {
    const listeners = this.#listeners.get(filter) ?? new Set();
    this.#listeners.set(filter, listeners.add(listener));
    this.fetch(filter);
    signal.addEventListener("abort", () => {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      this.#listeners.delete(filter);
      if (this.status === "connected") this.#client?.unsubscribe(filter, () => this.#answered());
    });
  }

  /**
   * Has the broker send its retained messages again, as it does for every subscription.
   * @param {string} filter
   */
  fetch(filter) {
    this.#ask()?.subscribe(filter, () => this.#answered());
  }

  /**
   * Does nothing while there is no connection.
   * @param {string} topic one that this page subscribes to, so that the message comes back
   * @param {Uint8Array} bytes
   * @param {boolean} retain
   */
  publish(topic, bytes, retain) {
    this.#ask()?.publish(topic, /** @type {Buffer} */ (bytes), { retain });
  }

  /** Hangs up without a goodbye, so that the broker publishes the last will. */
  close() {
    this.#isClosed = true;
    clearInterval(this.#ticker);
    this.#hangUp();
  }

  #ask() {
    if (this.status !== "connected") return undefined;
    this.#waited ??= 0;
    return this.#client;
  }

  #answered() {
    this.#waited = undefined;
  }

  async #dial() {
    this.#isDialling = true;
    // The code may not load, and a browser forbids ws: to a page on https:.
    const client = await this.#connect().catch(() => undefined);
    this.#isDialling = false;
    this.#client = client?.on("error", () => {});
    if (!client || this.#isClosed) return this.#hangUp();
    this.#waited = 0;
    client.on("close", () => client === this.#client && this.#hangUp());
    client.on("message", (topic, bytes, { retain }) => this.#hear(topic, bytes, retain));
    client.on("connect", () => {
      this.#answered();
      this.#ticksDown = 0;
      this.status = "connected";
      for (const filter of this.#listeners.keys()) this.fetch(filter);
      this.dispatchEvent(new Event("status"));
    });
  }

  #hangUp() {
    const client = this.#client;
    this.#client = undefined;
    client?.end(true);
    if (this.status === "unreachable") return;
    this.status = "unreachable";
    this.dispatchEvent(new Event("status"));
  }

  /** @type {Listener} */
  #hear(topic, bytes, wasRetained) {
    this.#answered();
    const listeners =
      this.#listeners.get(topic) ?? this.#listeners.get(topic.replace(/[^/]*$/, "+"));
    for (const listener of [...(listeners ?? [])]) listener(topic, bytes, wasRetained);
  }

  #tick() {
    if (this.#isDialling) return;
    if (!this.#client) {
      const ticks = ++this.#ticksDown;
      if (ticks <= QUICK_RETRIES || ticks % TICKS_BETWEEN_RETRIES === 0) this.#dial();
    } else if (this.#waited !== undefined && ++this.#waited > TICKS_TO_ANSWER) {
      this.#hangUp();
    } else if (this.status === "connected") {
      this.dispatchEvent(new Event("tick"));
    }
  }
}

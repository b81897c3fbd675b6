// The store of servers that share a NATS cluster. A retained message goes into a replicated stream,
// which every server follows into its own memory. Any other is just passed to the other servers.

import { createHmac, randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { unescape as decode } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { connect, headers } from "@nats-io/transport-node";
import { costOf, Rooms } from "./rooms.js";

/** @import { JsMsg, StreamInfo } from "@nats-io/jetstream" */
/** @import { NatsConnection } from "@nats-io/transport-node" */
/** @import { Store } from "./broker.js" */

const STREAM = { name: "sos", subjects: ["kept.sos.>"], max_msgs_per_subject: 1, num_replicas: 3 };
/** The last level of the subject which says that a room is in use. No topic can have it. */
const IN_USE = "~";
/** Well within the time for which a page waits before it dials again. */
const PATIENCE = { timeout: 3000 };
const CHECK_MS = 1000;
const RETRY_MS = 500;

/** @type {(way: "kept" | "passed", topic: string) => string} */
const subjectOf = (way, topic) => `${way}.${topic.replaceAll("/", ".")}`;

/** @type {(message: { subject: string, data: Uint8Array }) => import("./rooms.js").Message} */
const messageOf = ({ subject, data }) => ({
  topic: subject.split(".").slice(1).join("/"),
  payload: Buffer.from(data),
});

/** @param {StreamInfo} stream which a lone node still describes, though it can keep nothing */
function stateOf({ cluster, state }) {
  if (!cluster?.leader) throw new Error("it has no leader");
  return state;
}

/** @implements {Store} */
export class ClusterStore {
  /** @type {string | undefined} Set for as long as this server is not in step with the stream. */
  fault = "The cluster has not answered yet.";
  /** @type {Store["onMessage"]} */
  onMessage;
  /** @type {NatsConnection | undefined} */
  #nats;
  #id = randomUUID();
  #secret = randomUUID();
  /** The place in the stream of the last message that `rooms` has. */
  #place = 0;
  #progress = new EventEmitter().setMaxListeners(0);
  #isClosed = false;
  #limits;
  #log;

  /**
   * Goes on trying for as long as the cluster is out of reach.
   * @param {URL[]} nodes
   * @param {{ limits: import("../limits.js").Limits, log: import("../log.js").Log }} options
   */
  constructor(nodes, { limits, log }) {
    this.#limits = limits;
    this.#log = log;
    this.rooms = this.#emptyRooms();
    this.#run(nodes);
  }

  /** @type {Store["put"]} */
  async put(topic, payload, address) {
    // Addresses are not written to disk, so the stream has a name that only this server can match.
    const holder = `${this.#id} ${createHmac("sha256", this.#secret).update(address).digest("hex")}`;
    const message = { topic, payload, holder };
    const refusal = this.rooms.refusalOf(message);
    if (refusal) this.#log(`Refused ${address}: ${refusal}.`);
    // No page erases a message, and the trace of it in the stream would count against nobody.
    if (refusal || this.fault || payload.length === 0) return false;

    const { space } = this.rooms;
    // It takes up its share while it is on its way, too.
    space.add(holder, costOf(message));
    const place = await this.#append(topic, payload, holder);
    while (place && this.#place < place) await once(this.#progress, "step");
    space.add(holder, -costOf(message));
    return Boolean(place);
  }

  /** @type {NonNullable<Store["pass"]>} */
  pass(topic, payload) {
    if (!this.fault && !this.#nats?.isClosed())
      this.#nats?.publish(subjectOf("passed", topic), payload);
  }

  close() {
    this.#isClosed = true;
    this.#nats?.close();
  }

  #emptyRooms() {
    return new Rooms(this.#limits, {
      touch: (name) => this.#append(`sos/${name}/${IN_USE}`, Buffer.alloc(0), ""),
      remove: (name) => this.#purge(name).catch((error) => this.#report(error)),
    });
  }

  /**
   * Gives a message's place in the stream once most nodes have it, or else 0.
   * @type {(topic: string, payload: Buffer, holder: string) => Promise<number>}
   */
  async #append(topic, payload, holder) {
    if (!this.#nats) return 0;
    const options = { headers: headers(), ...PATIENCE };
    options.headers.set("holder", holder);
    try {
      return (await jetstream(this.#nats).publish(subjectOf("kept", topic), payload, options)).seq;
    } catch (error) {
      this.#report(error);
      return 0;
    }
  }

  /** @param {string} name of a room. Whatever this server has yet to see of it stays. */
  async #purge(name) {
    const messages = { filter: subjectOf("kept", `sos/${name}/>`), seq: this.#place + 1 };
    if (this.#nats) await (await jetstreamManager(this.#nats)).streams.purge(STREAM.name, messages);
  }

  /** @param {URL[]} nodes */
  async #run(nodes) {
    while (!this.#isClosed) {
      try {
        if (!this.#nats || this.#nats.isClosed()) this.#nats = await this.#dial(nodes);
        await this.#follow(this.#nats);
      } catch (error) {
        this.fault = this.#report(error);
      }
      await sleep(RETRY_MS);
    }
  }

  /** @param {URL[]} nodes */
  async #dial(nodes) {
    const [{ username, password }] = nodes;
    const nats = await connect({
      servers: nodes.map(({ host }) => host),
      ...(username && { user: decode(username), pass: decode(password) }),
      ...PATIENCE,
      // A node whose machine has died closes no socket.
      pingInterval: PATIENCE.timeout,
      reconnectTimeWait: RETRY_MS,
      noEcho: true,
    });
    nats.subscribe(subjectOf("passed", "sos/>"), {
      callback: (error, passed) => void (error || this.onMessage?.(messageOf(passed))),
    });
    return nats;
  }

  /**
   * Reads the stream from where it left off, and throws once it no longer answers.
   * @param {NatsConnection} nats
   */
  async #follow(nats) {
    const { streams } = await jetstreamManager(nats, PATIENCE);
    const state = stateOf(await streams.info(STREAM.name).catch(() => streams.add(STREAM)));
    if (state.last_seq < this.#place) {
      // The cluster has lost its store. Devices send again what they find missing here.
      this.rooms = this.#emptyRooms();
      this.#place = 0;
    }
    const { consumers } = jetstream(nats, PATIENCE);
    const consumer = await consumers.get(STREAM.name, { opt_start_seq: this.#place + 1 });
    if ((await consumer.info(true)).num_pending === 0) this.fault = undefined;
    const callback = (/** @type {JsMsg} */ kept) => this.#take(kept);
    const messages = await consumer.consume({ idle_heartbeat: CHECK_MS, callback });
    // The library would wait for a lost node, where a new consumer starts on another at once.
    try {
      const check = () => [streams.info(STREAM.name).then(stateOf), consumer.info()];
      for (;;) await Promise.all([sleep(CHECK_MS), ...check()]);
    } finally {
      messages.stop();
    }
  }

  /** @param {JsMsg} kept */
  #take(kept) {
    const message = messageOf(kept);
    const holder = kept.headers?.get("holder") ?? "";
    const [, room, level] = message.topic.split("/");
    if (level === IN_USE) this.rooms.markUsed(room, kept.time.getTime());
    else this.rooms.hold({ ...message, holder }, kept.time.getTime());
    const isNews = !this.fault && level !== IN_USE && !holder.startsWith(this.#id);
    if (isNews) this.onMessage?.(message);
    if (kept.info.pending === 0) this.fault = undefined;
    this.#place = kept.seq;
    this.#progress.emit("step");
  }

  /** @param {unknown} error whose message may have a subject, and so the name of a room, in it */
  #report(error) {
    const cause = String(Object(error).message).replace(/kept\.\S+/g, "a room");
    const sentence = `Cannot keep live games in the cluster: ${cause}.`;
    this.#log(sentence);
    return sentence;
  }
}

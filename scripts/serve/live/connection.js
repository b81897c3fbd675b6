// One device's WebSocket, as a stream for the broker. Only what is within the limits gets through.

import { Duplex } from "node:stream";
import { generate, parser } from "mqtt-packet";
import { Rate } from "../allowances.js";
import { roomOfFilter, roomOfTopic, SILENT } from "./topics.js";

/** @import { IConnectPacket, ISubscription, Packet } from "mqtt-packet" */
/** @import { WebSocket } from "ws" */

/**
 * @typedef {object} Shared What all connections draw on.
 * @property {import("../limits.js").Limits} limits
 * @property {import("../log.js").Log} log
 * @property {Rate} packets
 * @property {Rate} bytes
 * @property {import("../allowances.js").Pool} backlog
 */

/** What a frame costs beside its bytes, so that many tiny ones are bounded too. */
const FRAME_BYTES = 256;

export class Connection extends Duplex {
  #socket;
  #shared;
  #rate;
  /** @type {Set<string>} */
  #filters = new Set();
  /** @type {(Buffer | null)[]} Packets for the broker, and null for the end. */
  #inbox = [];

  /**
   * @param {WebSocket} socket
   * @param {string} address
   * @param {Shared} shared
   */
  constructor(socket, address, shared) {
    super();
    this.address = address;
    this.#socket = socket;
    this.#shared = shared;
    this.#rate = new Rate(shared.limits.devicePackets);

    const reader = parser();
    reader.on("packet", (packet) => this.destroyed || this.#take(packet));
    reader.on("error", () => this.#refuse("it does not speak MQTT"));
    const read = (/** @type {Buffer} */ frame) => {
      // A packet can span many frames, and the parser would gather up to 256 MB of one.
      const unfinishedBytes = reader.parse(frame);
      if (unfinishedBytes > shared.limits.packetBytes) this.#refuse("a message is too large");
    };
    socket.on("message", (/** @type {Buffer} */ frame) => this.#pay(0, frame) && read(frame));
    socket.on("ping", (frame) => this.#pay(1, frame)).on("pong", (frame) => this.#pay(1, frame));
    socket.on("error", () => this.#refuse("it does not speak WebSocket"));
    socket.on("close", () => this.#pass(null));
  }

  /** @override */
  _read() {}

  /**
   * It never makes the broker wait, which would let one stalled device hold up every game.
   * @override
   * @param {{ chunk: Buffer }[]} parts
   * @param {() => void} done
   */
  _writev(parts, done) {
    const { limits, backlog } = this.#shared;
    const frame = Buffer.concat(parts.map(({ chunk }) => chunk));
    const isBehind = this.#socket.bufferedAmount > limits.deviceBacklogBytes;
    if (isBehind || !backlog.hasRoom(this.address, frame.length)) {
      this.#refuse("it is not reading");
    } else if (this.#pay(1, frame)) {
      backlog.add(this.address, frame.length);
      this.#socket.send(frame, () => backlog.add(this.address, -frame.length));
    }
    done();
  }

  /**
   * @override
   * @param {Error | null} error
   * @param {(error: Error | null) => void} done
   */
  _destroy(error, done) {
    this.#inbox = [];
    this.#socket.terminate();
    done(error);
  }

  /** @param {string} reason */
  #refuse(reason) {
    if (!this.destroyed) this.#shared.log(`Cut off ${this.address}: ${reason}.`);
    this.destroy();
  }

  /**
   * @param {number} count of packets
   * @param {Buffer} frame one that comes or goes
   */
  #pay(count, frame) {
    if (this.destroyed) return false;
    const { packets, bytes } = this.#shared;
    const isPaid =
      packets.spend(this.address, count) && bytes.spend(this.address, frame.length + FRAME_BYTES);
    if (!isPaid) this.#refuse("too much traffic");
    return isPaid;
  }

  /** @param {Packet} packet */
  #take(packet) {
    const { limits, packets } = this.#shared;
    const count = countIn(packet);
    if ((packet.length ?? 0) > limits.packetBytes) return this.#refuse("a message is too large");
    if (!this.#rate.spend(this.address, count) || !packets.spend(this.address, count)) {
      return this.#refuse("too much traffic");
    }
    const message = packet.cmd === "publish" ? packet : packet.cmd === "connect" && packet.will;
    if (message && (!roomOfTopic(message.topic) || message.qos === 2)) {
      return this.#refuse("a message is not for a game");
    }
    try {
      this.#pass(generate(this.#confined(packet)));
    } catch {
      this.#refuse("it does not speak MQTT");
    }
  }

  /** @param {Buffer | null} packet */
  #pass(packet) {
    if (this.#inbox.push(packet) === 1) setImmediate(this.#passNext);
  }

  /** One for each turn of the event loop, so that a burst takes turns with the other devices. */
  #passNext = () => {
    if (this.destroyed) return;
    this.push(this.#inbox.shift());
    if (this.#inbox.length > 0) setImmediate(this.#passNext);
  };

  /** @type {(packet: Packet) => Packet} */
  #confined(packet) {
    if (packet.cmd === "connect") return this.#greeting(packet);
    if (packet.cmd === "subscribe") {
      return { ...packet, subscriptions: packet.subscriptions.map((it) => this.#subscription(it)) };
    }
    if (packet.cmd === "unsubscribe") {
      for (const filter of packet.unsubscriptions) this.#filters.delete(filter);
    }
    return packet;
  }

  /**
   * A lasting session would queue messages without end, and a silent device would never leave.
   * @type {(packet: IConnectPacket) => IConnectPacket}
   */
  #greeting({ cmd, clientId, will, keepalive }) {
    const seconds = Math.min(keepalive || Infinity, this.#shared.limits.keepaliveSeconds);
    return { cmd, clientId, will, clean: true, keepalive: seconds };
  }

  /**
   * One that is refused leaves the connection open, since the device's other games go on.
   * @type {(subscription: ISubscription) => ISubscription}
   */
  #subscription({ topic }) {
    const { limits, log } = this.#shared;
    const hasRoom = this.#filters.has(topic) || this.#filters.size < limits.subscriptions;
    if (hasRoom && roomOfFilter(topic)) {
      this.#filters.add(topic);
      return { topic, qos: 0 };
    }
    const reason = hasRoom ? "a subscription is not to one room" : "too many subscriptions";
    log(`Refused ${this.address}: ${reason}.`);
    return { topic: SILENT, qos: 0 };
  }
}

/** @param {Packet} packet which may ask for many things at once */
function countIn(packet) {
  if (packet.cmd === "subscribe") return packet.subscriptions.length;
  return packet.cmd === "unsubscribe" ? packet.unsubscriptions.length : 1;
}

// One device's WebSocket, as the stream that Aedes wants, held to the limits.

import { Duplex } from "node:stream";
import { parser } from "mqtt-packet";

/** @import { WebSocket } from "ws" */
/** @import { Limits } from "./limits.js" */

/**
 * A token bucket: the function that it returns says whether one more packet is within the rate.
 * @param {Limits} limits
 */
function rateLimit({ packetsPerSecond, packetBurst }) {
  let tokens = packetBurst;
  let filledAt = performance.now();
  return () => {
    const now = performance.now();
    tokens = Math.min(packetBurst, tokens + ((now - filledAt) * packetsPerSecond) / 1000) - 1;
    filledAt = now;
    return tokens >= 0;
  };
}

/**
 * @param {WebSocket} socket
 * @param {Limits} limits
 */
export function limitedStream(socket, limits) {
  const stream = new Duplex({
    read() {},
    // It never makes Aedes wait, which would let one stalled device hold up every game.
    writev(parts, done) {
      if (socket.bufferedAmount > limits.backlogBytes) return done(new Error("Too far behind"));
      socket.send(Buffer.concat(parts.map(({ chunk }) => chunk)));
      done();
    },
    destroy(error, done) {
      socket.terminate();
      done(error);
    },
  });
  const drop = () => stream.destroy();

  // A packet can span many frames, and Aedes would gather up to 256 MB of one. So measure it here.
  const isWithinRate = rateLimit(limits);
  const meter = parser();
  meter.on("error", drop).on("packet", ({ length = 0 }) => {
    if (length > limits.packetBytes || !isWithinRate()) drop();
  });
  socket.on("message", (/** @type {Buffer} */ frame) => {
    const unfinishedBytes = meter.parse(frame);
    if (unfinishedBytes > limits.packetBytes) drop();
    if (!stream.destroyed) stream.push(frame);
  });
  socket.on("error", drop).on("close", () => stream.push(null));
  return stream;
}

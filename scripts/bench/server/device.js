// A client so light that thousands of them leave the processor to the server.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { generate, parser } from "mqtt-packet";
import { WebSocket } from "ws";

export const newRoom = () => `sos/${randomBytes(16).toString("hex")}`;

/**
 * Rejects if the server refuses it.
 * @param {URL} site
 * @param {string} localAddress one of 127.0.0.0/8, all of which are this computer's on Linux
 * @param {(message: import("mqtt-packet").IPublishPacket) => void} [onMessage]
 */
export async function openDevice(site, localAddress, onMessage) {
  const socket = new WebSocket(new URL("mqtt", site), "mqtt", {
    origin: site.origin,
    localAddress,
  });
  const send = (/** @type {import("mqtt-packet").Packet} */ packet) =>
    socket.send(generate(packet));
  socket.on("error", () => {});
  if (onMessage) {
    const reader = parser().on("packet", (packet) => packet.cmd === "publish" && onMessage(packet));
    socket.on("message", (/** @type {Buffer} */ frame) => reader.parse(frame));
  }
  await once(socket, "open");
  send({ cmd: "connect", clientId: randomBytes(10).toString("hex") });
  return {
    socket,
    /** @param {string} topic */
    subscribe: (topic) =>
      send({ cmd: "subscribe", messageId: 1, subscriptions: [{ topic, qos: 0 }] }),
    /** @type {(topic: string, payload: Buffer, retain: boolean) => void} */
    publish: (topic, payload, retain) =>
      send({ cmd: "publish", topic, payload, retain, qos: 0, dup: false }),
  };
}

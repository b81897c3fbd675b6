// The real server in a process of its own, and the means to ask a broker what it does.

import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { generate } from "mqtt-packet";
import { WebSocket } from "ws";
import { connectTo } from "../support/brokers.js";
import { folderOf, launch } from "../support/process.js";
import { ROOT, SITE } from "../support/server.js";

export const SERVE = `${ROOT}scripts/serve/index.js`;
export const KEEP = { qos: 1, retain: true };

export const room = (name) => `sos/${String(name).padStart(32, name)}`;
export const [A, B, C] = ["a", "b", "c"].map(room);

export const closed = (client) => new Promise((resolve) => client.once("close", resolve));

/**
 * The result is that of `launch`, with the `url` at which it listens, `get(path, options)`, and
 * `connect(options)` for a client with those options of a WebSocket.
 */
export async function startServer(t, env = {}, args = [SERVE, SITE]) {
  const server = await launch(t, [process.execPath, ...args], {
    cwd: folderOf(t),
    env: { PORT: "0", ...env },
    ready: /http:\/\/127\.0\.0\.1:\d+\//,
  });
  const url = new URL(server.match[0]);
  return Object.assign(server, {
    url,
    async get(path, options) {
      const [response] = await once(request(url, { path, ...options }).end(), "response");
      const body = await buffer(response);
      return { status: response.statusCode, headers: response.headers, body, text: String(body) };
    },
    connect: (options) =>
      connectTo(t, `ws://${url.host}/mqtt`, { wsOptions: { origin: url.origin, ...options } }),
  });
}

/** The HTTP status with which a server answers a WebSocket. One that opens stays open. */
export function knock(t, url, options) {
  const socket = new WebSocket(new URL("/mqtt", url), "mqtt", options);
  t.after(() => socket.terminate());
  return new Promise((answered) => {
    socket.on("open", () => answered(101));
    socket.on("error", ({ message }) => answered(Number(message.match(/\d{3}$/))));
  });
}

/** Whether a new device can store `payload` without being cut off. */
export async function stores(broker, topic, payload = "x", options = undefined) {
  const client = await broker.connect(options);
  const sent = client.publishAsync(topic, payload, KEEP).then(() => true);
  const isStored = await Promise.race([sent, closed(client).then(() => false)]);
  client.end(true);
  return isStored;
}

/** What a newcomer to a room is sent, by the rest of each topic. */
export async function storedIn(broker, name) {
  const client = await broker.connect();
  const found = {};
  client.on("message", (topic, payload, { retain }) => {
    if (retain) found[topic.slice(name.length + 1)] = String(payload);
  });
  await client.subscribeAsync(`${name}/#`);
  // MQTT does not mark their end, and Aedes sends one at each turn of its event loop.
  for (let trip = 0; trip < 5; trip++) await client.publishAsync(`${name}/end`, "", { qos: 1 });
  client.end(true);
  return found;
}

/** A connection on which the test writes the bytes itself. */
export async function connectRaw(t, broker, fields) {
  const socket = new WebSocket(broker.url, "mqtt", broker.clientOptions.wsOptions);
  t.after(() => socket.terminate());
  await once(socket, "open");
  socket.send(generate({ cmd: "connect", clientId: "raw", ...fields }));
  await once(socket, "message");
  return socket;
}

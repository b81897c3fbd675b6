// The MQTT broker that `make run` embeds for live games. It sees only sealed messages.

import Aedes from "aedes";
import { WebSocketServer } from "ws";
import { limitedStream } from "./connection.js";
import { LIMITS } from "./limits.js";
import { Rooms } from "./rooms.js";

/** @import { IncomingMessage, Server } from "node:http" */
/** @import { Limits } from "./limits.js" */

export const BROKER_PATH = "/mqtt";

// Wildcards are allowed only below a room, so that nobody can list the rooms.
const TOPIC = /^sos\/([\w-]{16,64})(\/[\w-]{1,32}){1,2}$/;
const FILTER = /^sos\/([\w-]{16,64})(\/([\w-]{1,32}|[+#])){1,2}$/;

/** @param {Limits} limits */
function createAedes(limits) {
  /** @type {WeakMap<object, Map<string, string>>} each client's filters, and their rooms */
  const subscriptions = new WeakMap();

  const aedes = new Aedes({
    preConnect(client, packet, done) {
      // A lasting session would queue messages without end, and a silent device would never leave.
      packet.clean = true;
      packet.keepalive = Math.min(packet.keepalive || Infinity, limits.keepaliveSeconds);
      subscriptions.set(client, new Map());
      done(null, true);
    },
    authorizeSubscribe(client, subscription, done) {
      const room = subscription.topic.match(FILTER)?.[1];
      const own = subscriptions.get(client);
      const isTooMany = !own || (!own.has(subscription.topic) && own.size >= limits.subscriptions);
      if (!room || isTooMany) return done(null, null);
      own.set(subscription.topic, room);
      rooms.touch(room);
      done(null, subscription);
    },
    authorizePublish(_client, { topic, payload, qos, retain }, done) {
      const room = topic.match(TOPIC)?.[1];
      const isAllowed = room && qos < 2 && (!retain || rooms.admit(room, topic, payload.length));
      done(isAllowed ? null : new Error("Refused"));
    },
  });
  aedes.on("unsubscribe", (filters, client) => {
    for (const filter of filters) subscriptions.get(client)?.delete(filter);
  });
  aedes.on("ping", (_packet, client) => {
    for (const room of subscriptions.get(client)?.values() ?? []) rooms.touch(room);
  });

  const rooms = new Rooms(limits, (topic) =>
    aedes.publish(
      { cmd: "publish", topic, payload: "", retain: true, qos: 0, dup: false },
      () => {},
    ),
  );
  const sweeper = setInterval(() => rooms.forgetIdle(), limits.sweepMs);
  return aedes.on("closed", () => clearInterval(sweeper));
}

/**
 * Browsers let any site open a WebSocket to any address, but they do say which site it is.
 * @param {IncomingMessage} request
 */
function isFromOwnPage({ headers: { origin, host } }) {
  return origin === `http://${host}` || origin === `https://${host}`;
}

/**
 * Answers WebSocket requests to `server`, until the function that it returns is called.
 * @param {Server} server
 * @param {Limits} [limits]
 */
export function attachBroker(server, limits = LIMITS) {
  const aedes = createAedes(limits);
  /** @type {WebSocketServer} */
  const sockets = new WebSocketServer({
    server,
    path: BROKER_PATH,
    // A browser may put several packets in one frame.
    maxPayload: 16 * limits.packetBytes,
    verifyClient({ req }, done) {
      if (!isFromOwnPage(req)) done(false, 403);
      else done(sockets.clients.size < limits.connections, 503);
    },
  });
  sockets.on("connection", (socket) => aedes.handle(limitedStream(socket, limits)));
  return () => {
    sockets.close();
    for (const socket of sockets.clients) socket.terminate();
    aedes.close();
  };
}

// Live play: lets the site's own pages through to a broker, which sees only sealed messages.

import { WebSocketServer } from "ws";
import { Pool, Rate } from "../allowances.js";
import { addressOf, isFromOwnPage } from "../visitors.js";
import { openBroker } from "./broker.js";
import { Connection } from "./connection.js";

/** @import { IncomingMessage, Server } from "node:http" */

export const BROKER_PATH = "/mqtt";

/**
 * Answers WebSocket requests to `server`, until the function that it returns is called.
 * @param {Server} server
 * @param {object} options
 * @param {import("./broker.js").Store} options.store
 * @param {{ url: string, proxies: string[] }} options.settings
 * @param {import("../limits.js").Limits} options.limits
 * @param {import("../log.js").Log} options.log
 */
export function attachLive(server, { store, settings: { url, proxies }, limits, log }) {
  const broker = openBroker(store);
  const connections = new Pool(limits.connections);
  const shared = {
    limits,
    log,
    packets: new Rate(limits.packets),
    bytes: new Rate(limits.bytes),
    backlog: new Pool(limits.backlogBytes),
  };
  const arrivals = new Rate(limits.arrivals);

  /** @type {(request: IncomingMessage, address: string) => [number, string] | undefined} */
  function refusalOf(request, address) {
    if (!arrivals.spend(address, 1)) return [429, "it connects too often"];
    if (!isFromOwnPage(request, url)) {
      const origin = JSON.stringify(request.headers.origin?.slice(0, 100) ?? "nowhere");
      return [403, `its page is from ${origin}. If that is this site, set URL to it`];
    }
    return connections.lend(address, request.socket) ? undefined : [429, "too many connections"];
  }

  const sockets = new WebSocketServer({
    server,
    path: BROKER_PATH,
    // A browser may put several packets in one frame.
    maxPayload: 16 * limits.packetBytes,
    verifyClient({ req }, done) {
      const address = addressOf(req, proxies);
      const [status, reason] = refusalOf(req, address) ?? [];
      if (reason) log(`Refused ${address}: ${reason}.`);
      done(!reason, status);
    },
  });
  // It only repeats the errors of `server`.
  sockets.on("error", () => {});
  sockets.on("connection", (socket, request) =>
    broker.handle(new Connection(socket, addressOf(request, proxies), shared)),
  );
  return () => {
    sockets.close();
    for (const socket of sockets.clients) socket.terminate();
    broker.close();
  };
}

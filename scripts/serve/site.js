// The HTTP side of the server: the site's files and the health address, within the limits.

import { once } from "node:events";
import { ADDRESSED } from "./addresses.js";
import { Pool, Rate } from "./allowances.js";
import { pathOf, sendFile } from "./files.js";
import { headersFor } from "./headers.js";
import { BROKER_PATH } from "./live/index.js";
import { addressOf, counted, isProxy, localOrigin } from "./visitors.js";

/** @import { IncomingMessage, Server, ServerResponse } from "node:http" */

/** A request or a download that makes no progress for this long is ended. */
const STALLED_MS = 60_000;

/**
 * @param {ServerResponse} response
 * @param {number} status
 * @param {string} sentence
 */
function answer(response, status, sentence) {
  response.removeHeader("content-encoding");
  response.writeHead(status, { "content-type": "text/plain", "cache-control": "no-store" });
  response.end(`${sentence}\n`);
}

/**
 * @param {Server} server
 * @param {object} options
 * @param {string} options.root the site's folder
 * @param {import("./settings.js").Settings} options.settings
 * @param {import("./limits.js").Limits} options.limits
 * @param {import("./log.js").Log} options.log
 * @param {import("./live/broker.js").Store} options.store whose fault the health address gives
 */
export function attachSite(server, { root, settings, limits, log, store }) {
  const sockets = new Pool(limits.sockets);
  const downloads = new Pool(limits.downloads);
  const requests = new Rate(limits.requests);

  /** @type {(request: IncomingMessage, response: ServerResponse) => Promise<void>} */
  async function respond(request, response) {
    // Requests that are sent without waiting for an answer must not each hold a file open.
    if (!response.socket) await once(response, "socket");
    const address = addressOf(request, settings.proxies);
    if (!requests.spend(address, 1) || !downloads.lend(address, response)) {
      log(`Refused ${address}: too many requests.`);
      return answer(response.setHeader("retry-after", 10), 429, "Too many requests.");
    }
    if (request.method !== "GET" && request.method !== "HEAD") {
      return answer(response.setHeader("allow", "GET, HEAD"), 405, "Only GET and HEAD.");
    }
    const path = pathOf(request);
    if (path === "/health") return answer(response, store.fault ? 503 : 200, store.fault ?? "ok");
    if (path === BROKER_PATH) {
      if (server.listening) log("Refused live play: no WebSocket. Does the proxy pass Upgrade on?");
      return answer(response, 426, "Live play needs a WebSocket.");
    }

    for (const header of Object.entries(headersFor(path, settings))) response.setHeader(...header);
    const origin = !settings.url && ADDRESSED.test(path) && localOrigin(request);
    const url = origin ? `${origin}/` : settings.url;
    await sendFile(request, response, { root, url, broker: `.${BROKER_PATH}` });
  }

  server.timeout = STALLED_MS;
  server.on("connection", (socket) => {
    const address = counted(socket.remoteAddress);
    if (isProxy(socket, settings.proxies) || sockets.lend(address, socket)) return;
    log(`Refused ${address}: too many sockets.`);
    socket.destroy();
  });
  server.on("request", (request, response) =>
    respond(request, response).catch(({ code }) => {
      log(`Cannot read a file of the site: ${code}.`);
      answer(response, 500, "The file cannot be read.");
    }),
  );
}

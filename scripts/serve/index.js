// `make run`: serves a site and a broker for its live games, and prints the address.
// Usage: node scripts/serve/index.js FOLDER PORT [HOST]

import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { attachBroker, BROKER_PATH } from "./broker.js";
import { sendFile } from "./files.js";
import { welcome } from "./welcome.js";

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const [root, port, host] = process.argv.slice(2);
if (!/^\d+$/.test(port) || Number(port) > 65535) {
  fail(`PORT must be a number from 0 to 65535, not "${port ?? ""}".`);
}

const server = createServer((request, response) => {
  // Neither the browser nor the page's service worker may show an earlier build.
  response.setHeader("cache-control", "no-store");
  sendFile(request, response, { root, broker: BROKER_PATH });
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ { code, message, syscall }) => {
  if (code === "EADDRNOTAVAIL" || syscall === "getaddrinfo") {
    fail(`HOST must be an address of this computer, or 0.0.0.0 for all of them, not "${host}".`);
  }
  const cause = code === "EADDRINUSE" ? "another program is using it" : message;
  fail(`Cannot serve on port ${port}: ${cause}.\nChoose another, or any free one: make run PORT=0`);
});
attachBroker(server);
server.listen(Number(port), host || "127.0.0.1", () => {
  const listening = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`\n${welcome(listening, networkInterfaces())}\nPress Ctrl+C to stop.`);
});

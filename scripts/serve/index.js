// Serves a folder on 127.0.0.1 and prints its address. Usage: node scripts/serve/index.js FOLDER PORT

import { createServer } from "node:http";
import { requestedPath, sendFile } from "./files.js";

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const [root, port] = process.argv.slice(2);
if (!/^\d+$/.test(port) || Number(port) > 65535) {
  fail(`PORT must be a number from 0 to 65535, not "${port ?? ""}".`);
}

const server = createServer((request, response) => {
  // Neither the browser nor the page's service worker may show an earlier build.
  response.setHeader("cache-control", "no-store");
  sendFile(response, root, requestedPath(request));
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  const cause = error.code === "EADDRINUSE" ? "another program is using it" : error.message;
  fail(`Cannot serve on port ${port}: ${cause}.\nChoose another, or any free one: make run PORT=0`);
});
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`\nPlay SOS at http://127.0.0.1:${address.port}/\nPress Ctrl+C to stop.`);
});

// The server, as `make run` starts it. `make dist` bundles it as server.js, beside its site.
// Usage: node scripts/serve/index.js [FOLDER], with the settings of docs/web-developers/hosting.md

import { once } from "node:events";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { LIMITS } from "./limits.js";
import { ClusterStore } from "./live/cluster.js";
import { FolderStore } from "./live/folder.js";
import { attachLive } from "./live/index.js";
import { quietLog } from "./log.js";
import { readSettings } from "./settings.js";
import { attachSite } from "./site.js";
import { welcome } from "./welcome.js";

/** How long downloads may go on after a request to stop. */
const GRACE_MS = 3000;

/** @param {import("./settings.js").Settings} settings */
async function listen({ port, host }) {
  const server = createServer().listen(port, host);
  await once(server, "listening").catch(({ code, message, syscall }) => {
    if (code === "EADDRNOTAVAIL" || syscall === "getaddrinfo") {
      throw new Error(
        `HOST must be an address of this computer, or 0.0.0.0 for all of them, not "${host}".`,
      );
    }
    const cause = code === "EADDRINUSE" ? "another program is using it" : message;
    throw new Error(`Cannot serve on port ${port}: ${cause}.\nChoose another PORT, or 0 for any.`);
  });
  return server;
}

async function start() {
  const root = process.argv[2] ?? fileURLToPath(new URL("site", import.meta.url));
  const settings = readSettings(process.env);
  const common = { settings, limits: LIMITS, log: quietLog(console.error) };

  // This comes first, so that a second server which is started by mistake leaves the store alone.
  const server = await listen(settings);
  server.on("error", ({ message }) => common.log(`Cannot take a connection: ${message}.`));
  const isClustered = settings.cluster.length > 0;
  const store = isClustered
    ? new ClusterStore(settings.cluster, common)
    : new FolderStore(settings.data, common);
  attachSite(server, { ...common, root, store });
  const stopLive = attachLive(server, { ...common, store });

  // Every move is stored already, so there is nothing to save.
  const stop = () => {
    server.close(() => process.exit());
    stopLive();
    server.closeIdleConnections();
    setTimeout(process.exit, GRACE_MS);
  };
  process.once("SIGTERM", stop).once("SIGINT", stop);

  const listening = /** @type {import("node:net").AddressInfo} */ (server.address());
  const lines = [
    welcome(listening, networkInterfaces()),
    settings.url && `Its public address is ${settings.url}`,
    `Live games are kept in ${isClustered ? "the cluster" : settings.data}`,
    process.stdout.isTTY && "Press Ctrl+C to stop.",
  ];
  console.log(lines.filter(Boolean).join("\n"));
}

await start().catch(({ message }) => {
  console.error(message);
  process.exit(1);
});

// A site with a real MQTT broker, all on 127.0.0.1.

import { LIMITS } from "../../../scripts/serve/limits.js";
import { FolderStore } from "../../../scripts/serve/live/folder.js";
import { attachLive, BROKER_PATH } from "../../../scripts/serve/live/index.js";
import { findProgram, folderOf, launch } from "./process.js";
import { freePort, serve } from "./server.js";

/** The broker of `make run`, on the site's own port. */
function aedes(t, site, { limits, hostname = "127.0.0.1" }) {
  let detach;
  const lines = [];
  const options = { limits: { ...LIMITS, ...limits }, log: (line) => lines.push(line) };
  const settings = { url: site.origin.replace("127.0.0.1", hostname), proxies: [] };
  site.brokerAddress = BROKER_PATH;
  return {
    url: site.origin.replace("http", "ws") + BROKER_PATH,
    lines,
    start({ data = folderOf(t) } = {}) {
      this.data = data;
      const store = new FolderStore(data, options);
      detach = attachLive(site.server, { ...options, store, settings });
    },
    stop() {
      detach?.();
      detach = undefined;
    },
  };
}

/** Stands for any other broker that a static site names. */
async function nats(t, site) {
  const port = await freePort();
  let server;
  site.brokerAddress = `ws://127.0.0.1:${port}${BROKER_PATH}`;
  return {
    url: site.brokerAddress,
    async start() {
      const config = `server_name: sos, host: 127.0.0.1, port: -1, jetstream { store_dir: "store" }
        mqtt { host: 127.0.0.1, port: -1 }
        websocket { host: 127.0.0.1, port: ${port}, no_tls: true }`;
      const cwd = folderOf(t, { "nats.conf": config });
      const command = [findProgram("nats-server") ?? "nats-server", "-c", "nats.conf"];
      server = await launch(t, command, { cwd, ready: /Server is ready/ });
    },
    // As in a crash, it has no time to send wills.
    stop: () => server?.stop(),
  };
}

const KINDS = { Aedes: aedes, NATS: nats };
export const BROKERS = Object.keys(KINDS);

/** An MQTT.js client until the test `t` ends. `wsOptions` are those of the `ws` package. */
export async function connectTo(t, url, options) {
  const { connectAsync } = await import("mqtt");
  const client = await connectAsync(url, { reconnectPeriod: 0, ...options }, false);
  t.after(() => client.end(true));
  return client.on("error", () => {});
}

/**
 * Like `serve`, with a page that names a running broker. The result's `broker` has a `url`, `stop()`
 * and `start()`, between which it forgets everything, and `connect(options)`, which gives a client.
 *
 * For Aedes, `limits` changes some of the server's, `hostname` is the site's public name, `lines` is
 * its log, and `start({ data: broker.data })` remembers.
 */
export async function serveLive(t, name, { limits, hostname, ...options } = {}) {
  const site = await serve(t, options);
  const broker = await KINDS[name](t, site, { limits, hostname });
  t.after(() => broker.stop());
  await broker.start();

  broker.clientOptions = { wsOptions: { origin: site.origin } };
  broker.connect = (own) => connectTo(t, broker.url, { ...broker.clientOptions, ...own });
  return Object.assign(site, { broker });
}

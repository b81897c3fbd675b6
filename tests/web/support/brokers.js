// A site with a real MQTT broker, all on 127.0.0.1.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { attachBroker, BROKER_PATH } from "../../../scripts/serve/broker.js";
import { LIMITS } from "../../../scripts/serve/limits.js";
import { findProgram, folderOf } from "./process.js";
import { freePort, ROOT, serve } from "./server.js";

/** The broker of `make run`, on the site's own port. */
function aedes(_t, site, limits) {
  let detach;
  site.brokerAddress = BROKER_PATH;
  return {
    url: site.origin.replace("http", "ws") + BROKER_PATH,
    start() {
      detach = attachBroker(site.server, { ...LIMITS, ...limits });
    },
    stop() {
      detach?.();
      detach = undefined;
    },
  };
}

/** Mosquitto with the documented configuration, but for its ports and the place of its files. */
async function mosquitto(t, site) {
  const read = (name) => readFileSync(`${ROOT}scripts/serve/${name}`, "utf8");
  const port = await freePort();
  const folder = folderOf(t, { "sos.acl": read("sos.acl") });
  chmodSync(folder, 0o755); // started by root, Mosquitto becomes a user of its own
  const config = read("mosquitto.conf")
    .replace("listener 9001", `listener ${port}`)
    .replace("listener 1883", `listener ${await freePort()}`)
    .replace("/etc/mosquitto", folder);
  writeFileSync(join(folder, "mosquitto.conf"), config);

  let child;
  site.brokerAddress = `ws://127.0.0.1:${port}${BROKER_PATH}`;
  return {
    url: site.brokerAddress,
    async start() {
      child = spawn(findProgram("mosquitto") ?? "mosquitto", ["-c", `${folder}/mosquitto.conf`]);
      await once(child, "spawn");
      const log = [];
      await new Promise((running, failed) => {
        child.on("close", () => failed(new Error(`Mosquitto stopped:\n${log.join("\n")}`)));
        createInterface(child.stderr).on("line", (line) => {
          log.push(line);
          if (line.endsWith(" running")) running();
        });
      });
    },
    async stop() {
      // As in a crash, it has no time to send wills.
      if (child?.kill("SIGKILL")) await once(child, "close");
    },
  };
}

const KINDS = { Aedes: aedes, Mosquitto: mosquitto };
export const BROKERS = Object.keys(KINDS);

/**
 * Like `serve`, with a page that names a running broker. `limits` changes some of Aedes's.
 * The result's `broker` has a `url`, `stop()` and `start()`, between which it forgets everything,
 * and `connect(options)`, which gives an MQTT.js client.
 */
export async function serveLive(t, name, { limits, ...options } = {}) {
  const site = await serve(t, options);
  const broker = await KINDS[name](t, site, limits);
  t.after(() => broker.stop());
  await broker.start();

  broker.clientOptions = { wsOptions: { origin: site.origin } };
  broker.connect = async (own) => {
    const { connectAsync } = await import("mqtt");
    const all = { ...broker.clientOptions, reconnectPeriod: 0, ...own };
    const client = await connectAsync(broker.url, all, false);
    t.after(() => client.end(true));
    return client.on("error", () => {});
  };
  return Object.assign(site, { broker });
}

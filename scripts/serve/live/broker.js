// The broker inside the server: Aedes, with its retained messages in a store.

import { Readable } from "node:stream";
import Aedes from "aedes";
import memory from "aedes-persistence";
import { SILENT, UNHEARD } from "./topics.js";

/** @import { Connection } from "./connection.js" */

const SWEEP_MS = 3600_000;

/**
 * @param {import("./store.js").Store} store
 * @returns {import("./index.js").Broker}
 */
export function embeddedBroker(store) {
  /** @param {string[]} filters */
  function* retained(filters) {
    for (const filter of filters) {
      for (const message of store.fetch(filter)) yield { cmd: "publish", qos: 0, ...message };
    }
  }

  const aedes = new Aedes({
    // No limit, and so no queue in which one room's messages could hold up another's.
    concurrency: 0,
    persistence: Object.assign(memory(), {
      storeRetained: (/** @type {unknown} */ _packet, /** @type {() => void} */ done) => done(),
      createRetainedStreamCombi: (/** @type {string[]} */ all) => Readable.from(retained(all)),
    }),
    authorizeSubscribe: (_client, subscription, done) =>
      done(null, subscription.topic === SILENT ? null : subscription),
    // Aedes would go on writing to a device that is cut off, and the errors pile up in memory.
    authorizeForward: ({ conn }, packet) => (conn.destroyed ? null : packet),
    // A page calls a move sent when it hears it come back. So it is stored here, before Aedes
    // forwards it, and one that cannot be stored goes to nobody.
    authorizePublish(client, packet, done) {
      const { address = "" } = /** @type {Connection | undefined} */ (client?.conn) ?? {};
      const isKept =
        !packet.retain || store.put(packet.topic, Buffer.from(packet.payload), address);
      if (!isKept) packet.topic = UNHEARD;
      // Aedes would acknowledge one of QoS 1, so that ends the connection instead.
      done(isKept || packet.qos === 0 ? null : new Error("Not stored"));
    },
  });
  const sweeper = setInterval(() => store.forgetIdle(), SWEEP_MS);
  return {
    serve(connection) {
      aedes.handle(connection);
      connection.start();
    },
    fault: async () => store.fault,
    close() {
      clearInterval(sweeper);
      aedes.close();
    },
  };
}

// The broker inside the server: Aedes, with its retained messages in a store.

import { Readable } from "node:stream";
import Aedes from "aedes";
import memory from "aedes-persistence";
import { SILENT, UNHEARD } from "./topics.js";

/** @import { Connection } from "./connection.js" */

/**
 * @typedef {object} Store
 * @property {import("./rooms.js").Rooms} rooms
 * @property {string | undefined} fault what keeps it from working
 * @property {(topic: string, payload: Buffer, address: string) => boolean | Promise<boolean>} put
 *   keeps a message, and says whether it could
 * @property {(topic: string, payload: Buffer) => void} [pass] gives other servers one that is not kept
 * @property {(message: import("./rooms.js").Message) => void} [onMessage] hears one of another server
 * @property {() => void} [close]
 */

const SWEEP_MS = 3600_000;

/** @type {{ cmd: "publish", qos: 0, dup: boolean, retain: boolean }} */
const PUBLISH = { cmd: "publish", qos: 0, dup: false, retain: false };

/** @param {Store} store */
export function openBroker(store) {
  /** @param {string[]} filters */
  function* retained(filters) {
    for (const filter of filters) {
      for (const message of store.rooms.fetch(filter)) yield { ...PUBLISH, ...message };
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
    async authorizePublish(client, packet, done) {
      const { address = "" } = /** @type {Connection | undefined} */ (client?.conn) ?? {};
      const payload = Buffer.from(packet.payload);
      if (!packet.retain) store.pass?.(packet.topic, payload);
      const isKept = await (!packet.retain || store.put(packet.topic, payload, address));
      if (!isKept) packet.topic = UNHEARD;
      // Aedes would acknowledge one of QoS 1, so that ends the connection instead.
      done(isKept || packet.qos === 0 ? null : new Error("Not stored"));
    },
  });
  store.onMessage = (message) => aedes.publish({ ...PUBLISH, ...message }, () => {});
  const sweeper = setInterval(() => store.rooms.forgetIdle(), SWEEP_MS).unref();
  aedes.once("closed", () => {
    clearInterval(sweeper);
    store.close?.();
  });
  return aedes;
}

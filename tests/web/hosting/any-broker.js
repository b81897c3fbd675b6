// What every broker must do for a game, and the means to ask it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, test } from "node:test";
import { generate } from "mqtt-packet";
import { WebSocket } from "ws";
import { LIMITS } from "../../../scripts/serve/limits.js";
import { serveLive } from "../support/brokers.js";

const room = (letter) => `sos/${letter.repeat(32)}`;
export const [A, B, C] = ["a", "b", "c"].map(room);
const KEEP = { qos: 1, retain: true };

export const start = async (t, limits, name = "Aedes") =>
  (await serveLive(t, name, { limits })).broker;
export const closed = (client) => new Promise((resolve) => client.once("close", resolve));

/** Whether a new device can store `payload` without being cut off. */
export async function stores(broker, topic, payload = "x", options = KEEP) {
  const client = await broker.connect();
  const sent = client.publishAsync(topic, payload, options).then(() => true);
  const isStored = await Promise.race([sent, closed(client).then(() => false)]);
  client.end(true);
  return isStored;
}

/** The retained topics that a newcomer to a room is sent. */
export async function storedIn(broker, name) {
  const client = await broker.connect();
  const topics = [];
  client.on("message", (topic, _payload, { retain }) => retain && topics.push(topic));
  await client.subscribeAsync(`${name}/#`);
  // MQTT does not mark their end, and Aedes sends one at each turn of its event loop.
  for (let trip = 0; trip < 5; trip++) await client.publishAsync(`${name}/end`, "", { qos: 1 });
  client.end(true);
  return topics.map((topic) => topic.slice(name.length + 1)).sort();
}

/** A connection on which the test writes the bytes itself. */
export async function connectRaw(t, broker, fields) {
  const socket = new WebSocket(broker.url, "mqtt", broker.clientOptions.wsOptions);
  t.after(() => socket.terminate());
  await once(socket, "open");
  socket.send(generate({ cmd: "connect", clientId: "raw", ...fields }));
  await once(socket, "message");
  return socket;
}

export function describeAnyBroker(name) {
  describe(name, { timeout: 60_000 }, () => {
    test("it keeps a message for a latecomer, until it restarts", async (t) => {
      const broker = await start(t, {}, name);
      await stores(broker, `${A}/game/0`);
      assert.deepEqual([await storedIn(broker, A), await storedIn(broker, B)], [["game/0"], []]);
      await broker.stop();
      await broker.start();
      assert.deepEqual(await storedIn(broker, A), []);
    });

    test("it sends the will of a device that vanishes", async (t) => {
      const broker = await start(t, {}, name);
      const friend = await broker.connect();
      await friend.subscribeAsync(`${A}/+/+`);
      const will = { topic: `${A}/here/1`, payload: "away", ...KEEP };
      (await connectRaw(t, broker, { will })).terminate();
      assert.equal(String((await once(friend, "message"))[1]), "away");
    });

    test("it keeps no message that is too large", async (t) => {
      const broker = await start(t, {}, name);
      await stores(broker, `${A}/game/0`, Buffer.alloc(LIMITS.packetBytes - 100));
      await stores(broker, `${A}/game/1`, Buffer.alloc(LIMITS.packetBytes + 1));
      assert.deepEqual(await storedIn(broker, A), ["game/0"]);
    });

    test("it carries nothing but games", async (t) => {
      const broker = await start(t, {}, name);
      await stores(broker, `${A}/one/level/more`);
      await stores(broker, `${A}/game/0`);
      assert.deepEqual(await storedIn(broker, A), ["game/0"]);
    });
  });
}

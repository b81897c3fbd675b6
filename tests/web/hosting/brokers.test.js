// What the embedded broker carries, and the limits that docs/web-developers/hosting.md states.

import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { generate } from "mqtt-packet";
import { WebSocket } from "ws";
import { LIMITS } from "../../../scripts/serve/limits.js";
import { Rooms } from "../../../scripts/serve/rooms.js";
import {
  A,
  B,
  C,
  closed,
  connectRaw,
  describeAnyBroker,
  start,
  storedIn,
  stores,
} from "./any-broker.js";

describeAnyBroker("Aedes");

describe("the embedded broker", { timeout: 60_000 }, () => {
  test("it accepts only its own page", async (t) => {
    const broker = await start(t);
    const own = broker.clientOptions.wsOptions.origin;
    for (const origin of ["http://127.0.0.1", `${own}0`, "http://sos.test", "null", undefined]) {
      const [error] = await once(new WebSocket(broker.url, "mqtt", { origin }), "error");
      assert.match(error.message, /403/, origin);
    }
  });

  test("it refuses a connection past its limit", async (t) => {
    const broker = await start(t, { connections: 2 });
    await broker.connect();
    await broker.connect();
    await assert.rejects(broker.connect());
  });

  test("nobody can listen without a room's name, or to too many rooms", async (t) => {
    const client = await (await start(t, { subscriptions: 2 })).connect();
    const isGranted = (filter) => client.subscribeAsync(filter).then(Boolean, () => false);
    for (const filter of ["#", "sos/#", "sos/+/+/+", `+${A.slice(3)}/#`, "$SYS/#", "sos/a/#"]) {
      assert.equal(await isGranted(filter), false, filter);
    }
    for (const name of [A, B, C]) assert.equal(await isGranted(`${name}/#`), name !== C);
    await client.unsubscribeAsync(`${A}/#`);
    assert.equal(await isGranted(`${C}/+/+`), true);
  });

  test("a device that floods it is cut off, and the others play on", async (t) => {
    const broker = await start(t);
    const [calm, flooder] = [await broker.connect(), await broker.connect()];
    const burst = Array.from({ length: LIMITS.packetBurst - 1 });
    await Promise.all(burst.map(() => calm.publishAsync(`${A}/game/0`, "x", { qos: 1 })));
    for (let sent = 0; sent < 5 * LIMITS.packetBurst; sent++) flooder.publish(`${B}/game/0`, "x");
    await closed(flooder);
    await pause(2000 / LIMITS.packetsPerSecond);
    await calm.publishAsync(`${A}/game/0`, "x", { qos: 1 });
  });

  test("junk, and a large packet sent in small pieces, end the connection early", async (t) => {
    const broker = await start(t);
    const large = generate({ cmd: "publish", topic: `${A}/x`, payload: Buffer.alloc(1e6) });
    const pieces = Array.from({ length: 40 }, (_, at) =>
      large.subarray(at * 1000).subarray(0, 1000),
    );
    for (const frames of [pieces, ["not MQTT"], [Buffer.from([0, 0])]]) {
      const socket = await connectRaw(t, broker);
      for (const frame of frames) socket.send(frame);
      await once(socket, "close");
    }
    assert.equal(await stores(broker, `${A}/game/0`), true);
  });

  test("a device that stops reading is dropped, and holds nobody up", async (t) => {
    const broker = await start(t, { packetBurst: Infinity });
    const will = { topic: `${A}/here/0`, payload: "away" };
    const stalled = await connectRaw(t, broker, { will });
    const subscriptions = [{ topic: `${A}/game/+`, qos: 0 }];
    stalled.send(generate({ cmd: "subscribe", messageId: 1, subscriptions }));
    await once(stalled, "message");
    stalled.pause();

    const friend = await broker.connect();
    await friend.subscribeAsync(`${A}/here/+`);
    let isAway = false;
    friend.on("message", () => {
      isAway = true;
    });
    for (let sent = 0; sent < 3000 && !isAway; sent++) {
      await friend.publishAsync(`${A}/game/1`, Buffer.alloc(30_000), { qos: 1 });
    }
    assert.ok(isAway);
  });

  test("it keeps no session, and no device that has fallen silent", async (t) => {
    const broker = await start(t, { keepaliveSeconds: 0.1 });
    await once(await connectRaw(t, broker, { clean: false, keepalive: 0 }), "close");
    const again = await broker.connect({ clientId: "raw", clean: false });
    assert.equal(again.connackPacket.sessionPresent, false);
  });

  test("it stores only so many rooms, and so much in each", async (t) => {
    const broker = await start(t, { rooms: 2, roomTopics: 2, roomBytes: 10 });
    for (const [topic, payload, isStored] of [
      [`${A}/0`, "12345", true],
      [`${A}/1`, "123456", false],
      [`${A}/1`, "1", true],
      [`${A}/2`, "1", false],
      [`${A}/0`, "123456789", true],
      [`${B}/0`, "1", true],
      [`${C}/0`, "1", false],
      [`${B}/0`, "", true],
      [`${C}/0`, "1", true],
    ]) {
      assert.equal(await stores(broker, topic, payload), isStored, `${topic} ${payload}`);
    }
    assert.deepEqual(await storedIn(broker, A), ["0", "1"]);
  });

  test("it forgets an idle room, but not one that a device is in", async (t) => {
    const broker = await start(t, { sweepMs: 1 });
    const stayer = await connectRaw(t, broker);
    const ask = (packet) => Promise.all([stayer.send(generate(packet)), once(stayer, "message")]);
    await ask({ cmd: "subscribe", messageId: 1, subscriptions: [{ topic: `${A}/x`, qos: 0 }] });
    for (const name of [A, B]) await stores(broker, `${name}/0`);

    let now = Date.now() + LIMITS.idleRoomMs / 2;
    t.mock.method(Date, "now", () => now);
    await ask({ cmd: "pingreq" });
    now += LIMITS.idleRoomMs / 2;
    await pause(2);
    assert.deepEqual([await storedIn(broker, A), await storedIn(broker, B)], [["0"], []]);
  });
});

test("a full broker gives a new room the place of the one that has been idle longest", (t) => {
  const erased = [];
  const rooms = new Rooms({ ...LIMITS, rooms: 2 }, (topic) => erased.push(topic));
  const admit = (name) => rooms.admit(name, `${name}/0`, 1);
  assert.deepEqual(["a", "b", "c"].map(admit), [true, true, false]);
  rooms.touch("a");
  const later = Date.now() + LIMITS.spareRoomMs;
  t.mock.method(Date, "now", () => later);
  assert.deepEqual([admit("c"), erased], [true, ["b/0"]]);
});

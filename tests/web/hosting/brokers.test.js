// What the embedded broker carries, and the limits that docs/web-developers/hosting.md states.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { describe, test } from "node:test";
import { generate } from "mqtt-packet";
import { LIMITS } from "../../../scripts/serve/limits.js";
import { serveLive } from "../support/brokers.js";
import { A, B, C, closed, connectRaw, room, storedIn, stores } from "./clients.js";

const start = async (t, limits) => (await serveLive(t, "Aedes", { limits })).broker;
const NO_LIMIT = { perSecond: 1e12, burst: 1e12 };
const never = (burst) => ({ perSecond: 1e-6, burst });
const from = (localAddress, { clientOptions }) => ({
  wsOptions: { ...clientOptions.wsOptions, localAddress },
});

describe("the embedded broker", { timeout: 120_000 }, () => {
  test("it keeps a message for a latecomer, and sends it again at each subscription", async (t) => {
    const broker = await start(t);
    await stores(broker, `${A}/game/0`);
    await stores(broker, `${A}/here/0`);
    assert.deepEqual(await storedIn(broker, B), {});
    const client = await broker.connect();
    for (let time = 0; time < 3; time++) {
      client.subscribe(`${A}/game/+`);
      assert.equal((await once(client, "message"))[0], `${A}/game/0`);
    }
  });

  test("it sends the will of a device that vanishes", async (t) => {
    const broker = await start(t);
    const friend = await broker.connect();
    await friend.subscribeAsync(`${A}/gone`);
    (await connectRaw(t, broker, { will: { topic: `${A}/gone`, payload: "gone" } })).terminate();
    assert.equal(String((await once(friend, "message"))[1]), "gone");
  });

  test("it carries nothing but games, and no message that is too large", async (t) => {
    const broker = await start(t);
    for (const [topic, bytes, isStored] of [
      [`${A}/game/0`, LIMITS.packetBytes - 100, true],
      [`${A}/game/1`, LIMITS.packetBytes + 1, false],
      [`${A}/one/level/more`, 1, false],
      ["sos/../game/0", 1, false],
      ["$SYS/broker", 1, false],
    ]) {
      assert.equal(await stores(broker, topic, Buffer.alloc(bytes)), isStored, topic);
    }
    assert.deepEqual(Object.keys(await storedIn(broker, A)), ["game/0"]);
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

  test("a move that cannot be stored is not heard, and its device stays connected", async (t) => {
    const broker = await start(t);
    const client = await broker.connect();
    await client.subscribeAsync(`${A}/game/+`);
    const move = async (payload) => {
      client.publish(`${A}/game/0`, payload, { retain: true });
      client.publish(`${A}/game/1`, "a later message");
      return String((await once(client, "message"))[1]);
    };
    rmSync(broker.data, { recursive: true });
    assert.equal(await move("Sa1"), "a later message");
    mkdirSync(broker.data);
    assert.equal(await move("Sa2"), "Sa2");
    assert.deepEqual(broker.lines, ["Cannot keep live games in the folder DATA: ENOENT."]);
  });

  test("a device that floods it is cut off, and others at its address play on", async (t) => {
    const broker = await start(t);
    const [calm, flooder] = [await broker.connect(), await broker.connect()];
    const { burst } = LIMITS.devicePackets;
    for (let sent = 0; sent < 10 * burst; sent++) flooder.publish(`${B}/game/0`, "x");
    await closed(flooder);
    const moves = Array.from({ length: burst - 1 }, () => `${A}/game/0`);
    await Promise.all(moves.map((topic) => calm.publishAsync(topic, "x", { qos: 1 })));
  });

  for (const limits of [{ packets: never(60) }, { bytes: never(50_000) }]) {
    test(`an address pays for the ${Object.keys(limits)} that it is sent, and no other does`, async (t) => {
      const broker = await start(t, limits);
      await stores(broker, `${A}/game/0`, Buffer.alloc(5000));
      const greedy = await broker.connect(from("127.0.0.2", broker));
      // These alone are within the limits.
      for (let asked = 0; asked < 40; asked++) greedy.subscribe(`${A}/game/+`);
      await closed(greedy);
      assert.equal(await stores(broker, `${B}/game/0`), true);
      assert.deepEqual(broker.lines, ["Cut off 127.0.0.2: too much traffic."]);
    });
  }

  test("junk, and a large packet sent in small pieces, end the connection early", async (t) => {
    const broker = await start(t);
    const large = generate({ cmd: "publish", topic: `${A}/x`, payload: Buffer.alloc(1e6) });
    const pieces = Array.from({ length: 40 }, (_, at) =>
      large.subarray(at * 1000).subarray(0, 1000),
    );
    const noFilters = Buffer.from([0x82, 2, 0, 1]);
    for (const frames of [pieces, ["not MQTT"], [Buffer.from([0, 0])], [noFilters]]) {
      const socket = await connectRaw(t, broker);
      for (const frame of frames) socket.send(frame);
      await once(socket, "close");
    }
    assert.equal(await stores(broker, `${A}/game/0`), true);
  });

  test("a device that stops reading is dropped, and holds nobody up", async (t) => {
    const broker = await start(t, { devicePackets: NO_LIMIT, bytes: NO_LIMIT });
    const stalled = await connectRaw(t, broker, { will: { topic: `${A}/gone`, payload: "gone" } });
    const subscriptions = [{ topic: `${A}/game/+`, qos: 0 }];
    stalled.send(generate({ cmd: "subscribe", messageId: 1, subscriptions }));
    await once(stalled, "message");
    stalled.pause();

    const friend = await broker.connect();
    await friend.subscribeAsync(`${A}/gone`);
    const gone = once(friend, "message");
    for (let sent = 0; sent < 3000 && broker.lines.length === 0; sent++) {
      await friend.publishAsync(`${A}/game/1`, Buffer.alloc(30_000), { qos: 1 });
    }
    assert.deepEqual(broker.lines, ["Cut off 127.0.0.1: it is not reading."]);
    await gone;
  });

  test("it keeps no session, and no device that has fallen silent", async (t) => {
    const broker = await start(t, { keepaliveSeconds: 1 });
    await once(await connectRaw(t, broker, { clean: false, keepalive: 0 }), "close");
    const again = await broker.connect({ clientId: "raw", clean: false });
    assert.equal(again.connackPacket.sessionPresent, false);
  });

  test("a tournament of 40 behind one address fits, when all come back at once", async (t) => {
    // With no refill, a slow machine has no easier a time.
    const bursts = ["packets", "bytes", "devicePackets"].map((it) => [it, never(LIMITS[it].burst)]);
    const broker = await start(t, Object.fromEntries(bursts));
    const games = Array.from({ length: 80 }, (_, game) => room(`${game}-`));
    const devices = [];
    for (let seat = 0; seat < 40; seat++) {
      const device = await broker.connect();
      const keep = (topic, bytes) =>
        device.publishAsync(topic, Buffer.alloc(bytes), { qos: 1, retain: true });
      await keep(`${A}/game/${seat}`, 30_000);
      for (let round = 0; round < 4; round++) {
        await keep(`${games[20 * round + (seat >> 1)]}/game/${seat}`, 1500);
      }
      devices.push(device);
    }

    const hearsAll = (device) =>
      new Promise((done) => {
        const heard = new Set();
        device.on("close", () => done(false));
        device.on("message", (topic) => heard.add(topic).size === 40 + 160 && done(true));
        for (const name of [A, ...games]) device.subscribe(`${name}/game/+`);
      });
    const results = await Promise.all(devices.map(hearsAll));
    assert.deepEqual([broker.lines, results.every(Boolean)], [[], true]);
  });
});

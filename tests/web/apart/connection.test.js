// The live carrier, against a real broker and with no browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect as connectSocket, createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Broker } from "../../../web/page/apart/carriers/broker.js";
import { Channel, sharedRoom } from "../../../web/page/apart/carriers/channel.js";
import {
  codeOf,
  keyOfCode,
  lookUpLink,
  postLink,
  readCode,
} from "../../../web/page/apart/carriers/code.js";
import { Presence } from "../../../web/page/apart/carriers/presence.js";
import { serveLive } from "../support/brokers.js";
import { guest, movesOf, party, playOut, reloaded } from "./devices.js";

const RULES = "4x4 general once";
const loadMqtt = () => import("mqtt");

async function until(holds) {
  for (let tries = 0; !holds(); tries++) {
    assert.ok(tries < 1500, `never true: ${holds}`);
    await sleep(20);
  }
}

/** A page's connection, on which time passes four times as fast. */
function dial(t, { url, clientOptions }) {
  const broker = new Broker(url, loadMqtt, { tickMs: 250, ...clientOptions });
  t.after(() => broker.close());
  return broker;
}

/** A page with a room on its board. */
function connect(t, site, room) {
  const broker = dial(t, site.broker);
  const { signal } = new AbortController();
  const channel = new Channel(broker, sharedRoom(room), () => channel.send(), signal);
  const listener = { onChange() {}, onBehind: () => channel.fetch(), onReaction() {} };
  return { broker, channel, presence: new Presence(broker, room, listener, signal) };
}

test("a move made while the broker is down is not called sent, and goes out later", async (t) => {
  const site = await serveLive(t, "Aedes");
  const [ana, ben] = party(RULES);
  const [first, second] = [connect(t, site, ana), connect(t, site, ben)];
  await until(() => first.presence.isHere(1) && first.channel.hasSent);
  await site.broker.stop();
  await until(() => first.broker.status === "unreachable");
  ana.play("Sa1");
  first.channel.send();
  assert.deepEqual([first.channel.hasSent, first.presence.isHere(1)], [false, false]);
  await site.broker.start();
  await until(() => movesOf(ben) === "Sa1" && first.channel.hasSent && first.presence.isHere(1));
  second.broker.close();
  await until(() => !first.presence.isHere(1));
});

test("what a stranger overwrites or replays is written again, for those who come later", async (t) => {
  const site = await serveLive(t, "Aedes");
  const [ana, ben] = party(RULES);
  const stranger = await site.broker.connect();
  await stranger.subscribeAsync(`sos/${ana.id}/game/+`);
  const { channel } = connect(t, site, ana);
  const [topic, old] = await once(stranger, "message");
  ana.play("Sa1");
  for (const bytes of [old, Buffer.alloc(20_000), ""]) {
    await until(() => channel.hasSent);
    const wasLacking = once(stranger, "message").then(() => once(stranger, "message"));
    await stranger.publishAsync(topic, bytes, { retain: true });
    await wasLacking;
  }
  connect(t, site, ben);
  await until(() => movesOf(ben) === "Sa1");
});

test("a seat is here while any of its tabs is, and a watcher writes nothing", async (t) => {
  const site = await serveLive(t, "Aedes");
  const [ana] = party(RULES);
  const spy = await site.broker.connect();
  const slots = [];
  spy.on("message", (topic) => slots.push(topic.split("/")[3]));
  await spy.subscribeAsync(`sos/${ana.id}/#`);
  const watcher = connect(t, site, guest(ana));
  const tabs = [connect(t, site, ana), connect(t, site, reloaded(ana))];
  await until(() => watcher.presence.isHere(0));
  tabs[0].broker.close();
  const count = slots.length;
  await until(() => slots.length > count + 4 && watcher.presence.isHere(0));
  assert.deepEqual(new Set(slots), new Set([ana.key.slice(0, 16)]));
});

/** A way to the broker that can fall silent, as a phone's connection does. */
async function relayTo(t, site, address = "127.0.0.1") {
  const sockets = [];
  const way = { takesCalls: true };
  const relay = createServer((near) => {
    if (!way.takesCalls) return near.destroy();
    const far = connectSocket(site.server.address().port, "127.0.0.1");
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
  });
  await once(relay.listen(0, address), "listening");
  t.after(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  const wsOptions = { origin: site.origin, headers: { host: new URL(site.origin).host } };
  const url = `ws://${address.includes(":") ? `[${address}]` : address}:${relay.address().port}/mqtt`;
  const silence = () => sockets.map((socket) => socket.unpipe());
  return Object.assign(way, { broker: { url, clientOptions: { wsOptions } }, silence });
}

test("a connection that falls silent is noticed and made anew", async (t) => {
  const site = await serveLive(t, "Aedes");
  const relay = await relayTo(t, site);
  const [ana, ben] = party(RULES);
  const [phone, other] = [connect(t, relay, ana), connect(t, site, ben)];
  await until(() => other.presence.isHere(0) && phone.channel.hasSent);
  relay.silence();
  ana.play("Sa1");
  phone.channel.send();
  await until(() => movesOf(ben) === "Sa1" && phone.channel.hasSent && other.presence.isHere(0));
});

test("the clock runs out only on time that the broker has heard of", async (t) => {
  const site = await serveLive(t, "Aedes");
  const relay = await relayTo(t, site);
  const [ana, ben] = party(RULES, { timer: 5 });
  playOut([ana, ben], "Sa1 Sd4");
  const [mover, other] = [connect(t, relay, ana).presence, connect(t, site, ben).presence];
  const pass = (ms) => mover.passTime(ms, true);
  await until(() => pass(0).isRunning);
  assert.equal(mover.passTime(2000, false).msLeft, 5000, "its page is hidden");
  const allHaveHeard = () => [mover, other].every(({ clock }) => clock.msAgreed === 3000);
  await until(() => pass(pass(0).msLeft - 3000).isRunning && allHaveHeard());
  assert.deepEqual([pass(0).msLeft, other.passTime(0, true).msLeft], [3000, 3000]);

  relay.takesCalls = false;
  relay.silence();
  assert.deepEqual([pass(3000).msLeft, pass(0).isOut], [0, false]);
  await until(() => !pass(0).isRunning && pass(0).msLeft === 3000);
  relay.takesCalls = true;
  await until(() => pass(1000).isOut);
});

const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === "::1");

test("a broker at an IPv6 address is reached", { skip: !hasIpv6 }, async (t) => {
  const broker = dial(t, (await relayTo(t, await serveLive(t, "Aedes"), "::1")).broker);
  await until(() => broker.status === "connected");
});

test("a code leads to its link, however it is typed, and another code to none", async (t) => {
  const { broker } = await serveLive(t, "Aedes");
  assert.match(codeOf("secret"), /^[\dA-Z]{4}-[\dA-Z]{4}$/);
  for (const typed of [
    "7K01-M4XD",
    "7kol m4xd",
    " 7KOI–M4XD.",
    "７Ｋ０１Ｍ４ＸＤ",
    "7koı-m4xd",
    "7KOİM4XD",
  ]) {
    assert.equal(readCode(typed), "7K01-M4XD");
  }
  for (const typed of ["", "7K01-M4X", "7K01-M4XDD", "7K01-M4XU"])
    assert.equal(readCode(typed), undefined);

  const key = await keyOfCode("7K01-M4XD");
  const channel = postLink(dial(t, broker), key, "#play-link", new AbortController().signal);
  await until(() => channel.hasSent);
  assert.equal(await lookUpLink(dial(t, broker), key), "#play-link");
  assert.equal(await lookUpLink(dial(t, broker), await keyOfCode("7K01-M4XE")), undefined);
});

// The live carrier, against real brokers and with no browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect as connectSocket, createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Connection } from "../../../web/page/apart/carriers/live.js";
import { serveLive } from "../support/brokers.js";
import { guest, movesOf, party, reloaded } from "./devices.js";

async function until(holds) {
  for (let tries = 0; !holds(); tries++) {
    assert.ok(tries < 1500, `never true: ${holds}`);
    await sleep(20);
  }
}

function connect(t, { broker }, room) {
  const listener = { receive: (account) => !room.receive(account), onStatus() {} };
  const connection = new Connection(broker.url, room, listener, broker.clientOptions);
  t.after(() => connection.close());
  return connection;
}

test("a move made while the broker is down goes out when it is back", async (t) => {
  const site = await serveLive(t, "Aedes");
  const [ana, ben] = party("4x4 general once");
  const [first, second] = [connect(t, site, ana), connect(t, site, ben)];
  await until(() => first.here[1] && second.here[0] && first.hasSent);
  await site.broker.stop();
  await until(() => first.status === "unreachable");
  ana.play("Sa1");
  first.send();
  assert.deepEqual([first.hasSent, first.here], [false, []]);
  await site.broker.start();
  await until(() => movesOf(ben) === "Sa1" && first.hasSent && first.here[1]);
  second.close();
  await until(() => first.here[1] === false);
});

test("what a stranger overwrites or replays is written again, for those who come later", async (t) => {
  const site = await serveLive(t, "Aedes");
  const [ana, ben] = party("4x4 general once");
  const stranger = await site.broker.connect();
  const heard = [];
  stranger.on("message", (topic, bytes) => heard.push([topic, bytes]));
  await stranger.subscribeAsync(`sos/${ana.id}/#`);
  const first = connect(t, site, ana);
  await until(() => first.status === "connected" && first.hasSent);
  const [topic, old] = heard.find(([name]) => name.includes("game"));
  ana.play("Sa1");
  first.send();

  for (const bytes of [old, Buffer.alloc(20_000)]) {
    await until(() => first.hasSent);
    stranger.publish(topic, bytes, { retain: true });
    stranger.publish(topic.replace("game", "here"), "", { retain: true });
    await until(() => !first.hasSent);
  }
  await until(() => first.hasSent && first.here[0]);
  const second = connect(t, site, ben);
  await until(() => movesOf(ben) === "Sa1" && second.here[0]);
});

test("a seat is here while any of its tabs is, and a watcher writes nothing", async (t) => {
  const site = await serveLive(t, "Aedes");
  const [ana] = party("4x4 general once");
  const spy = await site.broker.connect();
  const topics = [];
  spy.on("message", (topic) => topics.push(topic.split("/").slice(2).join("/")));
  await spy.subscribeAsync(`sos/${ana.id}/#`);
  const watcher = connect(t, site, guest(ana, null));
  const tabs = [connect(t, site, ana), connect(t, site, reloaded(ana))];
  await until(() => topics.length === 4 && watcher.here[0]);
  tabs[0].close();
  await until(() => topics.length === 6 && watcher.here[0]);
  assert.deepEqual(new Set(topics), new Set(["here/0", "game/0"]));
});

test("a connection that falls silent, as on a locked phone, is noticed and made anew", async (t) => {
  const site = await serveLive(t, "Aedes");
  const sockets = [];
  const relay = createServer((near) => {
    const far = connectSocket(site.server.address().port, "127.0.0.1");
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  const host = `127.0.0.1:${relay.address().port}`;
  const clientOptions = { keepalive: 1, wsOptions: { origin: `http://${host}` } };

  const [ana, ben] = party("4x4 general once");
  const phone = connect(t, { broker: { url: `ws://${host}/mqtt`, clientOptions } }, ana);
  const other = connect(t, site, ben);
  await until(() => other.here[0] && phone.hasSent);
  for (const socket of sockets) socket.unpipe();
  ana.play("Sa1");
  phone.send();
  await until(() => other.here[0] === false);
  await until(() => movesOf(ben) === "Sa1" && phone.hasSent && other.here[0]);
});

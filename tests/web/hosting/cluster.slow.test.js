// Two servers in front of three nodes of NATS, which run the configuration that the archive has.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { LIMITS } from "../../../scripts/serve/limits.js";
import { ClusterStore } from "../../../scripts/serve/live/cluster.js";
import { device, friend, GAME, linkField, playAFriend, sees, takeTurns } from "../apart/friends.js";
import { findProgram, folderOf, launch } from "../support/process.js";
import { freePort, ROOT } from "../support/server.js";
import { A, B, room, startServer, storedIn, stores } from "./clients.js";

const PASSWORD = "secret";

async function startCluster(t) {
  const ports = [];
  while (ports.length < 3) ports.push({ client: await freePort(), route: await freePort() });
  const login = `sos:${PASSWORD}@127.0.0.1`;
  const ROUTES = JSON.stringify(ports.map(({ route }) => `nats://${login}:${route}`));
  const shipped = readFileSync(`${ROOT}scripts/serve/install/nats.conf`, "utf8");

  const startNode = async ({ client, route }, number) => {
    const config = shipped
      .replace("port: 4222", `port: ${client}`)
      .replace("port: 6222", `port: ${route}`);
    const cwd = folderOf(t, { "nats.conf": config });
    const env = { NODE: `node${number}`, ADDRESS: "127.0.0.1", STORE: "store", PASSWORD, ROUTES };
    const command = [findProgram("nats-server") ?? "nats-server", "-c", "nats.conf"];
    const node = await launch(t, command, { cwd, env, ready: /Server is ready/ });
    return { ...node, url: `nats://${login}:${client}` };
  };
  return Promise.all(ports.map(startNode));
}

async function until(holds) {
  while (!(await holds())) await sleep(100);
}

const hasHealth = (server, status) => async () => (await server.get("/health")).status === status;

async function serverOn(t, node, env) {
  const server = await startServer(t, { CLUSTER: node.url, ...env });
  await until(hasHealth(server, 200));
  return server;
}

const WITHIN = { timeout: 300_000 };

test("a live game crosses a cluster, and goes on when a node is killed", WITHIN, async (t) => {
  const nodes = await startCluster(t);
  const [east, west] = await Promise.all([serverOn(t, nodes[0]), serverOn(t, nodes[1])]);
  const siteOf = ({ url }) => ({ origin: url.origin, url: (path = "") => url + path });
  const options = { allowErrors: [/WebSocket/] };
  const ana = await device(t, siteOf(east), undefined, options);
  await playAFriend(ana, "Live", "Ana");
  const ben = await friend(t, siteOf(west), await linkField(ana).inputValue(), "Ben", options);
  await sees(ana, "Ben is here.");
  await takeTurns([ana, ben], GAME.slice(0, 2));

  // The nodes that are left hold elections first, which can take several rounds.
  for (const page of [ana, ben]) page.setDefaultTimeout(150_000);
  await nodes[0].stop("SIGKILL");
  await takeTurns([ana, ben], GAME.slice(2));
  await sees(ana, "Ben wins!");

  // One node alone cannot keep a message, so nobody may hear it.
  const client = await west.connect();
  await client.subscribeAsync(`${A}/game/+`);
  await nodes[2].stop("SIGKILL");
  assert.equal(await stores(west, `${A}/game/0`), false);
  client.publish(`${A}/game/1`, "a later message");
  assert.equal(String((await once(client, "message"))[1]), "a later message");
  await until(hasHealth(east, 503));
  assert.doesNotMatch([...east.lines, ...west.lines].join(), new RegExp(`${PASSWORD}|aaaa`));
});

test("a client cannot fill a cluster, and its rooms expire", WITHIN, async (t) => {
  const [node] = await startCluster(t);
  const server = await serverOn(t, node, { PROXY: "127.0.0.1" });
  const greedy = { headers: { "x-forwarded-for": "192.0.2.1" } };
  const clients = await Promise.all([0, 1].map(() => server.connect(greedy)));
  for (let count = 0; count < 800; count++) {
    const topic = `${room(`${count}-`)}/game/0`;
    clients[count % 2].publish(topic, Buffer.alloc(30_000), { retain: true });
  }
  await Promise.all(clients.map((client) => client.publishAsync(`${A}/end`, "", { qos: 1 })));
  await server.printed(/^Refused 192.0.2.1: it has stored its share/);
  for (const name of [A, B]) assert.equal(await stores(server, `${name}/game/0`, "move"), true);

  const nats = await connect({ servers: new URL(node.url).host, user: "sos", pass: PASSWORD });
  t.after(() => nats.close());
  const { streams } = await jetstreamManager(nats);
  const stateOf = async () => (await streams.info("sos")).state;
  const { size, share } = LIMITS.storedBytes;
  assert.ok((await stateOf()).bytes < size / share);

  // Forty days later A is asked for, and so stays.
  const store = new ClusterStore([new URL(node.url)], { limits: LIMITS, log() {} });
  t.after(() => store.close());
  await until(() => !store.fault);
  const later = Date.now() + 40 * 24 * 3600_000;
  const clock = t.mock.method(Date, "now", () => later);
  assert.equal([...store.rooms.fetch(`${A}/#`)].length, 1);
  store.rooms.forgetIdle();
  clock.mock.restore();
  await until(async () => (await stateOf()).messages <= 2);
  const next = await serverOn(t, node);
  assert.deepEqual([await storedIn(next, A), await storedIn(next, B)], [{ "game/0": "move" }, {}]);
});

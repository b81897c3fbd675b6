// Two servers in front of three nodes of NATS, which run the configuration that the archive has.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import test from "node:test";
import { device, friend, GAME, linkField, playAFriend, sees, takeTurns } from "../apart/friends.js";
import { findProgram, folderOf, launch } from "../support/process.js";
import { freePort, ROOT } from "../support/server.js";
import { A, startServer } from "./clients.js";

const PASSWORD = "secret";

async function startCluster(t) {
  const ports = [];
  while (ports.length < 3) ports.push({ mqtt: await freePort(), route: await freePort() });
  const login = `sos:${PASSWORD}@127.0.0.1`;
  const ROUTES = JSON.stringify(ports.map(({ route }) => `nats://${login}:${route}`));
  const shipped = readFileSync(`${ROOT}scripts/serve/install/nats.conf`, "utf8");

  const startNode = async ({ mqtt, route }, number) => {
    const config = shipped
      .replace("port: 1883", `port: ${mqtt}`)
      .replace("port: 6222", `port: ${route}`);
    const cwd = folderOf(t, { "nats.conf": config });
    const env = { NODE: `node${number}`, ADDRESS: "127.0.0.1", STORE: "store", PASSWORD, ROUTES };
    const command = [findProgram("nats-server") ?? "nats-server", "-c", "nats.conf", "-p", "-1"];
    const node = await launch(t, command, {
      cwd,
      env,
      ready: /JetStream cluster new metadata leader|Self is new JetStream cluster metadata leader/,
    });
    return { ...node, url: `mqtt://${login}:${mqtt}` };
  };
  return Promise.all(ports.map(startNode));
}

test("a live game crosses a cluster, and goes on when a node is killed", async (t) => {
  const nodes = await startCluster(t);
  const serverOn = async (...numbers) => {
    const server = await startServer(t, { CLUSTER: numbers.map((it) => nodes[it].url).join() });
    return { server, origin: server.url.origin, url: (path = "") => server.url + path };
  };
  const [east, west] = await Promise.all([serverOn(0, 2), serverOn(1)]);
  const options = { allowErrors: [/WebSocket/] };
  const ana = await device(t, east, undefined, options);
  await playAFriend(ana, "Live", "Ana");
  const ben = await friend(t, west, await linkField(ana).inputValue(), "Ben", options);
  await sees(ana, "Ben is here.");

  // NATS itself would grant this.
  const spy = await west.server.connect();
  await spy.subscribeAsync(["sos/+/game/+", "#", `${A}/end`]);
  const firstHeard = once(spy, "message");
  await takeTurns([ana, ben], GAME.slice(0, 2));
  spy.publish(`${A}/end`, "end");
  assert.equal((await firstHeard)[0], `${A}/end`);

  // The nodes that are left hold elections first, which can take several rounds.
  for (const page of [ana, ben]) page.setDefaultTimeout(150_000);
  await nodes[0].stop("SIGKILL");
  await takeTurns([ana, ben], GAME.slice(2));
  await sees(ana, "Ben wins!");

  assert.equal((await east.server.get("/health")).status, 200);
  await nodes[2].stop("SIGKILL");
  assert.equal((await east.server.get("/health")).status, 503);
  await east.server.printed(/^Cannot reach/);
  assert.doesNotMatch(east.server.lines.join(), new RegExp(PASSWORD));
});

// The server of `make run`, and the broker that `make site` names.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import test from "node:test";
import { connectAsync } from "mqtt";
import { buildPage } from "../../../scripts/build/page.js";
import { welcome } from "../../../scripts/serve/welcome.js";
import { folderOf, output, run } from "../support/process.js";
import { ROOT, SITE } from "../support/server.js";

const SERVE = `${ROOT}scripts/serve/index.js`;

async function start(t, folder) {
  const server = spawn(process.execPath, [SERVE, folder, "0"]);
  t.after(() => server.kill());
  return new URL(`${await once(server.stdout, "data")}`.match(/http:\/\/127\.0\.0\.1:\d+\//)[0]);
}

test("the server prints its address, serves uncached, and explains a port in use", async (t) => {
  const site = folderOf(t, { "index.html": "hello" });
  const url = await start(t, site);
  const response = await fetch(`${url}?query`);
  assert.equal(response.headers.get("cache-control"), "no-store");
  assert.equal(await response.text(), "hello");
  assert.equal((await fetch(`${url}absent.js`)).status, 404);

  const second = await run([process.execPath, SERVE, site, url.port]);
  assert.equal(second.status, 1);
  assert.match(second.stderr, /another program is using it/);
});

test("a bad request is refused, and the server goes on", async (t) => {
  const folder = folderOf(t, { "site/a.txt": "hello", "beside.txt": "private" });
  const url = await start(t, `${folder}/site`);
  const statusOf = async (path, headers) =>
    (await once(get(url, { path, headers }), "response"))[0].resume().statusCode;
  assert.equal(await statusOf("/../beside.txt"), 403);
  assert.equal(await statusOf("/%2e%2e/beside.txt"), 403);
  assert.equal(await statusOf("/%"), 400);
  assert.equal(await statusOf("/a.txt", { range: "bytes=3-1" }), 416);
  assert.equal(await statusOf("/"), 404);
  assert.equal(await statusOf("/a.txt"), 200);
});

test("the site names no broker until the server names its own, which answers", async (t) => {
  assert.match(readFileSync(`${SITE}/index.html`, "utf8"), /data-broker=""/);
  const url = await start(t, SITE);
  assert.match(await (await fetch(url)).text(), /data-broker="\/mqtt"/);
  const client = await connectAsync(`ws://${url.host}/mqtt`, { wsOptions: { origin: url.origin } });
  await client.endAsync();
});

test("only make's command line opens the server to the network", async () => {
  const hostOf = async (...args) => {
    const env = { PATH: process.env.PATH, HOST: "laptop" };
    return (await output(["make", "-n", "run", ...args], { env })).match(/'(\S*)'\n$/)[1];
  };
  assert.deepEqual([await hostOf(), await hostOf("HOST=0.0.0.0")], ["127.0.0.1", "0.0.0.0"]);
});

test("open to the network, it prints the addresses that other devices can use", () => {
  const lo = [{ address: "127.0.0.1", family: "IPv4", internal: true }];
  const wifi = [
    { address: "192.168.1.7", family: "IPv4", internal: false },
    { address: "fe80::1", family: "IPv6", internal: false },
  ];
  const urls = (address, interfaces) =>
    welcome({ address, port: 80 }, interfaces).match(/http\S+/g);
  assert.deepEqual(urls("0.0.0.0", { lo, wifi }), ["http://192.168.1.7:80/"]);
  assert.deepEqual(urls("::1", { lo, wifi }), ["http://[::1]:80/"]);
  assert.match(welcome({ address: "0.0.0.0", port: 80 }, { lo }), /127\.0\.0\.1.*\n.*no network/);
});

test("a site keeps the broker that it was built with, and a new broker is a new version", async (t) => {
  const folder = folderOf(t);
  await buildPage(folder, { broker: "ws://127.0.0.1:9001/mqtt?a&b" });
  const page = await (await fetch(await start(t, folder))).text();
  assert.match(page, /data-broker="ws:\/\/127\.0\.0\.1:9001\/mqtt\?a&amp;b"/);
  const version = (html) => html.match(/data-version="(\w+)"/)[1];
  assert.notEqual(version(page), version(readFileSync(`${SITE}/index.html`, "utf8")));
});

test("a BROKER that a browser could not use stops the build", async () => {
  for (const broker of ["example.org", "mqtt://example.org", "wss://", 'wss://a/"b']) {
    const { status, stderr } = await run([process.execPath, "scripts/build/site.js", broker]);
    assert.equal(status, 1);
    assert.match(stderr, /^BROKER must be a WebSocket address/);
  }
});

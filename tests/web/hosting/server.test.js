// The server as a host runs it, and the addresses that a site is built with.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import test from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { buildPage } from "../../../scripts/build/page.js";
import { LIMITS } from "../../../scripts/serve/limits.js";
import { quietLog } from "../../../scripts/serve/log.js";
import { readUrl } from "../../../scripts/serve/settings.js";
import { addressOf } from "../../../scripts/serve/visitors.js";
import { welcome } from "../../../scripts/serve/welcome.js";
import { folderOf, output, run } from "../support/process.js";
import { SITE } from "../support/server.js";
import { A, closed, knock, SERVE, startServer, storedIn, stores } from "./clients.js";

const PUBLIC = "https://sos.test";

test("a setting that cannot work is explained", async (t) => {
  const { url } = await startServer(t);
  for (const [env, sentence] of [
    [{ PORT: url.port }, /^Cannot serve on port \d+: another program is using it/],
    [{ PORT: "eighty" }, /^PORT must be a number/],
    [{ URL: "ftp://sos.test" }, /^URL must be/],
    [{ PROXY: "caddy" }, /^PROXY must/],
    [{ CLUSTER: "mqtt://sos:secret@127.0.0.1" }, /^CLUSTER must(?!.*secret)/],
  ]) {
    const { status, stderr } = await run([process.execPath, SERVE], { cwd: folderOf(t), env });
    assert.equal(status, 1);
    assert.match(stderr, sentence);
  }
  for (const typed of ["sos.test", "https://SOS.test/", "https://sos.test:443/index.html"]) {
    assert.equal(readUrl(typed), "https://sos.test/");
  }
});

test("files come compressed, hashed ones for good, and all with the usual headers", async (t) => {
  const site = folderOf(t, { "index.html": "page", "embed.html": "", "assets/a-1.js": "script" });
  await output([process.execPath, "scripts/build/compress.js", site]);
  const { get } = await startServer(t, { URL: PUBLIC }, [SERVE, site]);
  const decode = { br: brotliDecompressSync, gzip: gunzipSync, undefined: (body) => body };
  for (const [path, accepted, encoding, text] of [
    ["/assets/a-1.js", "gzip, br", "br", "script"],
    ["/assets/a-1.js", "gzip, br;q=0", "gzip", "script"],
    ["/assets/a-1.js", "", undefined, "script"],
    ["/?query", "gzip, br", "gzip", "page"],
    ["/", "", undefined, "page"],
  ]) {
    const { headers, body } = await get(path, { headers: { "accept-encoding": accepted } });
    assert.equal(headers["content-encoding"], encoding);
    assert.equal(String(decode[encoding](body)), text);
    assert.equal(headers.vary, "accept-encoding");
    assert.match(headers["content-type"], text === "page" ? /html/ : /javascript/);
    assert.match(headers["cache-control"], text === "page" ? /^no-cache$/ : /31536000, immutable/);
    assert.match(headers["content-security-policy"], /^default-src 'self'.*frame-ancestors/);
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.match(headers["strict-transport-security"], /max-age/);
  }
  const { etag } = (await get("/assets/a-1.js")).headers;
  assert.equal((await get("/assets/a-1.js", { headers: { "if-none-match": etag } })).status, 304);
  assert.equal((await get("/assets/a-2.js")).headers["cache-control"], undefined);
  assert.doesNotMatch((await get("/embed.html")).headers["content-security-policy"], /frame-anc/);
});

test("a bad request is refused, and the server goes on", async (t) => {
  const folder = folderOf(t, { "site/a.txt": "hello", "site/b.html/c": "", "beside.html": "mine" });
  const { get } = await startServer(t, {}, [SERVE, `${folder}/site`]);
  for (const [path, status, options] of [
    ["/../beside.html", 403],
    ["/%2e%2e/beside.html", 403],
    ["/%", 400],
    ["/a.txt", 416, { headers: { range: "bytes=3-1" } }],
    ["/a.txt", 405, { method: "POST" }],
    ["/a.txt", 200, { headers: { host: "[" } }],
    ["/b.html", 500],
    ["/mqtt", 426],
    ["/", 404],
    ["/health", 200],
  ]) {
    assert.equal((await get(path, options)).status, status, path);
  }
});

test("live play is for the site's own names, whatever the Host, and a refusal is logged", async (t) => {
  const [plain, named] = await Promise.all([startServer(t), startServer(t, { URL: PUBLIC })]);
  const at = (host) => ({ origin: `http://${host}`, headers: { host } });
  for (const [options, onPlain, onNamed] of [
    [{ origin: PUBLIC }, 403, 101],
    [at("localhost:8000"), 101, 101],
    [at("other.test"), 403, 403],
    [{ origin: "http://sos.test" }, 403, 403],
    [{ origin: "http://127.0.0.1:1" }, 403, 403],
    [{ origin: "null" }, 403, 403],
    [{}, 403, 403],
  ]) {
    const statuses = [await knock(t, plain.url, options), await knock(t, named.url, options)];
    assert.deepEqual(statuses, [onPlain, onNamed], options.origin);
  }
  await plain.printed(/^Refused 127.0.0.1: its page is from "https:\/\/sos.test".* set URL/);
});

test("a forwarded address is believed only from the proxy, and IPv6 counts by customer", () => {
  for (const [remoteAddress, forwarded, address] of [
    ["127.0.0.1", "192.0.2.1", "192.0.2.1"],
    ["::ffff:127.0.0.1", "192.0.2.9, 192.0.2.1", "192.0.2.1"],
    ["127.0.0.2", "192.0.2.1", "127.0.0.2"],
    ["127.0.0.1", undefined, "127.0.0.1"],
    ["127.0.0.1", "junk", "an unknown address"],
    ["2001:db8:1:2ff::5", undefined, "2001:db8:1:200::/56"],
  ]) {
    const request = { socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } };
    assert.equal(addressOf(request, ["127.0.0.1"]), address);
  }
});

test("a client that takes all the connections that it can leaves others unharmed", async (t) => {
  const server = await startServer(t, { URL: PUBLIC });
  const claiming = (address) => ({ origin: PUBLIC, headers: { "x-forwarded-for": address } });
  const disguised = (count) => ({
    ...claiming(`10.0.0.${count % 256}`),
    localAddress: "127.0.0.2",
  });
  let taken = 0;
  while (taken < 1000 && (await knock(t, server.url, disguised(taken))) === 101) taken++;
  assert.equal(taken, 303);
  assert.equal(await knock(t, server.url, claiming("127.0.0.2")), 429);
  assert.equal(await stores(server, `${A}/game/0`, "x", claiming("127.0.0.3")), true);
  await server.printed(/^Refused 127.0.0.2: too many connections.$/);
});

test("an address that asks for too many files is told to wait, and no other is", async (t) => {
  const server = await startServer(t);
  const socket = connect({ host: "127.0.0.1", port: server.url.port, localAddress: "127.0.0.2" });
  t.after(() => socket.destroy());
  socket
    .resume()
    .write("GET /health HTTP/1.1\r\nHost: a\r\n\r\n".repeat(4 * LIMITS.requests.burst));
  await server.printed(/^Refused 127.0.0.2: too many requests.$/);
  assert.equal((await server.get("/")).status, 200);
});

test("a move that came back to its sender outlives a kill, and a clean stop", async (t) => {
  const env = { DATA: `${folderOf(t)}/new/folder` };
  let server = await startServer(t, env);
  for (const signal of ["SIGKILL", "SIGTERM"]) {
    const client = await server.connect();
    await client.subscribeAsync(`${A}/game/${signal}`);
    client.publish(`${A}/game/${signal}`, "move", { retain: true });
    await once(client, "message");
    const [status] = await Promise.all([server.stop(signal), closed(client)]);
    assert.equal(status, signal === "SIGTERM" ? 0 : null);
    server = await startServer(t, env);
    assert.equal((await storedIn(server, A))[`game/${signal}`], "move");
  }
});

test("with a store that cannot be used it serves the site, and says what is wrong", async (t) => {
  const server = await startServer(t, { DATA: `${folderOf(t, { file: "" })}/file` });
  assert.equal((await server.get("/")).status, 200);
  assert.equal(await stores(server, `${A}/game/0`), false);
  const { status, text } = await server.get("/health");
  assert.deepEqual([status, text], [503, "Cannot keep live games in the folder DATA: ENOTDIR.\n"]);
  await server.printed(/ENOTDIR/);
  assert.doesNotMatch(server.lines.join(), /a{16}/);
});

test("the log repeats nothing within a minute, and cannot be flooded", () => {
  const lines = [];
  const log = quietLog((line) => lines.push(line));
  for (let count = 0; count < 1000; count++) log(`line ${count >> 1}`);
  assert.deepEqual([lines.length, new Set(lines).size], [100, 100]);
});

test("make run keeps to this computer unless its command line says otherwise", async (t) => {
  const settingsOf = async (...args) => {
    const env = { PATH: process.env.PATH, HOST: "laptop", URL: "other.test" };
    const [line] = (await output(["make", "-n", "run", ...args], { env })).match(/.*PORT=.*/);
    return Object.fromEntries([...line.matchAll(/(\w+)='?([^\s']*)/g)].map((it) => it.slice(1)));
  };
  const { HOST, URL, NODE_ENV } = await settingsOf();
  assert.deepEqual([HOST, URL], ["127.0.0.1", ""]);
  assert.equal((await settingsOf("HOST=0.0.0.0")).HOST, "0.0.0.0");
  const { get } = await startServer(t, { NODE_ENV });
  assert.equal((await get("/")).headers["cache-control"], "no-store");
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

test("a site names no broker until its build or its server does", async (t) => {
  const built = readFileSync(`${SITE}/index.html`, "utf8");
  assert.match(built, /data-broker=""/);
  assert.match((await (await startServer(t)).get("/")).text, /data-broker="\.\/mqtt"/);

  const folder = folderOf(t);
  await buildPage(folder, { broker: "ws://127.0.0.1:9001/mqtt?a&b" });
  const page = readFileSync(`${folder}/index.html`, "utf8");
  assert.match(page, /data-broker="ws:\/\/127\.0\.0\.1:9001\/mqtt\?a&amp;b"/);
  const version = (html) => html.match(/data-version="(\w+)"/)[1];
  assert.notEqual(version(page), version(built));
});

test("an address that a browser could not use stops the build", async (t) => {
  const brokers = ["example.org", "mqtt://example.org", "wss://", 'wss://a/"b'];
  for (const [url, broker] of [['https://a/"b', ""], ...brokers.map((each) => ["", each])]) {
    const command = [process.execPath, "scripts/build/site.js", folderOf(t), url, broker];
    const { status, stderr } = await run(command);
    assert.equal(status, 1);
    assert.match(stderr, url ? /^URL must be/ : /^BROKER must be a WebSocket address/);
  }
});

// The archive of `make dist`, installed as a host would, but in a temporary folder and on 127.0.0.1.

import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname } from "node:path";
import test from "node:test";
import { GAME, meetLive, RULES, sees, takeTurns } from "../apart/friends.js";
import { expectRecord, openTab, play } from "../page/support.js";
import { findProgram, folderOf, launch, output, run } from "../support/process.js";
import { freePort, ROOT } from "../support/server.js";
import { knock, startServer } from "./clients.js";

const DIST = `${ROOT}build/dist`;
const CADDY = findProgram("caddy") ?? "caddy";
const OTHER_SITES = "# The host's other sites.\n";

/** A system with Caddy, whose systemctl only writes down what it is asked. */
async function machine(t) {
  const root = folderOf(t, {
    "etc/caddy/Caddyfile": OTHER_SITES,
    "etc/default/other": "",
    "etc/systemd/system/other.service": "",
    "bin/systemctl": '#!/bin/sh\necho "$@" >> "$DESTDIR/calls"\n',
  });
  fs.chmodSync(`${root}/bin/systemctl`, 0o755);
  await output(["tar", "-xzf", `${DIST}/sos-site.tar.gz`], { cwd: root });
  const PATH = [`${root}/bin`, dirname(CADDY), process.env.PATH].join(":");
  return {
    root,
    read: (path) => fs.readFileSync(`${root}/${path}`, "utf8"),
    install: (name, env) =>
      run(["sos-site/install.sh", name], { cwd: root, env: { PATH, DESTDIR: root, ...env } }),
  };
}

/** The installed site, with a certificate of Caddy's own that nothing is told to trust. */
function startCaddy(t, { root, read }) {
  const config = `{
      admin off
      skip_install_trust
      auto_https disable_redirects
      ocsp_stapling off
      storage file_system ${root}/caddy
    }
    ${read("etc/caddy/sos.caddy").replace(/\{$/m, "{\nbind 127.0.0.1\ntls internal")}`;
  fs.writeFileSync(`${root}/Caddyfile`, config);
  const options = { cwd: root, env: { HOME: root }, ready: /certificate obtained successfully/ };
  return launch(t, [CADDY, "run", "--config", "Caddyfile"], options);
}

test("behind Caddy, a live game over HTTPS goes on through a killed server", async (t) => {
  const host = await machine(t);
  const name = `127.0.0.1:${await freePort()}`;
  assert.equal((await host.install(name, { PORT: await freePort() })).status, 0);
  const settings = host.read("etc/default/sos").trim().split("\n");
  const env = { ...Object.fromEntries(settings.map((it) => it.split("="))), DATA: folderOf(t) };
  const start = () => startServer(t, env, [`${host.root}/opt/sos-site/server.js`]);
  const [first] = await Promise.all([start(), startCaddy(t, host)]);

  const site = { origin: env.URL, url: (path = "") => `${env.URL}/${path}` };
  const options = { ignoreHTTPSErrors: true, allowErrors: [/WebSocket/] };
  const { ana, ben, invitation } = await meetLive(t, site, { options });
  assert.ok(invitation.startsWith(`${env.URL}/`));
  await takeTurns([ana, ben], GAME.slice(0, 2));

  // Neither device is there when the server comes back, so only its store can have the move.
  await ben.close();
  await sees(ana, "Ben is away.");
  await play(ana, GAME[2]);
  await sees(ana, "Move sent.");
  await first.stop("SIGKILL");
  await ana.close();
  const second = await start();
  const benAgain = await openTab(ben.context(), site.url());
  await expectRecord(benAgain, `${RULES} ${GAME.slice(0, 3).join(" ")}`);
  const anaAgain = await openTab(ana.context(), site.url());
  await takeTurns([benAgain, anaAgain], GAME.slice(3));
  await sees(anaAgain, "Ben wins!");

  const headers = { "x-forwarded-for": "192.0.2.1" };
  const stranger = { localAddress: "127.0.0.9", rejectUnauthorized: false, headers };
  assert.equal(await knock(t, env.URL, { ...stranger, origin: "https://other.test" }), 403);
  await second.printed(/^Refused 127\.0\.0\.9: its page is from/);
});

test("installing again keeps the host's settings and other sites", async (t) => {
  const { root, read, install } = await machine(t);
  assert.match((await install("sos.test {")).stderr, /^Give the site's name/);
  await install("old.test", { PORT: "8123" });
  fs.appendFileSync(`${root}/etc/default/sos`, "PROXY=127.0.0.3\n");
  assert.equal((await install("https://sos.test/")).status, 0);
  assert.equal(read("etc/default/sos"), "URL=https://sos.test\nPORT=8123\nPROXY=127.0.0.3\n");
  assert.equal(read("etc/caddy/Caddyfile"), `${OTHER_SITES}\nimport sos.caddy\n`);
  assert.match(read("calls"), /enable sos caddy\nrestart sos\nreload-or-restart caddy\n$/);

  const adapt = [CADDY, "adapt", "--config", `${root}/etc/caddy/Caddyfile`];
  assert.match(await output(adapt, { env: { HOME: root } }), /"sos\.test".*"127\.0\.0\.1:8123"/);
});

test("systemd finds no fault in the unit", async (t) => {
  if (process.platform !== "linux") return t.skip("SKIPPED: systemd is only on Linux");
  const { root } = await machine(t);
  const result = await run(["systemd-analyze", "verify", `${root}/sos-site/sos.service`]);
  // It exits with 0 after a mere warning, and also speaks of this machine's own units.
  assert.deepEqual([result.status, result.stderr.match(/.*sos\.service.*/g)], [0, null]);
});

test("the npm tarball stands beside the archive", async () => {
  const { name, version } = JSON.parse(fs.readFileSync(`${ROOT}package.json`, "utf8"));
  const files = await output(["tar", "-tzf", `${DIST}/${name}-${version}.tgz`]);
  assert.match(files, /^package\/build\/package\/sos-board\.js$/m);
  assert.match(files, /^package\/build\/package\/types\/board\/index\.d\.ts$/m);
});

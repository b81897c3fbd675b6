// scripts/setup.sh, on a PATH of stand-ins that only write down how they were called.

import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { findProgram, folderOf, run } from "../support/process.js";
import { ROOT } from "../support/server.js";

const REAL_TOOLS =
  "basename cat chmod cmp cp dirname env find grep head make mkdir mv rm sort".split(" ");
const SYSTEM = { id: "echo 0", uname: "echo Linux" };
const WEB_TOOLS = { emcc: "echo 'emcc 3.1.6'", node: "echo v18.19.0", npm: "mkdir node_modules" };
const APT_GET = `case $1 in install) cp available/* bin ;; esac`;

/** A copy of the build files, beside `tools` on PATH and `available` for apt-get to install. */
function machine(t, tools, available = {}) {
  const cwd = folderOf(t);
  for (const path of ["Makefile", "package-lock.json", "scripts", "engine", "web"]) {
    fs.cpSync(ROOT + path, join(cwd, path), { recursive: true });
  }
  for (const [folder, scripts] of Object.entries({ bin: { ...SYSTEM, ...tools }, available })) {
    fs.mkdirSync(join(cwd, folder));
    for (const [name, body] of Object.entries(scripts)) {
      const script = `#!/bin/sh\necho ${name} "$@" >> ${cwd}/calls\n${body}\n`;
      fs.writeFileSync(join(cwd, folder, name), script, { mode: 0o755 });
    }
  }
  for (const name of REAL_TOOLS) fs.symlinkSync(findProgram(name), join(cwd, "bin", name));

  return async (...command) => {
    fs.writeFileSync(join(cwd, "calls"), "");
    const result = await run(command, { cwd, env: { PATH: join(cwd, "bin") } });
    const calls = fs.readFileSync(join(cwd, "calls"), "utf8");
    return { ...result, installs: calls.match(/^(sudo|apt-get|npm) .*/gm) ?? [] };
  };
}

test("tools on PATH are used, and npm runs only the first time", async (t) => {
  const shell = machine(t, { ...WEB_TOOLS, "apt-get": APT_GET });
  const first = await shell("scripts/setup.sh", "web");
  assert.deepEqual([first.status, first.installs], [0, ["npm ci --ignore-scripts --include=dev"]]);
  const second = await shell("scripts/setup.sh", "web");
  assert.deepEqual([second.status, second.installs, second.stderr], [0, [], ""]);
});

test("what is missing is named, and installed through sudo where not root", async (t) => {
  const tools = { id: "echo 1000", sudo: '"$@"', "apt-get": APT_GET, git: "" };
  const shell = machine(t, tools, { ...WEB_TOOLS, chromium: "" });
  const { status, stderr, installs } = await shell("scripts/setup.sh", "web", "chromium");
  assert.equal(status, 0);
  assert.match(stderr, /^Missing: emscripten nodejs npm chromium\S*$/m);
  assert.match(
    installs.join("\n"),
    /^sudo .*apt-get install .* emscripten nodejs npm chromium\S*$/m,
  );
});

test("only the slow tests need servers", async (t) => {
  const wanted = async (...args) => (await machine(t, {})("make", ...args)).stderr;
  assert.match(await wanted("test-slow"), /^ {2}caddy\n {2}nats-server$/m);
  // `-k` goes on to every group of tools that the target asks for.
  for (const target of ["test", "test-web"]) {
    const missing = await wanted("-k", target);
    assert.match(missing, /apt-get install .*\bchromium/);
    assert.doesNotMatch(missing, /caddy|nats/);
  }
});

test("servers are unpacked and never installed, which would leave them running", async (t) => {
  const shell = machine(t, {
    "apt-get": "case $1 in download) : >caddy.deb; : >nats-server.deb ;; esac",
    "dpkg-deb": "mkdir -p $3/usr/bin; cp bin/id $3/usr/bin/$(basename $2 .deb)",
    "systemd-analyze": "",
  });
  const first = await shell("scripts/setup.sh", "servers");
  const asked = ["apt-get update -qq", "apt-get download -q caddy nats-server"];
  assert.deepEqual([first.status, first.installs], [0, asked]);
  assert.deepEqual((await shell("scripts/setup.sh", "servers")).installs, []);
});

test("with no apt-get it lists what to install, on macOS as a Homebrew line", async (t) => {
  const shell = machine(t, { uname: "echo Darwin", cc: "! grep -q cmocka" });
  const { status, stderr } = await shell("scripts/setup.sh", "native", "web");
  assert.equal(status, 1);
  assert.match(stderr, /^ {2}brew install cmocka pkgconf emscripten node$/m);
});

test("a tool that is too old stops it before anything is installed", async (t) => {
  const shell = machine(t, { emcc: "echo 'emcc 3.1.5'", "apt-get": APT_GET });
  const { status, stderr, installs } = await shell("scripts/setup.sh", "web");
  assert.deepEqual([status, installs], [1, []]);
  assert.match(stderr, /emscripten 3\.1\.6 or later \(the emcc on PATH is 3\.1\.5\)/);
  assert.match(stderr, /apt-get install nodejs npm$/m);
});

test("a failure of apt-get is not passed over", async (t) => {
  const { status, stderr } = await machine(t, { "apt-get": "exit 100" })("scripts/setup.sh", "web");
  assert.equal(status, 1);
  assert.match(stderr, /apt-get failed/);
});

test("`make package`, which a git install runs, asks for Emscripten and installs nothing", async (t) => {
  const { emcc: _emcc, ...tools } = WEB_TOOLS;
  const { status, stderr, installs } = await machine(t, { ...tools, "apt-get": APT_GET })(
    "make",
    "package",
  );
  assert.deepEqual([status, installs], [2, []]);
  assert.match(stderr, /apt-get install emscripten$/m);
});

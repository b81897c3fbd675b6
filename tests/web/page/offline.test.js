import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildPage } from "../../../scripts/build-page.js";
import { serve } from "../support/index.js";
import {
  button,
  expectBoard,
  expectRecord,
  openTab,
  play,
  press,
  ready,
  reload,
  savedGame,
  savedRecords,
  startNewGame,
  visit,
} from "./support.js";

const RECORD = "4x4 general once Sa1";
const folder = mkdtempSync(join(tmpdir(), "sos-page-"));
after(() => rmSync(folder, { recursive: true }));

/** A real build, in which every script records the release that it belongs to. */
async function release(name) {
  const js = `(globalThis.releases ??= new Set()).add("${name}");`;
  await buildPage(join(folder, name), { banner: { js } });
  return join(folder, name);
}
const [OLD, NEW] = await Promise.all([release("old"), release("new")]);

const releasesIn = (page) => page.evaluate(() => [...globalThis.releases]);

async function install(t, site, options) {
  const page = await visit(t, { site, serviceWorkers: "allow", ...options });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return page;
}

/** Makes the browser look for a new version, and returns how its worker ends up, if any. */
function checkForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    let worker;
    registration.onupdatefound = () => {
      worker = registration.installing;
    };
    await registration.update();
    worker ??= registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker?.state;
  });
}

async function switchToSpanish(page) {
  await press(page, "Menu", "Settings");
  await page.getByLabel("Language").selectOption("Español");
  await button(page, "Cerrar").waitFor();
}

test("after one visit the page works offline: links, the computer and other languages", async (t) => {
  const site = await serve(t, { prefix: "/games/sos" });
  const first = await install(t, site);
  site.close();
  await reload(first);
  await play(first, "Sa1");
  await expectBoard(first, "cursor", 2);
  const page = await openTab(first.context(), site.url("index.html?from=mail#4x4,Sa1"));
  await expectRecord(page, RECORD);
  await switchToSpanish(page);
});

test("the manifest is sound, and its icons are the size that it says", async (t) => {
  const site = await serve(t, { prefix: "/sos" });
  const page = await install(t, site);
  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(manifest.startUrl, site.url());
  assert.equal(manifest.display, "kStandalone");
  const sizes = [];
  for (const icon of manifest.icons) {
    const png = Buffer.from(await (await fetch(icon.url)).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, icon.sizes);
    sizes.push(icon.sizes);
  }
  assert.ok(sizes.includes("192x192") && sizes.includes("512x512"));
});

test("a new version waits out the game, and comes in whole with the next", async (t) => {
  const site = await serve(t, { root: OLD });
  const page = await install(t, site, { storage: savedGame("a", RECORD) });
  site.root = NEW;
  assert.equal(await checkForUpdate(page), "installed");
  await reload(page);
  await play(page, "Ob2");
  await switchToSpanish(page);
  assert.deepEqual(await releasesIn(page), ["old"]);

  await press(page, "Cerrar", "Nueva partida");
  await Promise.all([page.waitForEvent("load"), press(page, "Empezar")]);
  await ready(page);
  assert.deepEqual(await releasesIn(page), ["new"]);
  await expectRecord(page, "4x4 general once");
  assert.deepEqual(await savedRecords(page), [`${RECORD} Ob2`]);
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
});

test("a new version waits for other tabs too", async (t) => {
  const site = await serve(t, { root: OLD });
  const playing = await install(t, site, { storage: savedGame("a", RECORD) });
  const page = await openTab(playing.context(), site.url());
  site.root = NEW;
  assert.equal(await checkForUpdate(page), "installed");
  await startNewGame(page);
  await reload(page);
  await switchToSpanish(playing);
  for (const tab of [playing, page]) assert.deepEqual(await releasesIn(tab), ["old"]);
});

test("a half-uploaded version is refused, and the old one goes on", async (t) => {
  const site = await serve(t, { root: OLD });
  const page = await install(t, site, {
    allowErrors: [/integrity|Failed to fetch|not of version/],
  });
  const script = readdirSync(join(NEW, "assets")).find((name) => name.startsWith("tr-"));
  site.root = NEW;
  for (const pages of [
    { [`/assets/${script}`]: "export default {" },
    { "/index.html": "<p>Back soon" },
  ]) {
    site.pages = pages;
    assert.equal(await checkForUpdate(page), "redundant");
  }
  site.close();
  await reload(page);
  assert.deepEqual(await releasesIn(page), ["old"]);
});

test("a server that forbids storing, as `make run` does, always shows its latest build", async (t) => {
  const site = await serve(t, { root: OLD, headers: { "cache-control": "no-store" } });
  const page = await install(t, site, { storage: savedGame("a", RECORD) });
  site.root = NEW;
  await reload(page);
  await switchToSpanish(page);
  assert.deepEqual(await releasesIn(page), ["new"]);
  await expectRecord(page, RECORD);
});

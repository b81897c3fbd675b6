import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  expectRecord,
  fillDatabase,
  openTab,
  play,
  press,
  ready,
  reload,
  savedGame,
  savedRecords,
  startNewGame,
  storageOf,
} from "../page/support.js";
import { html, serve } from "../support/index.js";
import { release, releasesIn } from "./releases.js";
import { checkForUpdate, install, switchToSpanish } from "./support.js";

const RECORD = "4x4 general once Sa1";
const [OLD, NEW, NEWEST] = await Promise.all(["old", "new", "newest"].map(release));

const cachesOf = (page) => page.evaluate(() => caches.keys());

/** A change of language loads a file on demand, which must be of the old version too. */
async function assertOldUntilNextGame(page) {
  await switchToSpanish(page);
  assert.deepEqual(await releasesIn(page), ["old"]);

  await press(page, "Cerrar", "Nueva partida");
  await Promise.all([page.waitForEvent("load"), press(page, "Empezar")]);
  await ready(page);
  assert.deepEqual(await releasesIn(page), ["new"]);
}

test("a new version waits out the game, and comes in whole with the next", async (t) => {
  const site = await serve(t, { root: OLD });
  const page = await install(t, site, { storage: savedGame("a", RECORD) });
  site.root = NEW;
  assert.equal(await checkForUpdate(page), "installed");
  await reload(page);
  await play(page, "Ob2");
  await assertOldUntilNextGame(page);
  await expectRecord(page, "4x4 general once");
  assert.deepEqual(await savedRecords(page), [`${RECORD} Ob2`]);

  const [oldCache, newCache] = await cachesOf(page);
  site.root = NEWEST;
  assert.equal(await checkForUpdate(page), "installed");
  await press(page, "Nueva partida");
  await Promise.all([page.waitForEvent("load"), press(page, "Empezar")]);
  const kept = await cachesOf(page);
  assert.deepEqual([kept.includes(oldCache), kept.includes(newCache)], [false, true]);
});

test("a page that is busy when the new version takes over keeps its files, and reloads later", async (t) => {
  const site = await serve(t, { root: OLD });
  const page = await install(t, site, { storage: savedGame("a", RECORD) });
  // A visit's first move fetches the result card, and a busy worker puts off its own replacement.
  await Promise.all([page.waitForResponse(/\/card-/), play(page, "Ob2")]);
  site.root = NEW;
  assert.equal(await checkForUpdate(page), "installed");
  await page.evaluate(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message) {
      postMessage.call(this, message);
      document.querySelector("sos-board").play("Od4");
    };
    navigator.serviceWorker.addEventListener("message", () => {
      globalThis.isTakenOver = true;
    });
  });
  await startNewGame(page);
  await page.waitForFunction(() => globalThis.isTakenOver);
  await assertOldUntilNextGame(page);
});

test("a page that could not save its game stays with its version, and keeps the game", async (t) => {
  const site = await serve(t, { root: OLD });
  const page = await install(t, site, { storage: savedGame("a", RECORD) });
  site.root = NEW;
  assert.equal(await checkForUpdate(page), "installed");
  await page.evaluate(fillDatabase);
  await play(page, "Ob2");
  await page.getByText("not letting the page save").waitFor();
  await startNewGame(page);
  await press(page, "Menu", "Recent games");
  await page.getByRole("button", { name: /2 moves/ }).waitFor();
  assert.equal(await checkForUpdate(page), "installed");
  assert.deepEqual(await releasesIn(page), ["old"]);
});

/** In a worker: notes whether the next message makes it take over. */
function watchNextMessage() {
  let hasTakenOver = false;
  globalThis.skipWaiting = () => {
    hasTakenOver = true;
  };
  globalThis.takesOver = new Promise((resolve) => {
    ExtendableMessageEvent.prototype.waitUntil = (work) => resolve(work.then(() => hasTakenOver));
  });
}

test("a new version waits for a tab in play, though the tab that asked has left", async (t) => {
  const site = await serve(t, { root: OLD, pages: { "/away.html": html("") } });
  const playing = await install(t, site, { storage: savedGame("a", RECORD) });
  site.root = NEW;
  const [worker] = await Promise.all([
    playing.context().waitForEvent("serviceworker"),
    checkForUpdate(playing),
  ]);
  await worker.evaluate(watchNextMessage);
  const asker = await playing.context().newPage();
  await asker.goto(site.url("away.html"));
  await asker.evaluate(async () => {
    (await navigator.serviceWorker.ready).waiting.postMessage({ takeOverFrom: "old" });
  });
  assert.equal(await worker.evaluate(() => globalThis.takesOver), false);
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
    allowErrors: [/not have all of version/],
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

test("a browser with the first release's worker and data comes to this build whole", async (t) => {
  const sample = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const storage = {
    ...JSON.parse(sample("../page/samples/format-1.json")),
    ...JSON.parse(sample("../learn/samples/progress-1.json")),
    ...savedGame("last", RECORD, { updated: Date.now() }),
  };
  const worker = sample("samples/service-worker-1.txt");
  const pages = {
    "/index.html": sample("samples/page-1.txt"),
    "/service-worker.js": `const RELEASE = { version: "first-release", files: [] };\n${worker}`,
  };
  const site = await serve(t, { root: NEW, pages });
  const page = await install(t, site, { storage });

  site.pages = {};
  assert.equal(await checkForUpdate(page), "installed");
  await page.goto(site.url(), { waitUntil: "commit" });
  await page.waitForFunction(() => globalThis.releases && document.body.dataset.state === "ready");
  site.close();
  await reload(page);
  assert.deepEqual(await releasesIn(page), ["new"]);
  await expectRecord(page, RECORD);
  const kept = await storageOf(page);
  for (const [key, entry] of Object.entries(storage)) {
    // Someone with this much stored is advised to save it, and the settings then say so.
    assert.equal(kept[key].replace(',"toldToSave":true', ""), entry, key);
  }
});

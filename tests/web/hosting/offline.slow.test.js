import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { expectBoard, expectRecord, openTab, play, press, reload } from "../page/support.js";
import { serveLive } from "../support/brokers.js";
import { ROOT, serve } from "../support/index.js";
import { install, switchToSpanish } from "./support.js";

const RECORD = "4x4 general once Sa1";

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

test("the examples follow the chosen theme, and offline their link says why not", async (t) => {
  const site = await serve(t);
  const storage = { "sos:settings:page": '{"format":1,"language":"tr","theme":"dark"}' };
  const page = await install(t, site, { storage, allowErrors: [/net::ERR_/] });
  const follow = async () => {
    await press(page, "Menü");
    await page.getByRole("link", { name: /sitene ekle/ }).click();
  };
  await follow();
  await page.getByRole("button", { name: /Copy/ }).first().waitFor();
  assert.match(await page.$eval("html", (root) => getComputedStyle(root).colorScheme), /^dark/);
  await page.goto(site.url());
  site.close();
  await follow();
  await page.getByText("Bu sayfa için bağlantı gerekiyor.").waitFor();
});

test("the hosting guide's policy lets the page work offline and reach its broker", async (t) => {
  const headers = {};
  const site = await serveLive(t, "NATS", { headers });
  const [policy] = readFileSync(`${ROOT}docs/web-developers/hosting.md`, "utf8").match(
    /^default-src .*/m,
  );
  headers["content-security-policy"] = policy.replace(/wss:\S+/, new URL(site.broker.url).origin);
  const page = await install(t, site);
  site.close();
  await reload(page);
  await play(page, "Sa1");
  await expectBoard(page, "cursor", 2);
  const opened = await page.evaluate(() => {
    const socket = new WebSocket(document.documentElement.dataset.broker, "mqtt");
    return new Promise((done) => {
      socket.onopen = socket.onerror = ({ type }) => done(type);
    });
  });
  assert.equal(opened, "open");
});

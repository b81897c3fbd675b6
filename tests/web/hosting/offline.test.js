import assert from "node:assert/strict";
import { test } from "node:test";
import { expectBoard, expectRecord, openTab, play, reload } from "../page/support.js";
import { serve } from "../support/index.js";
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

// A browser that has the first release's service worker and data meets this build.

import assert from "node:assert/strict";
import { readFileSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { checkForUpdate, install } from "../hosting/support.js";
import { ROOT, SITE, serve } from "../support/index.js";
import { folderOf, output, run } from "../support/process.js";
import {
  boardHas,
  confirm,
  expectRecord,
  play,
  press,
  ready,
  reload,
  setHash,
  storageOf,
  textOf,
} from "./support.js";

const RELEASE = "4a2ae35";
const lacksHistory = (await run(["git", "cat-file", "-e", RELEASE])).status !== 0;
const skip = lacksHistory && `this copy of the project has no commit ${RELEASE}`;

async function buildRelease(t) {
  const folder = folderOf(t);
  await output(["git", "archive", "--output", `${folder}/source.tar`, RELEASE]);
  await output(["tar", "-xf", "source.tar"], { cwd: folder });
  symlinkSync(`${ROOT}node_modules`, `${folder}/node_modules`);
  // The tools are in place, and its own set-up would replace the shared node_modules.
  await output(["make", "-j2", "site", "SETUP=true"], { cwd: folder });
  return `${folder}/build/site`;
}

const versionOf = (page) => page.locator("html").getAttribute("data-version");

test("games, a series, settings and progress come through the update whole", {
  skip,
}, async (t) => {
  const site = await serve(t, { root: await buildRelease(t) });
  const storage = JSON.parse(
    readFileSync(new URL("../learn/samples/progress-1.json", import.meta.url)),
  );
  const page = await install(t, site, { storage });
  await setHash(page, "3x1,Sa1");
  await press(page, "Menu", "Players");
  await page.getByLabel("Name in seat 1").fill("Çağla");
  await confirm(page, "Save");
  await play(page, "Ob1 Sc1");
  await press(page, "Rematch");
  await play(page, "Sb1");
  await press(page, "Menu", "Settings");
  await page.getByLabel("Dark").check();
  await confirm(page, "Close");
  await press(page, "New game");
  await page.getByLabel("Who plays seat 2").selectOption("Level 4 · Strong");
  await page.getByLabel("5×5").check();
  await confirm(page, "Start");
  const [before, oldVersion] = [await storageOf(page), await versionOf(page)];

  site.root = SITE;
  assert.equal(await checkForUpdate(page), "installed");
  await reload(page);
  await page.waitForSelector(`html:not([data-version="${oldVersion}"])`);
  await ready(page);
  site.close();
  await reload(page);

  const after = await storageOf(page);
  for (const [key, text] of Object.entries(before)) assert.equal(after[key], text, key);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await expectRecord(page, "5x5 general once");
  assert.equal(await boardHas(page, "seats"), "human strength:9");

  await press(page, "Menu", "Lessons");
  await page
    .getByRole("dialog")
    .getByText(/^2 of \d/)
    .waitFor();
  await press(page, "Close", "Menu", "Recent games");
  await page.getByRole("button", { name: /Çağla: 1 .*3 moves.*Replay/ }).waitFor();
  await page.getByRole("button", { name: /Resume/ }).click();
  await expectRecord(page, "3x1 general once Sb1");
  assert.match(await textOf(page.locator("#tally")), /^Çağla: 1 win/);
});

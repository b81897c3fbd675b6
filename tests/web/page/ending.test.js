// Resigning, and finishing at once, on one device.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  confirm,
  expectBoard,
  expectRecord,
  play,
  press,
  reload,
  savedGame,
  stored,
  visit,
} from "./support.js";

test("resigning against the computer is asked twice, and counts as a loss", async (t) => {
  const page = await visit(t);
  await press(page, "Menu");
  assert.equal(await button(page, "Resign").count(), 0, "nothing has been played");
  await press(page, "Close");
  await play(page, "Sa1");
  await expectBoard(page, "cursor", 2);
  await press(page, "Menu", "Resign", "Play on", "Menu", "Resign");
  await confirm(page, "Resign");
  await reload(page);
  await page.waitForFunction(() => document.querySelector("sos-board").state.resigned === 0);
  const results = Object.values(await stored(page, "result"));
  assert.deepEqual(
    results.map(({ outcome }) => outcome),
    ["lost"],
  );
});

test("either of two people can resign, also from an earlier position", async (t) => {
  const page = await visit(t, { storage: savedGame("a", "4x4 general once Sa1 Sd4") });
  await press(page, "Previous move", "Menu", "Resign");
  await page.getByRole("radio", { name: "Ben" }).check();
  await page.getByText("The game ends now and Ana wins").waitFor();
  await confirm(page, "Resign");
  await expectRecord(page, "4x4 general once Sa1 Sd4 resigned=2");
  await button(page, "Rematch").waitFor();
  await press(page, "Menu", "Recent games");
  await page.locator(".games li", { hasText: "Ben resigned" }).waitFor();
});

test("a game with no line left can be finished at once", async (t) => {
  const page = await visit(t, { storage: savedGame("a", "4x1 general once Ob1") });
  assert.equal(await button(page, "No line is left: finish").count(), 0);
  await play(page, "Oc1");
  await button(page, "No line is left: finish").waitFor();
  assert.equal(await button(page, "Fill the rest").count(), 0);
  await press(page, "No line is left: finish");
  await expectRecord(page, "4x1 general once Ob1 Oc1 Sa1 Sd1");
});

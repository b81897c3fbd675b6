// Printing, and saving a picture.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { press, savedGame, textOf, visit } from "./support.js";

const storage = savedGame("a", "5x3 general once Sa1 Ob1 Sc1");

const countPages = async (page, format) =>
  (await page.pdf({ format, margin: { top: "15mm", bottom: "15mm" } }))
    .toString("latin1")
    .match(/\/Type \/Page\b/g).length;

test("a dark page prints its board alone, on one white sheet, whatever is open", async (t) => {
  const page = await visit(t, { storage, colorScheme: "dark" });
  await press(page, "Menu");
  assert.equal(await countPages(page, "A4"), 1);
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator("sos-board canvas").isVisible());
  assert.equal(await page.getByRole("button").count(), 0);
  const ink = await page.evaluate(() => getComputedStyle(document.body).color);
  assert.equal(ink, "rgb(34, 42, 56)");
});

test("a sheet has six puzzles on one page, and their answers on a second", async (t) => {
  const init = () => {
    globalThis.print = () => document.body.toggleAttribute("data-printed");
  };
  const page = await visit(t, { storage, init });
  await press(page, "Menu", "Puzzles", "Print a sheet");
  await page.getByRole("combobox", { name: "Puzzles" }).selectOption("Easy 7–12");
  await press(page, "Print");
  await page.waitForSelector("[data-printed]");
  assert.deepEqual([await countPages(page, "A4"), await countPages(page, "Letter")], [2, 2]);

  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator("sos-board").isHidden());
  const [questions, answers] = await page.locator(".worksheet section").all();
  assert.equal(await questions.locator("svg").count(), 6);
  assert.match(await textOf(questions), /Easy 7: .* Easy 12: /);
  assert.doesNotMatch(await textOf(questions), /[SO] at [a-z]\d/);
  assert.match(await textOf(answers), /Easy 7 .*[SO] at [a-z]\d.* Easy 12 /);

  await page.emulateMedia({ media: "screen" });
  await press(page, "Close");
  assert.equal(await countPages(page, "A4"), 1);
});

test("Share saves the position as a picture of its shape", async (t) => {
  const page = await visit(t, { storage });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Share", "Save picture"),
  ]);
  const png = await readFile(await download.path());
  assert.deepEqual(
    [download.suggestedFilename(), png.readUInt32BE(16), png.readUInt32BE(20)],
    ["sos-5x3.png", 1200, 800],
  );
});

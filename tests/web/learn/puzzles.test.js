import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { PUZZLES } from "../../../web/page/learn/exercises/puzzles/library.js";
import {
  boardHas,
  copied,
  expectRecord,
  press,
  setHash,
  storageOf,
  stored,
  unfold,
  visit,
} from "../page/support.js";
import { html, serve } from "../support/index.js";
import { analyse, answersTo } from "./analysis.js";
import { attempt, phaseOf, puzzleLink, wordsOf } from "./support.js";

const openPuzzle = (t, record, options) => visit(t, { hash: puzzleLink(record), ...options });

test("a win by too little keeps the goal in view, and says that it is short", async (t) => {
  const { record } = PUZZLES.find(({ goal }) => goal === 6);
  const page = await openPuzzle(t, record);
  for (;;) {
    await phaseOf(page);
    const analysis = await analyse({ record: await boardHas(page, "record") });
    const short = Object.keys(analysis.moves).find((move) => analysis.moves[move].outcome === 5);
    if ((await attempt(page, short ?? answersTo(analysis, 6)[0])) !== "playing") break;
  }
  assert.match(await wordsOf(page), /^Play and win by 6\. .* does not work\. .*5 is short of 6/);
  assert.equal(await page.getByText("You win").count(), 0);
  assert.deepEqual(await stored(page, "puzzle"), {});
});

test("Share gives a puzzle's link and a snippet that works, also from a game", async (t) => {
  const record = "6x1 simple once Sa1";
  const page = await visit(t, { hash: "#6x1,simple,Sa1" });
  const snippet = () => page.getByRole("textbox", { name: "Embed as a puzzle" }).inputValue();
  await press(page, "Share");
  await unfold(page);
  const fromGame = await snippet();
  await setHash(page, puzzleLink(record));
  await press(page, "Share this puzzle");
  assert.equal(await snippet(), fromGame);
  await press(page, "Copy link");
  const link = await copied(page);

  const host = await serve(t, { pages: { "/article.html": html(fromGame) } });
  for (const url of [host.url("article.html"), link]) {
    await page.goto(url);
    assert.equal(await wordsOf(page), "Play and win. The first line wins.");
  }
});

test("a link that is no puzzle names its fault, and leaves the game alone", async (t) => {
  const page = await visit(t, { hash: "#4x4,Sa1" });
  for (const [record, fault] of [
    ["4x4 Sa1 Oa1", /taken/],
    ["4x1 Sa1 Sd1", /no puzzle. The player to move loses/],
    ["4x4 Sz9", /off the|not on/],
    ["3x1 Sa1 Ob1 Sc1", /no puzzle. The game is over/],
    ["nonsense", /holds no game/],
    ["3x3 players=3", /no puzzle. .* two players/],
  ]) {
    await setHash(page, puzzleLink(record));
    await page.locator(".warning", { hasText: fault }).waitFor();
    assert.equal(await boardHas(page, "record"), "4x4 general once Sa1");
    assert.equal(await page.locator(".warning").count(), 1);
  }
});

test("a link that is no puzzle says so in the page's language", async (t) => {
  const page = await openPuzzle(t, "4x1 Sa1 Sd1", { locale: "es" });
  assert.match(
    await page.locator(".warning").innerText(),
    /ese enlace\. Esa posición no es.*pierde/,
  );
});

test("a linked position shows while it is proved, and can be left meanwhile", async (t) => {
  const page = await visit(t);
  // Left from inside the page, so that a slow test cannot let the proof run out first.
  const left = page.waitForFunction(() => {
    if (document.querySelector("sos-board").state?.columns !== 12) return false;
    const { textContent } = document.querySelector("sos-puzzle").shadowRoot.querySelector("p");
    document.querySelector(".learn .closer").click();
    return textContent;
  });
  await setHash(page, puzzleLink("12x12 Sa1"));
  assert.equal(await (await left).jsonValue(), "Thinking…");
  await expectRecord(page, "6x6 general once");
  assert.equal(await page.locator(".learn, .warning").count(), 0);
});

test("progress saved in format 1 keeps opening, beside entries that cannot be read", async (t) => {
  const storage = JSON.parse(readFileSync(new URL("samples/progress-1.json", import.meta.url)));
  const page = await visit(t, { storage, hash: "#lessons" });
  await page.getByRole("progressbar", { name: "2 of 6 done" }).waitFor();
  await press(page, "Close", "Menu", "Puzzles");
  await page.getByRole("progressbar", { name: /^2 of \d+ done$/ }).waitFor();
  const kept = await storageOf(page);
  for (const [key, text] of Object.entries(storage)) assert.equal(kept[key], text);
});

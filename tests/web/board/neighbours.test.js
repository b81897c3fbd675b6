// The board beside what else a browser runs: other tabs, other boards, extensions, a host's keys.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { coloursAtRest } from "../support/browser.js";
import { ROOT, SITE } from "../support/index.js";
import {
  button,
  cell,
  FRIENDS,
  movesOf,
  nextFrames,
  openBoard,
  openHost,
  part,
  pixel,
  started,
} from "./boards.js";

async function openTwin(page) {
  const twin = await page.context().newPage();
  await twin.goto(page.url());
  await started(twin);
  return twin;
}

test("two tabs with one storage-key play one game, and lose nothing", async (t) => {
  const first = await openBoard(t, `${FRIENDS} storage-key="kept"`);
  const second = await openTwin(first);
  for (const name of ["a1", "b1", "c1"]) await cell(first, name).click();
  await second.waitForFunction(() => board.cursor === 3);
  await cell(second, "f6").click();
  await first.waitForFunction(() => board.cursor === 4);
  assert.equal(await movesOf(first), "Sa1 Sb1 Sc1 Sf6");
});

test("of two tabs with one storage-key, only one's computer answers", async (t) => {
  const first = await openBoard(t, 'storage-key="kept"');
  const second = await openTwin(first);
  await cell(first, "a1").click();
  await second.waitForFunction(() => board.cursor === 2 && !board.thinking);
  assert.equal(await movesOf(second), await movesOf(first));
  assert.equal(await second.evaluate(() => events.some(({ name }) => name === "move")), false);
});

test("a board that has not heard of a stored move catches up before it plays", async (t) => {
  const page = await openHost(t, `<sos-board ${FRIENDS} storage-key="kept"></sos-board>`.repeat(2));
  await cell(page.locator("sos-board").last(), "a1").click();
  await cell(page.locator("sos-board").first(), "b1").click();
  assert.equal(await movesOf(page), "Sa1 Sb1");
});

test("moves that full storage refuses stay on the board", async (t) => {
  const page = await openBoard(t, `${FRIENDS} storage-key="kept"`);
  await page.evaluate(() => {
    board.play("Sa1");
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    board.play("Sb1");
    board.play("Sc1");
  });
  assert.equal(await movesOf(page), "Sa1 Sb1 Sc1");
});

test("of 200 boards, those out of sight hold no pixels, and are drawn when reached", async (t) => {
  const boards = '<sos-board game="3x3 Sb2" readonly controls=""></sos-board>'.repeat(200);
  const page = await openHost(t, boards, { deviceScaleFactor: 2 });
  const drawn = async () => {
    await nextFrames(page);
    return page.evaluate(() =>
      [...document.querySelectorAll("sos-board")].flatMap(({ shadowRoot }, at) =>
        shadowRoot.querySelector("canvas").width > 0 ? at : [],
      ),
    );
  };
  assert.deepEqual(await drawn(), [0, 1, 2]);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.waitForFunction(() => board.shadowRoot.querySelector("canvas").width === 0);
  assert.deepEqual((await drawn()).slice(-3), [197, 198, 199]);
  assert.ok((await drawn()).length <= 4);
});

test("keys that the board uses stay in it, and the others reach the host", async (t) => {
  const page = await openBoard(t, FRIENDS);
  await page.evaluate(() => {
    globalThis.heard = [];
    document.addEventListener("keydown", ({ key }) => globalThis.heard.push(key));
  });
  for (const key of ["o", "ArrowRight", " ", "End", "Control+z", "f", "Escape"]) {
    await cell(page, "a1").press(key);
  }
  await button(page, "S").press("o");
  await button(page, "Undo").press(" ");
  assert.deepEqual(await page.evaluate(() => globalThis.heard), ["Control", "f", "Escape"]);
});

test("undo and redo work on a layout with no Latin letters", async (t) => {
  const page = await openBoard(t, `game="4x4 Sa1" ${FRIENDS}`);
  for (const key of ["я", "ζ", "ผ"]) {
    const press = (shiftKey) =>
      cell(page, "a1").dispatchEvent("keydown", { key, code: "KeyZ", ctrlKey: true, shiftKey });
    await press(false);
    assert.equal(await movesOf(page), "");
    await press(true);
    assert.equal(await movesOf(page), "Sa1");
  }
});

test("a name that reverses text reverses only itself", async (t) => {
  const page = await openBoard(t, `${FRIENDS} names='["\\u202eAna"]'`);
  const lefts = await part(page, "status").evaluate(({ firstChild: text }) =>
    ["A", "a", "t", "y"].map((letter) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(letter));
      range.setEnd(text, text.data.indexOf(letter) + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  assert.ok(lefts[1] < lefts[0] && lefts[0] < lefts[2] && lefts[2] < lefts[3], `${lefts}`);
});

test("with Dark Reader the chosen letter, the winner and the board are legible", async (t) => {
  const page = await openBoard(t, `game="3x3 Sa1 Ob1" ${FRIENDS}`, { reducedMotion: "reduce" });
  await page.addScriptTag({ path: `${ROOT}node_modules/darkreader/darkreader.js` });
  await page.evaluate(() => globalThis.DarkReader.enable({}));
  await page.waitForFunction(() => document.documentElement.dataset.darkreaderScheme);
  await coloursAtRest(page);
  const brightness = (colour) =>
    colour
      .match(/\d+/g)
      .slice(0, 3)
      .reduce((sum, each) => sum + +each, 0) / 3;
  async function assertLegible(ground, text = ground) {
    const back = await ground.evaluate((node) => getComputedStyle(node).backgroundColor);
    const fore = await text.evaluate((node) => getComputedStyle(node).color);
    assert.ok(
      !back.endsWith(", 0)") && Math.abs(brightness(back) - brightness(fore)) > 80,
      `${fore} on ${back}`,
    );
  }
  await assertLegible(part(page, "chosen"));
  assert.ok(brightness(await pixel(page, 1.5, 2.5)) < 60);
  assert.ok(brightness(await pixel(page, 1.28, 0.52)) > 160);
  await page.evaluate(() => board.load("3x1 Sa1 Ob1 Sc1"));
  await assertLegible(part(page, "winner"), part(page, "winner").locator(".name"));
});

test("it plays, light or dark, in a browser without light-dark() and round()", async (t) => {
  const script = readFileSync(`${SITE}/sos-board.js`, "utf8").replace(
    /(?<![.\w])(light-dark|round)\(/g,
    "unknown(",
  );
  const page = await openBoard(t, FRIENDS, { script: `<script>${script}</script>` });
  await cell(page, "f6").click();
  assert.equal(await movesOf(page), "Sf6");
  assert.ok((await cell(page, "a1").boundingBox()).width > 55);
  assert.equal(await pixel(page, 0.5, 0.5), "255,253,247");
  await page.addStyleTag({ content: "body { color-scheme: dark }" });
  await page.locator(".dark").waitFor();
  assert.equal(await pixel(page, 0.5, 0.5), "29,35,45");
});

// What holds for all the learning screens: offline, translated, accessible and in view.

import assert from "node:assert/strict";
import test from "node:test";
import { LESSONS } from "../../../web/page/learn/exercises/course.js";
import { confirm, reload, setHash, visit } from "../page/support.js";
import { assertAccessible, DESKTOP, PHONE, serve } from "../support/index.js";
import { CODES, wordsIn } from "../support/languages.js";
import { attempt, choose, phaseOf, reviewed, solve, visitGame, wordsOf } from "./support.js";

const NEARLY_OVER = "6x1 general once Sa1 Sd1 Sf1 Oe1 Ob1";

/** Goes through every screen of a page that shows NEARLY_OVER, and calls `look` at each. */
async function tour(page, look) {
  await choose(page, "learn.hint");
  await page.waitForSelector(".badge");
  await look("hint");
  await choose(page, "menu", "learn.overlays");
  await page.waitForSelector(".tag");
  await look("overlay");
  await page
    .locator('button:is([data-label="learn.hint"], :has([data-text="learn.hint"])):visible')
    .click();
  await page.waitForSelector(".badge");
  await look("hint over an overlay");
  await choose(page, "close");
  await page.locator("[data-cell=c1]").press("S");
  await choose(page, "learn.review");
  await reviewed(page);
  await look("review");
  await choose(page, "learn.review.show");
  await look("better move");
  await choose(page, "learn.quiz");
  await look("quiz");
  await choose(page, "learn.review.back", "learn.line.best");
  await page.waitForSelector(".detour .badge");
  await look("line");
  await choose(page, "learn.leave");

  await choose(page, "menu", "learn.lessons");
  await page.waitForSelector(".tile");
  await look("lessons");
  await page.locator(".tile").nth(4).click();
  await phaseOf(page);
  await look("lesson");
  await attempt(page, "Oe1");
  await look("mistake");
  await page.locator("[part~=retry]").click();
  await solve(page, 1);
  await look("solved");

  await choose(page, "menu", "learn.puzzles");
  await page.waitForSelector(".shelf");
  await look("puzzles");
  await choose(page, "learn.nextPuzzle");
  await phaseOf(page);
  await look("puzzle");
}

/** The boxes whose content does not fit in them. */
const spills = () =>
  [...document.querySelectorAll("html, #panel, .learn, .learn .actions, .tile")]
    .filter(
      (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1,
    )
    .map((box) => `${box.localName}#${box.id}.${box.className}`);

for (const [locale, view, isAudited] of [
  ["en", { ...DESKTOP, colorScheme: "light" }, true],
  ["es", { ...PHONE, colorScheme: "dark" }, true],
  ["tr", PHONE, false],
  ["id", PHONE, false],
]) {
  test(`every screen fits and is in ${locale}${isAudited ? ", and axe finds no fault" : ""}`, async (t) => {
    const words = await wordsIn(locale);
    const page = await visitGame(t, NEARLY_OVER, { ...view, locale });
    let seen = "";
    await tour(page, async (screen) => {
      seen += await page.locator("body").ariaSnapshot();
      assert.deepEqual(await page.evaluate(spills), [], screen);
      if (isAudited) await assertAccessible(page);
    });
    assert.doesNotMatch(seen, /(learn|puzzle)\.[a-z]|\{\w+\}/);
    for (const key of ["proved", "threats", "review.playOn", "lesson.decline.1", "nextPuzzle"]) {
      assert.ok(seen.includes(words[`learn.${key}`]), key);
    }
    const puzzleWords = await import(`../../../web/puzzle/locales/${locale}.js`);
    assert.ok(seen.includes(puzzleWords.default["puzzle.solved"]));
  });
}

test("on a phone, the words of every step fit their card in every language", async (t) => {
  const spilled = [];
  for (const locale of CODES) {
    const page = await visit(t, { ...PHONE, locale });
    for (const { id, steps } of LESSONS) {
      for (const index of steps.keys()) {
        const words = (await wordsIn(locale))[`learn.lesson.${id}.${index + 1}`];
        await setHash(page, `lessons=${id},${index + 1}`);
        await page.getByText(words).waitFor();
        if ((await page.evaluate(spills)).length > 0) spilled.push(words);
      }
    }
  }
  assert.deepEqual(spilled, []);
});

test("after one visit every screen works offline, though none was opened", async (t) => {
  const site = await serve(t);
  const options = { site, locale: "tr", serviceWorkers: "allow" };
  const page = await visitGame(t, NEARLY_OVER, options);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  site.close();
  await reload(page);
  await tour(page, () => {});
  assert.match(await wordsOf(page), /^Oyna/);
});

test("the whole course can be played through, and leads on to the puzzles", async (t) => {
  const page = await visit(t, { hash: "#lessons" });
  await confirm(page, "Start");
  for (const { record, goal } of LESSONS.flatMap(({ steps }) => steps)) {
    assert.equal(await solve(page, goal), "solved", record);
    // The way on has the focus.
    await page.keyboard.press("Enter");
  }
  await page.getByRole("dialog", { name: "Puzzles" }).waitFor();
  await choose(page, "close", "menu", "learn.lessons");
  await page.getByRole("progressbar", { name: "6 of 6 done" }).waitFor();
});

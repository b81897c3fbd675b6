// What holds for all the learning screens: on demand, offline, translated, accessible and in view.

import assert from "node:assert/strict";
import test from "node:test";
import { confirm, press, reload, visit } from "../page/support.js";
import { assertAccessible, DESKTOP, PHONE, serve } from "../support/index.js";
import { attempt, choose, phaseOf, reviewed, says, solve, visitGame, wordsIn } from "./support.js";

const NEARLY_OVER = "6x1 general once Sa1 Sd1 Sf1 Oe1 Ob1";

/** Goes through every screen of a page that shows NEARLY_OVER, and calls `look` at each. */
async function tour(page, look) {
  await choose(page, "learn.hint");
  await page.waitForSelector(".badge");
  await look("hint");
  await choose(page, "menu", "learn.overlays");
  await page.waitForSelector(".tag");
  await look("overlay");
  await choose(page, "close");
  await page.locator("[data-cell=c1]").press("S");
  await choose(page, "learn.review");
  await reviewed(page);
  await look("review");

  await choose(page, "menu", "learn.lessons");
  await page.waitForSelector(".tile");
  await look("lessons");
  await page.locator(".tile").last().click();
  await phaseOf(page);
  await look("lesson");
  await attempt(page, "Oe1");
  await look("mistake");
  await choose(page, "learn.retry");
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
    assert.doesNotMatch(seen, /learn\.[a-z]|\{\w+\}/);
    for (const key of [
      "proved",
      "threats",
      "review.playOn",
      "lesson.decline.1",
      "solved",
      "daily",
    ]) {
      assert.ok(seen.includes(words[`learn.${key}`]), key);
    }
  });
}

test("after one visit every screen works offline, though none was opened", async (t) => {
  const site = await serve(t);
  const options = { site, locale: "tr", serviceWorkers: "allow" };
  const page = await visitGame(t, NEARLY_OVER, options);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  site.close();
  await reload(page);
  await tour(page, () => {});
  await says(page, "Oyna");
});

test("the coach and the puzzles each load only when asked for", async (t) => {
  const site = await serve(t);
  const page = await visit(t, { site });
  for (const buttons of [["Hint"], ["Menu", "Puzzles"]]) {
    const before = site.requests.length;
    await press(page, ...buttons);
    await page.waitForSelector(buttons.includes("Hint") ? ".coach" : ".shelf");
    assert.ok(site.requests.slice(before).some((path) => path.endsWith(".js")));
  }
});

test("if they cannot be loaded, the page says so", async (t) => {
  const page = await visit(t, { allowErrors: [/net::ERR_FAILED/] });
  await page.route("**/assets/*", (route) => route.abort());
  await press(page, "Hint");
  await page.getByText("That could not be loaded.").waitFor();
});

test("an open lesson follows a change of language", async (t) => {
  const page = await visit(t, { hash: "#lessons" });
  await confirm(page, "Start");
  await press(page, "Menu", "Settings");
  await page.getByRole("combobox").selectOption("es");
  await says(page, "¡Escribe S-O-S!");
  assert.match(await page.locator("[data-cell=a1]").getAttribute("aria-label"), /^a1, vacía/);
});

// `<sos-puzzle>` on a writer's page.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import test from "node:test";
import spanish from "../../../web/puzzle/locales/es.js";
import { doubleTap } from "../page/support.js";
import { button } from "../support/browser.js";
import { assertAccessible, html, openPage, PHONE, ROOT, SITE, serve } from "../support/index.js";
import { attempt, cell, phaseOf, spoken, wordsOf } from "./support.js";

const SCRIPTS = '<script src="sos-board.js"></script><script src="sos-puzzle.js"></script>';

/** For `init`: keeps what the puzzle tells its host. */
function listen() {
  globalThis.heard = [];
  for (const type of ["sos-solved", "sos-failed", "sos-hint", "sos-error"]) {
    addEventListener(type, ({ detail }) => globalThis.heard.push([type, detail.code ?? detail]));
  }
}

async function article(t, markup, { head = SCRIPTS, ...options } = {}) {
  const body = `<main><h1>An article</h1>${markup}</main>`;
  const site = await serve(t, { pages: { "/article.html": html(body, head) } });
  return openPage(t, site.url("article.html"), { init: listen, ...options });
}

const heard = (page) => page.evaluate(() => globalThis.heard.splice(0));
const set = (page, attributes) =>
  page.$eval(
    "sos-puzzle",
    (puzzle, values) => {
      for (const [name, value] of Object.entries(values)) puzzle.setAttribute(name, value);
    },
    attributes,
  );

test("one tag gives the task, a refutation, another try, a hint and the end", async (t) => {
  const page = await article(t, '<sos-puzzle game="6x1 Sa1 Sd1 Sf1"></sos-puzzle>');
  assert.equal(await wordsOf(page), "Play and win. Most lines wins. Score and go again.");
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  assert.equal(await page.locator("[aria-live]").textContent(), "", "the board has not spoken");
  const frame = await page.locator("sos-puzzle").boundingBox();

  assert.equal(await attempt(page, "Oe1"), "failed");
  assert.match(await wordsOf(page), /O at e1 does not work\. You must go on, .* It only draws/);
  assert.match(await spoken(page, "e1"), /the mistake$/);
  assert.deepEqual(await heard(page), [["sos-failed", { goal: 1, move: "Oe1", outcome: 0 }]]);
  assert.deepEqual(await page.locator("sos-puzzle").boundingBox(), frame);
  await assertAccessible(page);

  // The way on has the focus, and hands it back to the board.
  await page.keyboard.press("Enter");
  assert.equal(await spoken(page, "e1"), "e1, empty");
  assert.equal(await page.locator("[role=gridcell]:focus").count(), 1);
  await button(page, "Hint").click();
  assert.match(await wordsOf(page), /A point is on offer/);
  await button(page, "Hint").click();
  assert.match(await wordsOf(page), /Try S at e1\./);
  await cell(page, "e1").click();
  assert.equal(await phaseOf(page), "playing");
  await button(page, "Hint").press("Enter");
  await button(page, "Hint").press("Enter");
  await page.getByRole("gridcell", { name: /suggested/ }).click();
  assert.equal(await phaseOf(page), "solved");
  const events = await heard(page);
  assert.deepEqual(events.slice(0, 2), [
    ["sos-hint", { move: null }],
    ["sos-hint", { move: "Se1" }],
  ]);
  assert.deepEqual(
    events.slice(4).map(([type, { goal }]) => [type, goal]),
    [["sos-solved", 1]],
  );

  await button(page, "Play again").click();
  assert.match(await wordsOf(page), /Most lines wins/);
});

test("on a phone a double tap asks for one hint, and no cell is dead after a mistake", async (t) => {
  const page = await article(t, '<sos-puzzle game="7x1 simple Sa1"></sos-puzzle>', PHONE);
  await phaseOf(page);
  await doubleTap(button(page, "Hint"));
  assert.deepEqual(await heard(page), [["sos-hint", { move: null }]]);
  assert.equal(await attempt(page, "Sd1"), "failed");
  await button(page, "Show the rest").waitFor();
  await cell(page, "b1").tap();
  assert.deepEqual([await phaseOf(page), await spoken(page, "d1")], ["playing", "d1, empty"]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("what is no puzzle says why, and a sound one can follow it", async (t) => {
  const page = await article(t, "<sos-puzzle></sos-puzzle>");
  assert.match(await wordsOf(page), /^This is no puzzle\. .*size/);
  await heard(page);
  for (const [attributes, code, words] of [
    [{ game: "4x4 Sa1 Oa1" }, "cell-taken", /taken/],
    [{ game: "3x1 Sa1 Ob1 Sc1" }, "no-puzzle", /The game is over/],
    [{ game: "4x1 Sa1 Sd1" }, "no-puzzle", /loses, whatever they do/],
    [{ game: "3x3 players=3" }, "no-puzzle", /only for two players/],
    [{ game: "26x26" }, "no-puzzle", /too large to solve/],
    [{ game: "6x1 simple Sa1", goal: "win" }, "no-puzzle", /goal must be a whole number/],
  ]) {
    await set(page, attributes);
    assert.match(await wordsOf(page), words);
    assert.deepEqual(await heard(page), [["sos-error", code]]);
    assert.equal(await page.getByRole("grid").count(), code === "no-puzzle" ? 1 : 0);
  }
  await set(page, { goal: "1" });
  assert.equal(await attempt(page, "Sd1"), "playing");
});

test("it takes a writer's words and a translation, set before the scripts load in either order", async (t) => {
  const templates = Object.fromEntries(
    Object.entries(spanish).filter(([, wording]) => typeof wording === "string"),
  );
  const markup = `<sos-puzzle game="6x1 simple Sa1" one-move>
      <span slot="task">Empieza en <b>la cuarta</b>.</span><span slot="solved">Una trampa.</span>
    </sos-puzzle>
    <script>document.querySelector("sos-puzzle").strings = ${JSON.stringify(templates)};</script>
    <script src="sos-puzzle.js"></script><script src="sos-board.js"></script>`;
  const page = await article(t, markup, { head: "", colorScheme: "dark" });
  assert.equal(await wordsOf(page), "Juega y gana. Empieza en la cuarta.");
  assert.equal(await spoken(page, "b1"), "b1, vacía");
  await attempt(page, "Sd1");
  assert.match(await page.locator("sos-board .speech").textContent(), /^[^.]* S en d1\./);
  assert.equal(await wordsOf(page), "Juega y gana. ¡Muy bien! Una trampa.");
  await page.addStyleTag({ content: ":root { color-scheme: dark }" });
  await assertAccessible(page);
});

test("it keeps its place when it is moved, and a listener may set the next puzzle", async (t) => {
  const page = await article(t, '<sos-puzzle game="8x1 simple Sa1"></sos-puzzle>');
  await attempt(page, "Sd1");
  await page.$eval("sos-puzzle", (puzzle) => {
    document.querySelector("main").prepend(puzzle);
    puzzle.addEventListener("sos-failed", () => {
      puzzle.game = "5x1 simple Sa1";
    });
  });
  assert.match(await spoken(page, "d1"), /^d1, S/);
  await attempt(page, "Ob1");
  assert.equal(await wordsOf(page), "Play and save the draw. The first line wins.");
  assert.equal(await page.$eval("sos-puzzle", ({ board }) => board.record), "5x1 simple once Sa1");
});

test("the documented snippets work side by side, and leave the article where it is", async (t) => {
  const page = readFileSync(`${ROOT}docs/web-developers/puzzle.md`, "utf8");
  const snippets = [...page.matchAll(/^```html\n(.*?)^```/gms)].map(([, markup]) => markup);
  const reader = await article(t, `<p style="height: 200vh">Read on.</p>${snippets.join("")}`, {
    head: "",
  });
  await reader.locator("sos-puzzle[data-phase=playing]").nth(1).waitFor();
  await reader.getByText("Leave your opponent nowhere safe to go.").waitFor();
  assert.equal(await reader.evaluate(() => scrollY), 0);
  const [first, second] = await reader.locator("sos-puzzle").all();
  await cell(second, "d1").click();
  await second.getByRole("link", { name: "Next puzzle" }).waitFor();
  await cell(first, "a1").click();
  await first.getByText("Good move!").waitFor();
});

test("the package's module defines both elements", async (t) => {
  const head = '<script type="module" src="puzzle.js"></script>';
  const pages = { "/article.html": html('<sos-puzzle game="6x1 simple Sa1"></sos-puzzle>', head) };
  const site = await serve(t, { root: `${ROOT}build/package`, pages });
  const page = await openPage(t, site.url("article.html"));
  assert.equal(await attempt(page, "Sd1"), "playing");
});

test("its script is far too small to hold a second engine", () => {
  const sizeOf = (file) => statSync(`${SITE}/${file}`).size;
  assert.ok(sizeOf("sos-puzzle.js") < sizeOf("sos-board.js") / 5);
});

// `make test-browsers`: whole games by mouse against the computer, in all three browser engines.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { createGame } from "../../../web/engine/index.js";
import { ENDLESS } from "../support/data.js";
import { html, SITE, serve } from "../support/server.js";
import { DRIVERS } from "./drivers.js";

const SPY = `<script>
  window.seen = { errors: [], workerAnswered: false };
  addEventListener("error", ({ message }) => seen.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(String(reason)));
  addEventListener("sos-error", ({ detail }) => seen.errors.push(detail.message));
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => (seen.workerAnswered ||= "report" in data));
    }
  };
</script>`;

const HOST = html(
  `<script src="sos-board.js"></script>
  <sos-board game="4x3" seats="human strength:12" style="width: 400px"></sos-board>`,
  SPY,
);

/** In the page: waits for the human's turn, and returns the middle of an empty cell, or null. */
async function nextTarget() {
  await customElements.whenDefined("sos-board");
  const board = document.querySelector("sos-board");
  await board.ready;
  while (document.body.dataset.state === "loading") await new Promise(requestAnimationFrame);
  board.scrollIntoView();
  while (board.thinking) await new Promise(requestAnimationFrame);
  if (board.state.over) return null;
  await new Promise(requestAnimationFrame);
  const cells = board.shadowRoot.querySelectorAll("[role=gridcell]");
  const box = cells[board.state.board.join("").indexOf(".")].getBoundingClientRect();
  window.moved = new Promise((resolve) => board.addEventListener("sos-move", () => resolve(true)));
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** In the page: the record, the scores, and whether anything is drawn on the canvas. */
function outcome() {
  const { record, state, shadowRoot } = document.querySelector("sos-board");
  const canvas = shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return { record, scores: state.scores, drawn: new Set(new Uint32Array(data.buffer)).size > 2 };
}

async function playWholeGame(browser, url) {
  await browser.open(url);
  for (let target; ; await browser.evaluate(() => window.moved)) {
    target = await browser.evaluate(nextTarget);
    if (!target) break;
    await browser.click(target);
  }
  const { record, scores, drawn } = await browser.evaluate(outcome);
  const { state } = await createGame(record);
  assert.deepEqual([state.over, state.scores, drawn], [true, scores, true]);
}

/** In a page that holds a record: a worker that is busy with it must still hear new orders. */
async function interruptSearch() {
  const { createGame } = await import(`${location.origin}/engine.js`);
  const [large, small] = await Promise.all(
    [document.body.textContent.trim(), "3x1 Sa1 Ob1"].map(createGame),
  );
  const controller = new AbortController();
  const endless = large.solve({ signal: controller.signal }).catch(({ name }) => name);
  await small.solve();
  const move = await small.bestMove();
  controller.abort();
  return [move, await endless];
}

/** In the page: waits for something that says `text`, and is on top, and returns its middle. */
async function middleOf([selector, text]) {
  for (let frames = 0; frames < 1200; frames++) {
    await new Promise(requestAnimationFrame);
    if (document.getAnimations().length > 0) continue;
    for (const element of document.querySelectorAll(selector)) {
      if (!new RegExp(text).test(element.getAttribute("aria-label") ?? element.textContent.trim()))
        continue;
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const middle = { x: x + width / 2, y: y + height / 2 };
      if (element.contains(document.elementFromPoint(middle.x, middle.y))) return middle;
    }
  }
  throw new Error(`No ${selector} says ${text}.`);
}

async function tourPage(browser, site) {
  const see = (selector, text) => browser.evaluate(middleOf, [selector, text]);
  const press = async (...names) => {
    for (const name of names) await browser.click(await see("button", `^${name}$`));
  };
  const record = () => browser.evaluate(() => document.querySelector("#board").record);

  await press("Menu", "Settings");
  await browser.click(await see("dialog label", "Dark"));
  const ground = () => getComputedStyle(document.querySelector("dialog")).backgroundColor;
  assert.equal(await browser.evaluate(ground), "rgb(29, 35, 45)");
  await press("Close", "New game", "Start", "Hint");
  await see("#panel *", "[SO] at [a-c][1-3]");
  await browser.click(await browser.evaluate(nextTarget));
  await browser.evaluate(() => window.moved);
  const played = await record();
  assert.deepEqual((await browser.evaluate(() => window.seen)).errors, []);

  await browser.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  site.close();
  await browser.open(site.url("?again"));
  await press("Menu", "Recent games");
  await see("dialog button", "9 moves");
  assert.equal(await record(), played);
}

for (const [name, start] of Object.entries(DRIVERS)) {
  test(name, { timeout: 180_000 }, async (t) => {
    const browser = await start(t);
    const seen = () => browser.evaluate(() => window.seen);

    await t.test("an embedded board, with the computer in a worker", async (t) => {
      await playWholeGame(browser, (await serve(t, { pages: { "/index.html": HOST } })).url());
      assert.deepEqual(await seen(), { errors: [], workerAnswered: true });
    });

    await t.test("an embedded board, where workers are refused", async (t) => {
      const headers = { "content-security-policy": "worker-src 'none'" };
      const site = await serve(t, { pages: { "/index.html": HOST }, headers });
      await playWholeGame(browser, site.url());
      assert.deepEqual(await seen(), { errors: [], workerAnswered: false });
    });

    await t.test("a search can be interrupted", async (t) => {
      const pages = { "/index.html": html(ENDLESS, SPY) };
      await browser.open((await serve(t, { root: "build/package", pages })).url());
      assert.deepEqual(await browser.evaluate(interruptSearch), ["Sc1", "AbortError"]);
      assert.deepEqual(await seen(), { errors: [], workerAnswered: true });
    });

    await t.test(
      "the site's own page: a game, its dialogs, a hint, a reload and offline",
      async (t) => {
        const index = readFileSync(`${SITE}/index.html`, "utf8").replace("<title>", `${SPY}$&`);
        const site = await serve(t, { pages: { "/index.html": index } });
        await playWholeGame(browser, site.url("#3x3"));
        await tourPage(browser, site);
      },
    );

    await t.test("embed.html and the examples", async (t) => {
      const site = await serve(t);
      for (const path of ["embed.html?game=4x3", "examples.html"]) {
        await playWholeGame(browser, site.url(path));
      }
    });
  });
}

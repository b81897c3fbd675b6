// `make test-browsers`: what each earlier release stored opens, and is played on, in all three engines.

import assert from "node:assert/strict";
import test from "node:test";
import { RELEASES, rowsShown } from "../store/samples.js";
import { html, serve } from "../support/server.js";
import { DRIVERS } from "./drivers.js";

/** In the page. */
function fillStorage(sample) {
  for (const area of ["localStorage", "sessionStorage"]) {
    for (const [key, text] of Object.entries(sample[area])) globalThis[area].setItem(key, text);
  }
}

/** In the page: waits for each element in turn, and clicks it. */
async function clickEach(selectors) {
  for (const selector of selectors) {
    while (!document.querySelector(selector)) await new Promise((next) => setTimeout(next, 10));
    document.querySelector(selector).click();
  }
}

/** In the page: waits for a board with so many moves, perhaps plays one, and describes the page. */
async function look({ moves, move }) {
  const board = document.querySelector("sos-board");
  while (board.history.length !== moves) await new Promise((next) => setTimeout(next, 10));
  if (move) board.play(move);
  return {
    record: board.record,
    seats: board.seats,
    theme: document.documentElement.dataset.theme,
  };
}

const READY = "body[data-state=ready]";
const RECENT = [READY, "[data-label=menu]", "dialog [data-text=recent]", "dialog .games"];

for (const [name, start] of Object.entries(DRIVERS)) {
  test(`the migration in ${name}`, { timeout: 180_000 }, async (t) => {
    const browser = await start(t);
    for (const sample of Object.values(RELEASES)) {
      const site = await serve(t, { pages: { "/blank.html": html("") } });
      const listed = async () => {
        await browser.evaluate(clickEach, RECENT);
        return browser.evaluate(rowsShown);
      };
      await browser.open(site.url("blank.html"));
      await browser.evaluate(fillStorage, sample);
      await browser.open(site.url());
      assert.deepEqual(await listed(), sample.rows);
      const { record, seats } = sample;
      assert.deepEqual(await browser.evaluate(look, { moves: 2 }), {
        record,
        seats,
        theme: "dark",
      });

      // The second row goes on: a series with a friend, or a game between two people here.
      await browser.evaluate(clickEach, [".games li:nth-child(2) .game", "body:not(:has(dialog))"]);
      if (sample.friendsReply)
        await browser.evaluate((hash) => void location.replace(hash), sample.friendsReply);
      const moves = sample.friendsReply ? 3 : 2;
      await browser.evaluate(look, { moves, move: "Ob1" });

      await browser.open(site.url("blank.html"));
      await browser.open(site.url());
      const [latest, ...others] = await listed();
      assert.equal(latest, sample.rows[1].replace("2 moves", `${moves + 1} moves`));
      assert.deepEqual(
        others,
        sample.rows.filter((_, row) => row !== 1),
      );
    }
  });
}

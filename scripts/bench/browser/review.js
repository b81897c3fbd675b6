// `make bench-review`: how soon the review of an 8x8 game shows something, on a phone-sized page.
// Each game opens in a fresh profile, so the times include loading the code and starting the worker.

import { createGame } from "sos-board/engine";
import { launchChromium, PHONE } from "../../../tests/web/support/browser.js";
import { serve } from "../../../tests/web/support/server.js";

const GAMES = 7;
const STAGES = { first: "first findings drawn", turning: "turning point", done: "whole review" };

/** A game between strengths 6 and 8, which change seats with the seed. */
async function playGame(seed) {
  const game = await createGame("8x8");
  while (!game.state.over) {
    game.play(await game.bestMove({ strength: (game.state.mover + seed) % 2 ? 8 : 6, seed }));
  }
  return game.record;
}

/** In the page: presses Review, and resolves with the time of the first frame of each stage. */
async function timeReview() {
  const times = {};
  const start = performance.now();
  document.querySelector('[data-text="learn.review"]').click();
  while (!times.done) {
    await new Promise(requestAnimationFrame);
    const now = performance.now() - start;
    // The last position needs no search, so it does not count as a finding.
    if (!document.querySelector(".review progress[value]")) continue;
    times.first ??= now;
    if (document.querySelector(".graph .turning").getAttribute("d")) times.turning ??= now;
    if (document.querySelector(".working").hidden) times.done = now;
  }
  return times;
}

const [browser, site] = await Promise.all([launchChromium(), serve(null)]);
const runs = [];
for (let seed = 1; seed <= GAMES; seed++) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.goto(site.url(`#${(await playGame(seed)).replaceAll(" ", ",")}`));
  await page.waitForSelector("body[data-state=ready]");
  runs.push(await page.evaluate(timeReview));
  await page.close();
}
console.log(`Chromium ${browser.version()}, ms from the press: median, worst, games`);
for (const [stage, name] of Object.entries(STAGES)) {
  const times = runs.flatMap((run) => run[stage] ?? []).sort((a, b) => a - b);
  const figures = [times[times.length >> 1], times.at(-1), times.length];
  console.log(name.padEnd(24) + figures.map((n) => String(Math.round(n)).padStart(8)).join(""));
}
site.close();
await browser.close();

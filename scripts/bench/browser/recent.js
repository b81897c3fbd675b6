// `make bench-recent`: how soon Recent games is drawn, with few saved games and with many.

import { launchChromium } from "../../../tests/web/support/browser.js";
import { serve } from "../../../tests/web/support/server.js";

const COUNTS = [50, 5000];
const RUNS = 5;

/** In the page: saves unfinished games, which are never dropped. */
function saveGames(count) {
  const seats = [0, 1].map((colour) => ({ name: "", level: 0, colour, wins: 0 }));
  const record = "6x6 general once Sa4 Sc4 Of1 Sd6 Oa1 Sf5";
  const game = { record, seats, draws: 0, takeBacks: true, linkAt: null, stage: "playing" };
  for (let n = 0; n < count; n++) {
    const entry = { format: 1, ...game, id: `g${n}`, updated: n };
    localStorage.setItem(`sos:game:${entry.id}`, JSON.stringify(entry));
  }
}

/** In the page, with the menu open: the time from the press to the frame with the list. */
async function timeOpening() {
  const start = performance.now();
  document.querySelector("[data-text=recent]").click();
  while (!document.querySelector(".game")) await new Promise((next) => setTimeout(next));
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - start;
}

const site = await serve({ after() {} });
const browser = await launchChromium();
for (const count of COUNTS) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url());
  await page.evaluate(saveGames, count);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.locator("[data-label=menu]").click();
    times.push(await page.evaluate(timeOpening));
    await page.keyboard.press("Escape");
  }
  const median = times.sort((a, b) => a - b)[RUNS >> 1];
  console.log(`${count} games: ${Math.round(median)} ms, the median of ${RUNS}`);
  await page.close();
}
await browser.close();
site.close();

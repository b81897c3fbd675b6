// `make bench-store`: how soon the page is playable, and Recent games drawn, with few finished games
// and with many. Each count has a profile of its own on disk, and they take turns.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { chromium } from "playwright-core";
import { chromiumPath } from "../../../tests/web/support/browser.js";
import { serve } from "../../../tests/web/support/server.js";
import { createGame } from "../../../web/engine/index.js";
import { rowOf } from "../../../web/page/store/entry.js";
import { factsOf, GAME } from "../../../web/page/store/kinds/game.js";
import { RESULT } from "../../../web/page/store/kinds/result.js";

const COUNTS = [0, 50, 20_000];
const RUNS = 15;

const ENDINGS = [];
for (let seed = 0; seed < 50; seed++) {
  const game = await createGame("6x6");
  while (!game.state.over) game.play(await game.bestMove({ strength: 1, seed }));
  ENDINGS.push(factsOf(game.state));
}

/** Finished games of 36 moves, each with its result. */
function backupOf(count) {
  const entries = Array.from({ length: count }, (_, at) => {
    const [id, time] = [`g${at}`, 1.7e12 + at * 3.6e6];
    const seats = [
      { kind: "human", name: at === 0 ? "Oldest" : "", ink: 1, wins: 0 },
      { kind: "computer", strength: 1, name: "", ink: 2, wins: 0 },
    ];
    const setup = { seats, draws: 0, takeBacks: true, timer: 0 };
    const game = { id, origin: id, ...ENDINGS[at % ENDINGS.length], ...setup, updated: time };
    const result = { strength: 1, outcome: "won", helped: false, ended: time };
    return [
      rowOf({ kind: GAME, id, value: [{ clock: { [id]: 36 }, game }] }),
      rowOf({ kind: RESULT, id, value: result }),
    ];
  });
  return JSON.stringify({ kind: "sos-backup", format: 2, entries: entries.flat() });
}

/** Before the page's scripts: notes when it becomes playable. */
function watchStart() {
  globalThis.playableAt = new Promise((resolve) => {
    const check = () => document.body?.dataset.state === "ready" && resolve(performance.now());
    new MutationObserver(check).observe(document, {
      subtree: true,
      attributeFilter: ["data-state"],
    });
  });
}

/** In the page: the time from a press or a search to the frame that has its rows. */
async function timeRows(name) {
  const start = performance.now();
  const field = document.querySelector("[type=search]");
  if (name) Object.assign(field, { value: name }).dispatchEvent(new Event("input"));
  else document.querySelector("dialog [data-text=recent]").click();
  const isShown = () => document.querySelector(".game")?.textContent.includes(name);
  while (!isShown()) await new Promise((next) => setTimeout(next));
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - start;
}

async function profileWith(count, site) {
  const folder = await mkdtemp(`${tmpdir()}/sos-bench-`);
  const options = { executablePath: chromiumPath(), serviceWorkers: "block", locale: "en" };
  const context = await chromium.launchPersistentContext(folder, options);
  await context.addInitScript(watchStart);
  const page = await context.newPage();
  await page.goto(site.url());
  await page.locator("[data-label=menu]").click();
  await page.locator("dialog [data-text=settings]").click();
  const buffer = Buffer.from(backupOf(count));
  const start = performance.now();
  await page.locator("[type=file]").setInputFiles({ name: "a", mimeType: "text/plain", buffer });
  await page.getByText(/Restored|nothing new/).waitFor({ timeout: 0 });
  const times = { restore: [performance.now() - start], playable: [], recent: [], search: [] };
  return { count, folder, context, page, times };
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

const site = await serve(null);
const profiles = [];
for (const count of COUNTS) profiles.push(await profileWith(count, site));
for (let run = 0; run < RUNS; run++) {
  for (const { count, page, times } of profiles) {
    await page.goto(site.url());
    times.playable.push(await page.evaluate(() => globalThis.playableAt));
    if (count === 0) continue;
    await page.locator("[data-label=menu]").click();
    times.recent.push(await page.evaluate(timeRows, ""));
    if (run < 3) times.search.push(await page.evaluate(timeRows, "Oldest"));
  }
}
for (const { count, folder, context, times } of profiles) {
  const measured = Object.entries(times).filter(([, samples]) => samples.length > 0);
  const figures = measured.map(([name, samples]) => `${name} ${Math.round(median(samples))} ms`);
  console.log(`${count} games: ${figures.join(", ")}`);
  await context.close();
  await rm(folder, { recursive: true });
}
const [none, few, many] = profiles.map(({ times }) => times);
console.log(
  `playable: ${(median(many.playable) / median(none.playable)).toFixed(2)} times that with none`,
);
console.log(
  `Recent games: ${(median(many.recent) / median(few.recent)).toFixed(2)} times that with 50`,
);
site.close();

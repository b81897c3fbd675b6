// `make bench-browser`: how quickly the element answers on a phone-sized page, with a slowed CPU.
// BASELINE names the folder of another build's site, whose samples alternate with this one's.

import { setTimeout as pause } from "node:timers/promises";
import { launchChromium } from "../../../tests/web/support/browser.js";
import { html, SITE, serve } from "../../../tests/web/support/server.js";
import { createGame } from "../../../web/engine/index.js";

const SAMPLES = Number(process.env.SAMPLES || 15);
const SLOWDOWN = 4;
const SCRIPT = '<script src="sos-board.js"></script>';
const SETTLE_MS = 500;
/** A quick tap of a real finger. */
const PRESS_MS = 60;
/** Event Timing reports nothing quicker. */
const SHORTEST_EVENT_MS = 16;

/** Runs before a page's scripts. `painted()` gives the time at which the next frame has been drawn. */
function prepare() {
  Object.defineProperty(globalThis, "board", { get: () => document.querySelector("sos-board") });
  globalThis.painted = async () => {
    await new Promise(requestAnimationFrame);
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(0);
    await new Promise((onmessage) => Object.assign(port1, { onmessage }));
    return performance.now();
  };
}

const browser = await launchChromium();

/** Opens `body` on a phone, in a fresh profile, and lets it come to rest. */
async function open(site, body) {
  const viewport = { width: 360, height: 640 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 2, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript(prepare);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  site.pages["/host.html"] = html(body);
  await page.goto(site.url("host.html"));
  // Playwright's first call injects its own scripts, which must not be measured.
  await page.evaluate(() => Promise.resolve(board?.ready).then(globalThis.painted));
  await pause(SETTLE_MS);
  return { page, devtools };
}

/** A square game whose first rows are full of scattered letters and lines. */
async function filled(side, rows) {
  const game = await createGame(`${side}x${side}`);
  for (let at = 0; at < side * rows; at++) {
    const letter = Math.sin(at * at) > -0.2 ? "S" : "O";
    game.play(letter + String.fromCharCode(97 + (at % side)) + (Math.floor(at / side) + 1));
  }
  return game.state;
}

// Each measure takes a site, and gives a function that takes one sample.

/** From the script's last byte to the frame that shows the board. */
const start = (site) => async () => {
  const { page } = await open(site, "Text <sos-board></sos-board>");
  const ms = await page.evaluate(async () => {
    const script = Object.assign(document.createElement("script"), { src: "sos-board.js" });
    await new Promise((onload) => document.body.append(Object.assign(script, { onload })));
    await board.ready;
    return (await globalThis.painted()) - performance.getEntriesByName(script.src)[0].responseEnd;
  });
  await page.close();
  return ms;
};

/** In the page: notes whether a tap wrote a letter, and how long its frame took. */
function watchTaps(durationThreshold) {
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntriesByName("click")) globalThis.lastTap.delay = duration;
  }).observe({ type: "event", durationThreshold });
  addEventListener("sos-move", ({ detail }) => {
    globalThis.lastTap.written ||= detail.source === "human";
  });
}

/** From the finger lifting to the frame on the screen, as Event Timing gives it: to 8 ms. */
const tap = (side) => async (site) => {
  const { record, mover } = await filled(side, side / 2);
  const seats = mover === 0 ? "human strength:2" : "strength:2 human";
  const body = `<sos-board seats="${seats}" game="${record}"></sos-board>${SCRIPT}`;
  const { page, devtools } = await open(site, body);
  await page.evaluate(watchTaps, SHORTEST_EVENT_MS);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

  return async () => {
    await page.evaluate(() => {
      globalThis.lastTap = {};
      board.record = board.game;
    });
    // Playwright's own checks round a tap would run on the slowed thread, and be measured too.
    const target = page.locator("[role=gridcell]:not(.full)").first();
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await target.boundingBox();
    await pause(SETTLE_MS);
    await Promise.all([
      touch("touchStart", { x: x + 8, y: y + 8 }),
      pause(PRESS_MS).then(() => touch("touchEnd")),
    ]);
    await pause(SETTLE_MS);
    const { delay, written } = await page.evaluate(() => globalThis.lastTap);
    if (!written) throw new Error("The tap changed nothing, so there is nothing to time.");
    return delay ?? SHORTEST_EVENT_MS;
  };
};

/** Going from an empty board to a full one: replay, cell names and the canvas. */
const draw = (side) => async (site) => {
  const { record } = await filled(side, side);
  const { page } = await open(site, `<sos-board readonly game="${record}"></sos-board>${SCRIPT}`);
  return () =>
    page.evaluate(async () => {
      board.seek(0);
      const before = await globalThis.painted();
      board.seek(Infinity);
      return (await globalThis.painted()) - before;
    });
};

const ROWS = [
  ["start", "Script arrived to playable", start],
  ["tap", "Tap to letter, 8x8 half full", tap(8)],
  ["tap", "Tap to letter, 26x26 half full", tap(26)],
  ["draw", "Replay and draw a full 26x26", draw(26)],
];

const roots = [SITE, process.env.BASELINE].filter(Boolean);
const sites = await Promise.all(roots.map((root) => serve(null, { root })));
const wanted = process.argv.slice(2);
const table = {};
for (const [group, name, measure] of ROWS) {
  if (wanted.length > 0 && !wanted.includes(group)) continue;
  const runs = [];
  for (const site of sites) runs.push({ sample: await measure(site), times: [] });
  for (let round = 0; round < SAMPLES; round++) {
    for (const { sample, times } of runs) times.push(Math.round(await sample()));
  }
  for (const context of browser.contexts()) await context.close();
  const [median, baseline] = runs.map(({ times }) => times.sort((a, b) => a - b)[SAMPLES >> 1]);
  table[name] = { median, worst: runs[0].times.at(-1) };
  if (baseline) Object.assign(table[name], { baseline, ratio: +(median / baseline).toFixed(2) });
}
console.log(`Chromium ${browser.version()}, CPU slowed ${SLOWDOWN}x, ms in ${SAMPLES} samples`);
console.table(table);
for (const site of sites) site.close();
await browser.close();

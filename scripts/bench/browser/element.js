// `make bench-browser`: how quickly the element answers on a phone-sized page, with a slowed CPU.

import { setTimeout as pause } from "node:timers/promises";
import { createGame } from "../../../web/engine/index.js";
import { midgame } from "./midgame.js";
import { withPhone } from "./probe.js";

const SLOW = { slowdown: 4 };
const SCRIPT = '<script src="sos-board.js"></script>';
const NO_WORKER = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">`;
const STARTS = 7;
const SAMPLES = 15;
const SETTLE_MS = 700;
/** A quick tap of a real finger. */
const PRESS_MS = 60;
/** Event Timing reports nothing quicker. */
const SHORTEST_EVENT_MS = 16;

function report(name, samples, limit = "") {
  const sorted = [...samples].sort((a, b) => a - b);
  const figures = [sorted[sorted.length >> 1], sorted.at(-1)].map((ms) =>
    ms.toFixed(0).padStart(7),
  );
  console.log(`${name.padEnd(50)}${figures.join("")}${String(limit).padStart(7)}`);
}

/** A square game whose first rows are full of scattered letters and lines. */
async function filled(side, rows) {
  const game = await createGame(`${side}x${side}`);
  for (let at = 0; at < side * rows; at++) {
    const letter = Math.sin(at * at) > -0.2 ? "S" : "O";
    game.play(letter + String.fromCharCode(97 + (at % side)) + (Math.floor(at / side) + 1));
  }
  return game.record;
}

/** In the page: the time at which the next frame has been drawn. */
const PAINTED = `<script>painted = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(performance.now());
  port2.postMessage(0);
}))</script>`;

/** In the page: from a script's last byte to the frame that shows the board. */
async function timeStart(src) {
  const script = Object.assign(document.createElement("script"), { src });
  await new Promise((onload) => document.body.append(Object.assign(script, { onload })));
  await board.ready;
  const shown = await globalThis.painted();
  return shown - performance.getEntriesByName(script.src)[0].responseEnd;
}

async function start(open, script) {
  const samples = [];
  for (let run = 0; run < STARTS; run++) {
    const { page } = await open(`Text <sos-board></sos-board>${PAINTED}`, SLOW);
    // Playwright's first call injects its own scripts, which must not be measured.
    await page.evaluate(() => globalThis.painted());
    await page.waitForTimeout(SETTLE_MS);
    samples.push(await page.evaluate(timeStart, script));
    await page.close();
  }
  return samples;
}

/**
 * From the finger lifting to the frame on the screen, as Event Timing gives it: to 8 ms. A press
 * that takes no time also counts the browser's work on the finger coming down.
 */
async function taps(open, body, targets, pressMs = PRESS_MS) {
  const { page, devtools } = await open(body, SLOW);
  await page.evaluate((durationThreshold) => {
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntriesByName("click"))
        globalThis.lastTap.delay = duration;
    }).observe({ type: "event", durationThreshold });
    addEventListener("change", () => {
      globalThis.lastTap.written = true;
    });
    addEventListener("sos-move", ({ detail }) => {
      globalThis.lastTap.written ||= detail.source === "human";
    });
  }, SHORTEST_EVENT_MS);
  const samples = [];
  for (let run = 0; run < SAMPLES; run++) {
    await page.evaluate(async () => {
      globalThis.lastTap = {};
      await board?.ready;
      if (board) board.record = board.game;
    });
    // Playwright's own checks round a tap would run on the slowed thread, and be measured too.
    const target = page.locator(targets).first();
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await target.boundingBox();
    await page.waitForTimeout(SETTLE_MS);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const pressed = touch("touchStart", { x: x + 8, y: y + 8 });
    if (pressMs) await pause(pressMs);
    await Promise.all([pressed, touch("touchEnd")]);
    await page.waitForTimeout(SETTLE_MS / 2);
    const { delay, written } = await page.evaluate(() => globalThis.lastTap);
    if (!written) throw new Error("The tap changed nothing, so there is nothing to time.");
    samples.push(delay ?? SHORTEST_EVENT_MS);
  }
  await page.close();
  return samples;
}

/** Going from an empty board to a full one: replay, cell names and the canvas. */
async function drawing(open, record) {
  const { page } = await open(
    `<sos-board readonly game="${record}"></sos-board>${SCRIPT}${PAINTED}`,
    SLOW,
  );
  const samples = await page.evaluate(async (count) => {
    const { moves } = await board.ready;
    const times = [];
    while (times.length < count) {
      board.seek(0);
      await globalThis.painted();
      const before = performance.now();
      board.seek(moves.length);
      times.push((await globalThis.painted()) - before);
    }
    return times;
  }, SAMPLES);
  await page.close();
  return samples;
}

/** The longest task on the main thread in each of five searches, or 0 if none reaches 50 ms. */
async function stalls(open, head) {
  const { page } = await open(
    `<sos-board game="${await midgame("26x26")}"></sos-board>${SCRIPT}${PAINTED}`,
    { ...SLOW, head },
  );
  const samples = await page.evaluate(async () => {
    board.paused = true;
    await board.ready.then(globalThis.painted).then(globalThis.painted);
    const longest = [];
    while (longest.length < 5) {
      await new Promise((done) => setTimeout(done, 100));
      let most = 0;
      const note = (entries) => {
        most = Math.max(most, ...entries.map(({ duration }) => duration));
      };
      const observer = new PerformanceObserver((list) => note(list.getEntries()));
      observer.observe({ type: "longtask" });
      await board.hint();
      await new Promise((done) => setTimeout(done));
      note(observer.takeRecords());
      observer.disconnect();
      longest.push(most);
    }
    return longest;
  });
  await page.close();
  return samples;
}

/** From cancelling a level 5 search to the worker being free. */
async function cancels(open) {
  const { page } = await open(
    `<sos-board game="5x5" seats="human computer:5"></sos-board>${SCRIPT}`,
    SLOW,
  );
  const samples = await page.evaluate(async (count) => {
    await board.ready;
    const stops = new BroadcastChannel("stops");
    const times = [];
    for (let run = 0; run < count; run++) {
      board.play("Sa1");
      await new Promise((done) => setTimeout(done, (run === 0 ? 300 : 100) + run));
      const stopped = new Promise((done, fail) => {
        stops.onmessage = ({ data }) => done(data);
        setTimeout(fail, 5000, new Error("The search had ended before it could be cancelled."));
      });
      const before = Date.now();
      board.undo();
      times.push((await stopped) - before);
    }
    return times;
  }, SAMPLES);
  await page.close();
  return samples;
}

/** A board on which a person is to move against the computer. */
async function versus(record) {
  const { mover } = (await createGame(record)).state;
  const seats = mover === 0 ? "human computer:1" : "computer:1 human";
  return `<sos-board seats="${seats}" game="${record}"></sos-board>${SCRIPT}`;
}

await withPhone(async (open, version) => {
  const empty = "[role=gridcell]:not(.full)";
  const rows = [
    ["start", "Script arrived to playable", () => start(open, "sos-board.js"), 300],
    ["start", "  baseline: an empty script", () => start(open, "empty.js")],
    [
      "tap",
      "Tap to letter, 26x26 half full",
      async () => taps(open, await versus(await filled(26, 13)), empty),
      50,
    ],
    [
      "tap",
      "  the same, with a press that takes no time",
      async () => taps(open, await versus(await filled(26, 13)), empty, 0),
    ],
    [
      "tap",
      "Tap to letter, 8x8 half full",
      async () => taps(open, await versus(await filled(8, 4)), empty),
    ],
    ["tap", "  baseline: a check box", () => taps(open, '<input type="checkbox">', "input")],
    [
      "draw",
      "Replay and draw a full 8x8 (64 cells)",
      async () => drawing(open, await filled(8, 8)),
    ],
    [
      "draw",
      "Replay and draw a full 26x26 (676 cells)",
      async () => drawing(open, await filled(26, 26)),
    ],
    ["think", "Longest task in a level 5 search, 26x26", () => stalls(open), 50],
    ["think", "  the same, with the worker refused", () => stalls(open, NO_WORKER), 50],
    ["cancel", "Cancel to search stopped", () => cancels(open), 100],
  ];
  const wanted = process.argv.slice(2);
  console.log(`${`Chromium ${version}, CPU slowed 4x, ms`.padEnd(50)} median  worst  limit`);
  for (const [group, name, measure, limit] of rows) {
    if (wanted.length === 0 || wanted.includes(group)) report(name, await measure(), limit);
  }
});

// `make bench-latency`: how late a level-5 move can be, and how soon a cancelled search stops.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { DRIVERS } from "../../../tests/web/browsers/drivers.js";
import { html, serve } from "../../../tests/web/support/server.js";
import { midgame } from "./midgame.js";

const RULES = ["8x8", "8x8 simple", "15x15 per-line", "26x26", "26x26 players=3"];
const RECORDS = ["5x5 Sa1", ...(await Promise.all(RULES.map(midgame)))];
const BUDGETS = [10, 100, 1000];

/** Each move is the first of a new process, so warming up is part of its time. */
async function lateness([program, ...args], record, ms) {
  const engine = spawn(program, args);
  const replies = createInterface(engine.stdout)[Symbol.asyncIterator]();
  engine.stdin.write(`position ${record}\nisready\n`);
  await replies.next();
  const start = performance.now();
  engine.stdin.end(`go movetime ${ms}\n`);
  await replies.next();
  return performance.now() - start - ms;
}

/** In the page. Orders are read in turn, so a trivial search ends after the cancelled one stops. */
async function timeCancels() {
  const { createGame } = await import(`${location.origin}/engine.js`);
  const [large, trivial] = await Promise.all(["6x5", "3x1 Sa1 Ob1"].map(createGame));
  const times = [];
  for (let round = 0; round < 10; round++) {
    const controller = new AbortController();
    large.solve({ ms: 60_000, signal: controller.signal }).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 300 + round));
    const start = performance.now();
    controller.abort();
    await trivial.bestMove({ level: 1 });
    times.push(performance.now() - start);
  }
  return times;
}

const worst = (times) => `${Math.max(...times).toFixed(0)} ms at worst of ${times.length}`;

for (const command of ["build/sos engine", "node scripts/engine.js"]) {
  const times = [];
  for (const record of RECORDS) {
    for (const ms of BUDGETS) times.push(await lateness(command.split(" "), record, ms));
  }
  console.log(`${command}: over its time by ${worst(times)}`);
}

for (const [name, start] of Object.entries(DRIVERS)) {
  const cleanUps = [];
  const scope = { after: (cleanUp) => cleanUps.push(cleanUp) };
  try {
    const browser = await start(scope);
    const site = await serve(scope, { root: "build/package", pages: { "/index.html": html("") } });
    await browser.open(site.url());
    console.log(`${name}: a cancel takes ${worst(await browser.evaluate(timeCancels))}`);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

// `make bench-deal`: how long a quick start takes in WebAssembly, and how often it is level.

import { createGame, deal } from "../../web/engine/index.js";
import { holdWorker } from "../../web/engine/jobs.js";

const SEEDS = 20;
const CHECK_MS = 1000;
/** A level deal is not expected beyond this side, so none is looked for. */
const LONGEST_CHECKED = 8;

const release = holdWorker();
for (const side of [5, 6, 7, 8, 10, 26]) {
  const times = [];
  const values = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    const start = performance.now();
    const record = await deal({ columns: side, rows: side }, { seed });
    times.push(performance.now() - start);
    const game = await createGame(record);
    if (side <= LONGEST_CHECKED) values.push((await game.solve({ ms: CHECK_MS }))?.value);
    game.dispose();
  }
  times.sort((a, b) => a - b);
  const [median, most] = [times[SEEDS / 2], times[SEEDS - 1]].map(Math.round);
  const level = values.length
    ? `${values.filter((value) => value === 0).length} level`
    : "unchecked";
  console.log(`${side}x${side}: median ${median} ms, at most ${most} ms; ${SEEDS} deals, ${level}`);
}
release();

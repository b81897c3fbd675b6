// `make soak-browser`: 500 games in one tab. It fails if memory grows after the first hundred.

import { withPhone } from "./probe.js";

const ROUNDS = 5;
const GAMES_A_ROUND = 100;
/** The heap also holds compiled code, which settles slowly. A leak of 1 KB a game exceeds this. */
const HEAP_SLACK_KB = 300;
/** Some 30 detached nodes come and go between counts. A leak of one node a game exceeds this. */
const NODE_SLACK = 60;

/** Runs in the page: a person who clicks and sometimes undoes, against the computer. */
async function playGames(count) {
  const rules = ["4x4", "5x5 per-line", "6x6 simple", "5x4 players=3", "9x1 word=OSO"];
  await board.ready;
  let moves = 0;
  for (let game = 0; game < count; game++) {
    board.seats = `human computer:${1 + (game % 2)} computer:3`;
    board.record = rules[game % rules.length];
    for (let click = 1; !board.state.over; click++) {
      const empty = board.shadowRoot.querySelectorAll("[role=gridcell]:not(.full)");
      board.letter = "SO"[click % 2];
      empty[(game * 7 + click * 5) % empty.length].click();
      while (board.thinking) {
        await new Promise((done) => board.addEventListener("sos-move", done, { once: true }));
      }
      if (click % 7 === 0) board.undo();
    }
    moves += board.cursor;
    await new Promise(requestAnimationFrame);
  }
  return moves;
}

const SKIP_PAUSES = `<script>{
  const later = setTimeout;
  setTimeout = (callback, ms) => later(callback, ms <= 400 ? 0 : ms);
}</script>`;

await withPhone(async (open) => {
  const { page, devtools } = await open(
    `${SKIP_PAUSES}<sos-board></sos-board><script src="sos-board.js"></script>`,
  );
  const rounds = {};
  for (let round = 1; round <= ROUNDS; round++) {
    const moves = await page.evaluate(playGames, GAMES_A_ROUND);
    await page.waitForFunction(() => board.shadowRoot.getAnimations().length === 0);
    await page.requestGC();
    const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
    const kilobytes = (scope) => scope.evaluate(() => globalThis.wasmBytes() / 1024);
    rounds[round * GAMES_A_ROUND] = {
      moves,
      heapKB: Math.round((await devtools.send("Runtime.getHeapUsage")).usedSize / 1024),
      nodes,
      listeners,
      pageWasmKB: await kilobytes(page),
      workerWasmKB: await kilobytes(page.workers()[0]),
    };
  }
  console.table(rounds);
  const [first, last] = [rounds[GAMES_A_ROUND], rounds[ROUNDS * GAMES_A_ROUND]];
  const slack = { moves: Infinity, heapKB: HEAP_SLACK_KB, nodes: NODE_SLACK };
  const grown = Object.keys(last).filter((name) => last[name] > first[name] + (slack[name] ?? 0));
  console.log(grown.length > 0 ? `Grew: ${grown.join(", ")}` : "Memory is flat.");
  process.exitCode = grown.length > 0 ? 1 : 0;
});

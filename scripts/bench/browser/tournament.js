// `make bench-tournament`: simulated players, all from one address, play rounds through the server of
// `make run`. The organiser is a real page, with its CPU slowed four times. PLAYERS is 40 by default,
// ROUNDS 4, and THINK_MS, the mean time that a player takes for a move, 3000.

import assert from "node:assert/strict";
import { button, launchChromium } from "../../../tests/web/support/browser.js";
import { folderOf, launch } from "../../../tests/web/support/process.js";
import * as pupils from "../../../tests/web/tournament/pupils.js";
import { isPlaying } from "../../../web/page/tournament/model/organiser.js";

const PLAYERS = Number(process.env.PLAYERS ?? 40);
const ROUNDS = Number(process.env.ROUNDS ?? 4);
const THINK_MS = Number(process.env.THINK_MS ?? 3000);
const SLOWDOWN = 4;
const TARGET_MS = 500;

/** In the page: notes each board's number of letters, with the end of the frame that first shows it. */
function watch() {
  const seen = new Set();
  const shown = [];
  const look = () => {
    const round = document.querySelector(".hall h2").textContent;
    for (const tile of document.querySelectorAll(".boards button")) {
      const game = `${round} ${tile.querySelector(".who").textContent}`;
      const letters = tile.querySelector(".letters").childElementCount;
      if (seen.has(game + letters)) continue;
      seen.add(game + letters);
      // The hall draws within a frame, so the next task comes after it is painted.
      setTimeout(() => shown.push({ game, letters, at: Date.now() }));
    }
  };
  const stage = document.querySelector(".stage");
  new MutationObserver(look).observe(stage, { childList: true, subtree: true });
  Object.assign(window, { shown });
}

const cleanUps = [];
const run = { after: (cleanUp) => cleanUps.push(cleanUp) };

async function openHall() {
  const server = await launch(run, [process.execPath, "scripts/serve/index.js", "build/site"], {
    env: { PORT: "0", DATA: folderOf(run) },
    ready: /http:\/\/[\w.]+:\d+/,
  });
  const browser = await launchChromium(["--disable-gpu"]);
  run.after(() => browser.close());
  const viewport = { width: 1920, height: 1080 };
  const page = await browser.newPage({ viewport, locale: "en", serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  const [origin] = server.match;
  await page.goto(origin);
  await button(page, "Play a friend").click();
  await page.getByRole("radio", { name: "Tournament" }).check();
  await button(page, "Start").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const path = await page.locator("html").getAttribute("data-broker");
  const url = new URL(path, origin).href.replace("http", "ws");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(watch);
  console.log(`Chromium ${browser.version()}, with its CPU slowed ${SLOWDOWN} times`);
  return { page, link, broker: { url, clientOptions: { wsOptions: { origin } } } };
}

/** @returns the number of games, each of which must count just as its players saw it end */
async function playRounds(page, lines) {
  let games = 0;
  for (let number = 1; number <= ROUNDS; number++) {
    await button(page, "Start round").click();
    const isDone = (it) => it.rounds.length === number && !isPlaying(it);
    await Promise.all(lines.map((line) => pupils.until(line, isDone)));
    for (const line of lines.filter(pupils.ownMatch)) {
      const { tournament } = line;
      const played = pupils.ownMatch(line);
      await pupils.until(line, () => played.game.state.over);
      const counted = tournament.decided(tournament.running, played.pair);
      assert.equal(counted.game.state.record, played.game.state.record);
      games += 1 / 2;
    }
  }
  return games;
}

async function measure() {
  const { page, link, broker } = await openHall();
  const random = pupils.seeded(1);
  const moves = [];
  const lines = [];
  for (const name of pupils.NAMES.slice(0, PLAYERS)) {
    const line = await pupils.pupil(run, broker, link, name);
    const onMove = ({ round, pair, game }) => {
      const letters = game.state.board.join("").match(/[SO]/g).length + 1;
      const first = line.tournament.nameOf(pair[0]);
      moves.push({ game: `Round ${round} ${first}`, letters, at: Date.now() });
    };
    pupils.playOn(line, random, () => THINK_MS * (0.5 + random()), onMove);
    lines.push(line);
  }
  await page.getByText(`${PLAYERS} players have joined.`, { exact: true }).waitFor();
  const games = await playRounds(page, lines);
  assert.equal(games, Math.floor(PLAYERS / 2) * ROUNDS);

  await page.getByText("All games are decided.").waitFor();
  await button(page, "End tournament").click();
  await page.getByText("Final results").waitFor();
  const shown = await page.evaluate(() => window.shown);
  const table = await page
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((it) => it.textContent).join(" ")));
  for (const { tournament } of lines) assert.deepEqual(pupils.tableOf(tournament), table);
  console.log(`${games} games, none lost; the same standings on all ${PLAYERS + 1} devices`);

  const delayOf = ({ game, letters, at }) =>
    shown.find((it) => it.game === game && it.letters >= letters).at - at;
  const delays = moves.map(delayOf).sort((a, b) => a - b);
  const [median, most, worst] = [0.5, 0.95, 1].map(
    (at) => delays[Math.ceil(at * delays.length) - 1],
  );
  console.log(
    `${delays.length} moves, ms until shown: median ${median}, 95% ${most}, worst ${worst}`,
  );
  if (most > TARGET_MS) process.exitCode = 1;
}

try {
  await measure();
} finally {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
}

// `make bench-server`: the server under many live games on loopback, first alone, as the baseline,
// and then beside a greedy client. Usage: node scripts/bench/server/index.js [GAMES] [SECONDS]

import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { newRoom, openDevice } from "./device.js";

const [GAMES = 2000, SECONDS = 90] = process.argv.slice(2).map(Number);
const GAMES_AT_AN_ADDRESS = 20;
const MOVE_MS = 2000;
const MOVES_BETWEEN_FETCHES = 7;
const MOVE = randomBytes(1000);
const BEAT = randomBytes(250);
/** A move that takes longer than this after the last was sent counts as lost. */
const LATEST_MS = 3000;
const MEMORY_SAMPLES = 6;
/** Memory counts as flat if it grows by less than this over the second half of the run. */
const FLAT = 1.1;

/** @type {number[]} The milliseconds that each move took to reach the other device. */
let delays = [];

/**
 * Two devices in one room, which send what pages do: moves, beats, and a subscription again now
 * and then. The function that it returns plays.
 * @param {URL} site
 * @param {number} number
 */
async function openGame(site, number) {
  const room = newRoom();
  const school = Math.floor(number / GAMES_AT_AN_ADDRESS);
  const openSeat = async (/** @type {number} */ seat) => {
    const address = `127.1.${school >> 7}.${(school & 127) + 1}`;
    const device = await openDevice(site, address, ({ topic, payload, retain }) => {
      if (retain || topic !== `${room}/game/${1 - seat}`) return;
      delays.push(performance.now() - Buffer.from(payload).readDoubleBE());
    });
    for (const kind of ["game", "here"]) device.subscribe(`${room}/${kind}/+`);
    return device;
  };
  const devices = await Promise.all([0, 1].map(openSeat));
  return async (/** @type {number} */ moves) => {
    const start = performance.now() + (1 + Math.random()) * MOVE_MS;
    for (let move = 0; move < moves; move++) {
      await pause(Math.max(0, start + move * MOVE_MS - performance.now()));
      MOVE.writeDoubleBE(performance.now());
      devices[move % 2].publish(`${room}/game/${move % 2}`, MOVE, true);
      devices.forEach((device, seat) => {
        device.publish(`${room}/here/${seat}`, BEAT, false);
        if ((number + move) % MOVES_BETWEEN_FETCHES === 0) device.subscribe(`${room}/game/+`);
      });
    }
  };
}

/** @type {(name: string, games: ((moves: number) => Promise<void>)[], seconds: number) => Promise<void>} */
async function measure(name, games, seconds) {
  const moves = Math.ceil((seconds * 1000) / MOVE_MS);
  delays = [];
  await Promise.all(games.map((play) => play(moves)));
  await pause(LATEST_MS);

  delays.sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => delays[Math.floor(share * delays.length)]?.toFixed(1);
  const lost = games.length * moves - delays.length;
  console.log(
    `${games.length} games ${name}: ${games.length * moves} moves, ${lost} lost; ` +
      `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, 99th ${at(0.99)} ms`,
  );
  if (lost) process.exitCode = 1;
}

/** @param {number | undefined} pid */
async function watchMemory(pid) {
  const megabytes = [];
  while (megabytes.length < MEMORY_SAMPLES) {
    await pause((SECONDS * 1000) / MEMORY_SAMPLES);
    megabytes.push(Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) / 1024));
  }
  const isFlat = megabytes[MEMORY_SAMPLES - 1] < FLAT * megabytes[MEMORY_SAMPLES / 2 - 1];
  console.log(`The server's memory: ${megabytes.join(", ")} MB, ${isFlat ? "flat" : "GROWING"}`);
  if (!isFlat) process.exitCode = 1;
}

const data = mkdtempSync(join(tmpdir(), "sos-bench-"));
const server = spawn(process.execPath, ["scripts/serve/index.js", "build/site"], {
  env: { PORT: "0", DATA: data },
  stdio: ["ignore", "pipe", "inherit"],
});
let greedy;
try {
  const site = new URL(`${await once(server.stdout, "data")}`.match(/http:\S+/)?.[0] ?? "");
  const games = [];
  while (games.length < GAMES) games.push(await openGame(site, games.length));
  await measure("alone", games, SECONDS / 3);
  greedy = spawn(process.execPath, ["scripts/bench/server/greedy.js", site.href], {
    stdio: "inherit",
  });
  await Promise.all([measure("beside a greedy client", games, SECONDS), watchMemory(server.pid)]);
} finally {
  greedy?.kill();
  server.kill();
  await once(server, "close");
  rmSync(data, { recursive: true });
}

// `make bench-broker`: the server of `make run` under many live games, on loopback. Beside it runs
// one game alone, as the baseline. Usage: node scripts/bench/broker.js [GAMES] [SECONDS]

import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { connectAsync } from "mqtt";

const [GAMES = 500, SECONDS = 60] = process.argv.slice(2).map(Number);
const MOVE_MS = 2000;
const MESSAGE_BYTES = 1000;
const MEMORY_SAMPLES = 6;
/** Memory counts as flat if it grows by less than this over the second half of the run. */
const FLAT = 1.1;

/**
 * Two devices in one room. The function that it returns plays, and counts the moves.
 * @param {URL} site
 * @param {number[]} delays gets the milliseconds that each move took to reach the other device
 */
async function openGame(site, delays) {
  const room = `sos/${randomBytes(16).toString("hex")}`;
  const options = { wsOptions: { origin: site.origin }, keepalive: 20, reconnectPeriod: 0 };
  const devices = await Promise.all(
    [0, 1].map(async (seat) => {
      const device = await connectAsync(`ws://${site.host}/mqtt`, options);
      await device.subscribeAsync(`${room}/+/+`, { qos: 1 });
      return device.on("message", (topic, message) => {
        if (!topic.endsWith(`/${seat}`)) delays.push(performance.now() - message.readDoubleBE());
      });
    }),
  );
  return async (/** @type {number} */ moves, /** @type {number} */ moveMs) => {
    await pause(Math.random() * moveMs);
    for (let move = 0; move < moves; move++) {
      const message = randomBytes(MESSAGE_BYTES);
      message.writeDoubleBE(performance.now());
      devices[move % 2].publish(`${room}/game/${move % 2}`, message, { qos: 1, retain: true });
      await pause(moveMs);
    }
    for (const device of devices) device.end(true);
  };
}

/**
 * @param {URL} site
 * @param {{ games: number, moves: number, moveMs: number, onStart?: () => void }} load
 */
async function measure(site, { games, moves, moveMs, onStart }) {
  /** @type {number[]} */
  const delays = [];
  const players = [];
  while (players.length < games) players.push(await openGame(site, delays));
  onStart?.();
  await Promise.all(players.map((play) => play(moves, moveMs)));

  delays.sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => delays[Math.floor(share * delays.length)]?.toFixed(1);
  const lost = games * moves - delays.length;
  console.log(
    `${games} at once: ${games * moves} moves, ${lost} lost; ` +
      `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`,
  );
  if (lost) process.exitCode = 1;
}

const server = spawn(process.execPath, ["scripts/serve/index.js", "build/site", "0"]);
try {
  const site = new URL(`${await once(server.stdout, "data")}`.match(/http:\S+/)?.[0] ?? "");
  /** @type {number[]} */
  const megabytes = [];
  const sampleMemory = async () => {
    while (megabytes.length < MEMORY_SAMPLES) {
      await pause((SECONDS * 1000) / MEMORY_SAMPLES);
      const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", String(server.pid)]);
      megabytes.push(Math.round(Number(kilobytes) / 1024));
    }
  };
  await measure(site, { games: 1, moves: 40, moveMs: 100 });
  const moves = Math.ceil((SECONDS * 1000) / MOVE_MS);
  await measure(site, { games: GAMES, moves, moveMs: MOVE_MS, onStart: sampleMemory });

  const isFlat = megabytes[MEMORY_SAMPLES - 1] < FLAT * megabytes[MEMORY_SAMPLES / 2 - 1];
  console.log(`The server's memory: ${megabytes.join(", ")} MB, ${isFlat ? "flat" : "GROWING"}`);
  if (!isFlat) process.exitCode = 1;
} finally {
  server.kill();
}

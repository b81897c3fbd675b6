// One address that takes all it can of the benchmark's server: connections, storage, traffic and
// downloads. It comes back whenever it is cut off. Usage: node greedy.js SITE

import { get } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { newRoom, openDevice } from "./device.js";

const ADDRESS = "127.0.0.2";
const CONNECTIONS = 400;
const DOWNLOADS = 20;
const TURN_MS = 50;
const RETRY_MS = 500;

const site = new URL(process.argv[2]);
const crowded = newRoom();
const LARGE = Buffer.alloc(30_000);
const SMALL = Buffer.alloc(10);

/** @type {((device: Awaited<ReturnType<typeof openDevice>>) => void)[]} */
const HABITS = [
  (device) => device.publish(`${newRoom()}/game/0`, LARGE, true),
  (device) => device.publish(`${newRoom()}/game/0`, SMALL, true),
  (device) => device.publish(`${crowded}/game/${Math.floor(Math.random() * 60)}`, LARGE, true),
  (device) => device.publish(`${crowded}/game/all`, SMALL, false),
  (device) => device.subscribe(`${crowded}/game/+`),
  (device) => device.socket.pause(),
];

/** @param {typeof HABITS[0]} habit */
async function pester(habit) {
  for (;;) {
    await pause(Math.random() * 2 * RETRY_MS);
    const device = await openDevice(site, ADDRESS).catch(() => undefined);
    device?.subscribe(`${crowded}/game/all`);
    while (device && device.socket.readyState === device.socket.OPEN) {
      habit(device);
      await pause(TURN_MS);
    }
  }
}

function download() {
  const again = () => setTimeout(download, TURN_MS);
  get(new URL("sos-board.js", site), { localAddress: ADDRESS }, (response) =>
    response.resume().on("close", again),
  ).on("error", again);
}

for (let count = 0; count < CONNECTIONS; count++) pester(HABITS[count % HABITS.length]);
for (let count = 0; count < DOWNLOADS; count++) download();

// `make bench-live`: the time from a key on one device to the frame that shows its move on another.
// The two are profiles of one Chromium, so they share a clock, and the broker is that of `make run`.
// Both also follow OTHER_GAMES more live games, 20 by default.

import { serveLive } from "../../../tests/web/support/brokers.js";
import { launchChromium, PHONE } from "../../../tests/web/support/browser.js";

const SIDE = 10;
const GAMES = 2;
const OTHER_GAMES = Number(process.env.OTHER_GAMES ?? 20);
const TARGET_MS = 150;

/** In the page: notes the time of each key, and that of the end of the frame after each move. */
function watch() {
  const times = { pressed: [], shown: [] };
  addEventListener(
    "keydown",
    (event) => times.pressed.push(performance.timeOrigin + event.timeStamp),
    true,
  );
  addEventListener("sos-move", () =>
    requestAnimationFrame(() =>
      setTimeout(() => times.shown.push(performance.timeOrigin + performance.now())),
    ),
  );
  Object.assign(window, { times });
}

/** @type {(() => unknown)[]} */
const cleanUps = [];
const site = await serveLive({ after: (cleanUp) => cleanUps.push(cleanUp) }, "Aedes");
const browser = await launchChromium();

async function open(url) {
  const page = await browser.newPage({ ...PHONE, locale: "en", serviceWorkers: "block" });
  await page.addInitScript(watch);
  await page.goto(url);
  return page;
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const host = await open(site.url(`#${SIDE}x${SIDE}`));
const guest = await open(site.url());

async function startGame() {
  await press(host, "Play a friend");
  for (const name of ["Live", "Empty board"]) await host.getByRole("radio", { name }).check();
  await press(host, "Start");
  await guest.goto(await host.getByRole("textbox", { name: "Link" }).inputValue());
  await press(guest.getByRole("dialog"), "Join");
  for (const page of [host, guest]) await page.getByText("is here").waitFor();
}

for (let game = 0; game <= OTHER_GAMES; game++) await startGame();
await host.waitForFunction((count) => document.title.startsWith(`(${count})`), OTHER_GAMES + 1);

const delays = { own: [], other: [] };
for (let game = 0; game < GAMES; game++) {
  if (game > 0) await press(host, "Rematch");
  // A board of nothing but S has no lines, so the turns alternate.
  for (let move = 0; move < SIDE * SIDE; move++) {
    const [mover, other] = (game + move) % 2 ? [guest, host] : [host, guest];
    const cell = `${"abcdefghij"[move % SIDE]}${Math.floor(move / SIDE) + 1}`;
    await mover.getByRole("gridcell", { name: `${cell}, empty` }).press("S");
    const shown = (page) =>
      page
        .waitForFunction((at) => window.times.shown[at], delays.other.length, { polling: 50 })
        .then((time) => time.jsonValue());
    const [own, there] = [await shown(mover), await shown(other)];
    const pressed = await mover.evaluate(() => window.times.pressed.at(-1));
    delays.own.push(own - pressed);
    delays.other.push(there - pressed);
  }
}

const percentile = (times, share) =>
  [...times].sort((a, b) => a - b)[Math.ceil(share * times.length) - 1];
console.log(`Chromium ${browser.version()}, ${OTHER_GAMES} other games open`);
console.log(`${delays.other.length} moves, ms: median, 95%, worst`);
for (const [name, times] of Object.entries(delays)) {
  const figures = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(0).padStart(8));
  console.log(`${name} device`.padEnd(16) + figures.join(""));
}
if (percentile(delays.other, 0.95) > TARGET_MS) process.exitCode = 1;
await browser.close();
for (const cleanUp of cleanUps) await cleanUp();

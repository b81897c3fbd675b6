// Drives the page as a player does: by the names of what is on the screen.

import { button, nextFrames } from "../support/browser.js";
import { openContext, serve } from "../support/index.js";

export { button, nextFrames };

export const person = (name, colour, wins = 0) => ({ name, level: 0, colour, wins });

/** An entry of format 1, for localStorage, that holds a game between Ana and Ben. */
export function savedGame(id, record, rest = {}) {
  const seats = [person("Ana", 0), person("Ben", 1)];
  const game = { id, record, seats, draws: 0, takeBacks: true, linkAt: null, stage: "playing" };
  return { [`sos:game:${id}`]: JSON.stringify({ format: 1, ...game, updated: 1, ...rest }) };
}

export const ready = (page) => page.waitForSelector("body[data-state=ready]");

export async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await ready(page);
  return page;
}

/**
 * Opens the page in a fresh profile. `storage` is what localStorage holds beforehand, and `init`
 * is a function, or several, to run before the page's scripts. Other options go to `openContext`.
 */
export async function visit(
  t,
  { hash = "", storage = {}, init = [], site, allowErrors = [], ...options } = {},
) {
  site ??= await serve(t);
  // Old games would give way to Today, so the visit is not that day's first unless `storage` says so.
  const choice = { "sos:last:choice": JSON.stringify({ format: 1, time: Date.now() }) };
  const entries = Object.keys(storage).length > 0 ? { ...choice, ...storage } : {};
  const localStorage = Object.entries(entries).map(([name, value]) => ({ name, value }));
  const context = await openContext(t, {
    reducedMotion: "reduce",
    serviceWorkers: "block",
    // The browser fetches the tab's icon in its own time, which can be after a test has closed the
    // server. A live game dials again then too.
    allowErrors: [/net::ERR_.*icon/, /WebSocket connection to/, ...allowErrors],
    permissions: ["clipboard-read", "clipboard-write"],
    ...(localStorage.length && {
      storageState: { origins: [{ origin: site.origin, localStorage }] },
    }),
    ...options,
  });

  for (const script of [init].flat()) await context.addInitScript(script);
  return openTab(context, site.url(hash));
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).last().click();
}

/** Presses buttons by the keys of their messages, which are the same in every language. */
export async function choose(page, ...keys) {
  for (const key of keys) {
    await page
      .locator(`button[data-label="${key}"], button:has([data-text="${key}"])`)
      .last()
      .click();
  }
}

/** Opens what a dialog has folded away. */
export const unfold = (page) => page.locator("dialog details:not([open]) > summary").click();

/** Two taps on one spot, as a hurried finger makes them, however slow the machine is. */
export async function doubleTap(locator) {
  await locator.tap({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  const input = await locator.page().context().newCDPSession(locator.page());
  const start = Date.now();
  for (const ms of [0, 140]) {
    const timestamp = (start + ms) / 1000;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await nextFrames(locator.page());
  }
}

/** Writes moves such as "Sa1 Ob2" by keyboard. */
export async function play(page, moves) {
  for (const move of moves.split(" ")) {
    await page.getByRole("gridcell", { name: `${move.slice(1)}, empty` }).press(move[0]);
  }
}

/** Reads a property of the board. */
export const boardHas = (page, name) =>
  page.locator("sos-board").evaluate((board, key) => board[key], name);

/** Waits until a property of the board has a value, and says what it had if it never does. */
export async function expectBoard(page, name, value) {
  const matches = ([key, json]) =>
    JSON.stringify(document.querySelector("sos-board")?.[key]) === json;
  try {
    await page.waitForFunction(matches, [name, JSON.stringify(value)]);
  } catch (cause) {
    const found = JSON.stringify(await boardHas(page, name));
    throw new Error(`The board's ${name} is ${found}, not ${JSON.stringify(value)}.`, { cause });
  }
}

export const expectRecord = (page, record) => expectBoard(page, "record", record);

export const dialogClosed = (page) => page.waitForSelector("dialog", { state: "detached" });

export async function startNewGame(page) {
  await press(page, "New game");
  await confirm(page, "Start");
}

/** Presses the button that ends the open dialog. */
export async function confirm(page, name) {
  await button(page.getByRole("dialog"), name).click();
  await dialogClosed(page);
}

/**
 * In the page: the database refuses to write, as on a full disk, until `sessionStorage.hasRoom` is
 * set. As an `init` script it lasts through reloads.
 */
export function fillDatabase() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...row) {
    if (sessionStorage.hasRoom) return put.apply(this, row);
    throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
  };
}

export const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

/** In the page: the rows of the database. */
export function readRows() {
  return new Promise((resolve) => {
    indexedDB.open("sos").onsuccess = ({ target: { result: database } }) => {
      const request = database.transaction("rows").objectStore("rows").getAll();
      request.onsuccess = () => resolve(request.result);
      database.close();
    };
  });
}

/** The values of one kind by id, once all that the page has changed is in the database. */
export async function stored(page, kind) {
  await page.waitForFunction(() => !Object.keys(localStorage).join().includes("sos-journal:"));
  const rows = (await page.evaluate(readRows)).filter((row) => row.kind === kind);
  return Object.fromEntries(rows.map(({ id, value }) => [id, value]));
}

/** The records of the games that Recent games lists for this device, in alphabetical order. */
export async function savedRecords(page) {
  const [{ loadEngine }, { listed }] = await Promise.all([
    import("../../../web/engine/engine.js"),
    import("../../../web/page/store/kinds/game.js"),
  ]);
  const engine = await loadEngine();
  return Object.values(await stored(page, "game"))
    .flatMap((versions) => listed(engine, versions))
    .map(({ game }) => game.record)
    .sort();
}

/** Follows a link within the page, and waits until the page has heard of it. */
export const setHash = (page, hash) =>
  page.evaluate(async (text) => {
    location.hash = text;
    await new Promise((heard) => addEventListener("hashchange", heard, { once: true }));
  }, hash);

/** The clipboard, once the page has said that it copied something. */
export async function copied(page) {
  await page.getByText(/copied\./i).waitFor();
  return page.evaluate(() => {
    // Left there, it would answer for the next copy too.
    document.querySelector(".notice.news")?.remove();
    return navigator.clipboard.readText();
  });
}

export const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();

/** How the series stands, which at the end of a game is on its card. */
export async function tallyOf(page) {
  const tally = page.locator((await boardHas(page, "state")).over ? "#result .series" : "#tally");
  return (await tally.textContent()).trim();
}

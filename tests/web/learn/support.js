// Drives the learning screens as a user would.

import { openPage, serve } from "../support/index.js";

/** A 4x4 game that the second player throws away on move 4, by offering a line. */
export const THROWN = "4x4 simple once Oa1 Od4 Sa4 Ob3 Sc2";

export const whenReady = (page) => page.waitForSelector("body[data-state=ready]");

export async function visit(t, hash = "", options = {}) {
  const site = await serve(t);
  const page = await openPage(t, site.url(hash && `#${hash.replaceAll(" ", ",")}`), options);
  await whenReady(page);
  return { page, site };
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function choose(page, entry) {
  await press(page, "Menu");
  await page.locator("dialog").getByRole("button", { name: entry }).click();
}

/** Opens a record as a game between two people here, and not one by link. */
export async function openRecord(page, record) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, record);
  await page.waitForFunction((text) => document.querySelector("sos-board").record === text, record);
}

export const cell = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });

export async function write(page, move) {
  await page.locator("[part~=letter]", { hasText: move[0] }).click();
  await cell(page, move.slice(1)).click();
}

export const ofBoard = (page, property) =>
  page.evaluate((name) => document.querySelector("sos-board")[name], property);

export const says = (page, words) => page.locator(".learn .message", { hasText: words }).waitFor();

/** Waits for an exercise to come to rest, and returns its phase. */
export const phaseOf = (page) =>
  page
    .locator(".exercise:is([data-phase=playing], [data-phase=solved], [data-phase=failed])")
    .getAttribute("data-phase");

/** Plays the best moves in an exercise until it ends. */
export async function solve(page) {
  while ((await phaseOf(page)) === "playing") {
    const { move } = await page.evaluate(() =>
      document.querySelector("sos-board").hint({ ms: Infinity }),
    );
    await write(page, move);
  }
  return phaseOf(page);
}

/** For `init`: the other side of an exercise answers without its pause. */
export function hurry() {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (run, ms, ...rest) => setTimeout(run, ms === 500 ? 0 : ms, ...rest);
}

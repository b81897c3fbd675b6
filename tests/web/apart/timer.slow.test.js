// The timer of a live game. It runs on the real clock, since it depends on a real connection.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { boardHas, expectRecord, openTab, reload } from "../page/support.js";
import { serveLive } from "../support/brokers.js";
import { meetLive, RULES, sees, takeTurns, withOption } from "./friends.js";

const SECONDS = 10;
const LONGER_MS = (SECONDS + 1) * 1000;
const PLAYED = `${RULES} Sa1 Sa2`;

const isPaused = (page) => page.locator("#timer.waiting").waitFor();
const isRunning = (page) => page.locator("#timer:not(.waiting)").waitFor();
const shows = (page, count) =>
  page.getByRole("timer", { name: `${count} seconds left`, exact: true }).waitFor();

async function meetTimed(t) {
  const site = await serveLive(t, "Aedes");
  return { site, ...(await meetLive(t, site, { setUp: withOption(`${SECONDS} s`) })) };
}

test("it starts once both have moved, and waits through reloads while the friend is away", async (t) => {
  const { site, ana, ben } = await meetTimed(t);
  await sleep(1500);
  for (const page of [ana, ben]) await shows(page, SECONDS);
  await takeTurns([ana, ben], ["Sa1", "Sa2"]);
  await ana.getByRole("timer", { name: /^[2-8] seconds/ }).waitFor();
  await ben.close();
  await sees(ana, "Ben is away.");
  await isPaused(ana);
  const left = await ana.getByRole("timer").innerText();
  for (let count = 0; count < 3; count++) {
    await reload(ana);
    await sees(ana, "Ben is away.");
    await shows(ana, left);
  }
  await ana.close();

  const benAgain = await openTab(ben.context(), site.url());
  await shows(benAgain, left);
  await expectRecord(benAgain, PLAYED);
  const anaAgain = await openTab(ana.context(), site.url());
  await sees(anaAgain, "Time ran out");
  await benAgain.waitForFunction(() => document.querySelector("sos-board").history.length > 2);
});

test("a mover whose page stands still for longer than the timer loses no move", async (t) => {
  const { ana, ben } = await meetTimed(t);
  await takeTurns([ana, ben], ["Sa1", "Sa2"]);
  await isRunning(ben);
  // Unlike a page that the browser freezes, this one is given no event beforehand.
  const tools = await ana.context().newCDPSession(ana);
  await tools.send("Debugger.enable");
  await tools.send("Debugger.pause");
  await sleep(LONGER_MS);
  await isPaused(ben);
  assert.notEqual(await ben.getByRole("timer").innerText(), "0");
  await tools.send("Debugger.disable");
  await isRunning(ana);
  assert.equal(await boardHas(ana, "record"), PLAYED);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, play, press, reload, savedGame, visit } from "./support.js";

/** Stands in for WebKit's rule: sound is locked until it is resumed during a tap or a key. */
function recordFeedback() {
  Object.assign(window, { notes: [], pulses: [], locked: true });
  navigator.vibrate = (pattern) => window.pulses.push(pattern);
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.notes.push(this.frequency.value);
    start.call(this, when);
  };
  let inGesture = false;
  addEventListener(
    "click",
    () => {
      inGesture = true;
      setTimeout(() => {
        inGesture = false;
      });
    },
    true,
  );
  const waiting = [];
  window.AudioContext = class extends AudioContext {
    get state() {
      return window.locked ? "suspended" : "running";
    }
    resume() {
      const resumed = new Promise((resolve) => waiting.push(resolve));
      if (inGesture) window.locked = false;
      if (!window.locked) for (const resolve of waiting.splice(0)) resolve();
      return resumed;
    }
  };
}

const take = (page, list) => page.evaluate((list) => window[list].splice(0), list);
const sync = (page, more) =>
  page.$eval("#board", (board, more) => board.sync(`${board.record} ${more}`), more);

async function visitWithSound(t, record) {
  const page = await visit(t, { init: recordFeedback, storage: savedGame("a", record) });
  await press(page, "Menu", "Settings");
  await page.getByRole("dialog").getByLabel("Sounds").check();
  await confirm(page, "Close");
  assert.notDeepEqual(await take(page, "notes"), []);
  return page;
}

test("sound is off at first, and points vibrate until that is turned off", async (t) => {
  const storage = savedGame("a", "9x1 general once Sa1 Sc1 Se1 Sg1");
  const page = await visit(t, { init: recordFeedback, storage, hasTouch: true });
  for (const move of ["Ob1", "Od1", "Oi1"]) await play(page, move);
  assert.deepEqual([await take(page, "notes"), await take(page, "pulses")], [[], [[15], [20]]]);
  await press(page, "Menu", "Settings");
  await page.getByLabel("Vibration").uncheck();
  await confirm(page, "Close");
  await play(page, "Of1");
  assert.deepEqual(await take(page, "pulses"), []);
});

test("a letter, a point, a win, a draw and a loss all sound different", async (t) => {
  const page = await visitWithSound(t, "5x1 general once");
  const heard = new Set();
  for (const [record, more] of [
    ["4x1", "Sa1"],
    ["4x1 Sa1 Ob1", "Sc1"],
    ["4x1 Sa1 Ob1 Sc1", "Sd1"],
    ["4x1 Sa1 Sb1 Sc1", "Sd1"],
    ["4x1 Sa1", "resigned=1"],
  ]) {
    await page.$eval("#board", (board, record) => board.load(record), record);
    await page.$eval(
      "#board",
      (board, more) => {
        board.seats = "human remote";
        board.sync(`${board.record} ${more}`);
      },
      more,
    );
    heard.add(`${await take(page, "notes")}`);
  }
  assert.deepEqual([heard.size, heard.has("")], [5, false]);
});

test("a tap unlocks sound for later moves, and nothing queues while it is locked", async (t) => {
  const page = await visitWithSound(t, "9x1 general once");
  await reload(page);
  await sync(page, "Sa1");
  await page.locator("#board [part=status]").click();
  assert.deepEqual(await take(page, "notes"), []);
  await sync(page, "Sb1");
  assert.equal((await take(page, "notes")).length, 1);

  await page.evaluate(() => {
    window.locked = true;
  });
  await sync(page, "Sc1");
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
  });
  await page.locator("#board [part=status]").click();
  assert.deepEqual(
    [await page.evaluate(() => window.locked), await take(page, "notes")],
    [false, []],
  );
});

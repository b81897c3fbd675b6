// A series between two browser profiles, by link and live.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, expectRecord, play, press, reload, visit } from "../page/support.js";
import { serveLive } from "../support/brokers.js";
import { serve } from "../support/index.js";
import {
  assertCannotMove,
  device,
  friend,
  meetLive,
  openLink,
  playAFriend,
  playSeries,
  RULES,
  sees,
  sendLink,
  takeTurns,
} from "./friends.js";

test("a game by link: each device has one seat, and old links change nothing", async (t) => {
  const site = await serve(t);
  const ana = await device(t, site);
  await playAFriend(ana, "By link", "Ana");
  await play(ana, "Sa1");
  await assertCannotMove(ana, "Sb1");
  const first = await sendLink(ana);
  const copied = await ana.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, `Shall we play SOS, the pencil-and-paper game? Join me here:\n${first}`);
  await reload(ana);
  await sees(ana, "It is your friend’s turn.");
  await button(ana, "Send again").waitFor();
  const ben = await friend(t, site, first, "<b>Ben</b>");
  for (const name of ["Hint", "Undo"]) assert.equal(await button(ben, name).count(), 0);
  await takeTurns([ben, ana], ["Sa2"], async () => openLink(ana, await sendLink(ben)));
  await sees(ana, "<b>Ben</b>");

  await openLink(ben, first);
  await sees(ben, "That link has nothing new");
  await sees(ben, "Waiting for Ana");
  await openLink(ana, first);
  await sees(ana, "That link has nothing new");
  for (const page of [ana, ben]) await expectRecord(page, `${RULES} Sa1 Sa2`);
});

test("two live games with a rematch end with one tally", async (t) => {
  const { ana, ben } = await meetLive(t, await serveLive(t, "Aedes"));
  await assertCannotMove(ben, "Sa1");
  assert.match(await ana.title(), /^\(1\) Your turn · SOS/);
  assert.match(await ben.title(), /^SOS/);
  await playSeries(ana, ben);
  await sees(ana, "Move sent.");
  await ben.close();
  await sees(ana, "Ben is away.");
});

test("a game against the computer opens no socket, and fetches nothing of this", async (t) => {
  const site = await serveLive(t, "Aedes");
  const sockets = [];
  site.server.on("upgrade", (request) => sockets.push(request.url));
  const page = await visit(t, { site });
  const libraries = async () => {
    const scripts = site.requests.filter((path) => path.endsWith(".js"));
    const texts = await Promise.all(
      scripts.map(async (path) => (await fetch(site.url(path))).text()),
    );
    return ["expand 32-byte k", "connack"].filter((mark) => texts.join().includes(mark));
  };
  await play(page, "Sa1");
  await page.waitForFunction(() => document.querySelector("sos-board").history.length > 1);
  assert.deepEqual([await libraries(), sockets], [[], []]);

  await playAFriend(page, "Live", "Ana");
  await press(page, "Close");
  await sees(page, "1 seat is still free.");
  assert.deepEqual([await libraries(), sockets], [["expand 32-byte k", "connack"], ["/mqtt"]]);
});

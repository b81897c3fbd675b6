// Live games through real brokers, and all that can interrupt them.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardHas,
  button,
  dialogClosed,
  expectRecord,
  openTab,
  play,
  press,
  ready,
  reload,
  setHash,
} from "../page/support.js";
import { BROKERS, serveLive } from "../support/brokers.js";
import { launchChromium } from "../support/browser.js";
import {
  assertCannotMove,
  closeDialog,
  device,
  linkBehind,
  linkField,
  meetLive,
  openLink,
  playAFriend,
  playSeries,
  RULES,
  sees,
  sendLink,
  takeTurns,
} from "./friends.js";

const options = { allowErrors: [/WebSocket/] };

for (const name of BROKERS) {
  test(`${name}: two games with a rematch, of which the broker can read nothing`, async (t) => {
    const site = await serveLive(t, name);
    const { ana, ben } = await meetLive(t, site);
    const frames = [];
    ana.on("websocket", (socket) => socket.on("framesent", ({ payload }) => frames.push(payload)));
    await reload(ana);
    await playSeries(ana, ben);
    const traffic = Buffer.concat(frames).toString("latin1");
    assert.match(traffic, /sos\/[\da-f]{32}\/game\/0/);
    assert.doesNotMatch(traffic, /\xa3Ana|Sa1 Sa2|general/);
  });

  test(`${name}: a reload, a day away and a restarted broker lose nothing`, async (t) => {
    const site = await serveLive(t, name);
    const { ana, ben } = await meetLive(t, site, { options });
    await takeTurns([ana, ben], ["Sa1"]);
    await reload(ben);
    await takeTurns([ben, ana], ["Sa2"]);

    await setHash(ben, "5x5,Sa1");
    await sees(ana, "Ben is away.");
    await site.broker.stop();
    await sees(ana, "Server unreachable.");
    await play(ana, "Sb2");
    await sees(ana, "Send your move by link.");
    await site.broker.start();
    await sees(ana, "Move sent.");
    await ana.close();

    await press(ben, "Menu", "Recent games");
    await ben.getByRole("button", { name: /Ana.*Ben/ }).click();
    await expectRecord(ben, `${RULES} Sa1 Sa2 Sb2`);
    await sees(ben, "Ana is away.");
  });
}

test("with the broker down the same game goes on by link, and is then live again", async (t) => {
  const site = await serveLive(t, "Aedes");
  await site.broker.stop();
  const ana = await device(t, site, undefined, options);
  await playAFriend(ana, "Live", "Ana");
  await sees(ana, "the game can go on by link");
  await closeDialog(ana);
  await play(ana, "Sa1");
  const ben = await device(t, site, await sendLink(ana), options);
  await takeTurns([ben, ana], ["Sa2"], async () => openLink(ana, await sendLink(ben)));
  await site.broker.start();
  await takeTurns([ana, ben], ["Sb2", "Sc2"]);
});

test("a move that could not be sent goes out while another game is on the board", async (t) => {
  const site = await serveLive(t, "Aedes");
  const { ana, ben } = await meetLive(t, site, { options });
  await site.broker.stop();
  await sees(ana, "Server unreachable.");
  await play(ana, "Sa1");
  await setHash(ana, "5x5,Se5");
  await expectRecord(ana, "5x5 general once Se5");
  await site.broker.start();
  await expectRecord(ben, `${RULES} Sa1`);
  await sees(ben, "Ana is away.");
});

test("three players have an invitation each, and a watcher sees all and cannot move", async (t) => {
  const site = await serveLive(t, "Aedes");
  const ana = await device(t, site);
  await playAFriend(ana, "Live", "Ana", async () => {
    await ana.getByText("Players and rules").click();
    await ana.getByRole("radio", { name: "3", exact: true }).check();
  });
  const links = await linkField(ana).evaluateAll((fields) => fields.map(({ value }) => value));
  links.push(await ana.locator("details input").inputValue());
  const [ben, cy, watcher] = await Promise.all(links.map((link) => device(t, site, link)));
  await dialogClosed(ana);
  await sees(watcher, "You are watching. Ana, Player 2, and Player 3 are here.");
  await assertCannotMove(watcher, "Sa1");
  await takeTurns([ana, ben], ["Sa1"]);
  await takeTurns([ben, cy], ["Sa2"]);
  await takeTurns([cy, watcher], ["Sb2"]);
  await expectRecord(ana, `${RULES} players=3 Sa1 Sa2 Sb2`);
});

test("a seat moves by its own link, or by its invitation; a second tab follows", async (t) => {
  const site = await serveLive(t, "Aedes");
  const { ana, ben, invitation } = await meetLive(t, site);
  const laptop = await device(t, site, await linkBehind(ana, "Menu", "Players", "Move my seat"));
  const tab = await openTab(ben.context(), site.url());
  await takeTurns([laptop, tab], ["Sa1", "Sa2"]);
  await expectRecord(ana, `${RULES} Sa1 Sa2`);
  await takeTurns([ana, ben], ["Sb2"]);

  const phone = await device(t, site, invitation);
  await expectRecord(phone, `${RULES} Sa1 Sa2 Sb2`);
  await sees(phone, "Your seat was played on another device.");
  await takeTurns([phone, ana], ["Sc2"], () => press(ana, "Yes, go on"));
  await press(ben, "That was me");
  await expectRecord(tab, `${RULES} Sa1 Sa2 Sb2 Sc2`);
});

test("the timer writes on the mover's device, and waits while anyone is away", async (t) => {
  const site = await serveLive(t, "Aedes");
  const setUp = async (page) => {
    await page.getByText("Players and rules").click();
    await page.getByRole("radio", { name: /^60/ }).check();
    await page.clock.install();
  };
  const { ana, ben } = await meetLive(t, site, { setUp });
  const context = ben.context();
  await ben.close();
  await sees(ana, "Ben is away.");
  await ana.clock.runFor(200);
  await ana.clock.fastForward(61_000);
  assert.equal(await boardHas(ana, "record"), RULES);

  const back = await openTab(context, site.url());
  await sees(ana, "Ben is here.");
  await back.getByRole("timer", { name: /5\d seconds left/ }).waitFor();
  // A friend cannot see a dialog, so the time does not wait for one.
  await press(ana, "Menu");
  await ana.clock.runFor(200);
  await ana.clock.fastForward(61_000);
  await back.waitForFunction(() => document.querySelector("sos-board").history.length === 1);
  await ana.clock.runFor(200);
  await ana.clock.fastForward(61_000);
  await expectRecord(ana, await boardHas(back, "record"));
  assert.equal(await button(back, "Hint").count(), 0);
});

test("it works on plain HTTP, where the browser hides its own cryptography", async (t) => {
  const site = await serveLive(t, "Aedes");
  const browser = await launchChromium(["--host-resolver-rules=MAP sos.test 127.0.0.1"]);
  t.after(() => browser.close());
  const open = async (url) => {
    const page = await browser.newPage({ locale: "en" });
    await page.goto(url);
    await ready(page);
    return page;
  };
  const ana = await open(site.url("#3x2").replace("127.0.0.1", "sos.test"));
  assert.equal(await ana.evaluate(() => isSecureContext), false);
  await playAFriend(ana, "Live", "Ana");
  const ben = await open(await linkField(ana).inputValue());
  await dialogClosed(ana);
  await takeTurns([ana, ben], ["Sa1", "Sa2"]);
});

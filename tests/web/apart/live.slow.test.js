// Live games through real brokers, and all that can interrupt them.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardHas,
  button,
  confirm,
  dialogClosed,
  expectRecord,
  openTab,
  play,
  press,
  ready,
  reload,
  savedRecords,
  setHash,
  tallyOf,
} from "../page/support.js";
import { BROKERS, serveLive } from "../support/brokers.js";
import { launchChromium } from "../support/browser.js";
import {
  closeDialog,
  device,
  friend,
  join,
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

for (const name of BROKERS) {
  test(`${name}: two games with a rematch, of which the broker can read nothing`, async (t) => {
    const site = await serveLive(t, name);
    const { ana, ben } = await meetLive(t, site);
    const frames = [];
    ana.on("websocket", (socket) => socket.on("framesent", ({ payload }) => frames.push(payload)));
    await reload(ana);
    await playSeries(ana, ben);
    const traffic = Buffer.concat(frames).toString("latin1");
    assert.match(traffic, /sos\/[\da-f]{32}\/game\/[\da-f]{16}/);
    assert.doesNotMatch(traffic, /\xa3Ana|Sa1 Sa2|general/);
  });

  test(`${name}: a reload, a day away and a restarted broker lose nothing`, async (t) => {
    const site = await serveLive(t, name);
    const { ana, ben } = await meetLive(t, site);
    await takeTurns([ana, ben], ["Sa1"]);
    await reload(ben);
    await takeTurns([ben, ana], ["Sa2"]);

    await setHash(ben, "5x5,Sa1");
    await sees(ana, "Ben is away.");
    await site.broker.stop();
    await sees(ana, "No connection.");
    await play(ana, "Sb2");
    await sees(ana, "Wait, or send the link.");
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
  const ana = await device(t, site);
  await playAFriend(ana, "Live", "Ana");
  await sees(ana, "the game can go on by link");
  await closeDialog(ana);
  await play(ana, "Sa1");
  const ben = await friend(t, site, await sendLink(ana), "Ben");
  await takeTurns([ben, ana], ["Sa2"], async () => openLink(ana, await sendLink(ben)));
  await site.broker.start();
  await takeTurns([ana, ben], ["Sb2", "Sc2"]);
});

test("a player who scores with no connection is asked for a link only after the turn", async (t) => {
  const site = await serveLive(t, "Aedes");
  const { ana, ben } = await meetLive(t, site);
  await takeTurns([ana, ben], ["Sa1", "Ob1"]);
  await site.broker.stop();
  await sees(ana, "No connection.");
  await play(ana, "Sc1");
  await expectRecord(ana, `${RULES} Sa1 Ob1 Sc1`);
  await sees(ana, "You can go on by link.");
  await play(ana, "Sa2");
  await sees(ana, "Wait, or send the link.");
});

test("a move made offline goes out on the next visit, though another game is on the board", async (t) => {
  const site = await serveLive(t, "Aedes");
  const { ana, ben } = await meetLive(t, site);
  await site.broker.stop();
  await sees(ana, "No connection.");
  await play(ana, "Sa1");
  await setHash(ana, "5x5,Se5");
  await expectRecord(ana, "5x5 general once Se5");
  await ana.close();
  await site.broker.start();
  await expectRecord(await openTab(ana.context(), site.url()), "5x5 general once Se5");
  await expectRecord(ben, `${RULES} Sa1`);
  await sees(ben, "Ana is away.");
});

test("games that wait say so everywhere, over one connection, until they are put away", async (t) => {
  const site = await serveLive(t, "Aedes");
  const init = () => {
    navigator.setAppBadge = async (count) => Object.assign(window, { badge: count });
  };
  const { ana, ben } = await meetLive(t, site, { options: { init } });
  await takeTurns([ana, ben], ["Sa1"]);
  await playAFriend(ana, "Live", "Ana");
  const cem = await friend(t, site, await linkField(ana).inputValue(), "Cem");
  await dialogClosed(ana);
  await takeTurns([ana, cem], ["Oa1"]);
  await setHash(ana, "5x5,Se5");
  await expectRecord(ana, "5x5 general once Se5");
  const sockets = [];
  ana.on("websocket", (socket) => sockets.push(socket));
  await reload(ana);
  assert.match(await ana.title(), /^SOS/);

  await play(ben, "Sa2");
  await button(ana, "Your game with Ben is waiting").waitFor();
  await play(cem, "Sa2");
  await sees(ana, "2 other games are waiting for you");
  const signs = () => ana.evaluate(() => [document.title.split(":")[0], window.badge]);
  assert.deepEqual([await signs(), sockets.length], [["(2) Your turn · SOS", 2], 1]);
  await press(ana, "Menu", "Recent games");
  await ana.getByRole("button", { name: /Ben.*Your turn/ }).click();
  await expectRecord(ana, `${RULES} Sa1 Sa2`);
  await press(ana, "Menu", "Put this game away");
  await sees(ana, "no longer waits for you");
  await press(ana, "Your game with Cem is waiting");
  await expectRecord(ana, `${RULES} Oa1 Sa2`);
  assert.deepEqual(await signs(), ["(1) Your turn · SOS", 1]);
  await press(ana, "Menu", "Recent games");
  await ana.getByRole("button", { name: /Ben.*Put away/ }).waitFor();
});

test("a message that the broker drops on its way to the friend is mended", async (t) => {
  const site = await serveLive(t, "Aedes");
  const { ana, ben } = await meetLive(t, site);
  let toDrop = 0;
  await ben.routeWebSocket(/mqtt/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      if (toDrop > 0 && frame.includes("/game/")) toDrop--;
      else socket.send(frame);
    });
  });
  await reload(ben);
  await sees(ben, "Ana is here.");
  toDrop = 2;
  await takeTurns([ana, ben], ["Sa1"]);
  assert.equal(toDrop, 0);
});

test("the code for live play is fetched again if it fails once", async (t) => {
  const site = await serveLive(t, "Aedes");
  const asked = [];
  site.intercept = ({ url }, response) =>
    url.includes("/live-") && asked.push(url) === 1 && response.writeHead(503).end();
  const ana = await device(t, site, undefined, { allowErrors: [/503/] });
  await playAFriend(ana, "Live", "Ana");
  await closeDialog(ana);
  await sees(ana, "1 seat is still free.");
  assert.equal(new Set(asked).size, 2, "some browsers never try an address again");
});

test("an invitation whose code cannot be fetched is still there after a reload", async (t) => {
  const site = await serveLive(t, "Aedes");
  const ana = await device(t, site);
  await playAFriend(ana, "Live", "Ana");
  const link = await linkField(ana).inputValue();
  site.intercept = ({ url }, response) =>
    url.includes("/screens-") && response.writeHead(503).end();
  const ben = await device(t, site, link, { allowErrors: [/503/] });
  await sees(ben, "could not be loaded");
  site.intercept = undefined;
  await reload(ben);
  await sees(ben, "Ana invites you to play.");
});

test("it needs no worker from a blob to stay connected", async (t) => {
  const headers = { "content-security-policy": "worker-src 'self'" };
  const init = () => {
    window.refusals = 0;
    addEventListener("securitypolicyviolation", () => window.refusals++);
  };
  const { ana, ben } = await meetLive(t, await serveLive(t, "Aedes", { headers }), {
    options: { init },
  });
  await takeTurns([ana, ben], ["Sa1"]);
  assert.equal(await ana.evaluate(() => window.refusals), 0);
});

test("two tabs of one seat that move at once make one move", async (t) => {
  const site = await serveLive(t, "Aedes");
  const { ana, ben } = await meetLive(t, site);
  const tab = await openTab(ana.context(), site.url());
  await sees(tab, "Ben is here.");
  const move = (page, cell) =>
    page.locator("sos-board").evaluate((board, it) => board.play(it), cell);
  await Promise.all([move(ana, "Sa1"), move(tab, "Oc2")]);
  await ben.waitForFunction(() => document.querySelector("sos-board").history.length === 1);
  await takeTurns([ben, ana], ["Sb1"]);
  await expectRecord(tab, await boardHas(ben, "record"));
  assert.deepEqual(await savedRecords(ana), []);
});

test("a friend resigns, a game with no line left is finished, and reactions can be muted", async (t) => {
  const { ana, ben } = await meetLive(t, await serveLive(t, "Aedes"));
  await press(ana, "React", "Hello!");
  await sees(ben, "Ana: 👋 Hello!");
  await press(ana, "React");
  await ana.getByRole("switch", { name: "Show reactions" }).uncheck();
  await closeDialog(ana);
  await press(ben, "React", "Oops!");
  await press(ben, "Menu", "Resign");
  await confirm(ben, "Resign");
  await expectRecord(ana, `${RULES} resigned=2`);
  assert.equal(await ana.getByText("Ben: 😅").count(), 0);

  await press(ana, "Rematch");
  await expectRecord(ben, RULES);
  await takeTurns([ben, ana], ["Oa1", "Oa2"]);
  await press(ana, "No line is left: finish");
  await expectRecord(ben, `${RULES} Oa1 Oa2 Sb1 Sc1 Sb2 Sc2`);
  assert.match(await tallyOf(ben), /Ana\D+1\D+Ben\D+0\D+1/);
});

test("it works on plain HTTP, where the browser hides its own cryptography", async (t) => {
  const site = await serveLive(t, "Aedes", { hostname: "sos.test" });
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
  await join(ben, "Ben");
  await dialogClosed(ana);
  await takeTurns([ana, ben], ["Sa1", "Sa2"]);
});

// What goes wrong between friends who send links.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardHas,
  confirm,
  expectRecord,
  openTab,
  play,
  press,
  ready,
  reload,
  savedGame,
  savedRecords,
  setHash,
  stored,
  tallyOf,
  visit,
} from "../page/support.js";
import { serve } from "../support/index.js";
import {
  assertCannotMove,
  closeDialog,
  device,
  friend,
  GAME,
  join,
  linkBehind,
  linkField,
  openLink,
  playAFriend,
  playSeries,
  RULES,
  sees,
  sendLink,
  takeTurns,
} from "./friends.js";

const byHand = async (from, to) => openLink(to, await sendLink(from));

/** Ana sends the empty board to Ben. */
async function meet(t) {
  const site = await serve(t);
  const ana = await device(t, site);
  await playAFriend(ana, "By link", "Ana");
  const invitation = await sendLink(ana);
  const ben = await friend(t, site, invitation, "Ben");
  return { site, ana, ben, invitation };
}

/** As a chat's browser does, which loads the link that it was first given. */
async function reloadAt(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
  await ready(page);
}

const movesInRooms = async (page) =>
  Object.values(await stored(page, "room"))
    .flatMap(({ room }) => room?.reports[0].account.moves.join() ?? [])
    .sort();

test("two games with a rematch end with one tally", async (t) => {
  const { ana, ben } = await meet(t);
  await playSeries(ana, ben, byHand);
});

test("a rematch that is sent before the last move brings the result", async (t) => {
  const { ana, ben } = await meet(t);
  await takeTurns([ana, ben], GAME.slice(0, -1), byHand);
  await play(ben, GAME.at(-1));
  await press(ben, "Rematch");
  await expectRecord(ben, RULES);
  await byHand(ben, ana);
  await sees(ana, "The last game ended Ana: 0, Ben: 1.");
  assert.equal(await tallyOf(ana), await tallyOf(ben));
  await press(ana, "See it");
  await sees(ana, "Ben wins!");
  await press(ana, "Latest game");
  await sees(ana, "Waiting for Ben");

  await setHash(ana, "3x2,Ob1");
  await expectRecord(ana, `${RULES} Ob1`);
  assert.deepEqual([await boardHas(ana, "seats"), await tallyOf(ana)], ["human human", ""]);
});

test("a reply lands in its own game, though another has the same moves", async (t) => {
  const { ana, ben } = await meet(t);
  await takeTurns([ana, ben], ["Sa1"], byHand);
  await playAFriend(ana, "By link", "Mum");
  await play(ana, "Sa1");
  await takeTurns([ben, ana], ["Oc2"], byHand);
  assert.deepEqual(await boardHas(ana, "names"), ["Ana", "Ben"]);
  assert.deepEqual(await movesInRooms(ana), ["Sa1", "Sa1,Oc2"]);
});

test("a second answer becomes a game of its own, and a bystander only watches", async (t) => {
  const site = await serve(t);
  const ana = await device(t, site);
  await playAFriend(ana, "By link", "Ana");
  await play(ana, "Sa1");
  const invitation = await sendLink(ana);
  const [ben, cem] = [
    await friend(t, site, invitation, "Ben"),
    await friend(t, site, invitation, "Cem"),
  ];
  await play(ben, "Sa2");
  const reply = await sendLink(ben);
  const bystander = await device(t, site, reply);
  await sees(bystander, "Every seat is taken, by Ana and Ben.");
  await confirm(bystander, "Watch");
  await assertCannotMove(bystander, "Sb1");

  await openLink(ana, reply);
  await expectRecord(ana, `${RULES} Sa1 Sa2`);
  await takeTurns([cem, ana], ["Oc2"], async () => {
    await openLink(cem, reply);
    await sees(cem, "Ben answered this invitation too, so you play Ana in a game of its own.");
    await byHand(cem, ana);
  });
  await sees(ana, "Ben answered this invitation too, so you play Cem in a game of its own.");
  await takeTurns([ana, cem], ["Sb2", "Sc1"], byHand);
  assert.deepEqual(await movesInRooms(ana), ["Sa1,Oc2,Sb2,Sc1", "Sa1,Sa2"]);
  assert.deepEqual(await movesInRooms(cem), ["Sa1,Oc2,Sb2,Sc1"]);

  await reloadAt(cem, invitation);
  assert.equal(await boardHas(cem, "record"), `${RULES} Sa1 Oc2 Sb2 Sc1`);
  assert.deepEqual(await movesInRooms(cem), ["Sa1,Oc2,Sb2,Sc1"]);
});

test("a reload with the friend's older link in the address gives no turn back", async (t) => {
  const { ana, ben } = await meet(t);
  await play(ana, "Sa1");
  const older = await sendLink(ana);
  await openLink(ben, older);
  await expectRecord(ben, `${RULES} Sa1`);
  await play(ben, "Sa2");
  await reloadAt(ben, older);
  await sees(ben, "Waiting for Ana");
  assert.equal(await boardHas(ben, "record"), `${RULES} Sa1 Sa2`);
  assert.doesNotMatch(await ben.title(), /Your turn/);
});

test("the address takes the game to another browser, and a yes or a link takes the seat", async (t) => {
  const { site, ana, ben } = await meet(t);
  await takeTurns([ana, ben], ["Sa1", "Sa2", "Sb2"], byHand);
  await ben.waitForURL(/-Sb2-/);
  const browser = await device(t, site, ben.url());
  await expectRecord(browser, `${RULES} Sa1 Sa2 Sb2`);
  await press(browser, "I am Ben");
  await openLink(ana, await linkField(browser).inputValue());
  await closeDialog(browser);
  await assertCannotMove(browser, "Sc2");
  await openLink(browser, await linkBehind(ana, "Let it play"));
  await sees(browser, "Play your turn");
  await takeTurns([browser, ana], ["Sc2"], byHand);

  const laptop = await device(t, site, await linkBehind(ana, "Menu", "Players", "Move my seat"));
  await takeTurns([laptop, ben], ["Ob1"], async () => {
    await byHand(laptop, ben);
    await press(ben, "Let it play");
  });
});

test("moves that give way to others are kept as a game on this device", async (t) => {
  const { site, ana, ben } = await meet(t);
  await takeTurns([ana, ben], ["Sa1", "Ob1"], byHand);
  const twin = await visit(t, {
    site,
    viewport: { width: 320, height: 568 },
    storageState: await ana.context().storageState({ indexedDB: true }),
  });
  await play(twin, "Sc1 Oa2");
  await takeTurns([ana, ben], ["Oc1"], byHand);
  await play(ben, "Sb2");
  await byHand(ben, twin);
  await expectRecord(twin, `${RULES} Sa1 Ob1 Oc1 Sb2`);
  await sees(twin, "the other one stands. Recent games has a copy.");
  const notice = twin.locator(".notice");
  assert.equal(await notice.getByRole("button").count(), 1, "a second would squeeze the words");
  assert.deepEqual(await savedRecords(twin), [`${RULES} Sa1 Ob1 Sc1 Oa2`]);
});

test("every tab shows the game as it stands, and sends the same link", async (t) => {
  const { ana, ben } = await meet(t);
  await takeTurns([ana, ben], ["Sa1"], byHand);
  await play(ben, "Sa2");
  const tab = await openTab(ana.context(), await sendLink(ben));
  await play(tab, "Sb2");
  await expectRecord(ana, `${RULES} Sa1 Sa2 Sb2`);
  await assertCannotMove(ana, "Sc2");
  const link = await sendLink(ana);
  // The other tab hears that the link has gone, and swaps its button.
  await tab.getByRole("button", { name: "Send again" }).waitFor();
  assert.equal(await sendLink(tab), link);
  assert.deepEqual(await movesInRooms(ana), ["Sa1,Sa2,Sb2"]);
  assert.deepEqual(await savedRecords(ana), [], "the game is stored once, in its room");
});

test("a link is found among words, and a cut one says so", async (t) => {
  const { ana, ben } = await meet(t);
  await play(ana, "Sa1");
  const link = await sendLink(ana);
  await openLink(ben, link.slice(0, -30));
  await sees(ben, /cannot be opened.*cut/);
  await expectRecord(ben, RULES);
  await press(ben, "Menu", "Open a game");
  await ben.getByLabel("Paste a link or a record").fill(`Your turn: ${link}, good luck!`);
  await confirm(ben, "Open");
  await expectRecord(ben, `${RULES} Sa1`);
  await sees(ben, "Play your turn");
});

test("a game by link of the first release opens, and can go on from its position", async (t) => {
  const site = await serve(t);
  const storage = savedGame("a", "4x4 general once Sa1", { linkAt: 1 });
  const ana = await visit(t, { site, storage });
  assert.deepEqual(await boardHas(ana, "names"), ["Ana", "Ben"]);
  await playAFriend(ana, "By link", "Ana", () =>
    ana.getByLabel("Start from this position").check(),
  );
  const ben = await friend(t, site, await sendLink(ana), "Ben");
  await expectRecord(ben, "4x4 general once start=S---/----/----/---- mover=2");
  await takeTurns([ben, ana], ["Sd4"], byHand);
  assert.ok((await savedRecords(ana)).includes("4x4 general once Sa1"));
});

test("a device that has lost its room says so, and a link seats it again", async (t) => {
  const { site, ana, ben: before } = await meet(t);
  await takeTurns([ana, before], ["Sa1"], byHand);
  const [id] = Object.keys(await stored(before, "room"));
  const storage = savedGame(`${id}-0`, `${RULES} Sa1`, { apart: { room: id, number: 0 } });
  const ben = await visit(t, { site, storage: { ...storage, [`sos:room:${id}`]: "damaged" } });
  await sees(ben, "has lost its seat");
  await assertCannotMove(ben, "Sa2");
  await byHand(ana, ben);
  await join(ben, "Ben");
  await takeTurns([ben, ana], ["Sa2"], byHand);
});

test("a site with no broker offers links only, and they work offline", async (t) => {
  const site = await serve(t);
  const ana = await device(t, site, undefined, { serviceWorkers: "allow", allowErrors: [/ERR_/] });
  await ana.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await reload(ana);
  await press(ana, "Play a friend");
  await ana.getByRole("radio", { name: "By link" }).waitFor();
  assert.equal(await ana.getByRole("radio", { name: "Live" }).count(), 0);
  await closeDialog(ana);
  await playAFriend(ana, "By link", "Ana");
  await play(ana, "Sa1");
  assert.match(await sendLink(ana), /#play-3x2-general-once-Sa1-/);
});

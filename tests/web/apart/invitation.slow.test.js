// One live invitation, posted to a group.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardHas,
  button,
  confirm,
  dialogClosed,
  expectBoard,
  expectRecord,
  openTab,
  play,
  press,
  reload,
} from "../page/support.js";
import { serveLive } from "../support/brokers.js";
import {
  assertCannotMove,
  closeDialog,
  device,
  friend,
  join,
  linkField,
  meetLive,
  playAFriend,
  RULES,
  sees,
  takeTurns,
  withOption,
} from "./friends.js";

async function invite(t, setUp) {
  const site = await serveLive(t, "Aedes");
  const ana = await device(t, site);
  await playAFriend(ana, "Live", "Ana", setUp);
  return { site, ana, link: await linkField(ana).inputValue() };
}

test("one link fills three seats in order, and whoever comes later is told and watches", async (t) => {
  const { site, ana, link } = await invite(t, withOption("3"));
  const slow = await device(t, site, link);
  await sees(slow, "Ana invites you to play.");
  await sees(slow, "3×2 · Most lines · 3 players · Live");
  const ben = await friend(t, site, link, "Ben");
  await ana.getByRole("dialog").getByText("Ben").waitFor();
  const cem = await friend(t, site, link, "Cem");
  await dialogClosed(ana);
  await sees(slow, "Every seat is taken");
  await button(slow, "I am Cem").waitFor();
  await join(slow, "Dia");
  await sees(slow, "The last seat was taken. You are watching.");

  const late = await device(t, site, link);
  await sees(late, "Every seat is taken, by Ana, Ben, and Cem.");
  assert.equal(await button(late, "Join").count(), 0);
  await confirm(late, "Watch");
  await takeTurns([ana, ben], ["Sa1"]);
  for (const page of [slow, late]) await expectRecord(page, `${RULES} players=3 Sa1`);
  for (const page of [slow, late]) await assertCannotMove(page, "Sa2");
  await takeTurns([ben, cem], ["Sa2"]);
  await takeTurns([cem, late], ["Sb2"]);
});

test("a guest joins by a code, typed carelessly, and plays while the host is away", async (t) => {
  const { site, ana } = await invite(t);
  const code = await ana.getByRole("textbox", { name: "Code" }).inputValue();
  await closeDialog(ana);
  await play(ana, "Sa1");
  await sees(ana, "Move sent.");
  const ben = await device(t, site);
  await press(ben, "Play a friend", "Join with a code");
  const field = ben.getByRole("textbox", { name: "Code" });
  await field.fill("ABC");
  await press(ben, "Join");
  await sees(ben, "A code has eight letters and digits");
  await field.fill("ABCD-EFGH");
  await sees(ben, "No game has that code.");
  assert.equal(await ben.getByText("A code has eight letters and digits").count(), 0);

  await ana.close();
  await field.fill(` ${code.toLowerCase().replace("-", " ").replaceAll("0", "o")}`);
  await sees(ben, "Ana invites you to play.");
  await join(ben, "Ben");
  await play(ben, "Sa2");
  await sees(ben, "Ana is away. Move sent.");
  await ben.close();
  const back = await openTab(ana.context(), site.url());
  await expectRecord(back, `${RULES} Sa1 Sa2`);
  assert.deepEqual(await boardHas(back, "names"), ["Ana", "Ben"]);
});

test("a seat can be left or freed, and a name is remembered", async (t) => {
  const { site, ana, link } = await invite(t);
  const other = await friend(t, site, link, "Also Ana");
  await dialogClosed(ana);
  await press(other, "Menu", "Players", "Leave my seat");
  await closeDialog(other);
  await sees(ana, "1 seat is still free.");
  await press(other, "Join");
  assert.equal(await other.getByLabel("Your name").inputValue(), "Also Ana");
  await confirm(other, "Join");
  await sees(ana, "Also Ana is here.");
  await press(ana, "Menu", "Players", "Free this seat");
  await closeDialog(ana);
  await sees(other, "Your seat was freed.");

  const ben = await friend(t, site, link, "Ben");
  await sees(ana, "Ben is here.");
  await takeTurns([ana, ben], ["Sa1", "Sa2"]);
  await press(ana, "Menu", "Players");
  assert.equal(await button(ana, "Free this seat").count(), 0);
});

test("the address leads another browser to the game, whose question stays until answered", async (t) => {
  const site = await serveLive(t, "Aedes");
  const { ana, ben } = await meetLive(t, site);
  await takeTurns([ana, ben], ["Sa1"]);
  await press(ben, "Menu");
  await ben.goBack();
  await dialogClosed(ben);
  const browser = await device(t, site, ben.url());
  await ben.close();
  await expectRecord(browser, `${RULES} Sa1`);
  await press(ana, "Menu");
  await press(browser, "I am Ben");
  await sees(browser, "Waiting for a yes from Ana");
  await assertCannotMove(browser, "Sa2");
  await sees(ana, "says they are Ben");
  await reload(ana);
  await reload(browser);
  await press(ana, "Let it play");
  await sees(browser, "Your turn");
  await takeTurns([browser, ana], ["Sa2", "Sb2"]);
});

test("a seat's own device undoes another player's yes, and takes back its own", async (t) => {
  const site = await serveLive(t, "Aedes");
  const { ana, ben, invitation } = await meetLive(t, site);
  await takeTurns([ana, ben], ["Sa1"]);
  const other = await device(t, site, invitation);
  await press(other, "I am Ben");
  await press(ana, "Let it play");
  await sees(other, "Your turn");
  await press(other, "Menu", "Resign");
  await confirm(other, "Resign");
  await expectRecord(ana, `${RULES} Sa1 resigned=2`);
  await sees(ben, "already plays as you. Is it yours? A no undoes its moves.");
  await expectBoard(ben, "seats", "remote remote");
  await press(ben, "Menu", "Players");
  await button(ben, "Move my seat").waitFor();
  assert.equal(await button(ben, "Take my seat back").count(), 0);
  await closeDialog(ben);
  await press(ben, "Let it only watch");
  for (const page of [ana, ben, other]) await expectRecord(page, `${RULES} Sa1`);
  await expectBoard(ben, "seats", "remote human");
  for (const page of [ana, other]) await sees(page, "Ben took the seat back, which undid moves.");
  await sees(other, "The seat was taken back.");

  await press(other, "I already have a seat", "I am Ben");
  await press(ben, "Let it play");
  await sees(other, "Your turn");
  await takeTurns([other, ben], ["Sa2"]);
  await press(ben, "Menu", "Players", "Take my seat back");
  await sees(ben, "The other device now only watches.");
  await closeDialog(ben);
  await sees(other, "The seat was taken back.");
  await takeTurns([ana, ben], ["Sb2", "Sc2"]);
});

test("a quick start is offered first", async (t) => {
  const ana = await device(t, await serveLive(t, "Aedes"), "#6x6");
  await press(ana, "Play a friend", "Start");
  await linkField(ana).waitFor();
  assert.match(await boardHas(ana, "record"), /^6x6 general once start=/);
});

// Friends with a browser profile each, who know the page only by what it shows.

import assert from "node:assert/strict";
import {
  boardHas,
  button,
  confirm,
  dialogClosed,
  expectRecord,
  play,
  press,
  setHash,
  tallyOf,
  visit,
} from "../page/support.js";

export const RULES = "3x2 general once";
/** Whoever moves second wins it. */
export const GAME = ["Sa1", "Sa2", "Sb2", "Sc2", "Ob1", "Sc1"];

export const linkField = (page) => page.getByRole("textbox", { name: "Link", exact: true });
export const sees = (page, words) => page.getByText(words).first().waitFor();

/** Starts a room under the rules of the game on the board. `setUp` may change the form. */
export async function playAFriend(page, way, name, setUp) {
  await press(page, "Play a friend");
  await page.getByRole("radio", { name: way }).check();
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("radio", { name: "Empty board" }).check();
  await setUp?.(page);
  await button(page.getByRole("dialog"), "Start").click();
  await (way === "Live" ? linkField(page).first().waitFor() : dialogClosed(page));
}

/** A new device that opens a link, or the page with an empty board. */
export const device = (t, site, link = `#${RULES.replaceAll(" ", ",")}`, options = {}) =>
  visit(t, { site, hash: link.slice(link.indexOf("#")), ...options });

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await dialogClosed(page);
}

/** Reads the link that some presses bring up, and closes its dialog. */
export async function linkBehind(page, ...names) {
  await press(page, ...names);
  const link = await linkField(page).inputValue();
  await closeDialog(page);
  return link;
}

export const sendLink = (page) => linkBehind(page, /^Send (link|again)$/);
export const openLink = (page, link) => setHash(page, new URL(link).hash);

export async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await confirm(page, "Join");
}

/** A new device that opens an invitation and joins. */
export async function friend(t, site, link, name, options) {
  const page = await device(t, site, link, options);
  await join(page, name);
  return page;
}

/** For `playAFriend`: chooses something that is folded away. */
export const withOption = (name) => async (page) => {
  await page.getByText("Players and rules").click();
  await page.getByRole("radio", { name, exact: true }).check();
};

/** Two devices take turns from the position on the first. `carry` takes each move to the other. */
export async function takeTurns([mover, other], moves, carry) {
  for (const move of moves) {
    const record = `${await boardHas(mover, "record")} ${move}`;
    await play(mover, move);
    await carry?.(mover, other);
    await expectRecord(other, record);
    [mover, other] = [other, mover];
  }
}

export async function assertCannotMove(page, move) {
  const record = await boardHas(page, "record");
  await play(page, move);
  await page.keyboard.press("Control+z");
  assert.equal(await boardHas(page, "record"), record);
}

/** Two whole games with a rematch between them, which Ben and Ana win in turn. */
export async function playSeries(ana, ben, carry) {
  await takeTurns([ana, ben], GAME, carry);
  for (const page of [ana, ben]) await sees(page, "Ben wins!");
  await press(ana, "Rematch");
  await expectRecord(ana, RULES);
  await carry?.(ana, ben);
  await expectRecord(ben, RULES);
  await takeTurns([ben, ana], GAME, carry);
  for (const page of [ana, ben]) await sees(page, "Ana wins!");
  assert.match(await tallyOf(ana), /Ana\D+1\D+Ben\D+1/);
  assert.equal(await tallyOf(ben), await tallyOf(ana));
  for (const page of [ana, ben]) assert.equal(await boardHas(page, "inks"), "2 1");
}

/** Ana invites Ben, and both are named and connected. */
export async function meetLive(t, site, { options, setUp } = {}) {
  const ana = await device(t, site, undefined, options);
  await playAFriend(ana, "Live", "Ana", setUp);
  const invitation = await linkField(ana).inputValue();
  const ben = await friend(t, site, invitation, "Ben", options);
  await dialogClosed(ana);
  await Promise.all([sees(ana, "Ben is here."), sees(ben, "Ana is here.")]);
  return { ana, ben, invitation };
}

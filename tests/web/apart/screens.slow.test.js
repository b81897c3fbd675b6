// Every screen of a distant game in every language, on a small phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardHas,
  choose,
  dialogClosed,
  doubleTap,
  press,
  startNewGame,
  stored,
} from "../page/support.js";
import { serveLive } from "../support/brokers.js";
import { assertAccessible, PHONE } from "../support/index.js";
import { CODES, wordsIn } from "../support/languages.js";
import { closeDialog, device, GAME, meetLive, sees, takeTurns } from "./friends.js";

/** The texts that stick out of the screen, or out of the box that should hold them. */
const overflowing = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, #notes, dialog .dialog-body, .button")]
      .filter(
        (box) =>
          box.scrollWidth > box.clientWidth + 1 ||
          (box.id && box.scrollHeight > box.clientHeight + 1),
      )
      .map((box) => box.textContent),
  );

for (const locale of CODES) {
  test(`${locale}: the screens fit, and axe finds nothing`, async (t) => {
    const words = await wordsIn(locale);
    const site = await serveLive(t, "Aedes");
    const options = { ...PHONE, locale };
    const page = await device(t, site, undefined, options);
    const check = async (key, on = page) => {
      await on.getByText(words[key]).filter({ visible: true }).first().waitFor();
      assert.deepEqual(await overflowing(on), [], key);
      assert.doesNotMatch(await on.locator("body").innerText(), /apart\.|\{\w+\}/);
      await assertAccessible(on);
    };
    await choose(page, "apart");
    await page.getByText(words["apart.more"]).click();
    await check("apart.live.note");
    await page.getByRole("radio", { name: words["apart.opening.empty"] }).check();
    await choose(page, "setup.start");
    await check("apart.invite.note");
    const link = await page.locator("dialog input").first().inputValue();
    const guest = await device(t, site, link, options);
    await check("apart.join.anon", guest);
    await choose(guest, "apart.join");
    await dialogClosed(page);
    await choose(page, "apart.react");
    await check("apart.reactions.note");
    await closeDialog(page);

    const late = await device(t, site, link, options);
    await check("apart.join.own.note", late);
    await late.locator("dialog .note button").last().click();
    await check("apart.question.yes");
    await choose(page, "apart.question.no");
    await check("apart.watching.refused", late);
    await choose(late, "apart.seat.mine");
    await late.locator("dialog .note button").last().click();
    await choose(page, "apart.question.yes");
    await check("apart.question.letIn", guest);
    await choose(guest, "apart.question.no");
    await check("apart.watching.takenBack", late);
    await choose(late, "apart", "apart.code.join");
    await check("apart.name", late);

    await site.broker.stop();
    await choose(page, "apart.name.add");
    await check("apart.free");
    await choose(page, "apart.move");
    await check("apart.move.note");
    await closeDialog(page);
    await page.getByRole("gridcell").first().tap();
    await check("apart.unreachable.unsent");
    await press(page, words["link.send"]);
    await check("apart.local");
    await closeDialog(page);
    await choose(page, "menu", "resign");
    await check("resign.cancel");
  });
}

test("hurried double taps start one room and one rematch, and write nothing", async (t) => {
  const site = await serveLive(t, "Aedes");
  const { ana, ben } = await meetLive(t, site, { options: PHONE });
  const tap = (name) => doubleTap(ana.getByRole("button", { name, exact: true }));
  await takeTurns([ana, ben], GAME);
  await tap("Rematch");
  await sees(ben, "A rematch has begun");
  await tap("Play a friend");
  await ana.getByRole("radio", { name: "By link" }).check();
  await tap("Start");
  await dialogClosed(ana);
  await sees(ana, "Play your turn");
  const rooms = Object.keys(await stored(ana, "room"));
  assert.deepEqual([rooms.length, await boardHas(ana, "history")], [2, []]);
});

test("New game after a distant one seats nobody who is elsewhere", async (t) => {
  const { ana, ben } = await meetLive(t, await serveLive(t, "Aedes"));
  await startNewGame(ana);
  await sees(ben, "Ana is away.");
  assert.doesNotMatch(await boardHas(ana, "seats"), /remote/);
  assert.match(await boardHas(ana, "controls"), /undo/);
});

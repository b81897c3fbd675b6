// A board that follows a game played elsewhere.

import assert from "node:assert/strict";
import { test } from "node:test";
import { movesOf, openBoard, part, spoken, takeEventNames, takeEvents } from "./boards.js";

const REMOTE = 'seats="human remote"';

test("sync() plays what is new with every event, also on a rewound board", async (t) => {
  const page = await openBoard(t, `game="4x1 Sa1" ${REMOTE} cursor="0"`);
  await takeEvents(page);
  const played = await page.evaluate(() => board.sync("4X1, sa1 ob1 sc1 sd1"));
  assert.deepEqual(
    played.map(({ move }) => move),
    ["Ob1", "Sc1", "Sd1"],
  );
  const events = await takeEvents(page);
  assert.deepEqual(
    events.map(({ name }) => name),
    ["move", "move", "move", "end", "change"],
  );
  assert.deepEqual(events[1].detail, { ...played[1], source: "api" });
  assert.equal(await movesOf(page), "Sa1 Ob1 Sc1 Sd1");
});

test("sync() ignores a record that is behind, and refuses one that differs", async (t) => {
  const page = await openBoard(t, `game="4x4 Sa1 Sd4" ${REMOTE} cursor="1"`);
  await takeEvents(page);
  const answerTo = (record) =>
    page.evaluate((record) => {
      try {
        return board.sync(record).length;
      } catch (error) {
        return error.code;
      }
    }, record);
  for (const [record, answer] of [
    ["4x4", 0],
    ["4x4 Sa1 Sd4", 0],
    ["4x4 Oa1", "differs"],
    ["4x4 Sa1 Od4 Sb2", "differs"],
    ["4x4 simple Sa1 Sd4 Sb2", "differs"],
    ["4x4 Sa1 Sd4 Sb2 Sb2", "cell-taken"],
  ]) {
    assert.equal(await answerTo(record), answer, record);
  }
  assert.deepEqual(await takeEventNames(page), []);
  const shown = await page.evaluate(() => [board.record, board.cursor]);
  assert.deepEqual(shown, ["4x4 general once Sa1 Sd4", 1]);
  assert.equal(await answerTo("4x4 Sa1 Sd4 Sb2"), 1);
});

test("each move of a chain that comes at once is spoken", async (t) => {
  const page = await openBoard(t, `game="9x1 Sa1 Si1 Ob1" ${REMOTE} names='["", "Ben"]'`);
  await page.evaluate(() => board.sync(`${board.record} Sc1 Sf1`));
  assert.match(
    await spoken(page),
    /^Ben wrote S at c1\. 1 line: .* Ben wrote S at f1\. .* Your turn\.$/,
  );
});

test("a resignation is shown and spoken, whatever the score, and a new game forgets it", async (t) => {
  const page = await openBoard(t, `game="9x1 Sa1 Ob1 Sc1" ${REMOTE} names='["", "Ben"]'`);
  const lines = () => page.locator(".lines").innerText();
  await takeEvents(page);
  await page.evaluate(() => board.sync(`${board.record} resigned=1`));
  assert.deepEqual(await takeEventNames(page), ["end", "change"]);
  assert.equal(await lines(), "You resigned\n\nBen wins!");
  assert.equal(await spoken(page), "You: 1 point. Ben: 0 points. You resigned. Ben wins!");
  assert.match(await part(page, "winner").textContent(), /Ben/);
  assert.deepEqual(await page.evaluate(() => board.sync("9x1 Sa1 Ob1 Sc1")), []);
  await assert.rejects(
    page.evaluate(() => board.sync("9x1 Sa1 Ob1 Sc1 Sd1")),
    /another game/,
  );

  await page.evaluate(() => board.load("9x1 resigned=2"));
  assert.equal(await lines(), "Ben resigned\n\nYou win!");
  assert.match(await spoken(page), /Ben resigned\. You win!$/);
  await page.evaluate(() => board.newGame());
  assert.equal(await page.evaluate(() => board.record), "9x1 general once");
});

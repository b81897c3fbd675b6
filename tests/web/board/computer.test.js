import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cell,
  hurry,
  movesOf,
  nextFrames,
  openBoard,
  openHost,
  playToEnd,
  stateOf,
  takeEventNames,
  takeEvents,
} from "./boards.js";

/** Two lines each lack an S, and the human is to move. */
const TWO_LINES = "13x1 Sa1 Ob1 Og1 Sh1";

const idle = (page) => page.waitForFunction(() => !board.thinking);

test("the computer takes its extra turns one at a time, and undo takes them all back", async (t) => {
  const page = await openBoard(t, `game="${TWO_LINES}" seats="human strength:6" seed="1"`);
  const before = await stateOf(page);
  await takeEvents(page);
  await cell(page, "i1").click();
  await idle(page);
  const after = await stateOf(page);
  assert.deepEqual([after.scores, after.moves.length], [[0, 2], 8]);
  const shown = (await takeEvents(page)).filter(({ name }) => name === "change");
  assert.deepEqual(
    shown.map(({ detail }) => detail.moves.length),
    [5, 6, 7, 8],
  );

  await button(page, "Undo").click();
  assert.deepEqual(await stateOf(page), before);
  const begun = await page.evaluate(() => searches.begun);
  await page.keyboard.press("Control+Shift+Z");
  assert.deepEqual(await stateOf(page), after);
  assert.equal(await page.evaluate(() => searches.begun), begun);
});

test("a scoring move in the last cell ends the game, and the computer does not move", async (t) => {
  const page = await openBoard(t, 'game="3x1 Sa1 Ob1"');
  await takeEvents(page);
  await cell(page, "c1").click();
  assert.deepEqual(await takeEventNames(page), ["before-move", "move", "end", "change"]);
  assert.deepEqual(await page.evaluate(() => [board.thinking, searches.begun]), [false, 0]);
});

test("New game pressed 20 times leaves one letter, when the computer moves first", async (t) => {
  const page = await openBoard(t, 'seats="strength:6 human"');
  await button(page, "New game").click({ clickCount: 20 });
  await idle(page);
  await nextFrames(page);
  assert.equal((await takeEventNames(page)).filter((name) => name === "before-new").length, 20);
  assert.equal((await stateOf(page)).moves.length, 1);
});

for (const interruption of ["undo", "newGame"]) {
  test(`${interruption} drops the computer's search, and it plays on when next due`, async (t) => {
    const page = await openBoard(t, 'game="8x8" seats="human strength:12"');
    await page.evaluate(async (interruption) => {
      board.play("Sa1");
      await new Promise((resolve) => Object.assign(globalThis, { onSearch: resolve }));
      board[interruption]();
    }, interruption);
    assert.deepEqual(await page.evaluate(() => [board.thinking, searches.stopped]), [false, 1]);
    await page.evaluate(() => board.setAttribute("seats", "human strength:6"));
    await cell(page, "h8").click();
    await idle(page);
    assert.match(await movesOf(page), /^Sh8 \w+$/);
  });
}

test("a change of strength in mid-search starts the search again, and other changes do not", async (t) => {
  const page = await openBoard(t, 'game="8x8" seats="human strength:12"');
  const stopped = await page.evaluate(async () => {
    board.play("Sa1");
    await new Promise((resolve) => Object.assign(globalThis, { onSearch: resolve }));
    return [{ letter: "O", coordinates: true }, { seats: "human strength:2" }].map((change) => {
      Object.assign(board, change);
      return searches.stopped;
    });
  });
  assert.deepEqual(stopped, [0, 1]);
  await idle(page);
  assert.deepEqual(await page.evaluate(() => [board.cursor, searches.begun]), [2, 2]);
});

test("the user cannot move for the computer, but play() can", async (t) => {
  const page = await openBoard(t, 'seats="strength:6 human" paused');
  await cell(page, "a1").click();
  assert.equal(await movesOf(page), "");
  const thinking = await page.evaluate(() => {
    board.paused = false;
    const before = board.thinking;
    board.play("Ob2");
    return [before, board.thinking];
  });
  assert.deepEqual(thinking, [true, false]);
  assert.equal(await movesOf(page), "Ob2");
});

test("the computer waits while the game is rewound or paused, and joins a diagram only if asked", async (t) => {
  const page = await openBoard(t, 'game="6x6 Sa1 Sf6"');
  const thinking = await page.evaluate(() =>
    [
      () => board.seek(1),
      () => Object.assign(board, { paused: true, record: "6x6 Sb1" }),
      () => Object.assign(board, { readonly: true, paused: false }),
      () => Object.assign(board, { seats: "human strength:6" }),
    ].map((change) => [change(), board.thinking][1]),
  );
  assert.deepEqual(thinking, [false, false, false, true]);
});

test("a record and its seats can be set in either order with no search between", async (t) => {
  const page = await openBoard(t);
  await page.evaluate(() => Object.assign(board, { record: "6x6 Sa1", seats: "human human" }) && 0);
  await nextFrames(page);
  assert.deepEqual(await page.evaluate(() => [board.cursor, searches.workers]), [1, 0]);
});

test("a seed repeats a game between computers, and another seed varies it", async (t) => {
  const boards = [7, 7, 8].map(
    (seed) => `<sos-board game="4x4" seats="strength:2 strength:6" seed="${seed}"></sos-board>`,
  );
  const page = await openHost(t, boards.join(""));
  await hurry(page);
  const games = await Promise.all(
    (await page.locator("sos-board").all()).map((each) => playToEnd(each)),
  );
  assert.deepEqual(games[0].moves, games[1].moves);
  assert.notDeepEqual(games[0].moves, games[2].moves);
});

test("a search that fails is reported, and the game goes on", async (t) => {
  const page = await openBoard(t, 'seats="human strength:9"');
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function refuseOnce(order) {
      if (!order.request) return postMessage.call(this, order);
      Worker.prototype.postMessage = postMessage;
      const error = { code: "no-memory", message: "Out of memory." };
      queueMicrotask(() => this.onmessage({ data: { id: order.id, error } }));
    };
    board.play("Sa1");
  });
  await idle(page);
  assert.equal(
    (await takeEvents(page)).find(({ name }) => name === "error").detail.code,
    "no-memory",
  );
  assert.equal((await stateOf(page)).moves.length, 2);
});

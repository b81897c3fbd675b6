// Boards that are set up by attributes alone, and boards on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, serve } from "../support/index.js";
import {
  button,
  cell,
  FRIENDS,
  instrument,
  movesOf,
  openBoard,
  openHost,
  part,
  pixel,
  SCRIPT,
  started,
  takeEvents,
} from "./boards.js";

const DIAGRAM = {
  game: "4x4 Sa1 Ob1 Sc1",
  cursor: "2",
  names: '["Ana", "Ben"]',
  marks: '{"c1": {"letter": "S", "label": "+1"}}',
  seats: "human human",
};
const ATTRIBUTES = Object.entries(DIAGRAM)
  .map(([name, value]) => `${name}='${value}'`)
  .join(" ");

const shown = (page) =>
  page.evaluate(() => [board.cursor, board.names.join(), Object.keys(board.marks).join()]);

test("cursor, names and marks start from attributes, in embed.html too", async (t) => {
  const address = (await serve(t)).url(`embed.html?${new URLSearchParams(DIAGRAM)}`);
  const framed = await openPage(t, address, { init: instrument });
  await started(framed);
  for (const page of [await openBoard(t, ATTRIBUTES), framed]) {
    assert.deepEqual(await shown(page), [2, "Ana,Ben", "c1"]);
    assert.equal(await cell(page, "c1").getAttribute("aria-label"), "c1, empty, +1");
    assert.equal((await takeEvents(page)).length, 1);
  }
});

test("a property beats its attribute, until the attribute changes or goes", async (t) => {
  const early = '<script>Object.assign(board, { names: ["Cem"], cursor: 1 })</script>';
  const page = await openHost(t, `<sos-board ${ATTRIBUTES}></sos-board>${early}`);
  await page.evaluate(() => board.toggleAttribute("coordinates"));
  assert.deepEqual(await shown(page), [1, "Cem", "c1"]);
  await page.evaluate(() => {
    board.setAttribute("names", '["Dewi"]');
    board.removeAttribute("cursor");
    board.removeAttribute("marks");
  });
  assert.deepEqual(await shown(page), [3, "Dewi", ""]);
  // Vue and React hand an attribute's text to the property of its name.
  await page.evaluate((diagram) => void Object.assign(board, diagram), DIAGRAM);
  assert.deepEqual(await shown(page), [2, "Ana,Ben", "c1"]);
});

test("a wrong cursor, names or marks attribute names its cause, and acts as absent", async (t) => {
  const page = await openBoard(t, `game="4x4 Sa1" ${FRIENDS}`);
  for (const [attribute, text, cause] of [
    ["cursor", "end", /cursor must be a number/],
    ["names", "Ana, Ben", /JSON\. names must be an array/],
    ["marks", "{c3: {}}", /JSON\. marks must be an object/],
    ["marks", '{"c3": {"tone": "pink"}}', /“c3” must be of one of the tones/],
  ]) {
    await page.evaluate((pair) => board.setAttribute(...pair), [attribute, text]);
    const { detail } = (await takeEvents(page)).at(-1);
    assert.deepEqual([detail.code, detail.attribute], ["bad-attribute", attribute]);
    assert.match(await part(page, "error").textContent(), cause);
    assert.deepEqual(await shown(page), [1, "", ""]);
    await page.evaluate((attribute) => board.removeAttribute(attribute), attribute);
  }
});

test("restart returns to the game attribute with its moves, and is stored", async (t) => {
  const page = await openBoard(t, `game="4x4 Sa1" ${FRIENDS} controls="restart" storage-key="k"`);
  await page.evaluate(() => board.load("5x5 Ob2"));
  await button(page, "Start again").click();
  assert.equal(await page.evaluate(() => board.record), "4x4 general once Sa1");
  await page.reload();
  await started(page);
  assert.equal(await movesOf(page), "Sa1");
  await page.evaluate(() => {
    board.setAttribute("cursor", 0);
    board.play("Od4");
    board.restart();
  });
  assert.deepEqual(await page.evaluate(() => [board.cursor, board.history.length]), [0, 1]);
});

test("a start has no last move, and undo, New game and Fill the rest respect it", async (t) => {
  const page = await openBoard(t, `game="4x1 start=S--O" ${FRIENDS}`);
  const names = () => page.getByRole("gridcell").evaluateAll((all) => all.map((c) => c.ariaLabel));
  await page.evaluate(() => board.load("4x1 start=-OO- mover=2"));
  const start = ["a1, empty", "b1, O", "c1, O", "d1, empty"];
  assert.deepEqual([await names(), await button(page, "Undo").isDisabled()], [start, true]);
  await button(page, "Fill the rest").click();
  assert.equal(await movesOf(page), "Sa1 Sd1");
  await button(page, "New game").click();
  assert.deepEqual(await names(), start);
  assert.equal(await part(page, "status").textContent(), "Player 2 to play");
});

test("load() starts an equal game afresh, and throws without a trace if it is refused", async (t) => {
  const page = await openBoard(t, `game="4x4 Sa1 Sb1 Sc1" ${FRIENDS}`);
  await page.evaluate(() => {
    board.undo();
    board.seek(1);
    board.load(board.record);
  });
  assert.deepEqual(await page.evaluate(() => [board.cursor, board.canRedo]), [2, false]);
  await takeEvents(page);
  await assert.rejects(
    page.evaluate(() => board.load("4x4 Sa1 Oa1")),
    /taken/,
  );
  assert.deepEqual([await takeEvents(page), await movesOf(page)], [[], "Sa1 Sb1"]);
});

const CHALK = 'style="color-scheme: dark; --sos-ink-1: yellow; margin-top: 300vh"';

test("a dark board far down the page prints dark on white, and is dark again after", async (t) => {
  const page = await openBoard(t, `game="3x3 Sa1 Ob1 Sc1 Sb2 Sa2" ${FRIENDS} ${CHALK}`);
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      const canvas = board.shadowRoot.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const status = getComputedStyle(board.shadowRoot.querySelector("[part=status]")).color;
      globalThis.printed = [data.at(-canvas.width * 42), data.includes(0), status];
    }),
  );
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => globalThis.printed), [255, true, "rgb(27, 86, 196)"]);
  await part(page, "board").scrollIntoViewIfNeeded();
  await page.waitForFunction(() => board.shadowRoot.querySelector("canvas").width > 0);
  assert.equal(await pixel(page, 1.5, 2.5), "29,35,45");
  await page.emulateMedia({ media: "print" });
  assert.equal(await pixel(page, 1.5, 2.5), "255,255,255");
  assert.equal(await button(page, "Undo").isVisible(), false);
});

test("a board and a puzzle that meet a page break stay in one piece", async (t) => {
  // Columns break as pages do, and can be measured.
  const page = await openHost(
    t,
    `<div style="columns: 300px; column-fill: auto; height: 700px">
      <div style="height: 600px"></div><sos-board game="4x4" ${FRIENDS}></sos-board>
      <div style="height: 150px"></div><sos-puzzle game="4x4 simple start=-SS-/O--O/OO-O/O-SS"></sos-puzzle>
    </div>`,
    { script: `${SCRIPT}<script src="sos-puzzle.js"></script>` },
  );
  await page.locator("sos-puzzle").evaluate(({ ready }) => ready);
  await page.emulateMedia({ media: "print" });
  const pieces = await page.evaluate(() =>
    [...document.querySelectorAll("sos-board, sos-puzzle")].map(
      (each) => each.getClientRects().length,
    ),
  );
  assert.deepEqual(pieces, [1, 1]);
});

test("toCanvas() draws the position dark on white, also of a hidden board", async (t) => {
  const page = await openBoard(t, `game="3x1 Sa1" ${FRIENDS} ${CHALK} coordinates hidden`);
  const seen = await page.evaluate(() => {
    const canvas = board.toCanvas(400);
    const darkest = (...area) => Math.min(...canvas.getContext("2d").getImageData(...area).data);
    const [full, empty, label] = [
      darkest(70, 70, 60, 60),
      darkest(270, 70, 60, 60),
      darkest(280, 5, 40, 40),
    ];
    return [canvas.width, canvas.height, full, empty, label < 160];
  });
  assert.deepEqual(seen, [400, 200, 0, 255, true]);
  await assert.rejects(
    page.evaluate(() => board.cloneNode().toCanvas()),
    /must be ready/,
  );
});

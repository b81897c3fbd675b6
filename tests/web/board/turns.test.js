// What shows a player what has just happened.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Motion } from "../../../web/board/canvas/motion.js";
import { colourOf, composePicture } from "../../../web/board/canvas/picture.js";
import { composeScene } from "../../../web/board/model/scene.js";
import { readSettings } from "../../../web/board/model/settings.js";
import { Timeline } from "../../../web/board/model/timeline.js";
import { recapText } from "../../../web/board/text/sentences.js";
import { say } from "../../../web/board/text/strings.js";
import { allCells, cellsNamedIn } from "../../../web/common/cells.js";
import { STROKES } from "../../../web/common/pen.js";
import { beatsOf } from "../../../web/common/rhythm.js";
import { INKS } from "../../../web/common/seats.js";
import { loadEngine } from "../../../web/engine/engine.js";
import {
  bitmap,
  button,
  cell,
  FRIENDS,
  nextFrames,
  openBoard,
  part,
  pixel,
  spoken,
} from "./boards.js";

const engine = await loadEngine();

function sceneOf(record, seats, strings = {}) {
  const host = { getAttribute: (name) => ({ seats })[name], hasAttribute: () => false };
  const properties = { names: [], marks: {}, strings };
  const timeline = new Timeline(engine, record);
  return composeScene(timeline, readSettings(host), properties, say.bind(null, strings));
}

const cellsIn = (picture, matches) =>
  allCells(picture)
    .filter((_, at) => matches(picture.cells[at]))
    .join(" ");

const markedIn = (scene) => cellsIn(composePicture(scene), ({ tint }) => tint);

const CHAIN = "13x1 Sa1 Ob1 Og1 Sh1 Si1 Sc1 Sf1 Sm1";

test("the last move of each turn since the next person's is marked, and its points are told", () => {
  const three = "9x1 players=3 Sa1 Ob1 Sc1 Se1";
  for (const [record, seats, marked, recap] of [
    ["4x1", "human human", "", ""],
    ["4x1 start=SOS- mover=2 scores=1-0", "human human", "", ""],
    ["4x1 start=SO-- mover=2 scores=3-1 Sc1", "human human", "c1", "Player 2 scored 1"],
    ["3x1 Sa1 Ob1 Sc1", "human human", "", ""],
    ["4x1 Sa1 Sd1", "human human", "d1", ""],
    [CHAIN, "human strength:6", "m1", "Computer scored 2"],
    ["9x1 Sa1 Ob1 Sc1", "human strength:6", "c1", "You scored 1"],
    ["9x1 Sa1 Ob1 Sc1 Si1", "human strength:6", "i1", "You scored 1"],
    [three, "human human human", "b1 e1", "Player 3 scored 1"],
    ["9x1 players=3 Sa1 Ob1 Sc1", "human remote remote", "b1 c1", "Player 3 scored 1"],
    ["9x1 players=3 Sa1 Ob1 Sc1", "human human human", "c1", "Player 3 scored 1"],
    [
      "9x1 players=3 Sa1 Ob1 Sc1 Od1 Se1 Of1 Sg1",
      "remote remote human",
      "f1 g1",
      "Player 1 scored 1 · Player 2 scored 1",
    ],
  ]) {
    const scene = sceneOf(record, seats);
    assert.deepEqual([markedIn(scene), recapText(scene)], [marked, recap], record);
  }
});

test("the lines of a start position are struck through in nobody's ink", () => {
  const { strokes } = composePicture(sceneOf("7x1 start=SOS-SO- Sg1", "human human"));
  const inks = [...strokes].map(([cells, { ink }]) => `${cells}: ${colourOf(ink)}`);
  assert.deepEqual(inks, ["a1,b1,c1: muted", "e1,f1,g1: ink-1"]);
});

test("each ink has a stroke of its own, even between two neighbouring letters", () => {
  assert.equal(new Set(INKS.map((ink) => STROKES[ink].path(32))).size, INKS.length);
});

test("on a finished board the winners' letters are filled, and unused ones step back", () => {
  for (const [record, filled, faint] of [
    ["9x1 Sa1 Ob1 Sc1 Od1 Se1 Of1 Sg1 Oh1", "", ""],
    ["9x1 Sa1 Ob1 Sc1 Od1 Se1 Of1 Sg1 Oh1 Oi1", "a1 b1 c1 e1 f1 g1", "h1 i1"],
    ["5x1 Sa1 Ob1 Sc1 Od1 Se1", "a1 b1 c1 d1 e1", ""],
    ["9x1 Sa1 Ob1 Sc1 Od1 Se1 Si1 resigned=1", "c1 d1 e1", "i1"],
    ["3x1 Sa1 Sb1 Sc1", "", ""],
  ]) {
    const picture = composePicture(sceneOf(record, "human human"));
    const found = [({ fill }) => fill, ({ colour }) => colour === "faint"];
    assert.deepEqual(
      found.map((matches) => cellsIn(picture, matches)),
      [filled, faint],
      record,
    );
  }
});

/** Plays out the last `count` moves on a clock of its own. Returns the picture at any time. */
function playOut(t, record, count, byUser = false) {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const [scene, motion] = [sceneOf(record, "human human"), new Motion()];
  motion.play(beatsOf(scene.history, count), scene.state, byUser);
  const at = (ms) => {
    now = ms;
    return composePicture(scene, undefined, motion.progress());
  };
  return { at, motion, scene };
}

const LONG_CHAIN = "15x1 Sa1 Sc1 Se1 Sg1 Si1 Sk1 Ob1 Od1 Of1";

test("moves that come together are played out in order, and end at the still picture", (t) => {
  const { at, scene } = playOut(t, LONG_CHAIN, 3);
  const seen = [100, 420, 740]
    .map(at)
    .map((picture) => [
      cellsIn(picture, ({ letter, write }) => letter === "O" && write !== 0),
      cellsIn(picture, ({ tint }) => tint),
      picture.strokes.size,
    ]);
  assert.deepEqual(seen, [
    ["b1", "b1", 0],
    ["b1 d1", "d1", 1],
    ["b1 d1 f1", "f1", 2],
  ]);
  assert.deepEqual(at(3000), composePicture(scene));
});

test("the user's letter is whole at once, and a point runs through all of its chain", (t) => {
  const { at } = playOut(t, LONG_CHAIN, 1, true);
  assert.equal(
    cellsIn(at(0), ({ write, pulse }) => write !== undefined || pulse),
    "",
  );
  assert.equal(
    cellsIn(at(400), ({ pulse }) => pulse),
    "a1 b1 c1 d1 e1 f1 g1",
  );
});

test("a new move does not wait for those that are still being played out", (t) => {
  const { at, motion, scene } = playOut(t, `${LONG_CHAIN} Oo1`, 4);
  assert.equal(
    cellsIn(at(10), ({ write }) => write === 0),
    "d1 f1 o1",
  );
  motion.play([], scene.state, true);
  assert.equal(
    cellsIn(at(11), ({ write }) => write === 0),
    "",
  );
});

test("a host that has translated the status gets no recap in English", () => {
  const recap = (strings) => recapText(sceneOf(CHAIN, "human strength:6", strings));
  assert.equal(recap({ turnYou: "Te toca" }), "");
  assert.equal(recap({ turnYou: "Te toca", recap: "+{count}" }), "+2");
});

test("a text names cells alone or in moves, and nothing else", () => {
  assert.deepEqual(cellsNamedIn("On 6x6, Sc3 opens d4’s z26 (not A1, 3b or c0)"), [
    "c3",
    "d4",
    "z26",
  ]);
});

test("the recap stands before the status, in place of the rules, and is spoken", async (t) => {
  const page = await openBoard(t, `game="${CHAIN.replace(" Sm1", "")}" paused`);
  await page.evaluate(() => board.play("Sm1"));
  assert.equal(await page.locator(".lines").innerText(), "Computer scored 2\n\nYour turn");
  assert.equal(await spoken(page), "Computer wrote S at m1. Computer scored 2. Your turn.");
  await cell(page, "k1").click();
  assert.equal(await part(page, "rules").isVisible(), true);
});

test("an old line keeps its ink, and the tint moves on", async (t) => {
  const page = await openBoard(t, `game="5x3 Sa1 Ob1 Sc1" ${FRIENDS}`);
  const look = async () => [await pixel(page, 1.05, 0.5), await pixel(page, 2.1, 0.1)];
  const [line, tint] = await look();
  assert.deepEqual([line, tint === "255,253,247"], ["27,86,196", false]);
  await page.evaluate(() => board.load(`${board.record} Se3 Sa3 Sc3`));
  assert.deepEqual(await look(), [line, "255,253,247"]);
});

test("the spotlight labels the cells of a text, leaves marks alone, and ends with a move", async (t) => {
  const page = await openBoard(t, `${FRIENDS} marks='{"c3":{"label":"hint"}}'`);
  const lit = () => page.locator(".spotlit").evaluateAll((all) => all.map((c) => c.dataset.cell));
  await page.evaluate(() => board.spotlight("Sc3 opens d4, but not z9."));
  assert.deepEqual(await lit(), ["c3", "d4"]);
  assert.equal(await cell(page, "c3").textContent(), "hint");
  await page.evaluate(() => board.spotlight(["a1"]));
  assert.deepEqual(await lit(), ["a1"]);
  await cell(page, "f6").click();
  assert.deepEqual(await lit(), []);
});

test("a chain is counted as it grows, and with reduced motion the end is there at once", async (t) => {
  const page = await openBoard(t, `game="9x1 Sa1 Sc1 Se1 Sg1" ${FRIENDS}`);
  await nextFrames(page);
  const cheer = (move) =>
    page.evaluate((move) => {
      board.shadowRoot.querySelector(".cheer")?.remove();
      board.play(move);
      const count = board.shadowRoot.querySelector(".cheer");
      return count && [count.textContent, Number.parseFloat(getComputedStyle(count).fontSize)];
    }, move);
  const [first, second] = [await cheer("Ob1"), await cheer("Od1")];
  assert.deepEqual([first[0], second[0], second[1] > first[1]], ["+1", "+2", true]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await cheer("Of1"), null);
  await page.evaluate(() => board.sync(`${board.record} Oh1 Oi1`));
  const ended = await bitmap(page);
  assert.equal(await pixel(page, 0.22, 0.5), "27,86,196");
  await page.evaluate(() => board.load(board.record));
  assert.equal(await bitmap(page), ended);
});

test("Redo comes with an undo, fits a small phone, and hands back the focus", async (t) => {
  const viewport = { width: 320, height: 568 };
  const page = await openBoard(t, `game="6x6 Sa1 Ob2" ${FRIENDS}`, { viewport });
  const bar = await part(page, "controls").boundingBox();
  assert.equal(await button(page, "Redo").count(), 0);
  await button(page, "Undo").click();
  assert.deepEqual(await part(page, "controls").boundingBox(), bar);
  await button(page, "Redo").press("Enter");
  assert.equal(await page.evaluate(() => board.cursor), 2);
  assert.equal(await page.locator("[part~=undo]:focus").count(), 1);
  assert.equal(await button(page, "Redo").count(), 0);
});

test("the switch goes at the end, hands on the focus, and moves nothing", async (t) => {
  const page = await openBoard(t, `${FRIENDS} style="height: 400px"`);
  const places = () => Promise.all(["board", "new"].map((name) => part(page, name).boundingBox()));
  for (const controls of ["status letter undo new", "status letter"]) {
    const game = { controls, record: "3x3 simple Sa1 Ob1" };
    await page.evaluate((game) => void Object.assign(board, game), game);
    await button(page, "O").focus();
    const before = await places();
    await page.evaluate(() => board.play("Sc1"));
    await nextFrames(page);
    assert.equal(await part(page, "letters").isVisible(), false);
    assert.equal(await page.locator("[role=gridcell]:focus").count(), 1);
    assert.deepEqual(await places(), before, controls);
  }
});

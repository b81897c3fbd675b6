// What shows a player what has just happened.

import assert from "node:assert/strict";
import { test } from "node:test";
import { composePicture } from "../../../web/board/canvas/picture.js";
import { composeScene } from "../../../web/board/model/scene.js";
import { readSettings } from "../../../web/board/model/settings.js";
import { Timeline } from "../../../web/board/model/timeline.js";
import { recapText } from "../../../web/board/text/sentences.js";
import { say } from "../../../web/board/text/strings.js";
import { allCells, cellsNamedIn } from "../../../web/common/cells.js";
import { loadEngine } from "../../../web/engine/engine.js";
import { button, cell, FRIENDS, nextFrames, openBoard, part, pixel, spoken } from "./boards.js";

const engine = await loadEngine();

function sceneOf(record, seats, strings = {}) {
  const host = { getAttribute: (name) => ({ seats })[name], hasAttribute: () => false };
  const properties = { names: [], marks: {}, strings };
  const timeline = new Timeline(engine, record);
  return composeScene(timeline, readSettings(host), properties, say.bind(null, strings));
}

/** The cells that are marked as recent, each with its number in the turn, if it has one. */
function markedIn(scene) {
  const { cells } = composePicture(scene);
  return allCells(scene.state)
    .flatMap((name, at) =>
      cells[at].tint ? [name, cells[at].order].filter(Boolean).join(":") : [],
    )
    .join(" ");
}

const CHAIN = "13x1 Sa1 Ob1 Og1 Sh1 Si1 Sc1 Sf1 Sm1";

test("all that was played since the next person's turn is marked, and a chain is numbered", () => {
  const three = "9x1 players=3 Sa1 Ob1 Sc1 Se1";
  for (const [record, seats, marked, recap] of [
    ["4x1", "human human", "", ""],
    ["4x1 start=SOS- mover=2 scores=1-0", "human human", "", ""],
    ["4x1 start=SO-- mover=2 scores=3-1 Sc1", "human human", "c1", "Player 2 scored 1"],
    ["3x1 Sa1 Ob1 Sc1", "human human", "c1", ""],
    ["4x1 Sa1 Sd1", "human human", "d1", ""],
    [CHAIN, "human strength:6", "c1:1 f1:2 m1:3", "Computer scored 2"],
    ["9x1 Sa1 Ob1 Sc1", "human strength:6", "c1", "You scored 1"],
    ["9x1 Sa1 Ob1 Sc1 Si1", "human strength:6", "c1:1 i1:2", "You scored 1"],
    [three, "human human human", "b1 c1:1 e1:2", "Player 3 scored 1"],
    ["9x1 players=3 Sa1 Ob1 Sc1", "human remote remote", "b1 c1", "Player 3 scored 1"],
    ["9x1 players=3 Sa1 Ob1 Sc1", "human human human", "c1", "Player 3 scored 1"],
    [
      "9x1 players=3 Sa1 Ob1 Sc1 Od1 Se1 Of1 Sg1",
      "remote remote human",
      "e1:1 f1:2 g1",
      "Player 1 scored 1 · Player 2 scored 1",
    ],
  ]) {
    const scene = sceneOf(record, seats);
    assert.deepEqual([markedIn(scene), recapText(scene)], [marked, recap], record);
  }
});

test("new lines stand out and old ones recede, also within a long chain", () => {
  const fresh = (record) =>
    [...composePicture(sceneOf(record, "human human")).strokes.values()].map(({ old }) => +!old);
  assert.deepEqual(fresh(CHAIN), [1, 1]);
  assert.deepEqual(fresh(`${CHAIN} Sk1`), [0, 0]);
  const long = "15x1 Sa1 Sc1 Se1 Sg1 Si1 Sk1 Sm1 Ob1 Od1 Of1 Oh1 Oj1 Ol1";
  assert.deepEqual(fresh(long), [0, 0, 1, 1, 1, 1]);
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

test("a number is drawn on the moves of a chain, and an old line is paler", async (t) => {
  const page = await openBoard(t, `game="5x3 Sa1 Ob1 Sc1 Se3" ${FRIENDS}`);
  const corner = () => pixel(page, 4.07, 2.16);
  const darkest = async () => {
    const across = await Promise.all([0.48, 0.5, 0.52].map((y) => pixel(page, 1.05, y)));
    return Math.min(...across.map((colour) => Number.parseInt(colour, 10)));
  };
  const [numbered, fresh] = [await corner(), await darkest()];
  await page.evaluate(() => board.load(`${board.record} Sa3`));
  assert.deepEqual([numbered, await corner()], ["27,86,196", "255,253,247"]);
  const old = await darkest();
  assert.ok(fresh < 60 && old > 120 && old < 200, `${fresh}, then ${old}`);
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

test("a point and a person's win are cheered, and with reduced motion nothing moves", async (t) => {
  const page = await openBoard(t, "paused");
  const cheers = (record) =>
    page.evaluate((record) => {
      board.load(record);
      board.play("Sc1");
      const moving = board.shadowRoot.getAnimations().map(({ effect }) => effect.target.className);
      return ["gain", "confetti"].filter((kind) => moving.includes(kind)).join();
    }, record);
  assert.equal(await cheers("4x1 Sa1 Ob1"), "gain");
  assert.equal(await cheers("3x1 Sa1 Ob1"), "gain,confetti");
  assert.equal(await cheers("4x1 Sa1 Ob1 Sd1"), "gain");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await cheers("3x1 Sa1 Ob1"), "");
  const edge = await part(page, "board").evaluate((sheet) => getComputedStyle(sheet).borderColor);
  assert.equal(edge, "rgb(27, 86, 196)");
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

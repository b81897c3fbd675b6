import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/index.js";
import {
  bitmap,
  button,
  cell,
  FRIENDS,
  hurry,
  movesOf,
  openBoard,
  part,
  playToEnd,
  stateOf,
  takeEventNames,
} from "./boards.js";

async function assertFinished(page, state) {
  assert.equal(state.moves.length, 16);
  const sources = await page.evaluate(() =>
    events
      .filter(({ name }) => name === "move")
      .map(({ detail }) => [detail.player, detail.source]),
  );
  assert.equal(sources.length, 16);
  for (const [player, source] of sources) assert.equal(source, ["human", "computer"][player]);
  const result = state.draw ? "It’s a draw" : ["You win!", "Computer wins!"][state.winners[0]];
  assert.equal(await part(page, "status").textContent(), result);
  assert.deepEqual(await page.locator(".points").allTextContents(), state.scores.map(String));
}

test("a whole game by mouse", async (t) => {
  const page = await openBoard(t, 'game="4x4" seed="1"');
  await hurry(page);
  await assertFinished(page, await playToEnd(page.locator("sos-board")));
});

test("a whole game by touch", async (t) => {
  const page = await openBoard(t, 'game="4x4" seed="2"', PHONE);
  await hurry(page);
  const state = await playToEnd(page.locator("sos-board"), async (name, column) => {
    await button(page, "SO"[column % 2]).tap();
    await cell(page, name).tap();
    assert.ok((await stateOf(page)).moves.includes("SO"[column % 2] + name));
  });
  await assertFinished(page, state);
});

test("a whole game by keyboard", async (t) => {
  const page = await openBoard(t, 'game="4x4" seed="3"');
  await hurry(page);
  await page.keyboard.press("Tab");
  const state = await playToEnd(page.locator("sos-board"), async (name, column, row) => {
    const [key, letter] = [
      ["s", "S"],
      ["O", "O"],
      ["Enter", "S"],
      [" ", "S"],
    ][column];
    const path = [...Array(column).fill("ArrowRight"), ...Array(row).fill("ArrowDown")];
    for (const each of ["Control+Home", ...path, key]) await page.keyboard.press(each);
    assert.ok((await stateOf(page)).moves.includes(letter + name));
  });
  await assertFinished(page, state);
});

test("the switch is sticky, and a right click writes the other letter", async (t) => {
  const page = await openBoard(t, FRIENDS);
  await cell(page, "a1").click();
  await cell(page, "b3").click({ button: "right" });
  await button(page, "O").click();
  await cell(page, "c5").click();
  await cell(page, "d5").click();
  await cell(page, "f1").click({ button: "right" });
  assert.equal(await movesOf(page), "Sa1 Ob3 Oc5 Od5 Sf1");
  assert.equal(await button(page, "O").getAttribute("aria-pressed"), "true");
  await button(page, "O").press("s");
  assert.equal(await page.evaluate(() => board.letter), "S");
});

test("a double click or a held key writes one letter, scored once", async (t) => {
  const page = await openBoard(t, `game="4x4 Sa1 Ob1" ${FRIENDS}`);
  await takeEventNames(page);
  await cell(page, "c1").dblclick();
  assert.deepEqual(await takeEventNames(page), ["before-move", "move", "change"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.down("o");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.down("o");
  assert.equal(await movesOf(page), "Sa1 Ob1 Sc1 Oc2");
  assert.deepEqual((await stateOf(page)).scores, [1, 0]);
});

test("a double click on what covered the board writes nothing", async (t) => {
  const page = await openBoard(t, FRIENDS);
  await page.evaluate(() => {
    const cover = document.body.appendChild(document.createElement("div"));
    cover.style = "position: fixed; inset: 0";
    cover.onclick = () => cover.remove();
  });
  const { x, y } = await cell(page, "c3").boundingBox();
  await page.mouse.dblclick(x + 9, y + 9);
  await cell(page, "a1").click();
  assert.equal(await movesOf(page), "Sa1");
});

test("a long press or the menu key does not write the other letter", async (t) => {
  const page = await openBoard(t, FRIENDS, PHONE);
  await cell(page, "b2").dispatchEvent("pointerdown", { pointerType: "touch" });
  await cell(page, "b2").dispatchEvent("contextmenu");
  await cell(page, "a1").click();
  await page.keyboard.press("ArrowRight");
  await cell(page, "b1").dispatchEvent("contextmenu");
  assert.equal(await movesOf(page), "Sa1");
});

test("S and O work on a keyboard with no Latin letters, and leave shortcuts alone", async (t) => {
  const page = await openBoard(t, FRIENDS);
  await cell(page, "a1").press("Alt+s");
  await cell(page, "a1").dispatchEvent("keydown", { key: "ş", code: "KeyS" });
  await cell(page, "a1").dispatchEvent("keydown", { key: "щ", code: "KeyO" });
  assert.equal(await movesOf(page), "Oa1");
});

test("the pointer shows a preview, but not when it is another's turn", async (t) => {
  const page = await openBoard(t, 'seats="human remote"');
  const previews = async () => {
    await page.mouse.move(0, 0);
    const plain = await bitmap(page);
    await cell(page, "c3").hover();
    return (await bitmap(page)) !== plain;
  };
  assert.equal(await previews(), true);
  await cell(page, "a1").click();
  assert.equal(await previews(), false);
});

test("one press fills a settled board, and one undo takes that back", async (t) => {
  const page = await openBoard(t, `game="3x3 Sa1 Sb1 Sc1 Sa2 Sb2 Sc2" ${FRIENDS}`);
  assert.equal(await part(page, "fill").isVisible(), false);
  await cell(page, "b3").click();
  await takeEventNames(page);
  await button(page, "Fill the rest").click();
  assert.deepEqual(await takeEventNames(page), ["move", "move", "end", "change"]);
  assert.equal(await part(page, "status").textContent(), "It’s a draw");
  assert.equal(await page.locator("[role=gridcell]:focus").count(), 1);
  await button(page, "Undo").click();
  assert.equal((await stateOf(page)).moves.length, 7);

  for (const name of ["a3", "c3"]) await cell(page, name).click();
  await button(page, "Undo").click();
  assert.equal((await stateOf(page)).moves.length, 8, "moves by hand are undone one by one");
});

test("the board shows what the engine says of each rule", async (t) => {
  const page = await openBoard(t, FRIENDS);
  const ring = "Sa1 Sb1 Sc1 Sa2 Sc2 Sa3 Sb3 Sc3 Ob2";
  const double = "Sa1 Ob1 Se1 Od1 Sc1";
  const cases = [
    ["3x3 Sc1 Oa2 Sb2", "0 0", "Player 2 to play", "score and go again"],
    [`3x3 ${ring}`, "4 0", "Player 1 wins!"],
    [`3x3 simple ${ring}`, "4 0", "Player 1 wins!", "First SOS wins"],
    [`5x1 per-line ${double}`, "2 0", "Player 1 wins!", "an extra turn per line"],
    [`7x1 per-line ${double}`, "2 0", "Player 1 plays again 2 turns in hand"],
    [`9x1 per-line ${double} Sg1`, "2 0", "Player 1 plays again"],
    [`7x1 per-line ${double} Sg1`, "2 0", "Player 1 plays again"],
    [`7x1 once ${double} Sg1`, "2 0", "Player 2 to play"],
    [`9x1 per-line ${double} Of1 Sg1`, "3 0", "Player 1 plays again"],
    ["4x4 word=OSO diagonals=off", "0 0", "Player 1 to play", "Most OSO lines wins"],
    ["4x4 diagonals=off", "0 0", "Player 1 to play", "no diagonals"],
    ["7x1 players=3 Sa1 Ob1 Sc1 Se1 Of1 Sg1 Sd1", "0 1 1", "Player 2 and Player 3 share the win"],
  ];
  for (const [record, scores, status, rules = ""] of cases) {
    await page.evaluate((record) => Reflect.set(board, "record", record), record);
    const headline = await page.locator(".headline > p").allTextContents();
    assert.equal(headline.join(" ").trim(), status, record);
    assert.equal((await page.locator(".points").allTextContents()).join(" "), scores, record);
    assert.ok((await part(page, "rules").textContent()).includes(rules), record);
  }
});

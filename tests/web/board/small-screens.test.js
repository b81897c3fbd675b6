import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE } from "../support/index.js";
import { button, cell, FRIENDS, movesOf, nextFrames, openBoard, openHost, part } from "./boards.js";

const head = "<style>h1 { position: absolute; top: -9em } sos-board { max-width: none }</style>";
const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 }, head };
const UPRIGHT = { ...PHONE, head };

const assign = (page, values) =>
  page.evaluate((values) => void Object.assign(board, values), values);

/** Those of `cells` that a finger could touch now. */
async function inView(page, ...cells) {
  await nextFrames(page);
  return page.evaluate(
    (cells) =>
      cells.filter((name) => {
        const element = board.shadowRoot.querySelector(`[data-cell=${name}]`);
        const { x, y, width } = element.getBoundingClientRect();
        return board.shadowRoot.elementFromPoint(x + width / 2, y + width / 2) === element;
      }),
    cells,
  );
}

/** The texts of those that match `selector` and do not show all of it. */
const cutTexts = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .filter(
          (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2,
        )
        .map(({ textContent }) => textContent),
    );

test("at 360 wide names and sentences are whole, and a long one does not move the board", async (t) => {
  const page = await openBoard(t, 'seats=""', UPRIGHT);
  const long = ["Maximiliana Featherstone", "Bartholomew Higginbotham"];
  for (const names of [[], ["Ana", ...long], [long[1], long[1], long[1]]]) {
    await assign(page, { names, record: "7x1 players=3 Sa1 Ob1 Sc1 Se1 Of1 Sg1 Sd1" });
    const tops = new Set();
    for (const cursor of [0, 3, 7]) {
      await assign(page, { cursor });
      await nextFrames(page);
      tops.add((await part(page, "board").boundingBox()).y);
      assert.deepEqual(await cutTexts(page, ".name, .lines p"), []);
    }
    assert.equal(tops.size, 1, `${names}`);
    assert.match(await part(page, "status").innerText(), /share the win$/);
    assert.equal(new Set(await page.locator(".name").allTextContents()).size, 3);
  }
  assert.equal(await part(page, "recap").isVisible(), false, "the status has its room");
});

test("a number on a mark is never cut, and keeps to its cell within a pixel", async (t) => {
  const marks = { b2: { S: { label: "−25", tone: "bad" }, O: "+125" }, d2: { label: "−100" } };
  const page = await openBoard(t, `marks='${JSON.stringify(marks)}'`, UPRIGHT);
  for (const game of ["8x8", "20x20"]) {
    await assign(page, { game });
    const { width } = await cell(page, "b2").boundingBox();
    assert.deepEqual(await cutTexts(page, ".tag, .label"), []);
    for (const text of await page.locator(".tag, .label").all()) {
      assert.ok((await text.boundingBox()).width <= width + 2, await text.textContent());
    }
  }
});

test("a mark or a spotlight that is off the screen is brought into view", async (t) => {
  const page = await openBoard(t, `game="26x26 Sx24 Oy25 Sa1" ${FRIENDS}`, UPRIGHT);
  assert.deepEqual(await inView(page, "a1", "z26"), ["a1"]);
  await assign(page, { marks: { a2: { tone: "info" }, z26: { letter: "S" } } });
  assert.deepEqual(await inView(page, "a1", "z26"), ["z26"]);
  await page.evaluate(() => board.spotlight("from b20 to k26"));
  assert.deepEqual(await inView(page, "b20", "k26", "z26"), ["b20", "k26"]);
});

test("sideways, a large board takes the room, and has an overview in which a tap zooms", async (t) => {
  const page = await openBoard(t, `game="20x20" ${FRIENDS}`, SIDEWAYS);
  const { width, height } = await page.locator(".stage").boundingBox();
  assert.ok(width > 400 && height > 320, `${width} by ${height}`);
  await button(page, "Whole board").tap();
  assert.deepEqual(await inView(page, "a1", "t20"), ["a1", "t20"]);
  await assertAccessible(page);
  const { x, y } = await cell(page, "s19").boundingBox();
  await Promise.all([1, 2].map(() => page.touchscreen.tap(x + 7, y + 7)));
  assert.deepEqual(await inView(page, "a1", "s19"), ["s19"]);
  assert.equal(await movesOf(page), "");
  await assign(page, { game: "6x6" });
  await button(page, "Whole board").waitFor({ state: "hidden" });
});

test("another's turn is brought into view, by the overview if its points are far away", async (t) => {
  const page = await openBoard(t, 'seats="human remote"', SIDEWAYS);
  const playTurn = (last) =>
    page.evaluate((last) => {
      board.load("20x20 Sr20 Os20 Sa1");
      for (const move of ["St20", last]) board.play(move);
    }, last);
  await playTurn("Sk12");
  assert.deepEqual(await inView(page, "a1", "k12", "r20", "t20"), ["k12", "r20", "t20"]);
  await playTurn("Sd1");
  assert.deepEqual(await inView(page, "d1", "t20"), ["d1", "t20"]);
  await cell(page, "t1").press("s");
  assert.deepEqual(await inView(page, "t1", "t20"), ["t1"]);
});

test("in a float or a table cell it fits a phone, and has a good width on a desktop", async (t) => {
  const body = `<div style="float: left"><sos-board></sos-board></div>
    <table><tr><td>Words<td><sos-board></sos-board></table>`;
  const page = await openHost(t, body, UPRIGHT);
  const widths = () =>
    page.locator("sos-board").evaluateAll((all) => all.map((b) => b.offsetWidth));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.ok(Math.min(...(await widths())) > 260);
  await page.setViewportSize({ width: 1200, height: 800 });
  assert.deepEqual(await widths(), [400, 400]);
});

test("a portrait stands on its player's card, in that player's ink", async (t) => {
  const body = '<sos-board seats="human strength:7"><svg slot="portrait-2"></svg></sos-board>';
  const page = await openHost(t, body, UPRIGHT);
  const [card, portrait] = [part(page, "score").last(), page.locator("[slot]")];
  const [outer, inner] = [await card.boundingBox(), await portrait.boundingBox()];
  assert.ok(
    inner.x > outer.x && inner.y > outer.y && inner.height > 30 && inner.height < outer.height,
  );
  assert.equal(await portrait.evaluate((svg) => getComputedStyle(svg).color), "rgb(192, 48, 42)");
  assert.match(await card.textContent(), /Strength 7/);
});

test("on a phone held sideways the sheet takes the height, and Redo is in sight", async (t) => {
  const page = await openBoard(t, 'game="6x6 Sa1" seats="human" style="max-width: none"', {
    viewport: { width: 640, height: 360 },
    head: "<style>h1 { display: none } body { margin: 0 }</style>",
  });
  await button(page, "Undo").click();
  const [sheet, redo] = [
    await part(page, "board").boundingBox(),
    await button(page, "Redo").boundingBox(),
  ];
  assert.ok(sheet.height >= 320, `${sheet.height}`);
  assert.ok(redo.y + redo.height <= 360 && redo.x + redo.width <= 640);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/index.js";
import {
  bitmap,
  button,
  cell,
  FRIENDS,
  openBoard,
  openHost,
  part,
  pixel,
  spoken,
} from "./boards.js";

const GALLERY = `
  <sos-board game="7x2 per-line Sa1 Ob1 Se1 Od1 Sc1" controls="status scores letter undo new steps" coordinates></sos-board>
  <sos-board game="3x1 Sa1 Ob1 Sc1"></sos-board>
  <sos-board game="4x1 Oa1 Od1 Sb1" seats="human robot" paused></sos-board>
  <sos-board game="20x1 players=6" readonly></sos-board>
  ${[2, 3, 4, 5, 6].map((ink) => `<sos-board game="3x1" inks="${ink}" controls="status scores"></sos-board>`).join("")}`;

const focused = (page) => page.evaluate(() => board.shadowRoot.activeElement?.ariaLabel);

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async (t) => {
    const head =
      '<meta name="color-scheme" content="light dark"><style>html { background: Canvas }</style>';
    const page = await openHost(t, GALLERY, { colorScheme, head, reducedMotion: "reduce" });
    await page.evaluate(() => {
      const tones = ["good", "bad", "warn", "info", "neutral"];
      const mark = (tone, at) => [`${"abcde"[at]}2`, { tone, S: "+1", O: { label: "+2", tone } }];
      board.marks = Object.fromEntries(tones.map(mark));
    });
    await assertAccessible(page);
  });
}

test("the grid is one tab stop, and keys move within it", async (t) => {
  const page = await openBoard(t, 'game="4x8" controls="letter"');
  const steps = [
    ["Tab", "a1"],
    ["ArrowLeft", "a1"],
    ["ArrowUp", "a1"],
    ["ArrowRight", "b1"],
    ["ArrowDown", "b2"],
    ["End", "d2"],
    ["ArrowRight", "d2"],
    ["Home", "a2"],
    ["PageDown", "a7"],
    ["Control+End", "d8"],
    ["PageUp", "d3"],
    ["Tab", "S"],
    ["Shift+Tab", "d3"],
    ["Control+Home", "a1"],
  ];
  for (const [key, name] of steps) {
    await page.keyboard.press(key);
    assert.equal((await focused(page)).split(",")[0], name, key);
  }
  assert.equal(await page.locator('[role=gridcell][tabindex="0"]').count(), 1);
  assert.equal(await page.getByRole("row").count(), 8);
  assert.equal(await page.getByRole("grid", { name: "SOS board, 4 columns by 8 rows" }).count(), 1);
});

test("the focus survives a change of size, and the last undo", async (t) => {
  const page = await openBoard(t, FRIENDS);
  await cell(page, "f6").focus();
  await page.evaluate(() => Reflect.set(board, "game", "3x3 Sb2"));
  assert.equal(await focused(page), "a1, empty");
  await button(page, "Undo").press("Enter");
  assert.equal(await focused(page), "Undo");
  await page.evaluate(() => board.focus());
  assert.equal(await focused(page), "a1, empty");
});

test("moves, lines, scores and the result are spoken", async (t) => {
  const page = await openBoard(t, `game="5x1 Sa1 Se1 Od1" ${FRIENDS}`);
  await cell(page, "b1").press("o");
  assert.equal(await spoken(page), "Player 2 wrote O at b1. Player 1 to play.");
  await page.keyboard.press("s");
  assert.equal(await spoken(page), "b1 is taken");
  await cell(page, "c1").press("s");
  assert.equal(
    await spoken(page),
    "Player 1 wrote S at c1. 2 lines: a1, b1, c1; c1, d1, e1. Player 1: 2 points. Player 2: 0 points. Player 1 wins!",
  );
  assert.equal(await focused(page), "c1, S, in 2 lines by Player 1, last move");
  await page.keyboard.press("Control+z");
  assert.match(await spoken(page), /^Now at move 4\..* Player 1 to play\.$/);
});

test("forced colours reach the canvas, and the chosen letter stands out", async (t) => {
  const page = await openBoard(t, 'game="3x3 Sa1 Ob1 Sc1"', { colorScheme: "dark" });
  await page.emulateMedia({ forcedColors: "active" });
  await page.waitForFunction(() => {
    const context = board.shadowRoot.querySelector("canvas").getContext("2d");
    return context.getImageData(20, context.canvas.height - 20, 1, 1).data.join() === "0,0,0,255";
  });
  assert.equal(await pixel(page, 1.02, 0.5), "255,255,0", "the line has the colour of links");
  const grounds = await part(page, "letter").evaluateAll((halves) =>
    halves.map((half) => getComputedStyle(half).backgroundColor),
  );
  assert.notEqual(grounds[0], grounds[1]);
});

test("a line is named in all three of its cells, until it is undone", async (t) => {
  const page = await openBoard(t, `game="3x2 Sa1 Ob1 Sa2" ${FRIENDS}`);
  const names = () =>
    Promise.all(["a1", "b1", "c1"].map((name) => cell(page, name).getAttribute("aria-label")));
  await cell(page, "c1").click();
  assert.deepEqual(await names(), [
    "a1, S, in 1 line by Player 2",
    "b1, O, in 1 line by Player 2",
    "c1, S, in 1 line by Player 2, last move",
  ]);
  await button(page, "Undo").click();
  assert.deepEqual(await names(), ["a1, S", "b1, O", "c1, empty"]);
});

test("at 200% zoom, and with text doubled, nothing is cut off or needs sideways scrolling", async (t) => {
  const zoomed = { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 };
  const doubled = {
    viewport: { width: 700, height: 900 },
    head: "<style>html { font-size: 200% }</style>",
  };
  for (const options of [zoomed, doubled]) {
    const page = await openBoard(t, `${FRIENDS} style="max-width: none"`, options);
    await button(page, "O").click();
    await cell(page, "f6").click();
    const cut = await page.evaluate(() =>
      [document.documentElement, ...board.shadowRoot.querySelectorAll("[part], .name, .stage")]
        .filter((node) => node.scrollWidth > node.clientWidth + 1)
        .map((node) => node.outerHTML.slice(0, 60)),
    );
    assert.deepEqual(cut, []);
    assert.deepEqual(await page.evaluate(() => board.state.moves), ["Of6"]);
  }
});

test("a line is drawn in over several frames, unless motion is reduced", async (t) => {
  for (const [reducedMotion, moving] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await openBoard(t, `game="3x3 Sa1 Ob1" ${FRIENDS}`, { reducedMotion });
    await bitmap(page);
    await page.evaluate(() => {
      performance.now = () => globalThis.now ?? 0;
      board.play("Sc1");
    });
    const first = await bitmap(page);
    await page.evaluate(() => Reflect.set(globalThis, "now", 10_000));
    assert.equal((await bitmap(page)) !== first, moving);
  }
});

// What stands round the board, at the sizes where it is hardest to fit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { coloursAtRest } from "../support/browser.js";
import { PHONE } from "../support/index.js";
import {
  button,
  expectBoard,
  expectRecord,
  play,
  press,
  reload,
  savedGame,
  setHash,
  visit,
} from "./support.js";

const RECORD = "6x6 general once Sa1 Ob1 Sc1 Sd4";
const storage = savedGame("a", RECORD);

async function resize(page, size) {
  const [width, height] = size.split("x").map(Number);
  await page.setViewportSize({ width, height });
  // Unlike waiting for a frame, this works while the page's clock is stopped.
  await page.locator("main").hover({ trial: true });
}

/** The controls and statuses that are covered, cut off or out of the window, at any edge. */
const obscured = (page) =>
  page
    .locator(":is(button:not(li *), [part=status], #notes p, .notice p):visible")
    .evaluateAll((all) => {
      const isClear = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const [across, down] = [x + width / 2, y + height / 2];
        return [
          [across, y + 2],
          [across, y + height - 2],
          [x + 2, down],
          [x + width - 2, down],
        ].every((point) => element.contains(element.getRootNode().elementFromPoint(...point)));
      };
      return all.filter((each) => !isClear(each)).map((each) => each.ariaLabel ?? each.textContent);
    });

test("after an undo there is a Redo at every size, in a bar that fits", async (t) => {
  const page = await visit(t, { storage });
  for (const size of ["320x568", "360x640", "390x844", "844x390", "768x1024", "1920x1080"]) {
    await resize(page, size);
    await press(page, "Undo");
    await button(page, "Redo").waitFor();
    assert.deepEqual(await obscured(page), [], size);
    await press(page, "Redo");
    await expectRecord(page, RECORD);
  }
});

test("on a laptop the list of moves stays as it is when an earlier move is chosen", async (t) => {
  const page = await visit(t, { storage, viewport: { width: 1366, height: 768 } });
  const row = button(page, "Move 2: Ben, O b1");
  const before = await row.boundingBox();
  await row.click();
  await expectBoard(page, "cursor", 2);
  assert.deepEqual(await row.boundingBox(), before);
  assert.ok(before.width > 250);
});

test("a notice covers no control and no status, and hides none", async (t) => {
  const game = savedGame("a", RECORD, { draws: 1, timer: 20 });
  const page = await visit(t, { ...PHONE, storage: game });
  await page.clock.install({ time: 0 });
  await reload(page);
  await page.clock.pauseAt(3600_000);
  const assertClear = async (words) => {
    await page.locator(".notice", { hasText: words }).waitFor();
    for (const size of ["320x568", "390x844", "640x360", "1366x768", "360x640"]) {
      await resize(page, size);
      assert.deepEqual(await obscured(page), [], `"${words}" at ${size}`);
      assert.ok(await page.locator("#tally").isVisible());
    }
  };
  await press(page, "Previous move");
  await play(page, "Sf6");
  await assertClear("You are playing a copy");

  await page.clock.runFor(21_000);
  await assertClear("Time ran out");
});

test("a phone held sideways gives the board its height", async (t) => {
  const page = await visit(t, { ...PHONE, viewport: { width: 640, height: 360 } });
  const { height } = await page.locator("[part=board]").boundingBox();
  assert.ok(height >= 340, `${height} px`);
  assert.deepEqual(await obscured(page), []);

  await setHash(page, "10x10,players=6,Sa1");
  await expectRecord(page, "10x10 general once players=6 Sa1");
  assert.deepEqual(await obscured(page), []);
});

/** Between the lightest and the darkest pixel on the screen, inside an element's corners. */
async function contrastOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const clip = { x: x + 4, y: y + 4, width: width - 8, height: height - 8 };
  const bytes = [...(await locator.page().screenshot({ clip }))];
  return locator.evaluate(async (_, png) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
    const light = (at) => ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
    const levels = Array.from(
      { length: data.length / 4 },
      (_, at) => 0.2126 * light(4 * at) + 0.7152 * light(4 * at + 1) + 0.0722 * light(4 * at + 2),
    );
    return (Math.max(...levels) + 0.05) / (Math.min(...levels) + 0.05);
  }, bytes);
}

for (const colorScheme of ["light", "dark"]) {
  test(`all stays readable in a forced dark mode, on a ${colorScheme} system`, async (t) => {
    const page = await visit(t, { ...PHONE, colorScheme, hash: "#3x1,Sa1,Ob1" });
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    const assertReadable = async (...selectors) => {
      for (const theme of ["light", "dark"]) {
        await page.evaluate(
          (name) => document.documentElement.setAttribute("data-theme", name),
          theme,
        );
        await coloursAtRest(page);
        for (const selector of selectors) {
          const contrast = await contrastOf(page.locator(selector).first());
          assert.ok(contrast >= 4.5, `${selector} has ${contrast} in the ${theme} theme`);
        }
      }
    };
    await assertReadable("[part~=chosen]", "[part=status]", "[role=gridcell]", "nav button");
    await play(page, "Sc1");
    await assertReadable("[part~=winner] .points", "aside .primary:visible");
  });
}

test("sound is one tap away, and is remembered", async (t) => {
  const page = await visit(t, PHONE);
  const sound = (pressed) => page.getByRole("button", { name: "Sounds", pressed });
  await sound(false).tap();
  await sound(true).waitFor();
  await reload(page);
  await sound(true).waitFor();
  await press(page, "Menu", "Settings");
  await page.getByRole("switch", { name: "Sounds" }).uncheck();
  await press(page, "Close");
  await sound(false).waitFor();
});

test("a notice on an empty board pushes nothing off a phone's screen", async (t) => {
  const page = await visit(t, PHONE);
  await resize(page, "360x640");
  await setHash(page, "#game=nonsense");
  await page.locator(".notice").waitFor();
  assert.deepEqual(await obscured(page), []);
});

test("a phone can step through a game while it is analysed", async (t) => {
  const page = await visit(t, { ...PHONE, storage });
  await resize(page, "360x640");
  await press(page, "Menu", "Analysis", "Previous move");
  await expectBoard(page, "cursor", 3);
  assert.deepEqual(await obscured(page), []);
});

test("on a laptop a puzzle and its card stand in the middle, with the title on one line", async (t) => {
  const page = await visit(t);
  await resize(page, "1366x768");
  await press(page, "Puzzle of the day");
  const lines = await page.locator(".exercise h2").evaluate(({ firstChild }) => {
    const title = new Range();
    title.selectNode(firstChild);
    return title.getClientRects().length;
  });
  assert.equal(lines, 1);
  const board = await page.locator("main").boundingBox();
  const card = await page.locator("aside").boundingBox();
  assert.equal(Math.round(board.x), Math.round(1366 - card.x - card.width));
});

test("Progress looks the same after the puzzles have brought their styles", async (t) => {
  const page = await visit(t, PHONE);
  const placeOfClose = async () => {
    await press(page, "Menu", "Progress");
    await page.getByText("Best chain").waitFor();
    const { x } = await button(page, "Close").boundingBox();
    await press(page, "Close");
    return x;
  };
  const before = await placeOfClose();
  await press(page, "Puzzle of the day", "Back to my game");
  assert.equal(await placeOfClose(), before);
});

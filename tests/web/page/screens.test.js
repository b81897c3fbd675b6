import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, PHONE, serve } from "../support/index.js";
import { choose, dialogClosed, expectRecord, nextFrames, setHash, visit } from "./support.js";

function measure() {
  const board = document.querySelector("sos-board").shadowRoot;
  const all = [document.documentElement, ...board.querySelectorAll("*")];
  const canScroll = (box) => box === all[0] || /auto|scroll/.test(getComputedStyle(box).overflow);
  const overflows = (box) =>
    box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  const isInView = (part) => {
    const { top, bottom, height } = board.querySelector(`[part~=${part}]`).getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight;
  };
  return {
    scrolling: all
      .filter((box) => canScroll(box) && overflows(box))
      .map((box) => (box === all[0] ? "page" : "frame")),
    hidden: ["scores", "status", "letters"].filter((part) => !isInView(part)),
    hasLargeCells: board.querySelector("[role=gridcell]").getBoundingClientRect().width >= 23.99,
  };
}

test("10x10 fits with scores and switch; a larger board scrolls in its frame", async (t) => {
  const page = await visit(t, { ...PHONE, locale: "es" });
  for (const viewport of [
    PHONE.viewport,
    { width: 768, height: 1024 },
    { width: 1366, height: 650 },
  ]) {
    await page.setViewportSize(viewport);
    for (const [rules, scrolling] of [
      ["10x10 general once", []],
      ["10x10 general per-line players=6 diagonals=off", []],
      ["26x26 general once", viewport.height > 1000 ? [] : ["frame"]],
    ]) {
      await setHash(page, `${rules.replaceAll(" ", ",")},Sa1`);
      await expectRecord(page, `${rules} Sa1`);
      await nextFrames(page);
      const expected = { scrolling, hidden: [], hasLargeCells: true };
      assert.deepEqual(await page.evaluate(measure), expected, `${rules} at ${viewport.width}`);
    }
  }
});

test("10x10 fits a phone held sideways too", async (t) => {
  const page = await visit(t, {
    ...PHONE,
    viewport: { width: 740, height: 360 },
    hash: "#10x10,Sa1",
  });
  await nextFrames(page);
  assert.deepEqual(await page.evaluate(measure), {
    scrolling: [],
    hidden: [],
    hasLargeCells: true,
  });
  await choose(page, "moves.first");
});

test("How to play shows the word in force", async (t) => {
  const page = await visit(t, { hash: "#4x4,word=OSO" });
  await choose(page, "help");
  await page.getByRole("heading", { name: "Complete O-S-O" }).waitFor();
});

test("a dialog closes on a click outside it, and gives the focus back", async (t) => {
  const page = await visit(t);
  await choose(page, "menu", "settings");
  await page.getByRole("dialog", { name: "Settings" }).waitFor();
  await page.mouse.click(5, 5);
  await dialogClosed(page);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Menu");
});

test("where WebAssembly is refused, the page says so", async (t) => {
  const site = await serve(t, { headers: { "content-security-policy": "script-src 'self'" } });
  const page = await openPage(t, site.url(), { allowErrors: [/WebAssembly/] });
  await page.getByText("WebAssembly").first().waitFor();
});

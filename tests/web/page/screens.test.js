import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, DESKTOP, openPage, PHONE, serve } from "../support/index.js";
import { dialogClosed, nextFrames, person, savedGame, setHash, visit } from "./support.js";

const MOVES = "Sb2 Oc3 Sd4 Oe5 Sf6 Sd2 Sb4 Oc2";
const SIX = [0, 1, 2, 3, 4, 5].map((colour) =>
  person(colour ? "" : "Maximiliana Wolfgang", colour, 1),
);

/** Presses buttons by the keys of their messages, which are the same in every language. */
async function choose(page, ...keys) {
  for (const key of keys) {
    await page
      .locator(`button[data-label="${key}"], button:has([data-text="${key}"])`)
      .last()
      .click();
  }
}

/** The tag and class of each box whose content spills out sideways. */
const spills = () =>
  [...document.querySelectorAll("html, header, #dock, .dialog-body, .segments, .button")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.localName}.${box.className}`);

const views = {
  "a phone, dark, in Spanish": { ...PHONE, colorScheme: "dark", locale: "es" },
  "a desktop, light, in English": { ...DESKTOP, colorScheme: "light" },
};

for (const [name, view] of Object.entries(views)) {
  test(`every screen is accessible and fits across on ${name}`, async (t) => {
    const storage = {
      ...savedGame("a", `6x6 general once players=6 ${MOVES}`, {
        seats: SIX,
        linkAt: 2,
        updated: 2,
      }),
      ...savedGame("b", "3x1 general once Sa1 Ob1 Sc1", { stage: "over", linkAt: 2 }),
      "sos:game:c": "damaged",
    };
    const page = await visit(t, { ...view, storage });
    const check = async () => {
      await assertAccessible(page);
      assert.deepEqual(await page.evaluate(spills), []);
    };
    if (view.isMobile) await choose(page, "moves");
    await setHash(page, "4x4,Sz9");
    await page.waitForSelector(".warning");
    await check();

    const fromMenu = ["recent", "players", "open", "help", "settings"].map((key) => ["menu", key]);
    for (const keys of [["setup"], ["share"], ["menu"], ...fromMenu]) {
      await choose(page, ...keys);
      await page.waitForSelector(`dialog h2 [data-text="${keys.at(-1)}"]`);
      if (keys[0] === "setup") {
        await page.locator("summary").click();
        await page.locator("[value=custom]").check();
      }
      await check();
      await page.keyboard.press("Escape");
      await dialogClosed(page);
    }

    await choose(page, "menu", "recent");
    await page.locator(".game").last().click();
    await choose(page, "moves.last");
    await page.locator("[data-text=rematch]").waitFor();
    await check();
  });
}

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
      ["10x10", []],
      ["10x10,per-line,players=6,diagonals=off", []],
      ["26x26", viewport.height > 1000 ? [] : ["frame"]],
    ]) {
      await setHash(page, `${rules},Sa1`);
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
  await choose(page, "moves", "moves.first");
});

test("How to play shows the word in force", async (t) => {
  const page = await visit(t, { hash: "#4x4,word=OSO" });
  await choose(page, "help");
  await page.getByRole("heading", { name: "Complete O-S-O" }).waitFor();
});

test("a dialog closes on a click outside it, and gives the focus back", async (t) => {
  const page = await visit(t);
  await choose(page, "menu", "settings");
  await page.mouse.click(5, 5);
  await dialogClosed(page);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Menu");
});

test("where WebAssembly is refused, the page says so", async (t) => {
  const site = await serve(t, { headers: { "content-security-policy": "script-src 'self'" } });
  const page = await openPage(t, site.url(), { allowErrors: [/WebAssembly/] });
  await page.getByText("WebAssembly").first().waitFor();
});

// Browsers from Safari 16.4 on get a game, and older ones a sentence. Chromium stands in for both.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { expectBoard, play, press, visit } from "../page/support.js";
import { coloursAtRest } from "../support/browser.js";
import { assertAccessible, html, openPage, SITE, serve } from "../support/index.js";

const TEXTS = readdirSync(SITE, { recursive: true })
  .filter((path) => /\.(css|js)$/.test(path))
  .map((path) => [`/${path}`, readFileSync(`${SITE}/${path}`, "utf8")]);

/** The site with two CSS functions misspelt, so that the browser does not know them. */
const WITHOUT_NEW_CSS = Object.fromEntries(
  TEXTS.map(([path, text]) => [path, text.replace(/light-dark\(|round\(down/g, "x$&")]),
);

/** In a page: how everything is coloured, as drawn, the width of the sheet, and the theme. */
function look() {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const drawn = (colour) => {
    pen.reset();
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data].map((part) => Math.round(part / 16)).join();
  };
  const { shadowRoot } = document.querySelector("sos-board");
  const colours = [document, shadowRoot]
    .flatMap((root) => [...root.querySelectorAll("*")])
    .map((element) => getComputedStyle(element))
    .map(({ color, backgroundColor }) => `${drawn(color)} on ${drawn(backgroundColor)}`);
  const { width } = shadowRoot.querySelector("canvas").getBoundingClientRect();
  const isDark = Number.parseInt(drawn(getComputedStyle(document.body).color), 10) > 8;
  return { colours: [...new Set(colours)].sort(), width, isDark };
}

async function lookAt(page) {
  await coloursAtRest(page);
  return page.evaluate(look);
}

function assertAlike(old, recent) {
  assert.deepEqual(old.colours, recent.colours);
  assert.ok(Math.abs(old.width - recent.width) < 10, `${old.width} beside ${recent.width}`);
}

test("with no light-dark() or round(), the page plays and looks the same in each theme", async (t) => {
  const sites = [await serve(t, { pages: WITHOUT_NEW_CSS }), await serve(t)];
  const pages = await Promise.all(sites.map((site) => visit(t, { site })));
  const each = (action) => Promise.all(pages.map(action));
  await each((page) => press(page, "Menu", "Settings"));
  for (const [colorScheme, theme] of [["light"], ["dark"], ["dark", "Light"], ["light", "Dark"]]) {
    await each((page) => page.emulateMedia({ colorScheme }));
    await each((page) => page.getByLabel("Dark").waitFor());
    if (theme) await each((page) => page.getByLabel(theme).check());
    const [old, recent] = await each(lookAt);
    assertAlike(old, recent);
    assert.equal(old.isDark, (theme?.toLowerCase() ?? colorScheme) === "dark");
  }
  await press(pages[0], "Close");
  await play(pages[0], "Sa1");
  await expectBoard(pages[0], "cursor", 2);
});

test("so do embed.html and the examples", async (t) => {
  const sites = [await serve(t, { pages: WITHOUT_NEW_CSS }), await serve(t)];
  const page = await openPage(t, "about:blank");
  for (const path of ["embed.html", "embed.html?theme=dark", "examples.html"]) {
    const looks = [];
    for (const site of sites) {
      await page.goto(site.url(path));
      await page.getByRole("gridcell").first().waitFor();
      looks.push(await lookAt(page));
    }
    assertAlike(...looks);
  }
});

test("no stylesheet is left nested, or with light-dark()", () => {
  for (const [path, text] of TEXTS) {
    assert.doesNotMatch(text, /[{;}]&[ .:[>][^{};]*\{|light-dark\(/, path);
  }
});

test("the elements use no light-dark(), whose lowered form needs variables from the page", () => {
  for (const script of ["sos-board.js", "sos-puzzle.js"]) {
    assert.doesNotMatch(readFileSync(`${SITE}/${script}`, "utf8"), /var\(--lightningcss/, script);
  }
});

const SENTENCE = "This browser is too old for SOS: update it, or try another.";

/** For `init`: as Safari 16.3. */
function age() {
  delete globalThis.DecompressionStream;
  delete ShadowRoot.prototype.adoptedStyleSheets;
}

test("an older browser gets one sentence, on each page and in place of a board", async (t) => {
  const host = html('<script src="sos-board.js"></script><sos-board></sos-board>');
  const site = await serve(t, { pages: { "/host.html": host } });
  const page = await openPage(t, site.url("host.html"), { init: age });
  const shown = await page.$eval("sos-board", async ({ shadowRoot, ready }) => [
    shadowRoot.textContent,
    await ready.catch(({ code }) => code),
  ]);
  assert.deepEqual(shown, [SENTENCE, "no-wasm"]);

  for (const path of ["", "embed.html", "examples.html"]) {
    await page.goto(site.url(path), { waitUntil: "commit" });
    await page.getByText(SENTENCE).waitFor();
    assert.equal(await page.locator("body").innerText(), `SOS\n\n${SENTENCE}`);
  }
  await assertAccessible(page);
});

test("the sentence is in the browser's language", async (t) => {
  const page = await openPage(t, "about:blank", { init: age, locale: "tr-TR" });
  await page.goto((await serve(t)).url(), { waitUntil: "commit" });
  await page.locator("html[lang=tr]").getByText("çok eski").waitFor();
});

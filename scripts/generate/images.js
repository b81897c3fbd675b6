// Remakes the committed images in Chromium: the app's icons, the README's screenshot and the previews.
// It needs pngquant on PATH.
// Usage: make images

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { launchChromium, nextFrames } from "../../tests/web/support/browser.js";
import { ROOT, serve } from "../../tests/web/support/server.js";
import { makePreviews } from "./previews.js";

const ICONS = `${ROOT}web/page/icons`;
const MOVES =
  "Of6 Oc4 Sd3 Sd2 Sb5 Sb6 Sa3 Oa4 Sa5 Sa6 Sc7 Sh5 Se4 Sa1 Oa2 Sg7 Se5 " +
  "Sf8 Se8 Sd8 Sg3 Od6 Od1 Of1 Of4 Sg4 Og8 Sh8 Oh3 Og1 Sc8 Og6 Sf7 Sf5";
const GAME = {
  format: 1,
  id: "screenshot",
  record: `8x8 general once ${MOVES}`,
  seats: [
    { name: "", level: 0, colour: 0, wins: 0 },
    { name: "", level: 2, colour: 1, wins: 0 },
  ],
  draws: 0,
  takeBacks: true,
  linkAt: null,
  stage: "playing",
  updated: 1,
};

async function save(page, path) {
  await page.screenshot({ path });
  execFileSync("pngquant", ["--force", "--strip", "--nofs", "--speed=1", "--output", path, path]);
}

/** The ruling runs to the edge, and the letters keep to the middle, which no mask cuts off. */
async function makeIcon(browser, side) {
  const drawing = (await readFile(`${ICONS}/icon.svg`, "utf8")).replace(
    'viewBox="0 0 96 96"',
    'viewBox="-20 -20 136 136"',
  );
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin: 0; display: grid; background: #fffdf7">${drawing}`);
  await save(page, `${ICONS}/icon-${side}.png`);
}

async function makeScreenshot(browser) {
  const site = await serve(null);
  const page = await browser.newPage({
    viewport: { width: 960, height: 660 },
    reducedMotion: "reduce",
  });
  await page.addInitScript(
    (game) => localStorage.setItem("sos:game:screenshot", game),
    JSON.stringify(GAME),
  );
  await page.goto(site.url());
  await page.waitForSelector("body[data-state=ready]");
  await nextFrames(page);
  await save(page, `${ROOT}docs/screenshot.png`);
  site.close();
}

const browser = await launchChromium(["--disable-lcd-text"]);
try {
  await makeIcon(browser, 192);
  await makeIcon(browser, 512);
  await makeScreenshot(browser);
  await makePreviews(browser, save);
} finally {
  await browser.close();
}

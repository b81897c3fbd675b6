// Draws the pictures that a chat shows for a link. They have no words, so they serve every language,
// and the board fills the middle, which is all that a square thumbnail keeps.

import { readFile } from "node:fs/promises";
import { coloursAtRest } from "../../tests/web/support/browser.js";
import { html, ROOT, serve } from "../../tests/web/support/server.js";

const STYLE = `
  body { display: grid; grid-template-columns: 1fr 560px 1fr; place-items: center;
    max-width: none; height: 630px; padding: 0; }
  sos-board { width: 560px; --sos-cell-max: 200px; --sos-sheet-max: 560px; --sos-font-size: 40px; }
  .logo svg { width: 270px; }
  body > svg { width: 210px; fill: none; stroke: var(--text); stroke-width: 3.5;
    stroke-linecap: round; stroke-linejoin: round; }`;

const PREVIEWS = {
  home: {
    game: "5x5 Sa1 Ob2 Sc3 Se1 Od2 Sa5 Od4 Se5 Oe2 Se3 Sc5 Ob5 Oa3",
    drawing: `<path d="M18 66 62 14l14 12-44 52-18 6zM54 23l14 12M18 66l14 12" />
      <path d="M14 94q12-8 22-2t24-2 26 0" stroke="var(--ink-1)" />`,
  },
  invite: {
    game: "3x3 Sa1 Ob2",
    marks: { c3: { tone: "good", letter: "S" } },
    drawing: `<g stroke="var(--ink-1)"><circle cx="27" cy="34" r="21" />
      <path d="M20 29v3M34 29v3M18 41q9 9 18 0" /></g>
      <g stroke="var(--ink-2)"><circle cx="70" cy="68" r="21" />
      <path d="M63 63v3M77 63v3M61 75q9 9 18 0" /></g>`,
  },
  puzzle: {
    game: "4x4 start=-SS-/O--O/OO-O/O-SS",
    drawing: `<path d="M28 32C28 6 74 6 74 32c0 18-24 18-24 38M50 87v1" stroke="var(--ink-1)" stroke-width="7" />`,
  },
};

/**
 * @param {import("playwright-core").Browser} browser
 * @param {(page: import("playwright-core").Page, path: string) => Promise<void>} save
 */
export async function makePreviews(browser, save) {
  const [logo] = (await readFile(`${ROOT}web/page/index.html`, "utf8")).match(/<svg.*?<\/svg>/s);
  const site = await serve(null);
  const page = await browser.newPage({
    viewport: { width: 1200, height: 630 },
    reducedMotion: "reduce",
  });
  for (const [name, { game, marks = {}, drawing }] of Object.entries(PREVIEWS)) {
    site.pages["/preview.html"] = html(
      `<div class="logo">${logo}</div>
      <sos-board readonly controls="" game="${game}" marks='${JSON.stringify(marks)}'></sos-board>
      <svg viewBox="0 0 100 100">${drawing}</svg>`,
      `<link rel="stylesheet" href="guide.css"><style>${STYLE}</style>
      <script src="sos-board.js"></script>`,
    );
    await page.goto(site.url("preview.html"));
    await page.$eval("sos-board", (board) => board.ready);
    await coloursAtRest(page);
    await save(page, `${ROOT}web/site/previews/${name}.png`);
  }
  site.close();
}

// `make test-browsers`: a puzzle failed, tried again and solved by mouse, in all three engines.

import assert from "node:assert/strict";
import test from "node:test";
import { html, serve } from "../support/server.js";
import { DRIVERS } from "./drivers.js";

const ARTICLE = html(
  '<sos-puzzle game="6x1 simple Sa1" one-move style="width: 400px"></sos-puzzle>',
  '<script src="sos-board.js"></script><script src="sos-puzzle.js"></script>',
);

/** In the page: waits for a phase, and returns the middle of a cell or a button, and the verdict. */
async function look([phase, selector]) {
  const puzzle = document.querySelector("sos-puzzle");
  do await new Promise(requestAnimationFrame);
  while (puzzle.dataset.phase !== phase);
  const find = (query) =>
    puzzle.shadowRoot.querySelector(query) ?? puzzle.board.shadowRoot.querySelector(query);
  const { x, y, width, height } = find(selector).getBoundingClientRect();
  return {
    x: x + width / 2,
    y: y + height / 2,
    verdict: find("[part=verdict]")?.textContent ?? "",
  };
}

for (const [name, start] of Object.entries(DRIVERS)) {
  test(`a puzzle in ${name}`, { timeout: 90_000 }, async (t) => {
    const browser = await start(t);
    await browser.open((await serve(t, { pages: { "/index.html": ARTICLE } })).url());
    for (const [phase, verdict, target] of [
      ["playing", "", "[data-cell=c1]"],
      ["failed", "S at c1 does not work.", "[part~=retry]"],
      ["playing", "", "[data-cell=d1]"],
      ["solved", "Well done!", "[part~=restart]"],
    ]) {
      const { x, y, ...seen } = await browser.evaluate(look, [phase, target]);
      assert.deepEqual(seen, { verdict });
      await browser.click({ x, y });
    }
  });
}

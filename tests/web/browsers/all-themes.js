// The board learns of its theme through a transition on a system colour, which each engine must fire.

import assert from "node:assert/strict";
import test from "node:test";
import { html, serve } from "../support/server.js";
import { DRIVERS } from "./drivers.js";

const HOST = html('<script src="sos-board.js"></script><sos-board game="3x1"></sos-board>');

/** In the page: the paper's colour on the canvas, at first and after each change of scheme. */
async function followSchemes() {
  const board = document.querySelector("sos-board");
  await board.ready;
  const context = board.shadowRoot.querySelector("canvas").getContext("2d");
  const paper = () => context.getImageData(20, 20, 1, 1).data.slice(0, 3).join();
  const seen = ["0,0,0"];
  for (const scheme of ["normal", "dark", "light"]) {
    document.body.style.colorScheme = scheme;
    for (let frame = 0; frame < 120 && paper() === seen.at(-1); frame++) {
      await new Promise(requestAnimationFrame);
    }
    seen.push(paper());
  }
  return seen.slice(1);
}

for (const [name, start] of Object.entries(DRIVERS)) {
  test(`in ${name} the board follows the page's colour scheme`, { timeout: 90_000 }, async (t) => {
    const browser = await start(t);
    await browser.open((await serve(t, { pages: { "/index.html": HOST } })).url());
    const papers = await browser.evaluate(followSchemes);
    assert.deepEqual(papers, ["255,253,247", "29,35,45", "255,253,247"]);
  });
}

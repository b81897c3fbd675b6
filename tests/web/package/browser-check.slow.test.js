import assert from "node:assert/strict";
import test from "node:test";
import { folderOf, run } from "../support/process.js";
import { ROOT } from "../support/server.js";

const CHECK = [process.execPath, `${ROOT}scripts/check/browsers/index.js`];

test("the browser check finds what a supported browser lacks, unless its use is checked", async (t) => {
  const cwd = folderOf(t, {
    "web/a.js": `Promise.withResolvers(); document.body.showPopover(); requestIdleCallback(close);
      new Highlight(); document.body.checkVisibility?.(); [].toSorted(); ({ union() {} }).union();`,
    "web/b/c.css": `a { --x: round(1px, 1px); b:user-invalid { field-sizing: content } }
      a { color: light-dark(rgb(from red r g b), red); grid-template-rows: subgrid; top: 1cap }
      @starting-style { a:has(b) { color: color-mix(in srgb, red, red) } }
      @supports (top: round(1px, 1px)) { a { top: round(1px, 1px) } }`,
  });
  const { status, stderr } = await run(CHECK, { cwd });
  assert.equal(status, 1);
  assert.match(stderr, /^web\/b\/c\.css:1: round\(\) is not in chrome 111$/m);
  assert.deepEqual(stderr.match(/(?<=:\d: ).*(?= is not in)/g), [
    "Promise.withResolvers",
    "HTMLElement.showPopover",
    "Window.requestIdleCallback",
    "Highlight",
    "round()",
    ":user-invalid",
    "field-sizing",
    "field-sizing: content",
    "a relative colour",
    "grid-template-rows: subgrid",
    "cap",
    "@starting-style",
  ]);
});

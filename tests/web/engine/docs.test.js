// Runs each example of the API's page. A line `expression; // → value` is an assertion.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { evaluate } from "../support/process.js";
import { ROOT } from "../support/server.js";

const IMPORT =
  'import { createGame, deal, findLink, recordOf, writeLink } from "sos-board/engine";';

test("the examples in docs/web-developers/javascript-api.md do what they say", async () => {
  const page = readFileSync(`${ROOT}docs/web-developers/javascript-api.md`, "utf8");
  const examples = [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) =>
    code.replace(/^import .*/, "").replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);"),
  );
  const blocks = examples.map((code) => `{\n${code}}`).join("\n");
  const printed = await evaluate(`import assert from "node:assert/strict";\n${IMPORT}\n${blocks}`);
  assert.match(printed, /^4x4 general once( [SO][a-d][1-4]){16} \[ \d+, \d+ \]\n$/);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import english from "../../../web/board/locales/en.js";
import { TRANSLATED } from "../support/languages.js";

const GAPS = new Proxy({}, { get: (_, name) => `{${name}}` });

/** The values that a wording shows. */
function gapsOf(wording) {
  const text = typeof wording === "function" ? wording(GAPS) : wording;
  return [...new Set(text.match(/\{\w+\}/g))].sort();
}

for (const code of TRANSLATED) {
  test(`${code} has every string of the board, with the same values`, async () => {
    const { default: strings } = await import(`../../../web/board/locales/${code}.js`);
    assert.deepEqual(Object.keys(strings).sort(), Object.keys(english).sort());
    for (const key of Object.keys(english).filter((each) => each !== "error")) {
      assert.deepEqual(gapsOf(strings[key]), gapsOf(english[key]), key);
    }
  });
}

test("a translation counts, and words an error by its code, word and move", async () => {
  const { default: spanish } = await import("../../../web/board/locales/es.js");
  assert.equal(spanish.score({ name: "Ana", count: 1 }), "Ana: 1 punto");
  assert.equal(spanish.score({ name: "Ana", count: 0 }), "Ana: 0 puntos");
  assert.equal(
    spanish.error({ code: "cell-taken", word: "Oa1", moveNumber: 2 }),
    "Jugada 2: «Oa1» cae en una casilla ocupada.",
  );
  assert.equal(spanish.error({ code: "new", message: "Why." }), "Algo ha fallado: Why.");
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { LESSONS } from "../../../web/page/learn/exercises/course.js";
import { PUZZLES } from "../../../web/page/learn/exercises/library.js";
import en from "../../../web/page/learn/locales/en.js";
import { ROOT } from "../support/server.js";

const gapsOf = (message) =>
  [...new Set(JSON.stringify(message).match(/\{\w+\}/g) ?? [])].sort().join();
const outline = (catalogue) => Object.entries(catalogue).map(([key, text]) => key + gapsOf(text));

for (const code of ["es", "tr", "id"]) {
  test(`${code} has every message, with the same gaps to fill`, async () => {
    const { default: catalogue } = await import(`../../../web/page/learn/locales/${code}.js`);
    assert.deepEqual(outline(catalogue), outline(en));
  });
}

test("every reason, theme and step has its words", () => {
  const reasons = readFileSync(`${ROOT}engine/sos.h`, "utf8").match(/(?<=^ +SOS_REASON_)\w+/gm);
  const keys = [
    ...reasons.map((reason) => `reason.${reason.toLowerCase().replace("_", "-")}`),
    ...PUZZLES.map(({ theme }) => `clue.${theme}`),
    ...LESSONS.flatMap(({ id, steps }) =>
      steps.flatMap((_, at) => [`lesson.${id}.${at + 1}`, `lesson.${id}.${at + 1}.done`]),
    ),
  ];
  assert.deepEqual(
    keys.filter((key) => !en[`learn.${key}`]),
    [],
  );
});

import assert from "node:assert/strict";
import test from "node:test";
import { lessonFor } from "../../../web/page/learn/exercises/diagnosis.js";

test("a loss leads to the lesson on what cost the most", async () => {
  for (const [why, record, player, lesson] of [
    ["offered a line for no reason", "5x1 Sa1 Ob1 Sc1", 1, "line"],
    ["overlooked a line", "5x1 Sa1 Ob1 Oe1 Sc1", 0, "line"],
    ["stopped in the middle of a chain", "7x1 Sa1 Ob1 Od1 Of1 Sc1 Og1 Se1", 0, "chain"],
    ["wrote in a trap with room to spare", "6x1 Sa1 Sd1 Ob1 Sc1", 0, "trap"],
    ["ran out of quiet moves", "5x1 Sa1 Sd1 Oe1 Ob1 Sc1", 1, "count"],
    ["took a point, and then had to offer", "6x1 Sa1 Sd1 Sf1 Oe1 Ob1 Sc1", 1, "decline"],
    ["was mirrored", "6x1 simple Sb1 Se1 Oa1 Of1 Oc1 Sd1", 0, "mirror"],
    ["one slip, and a longer chain dropped", "9x1 Sa1 Ob1 Od1 Of1 Sc1 Oh1 Se1 Sg1 Si1", 0, "chain"],
    ["gave nothing away", "3x1 Oa1 Ob1 Oc1", 0, "line"],
    ["offered to the third player", "5x1 players=3 Sa1 Ob1 Sc1", 1, "line"],
  ]) {
    assert.equal(await lessonFor(record, player), lesson, why);
  }
});

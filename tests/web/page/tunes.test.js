import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame } from "sos-board/engine";
import { beatsOf } from "../../../web/common/rhythm.js";
import { endingFor, endingTune, moveTune } from "../../../web/page/app/tunes.js";

test("each point of a chain is higher than the last, and the fifth is fuller than the first", async () => {
  const { history } = await createGame("13x1 Sa1 Sc1 Se1 Sg1 Si1 Sk1 Ob1 Od1 Of1 Oh1 Oj1");
  const tunes = beatsOf(history, 5).map((beat) => moveTune(beat, true));
  for (const [at, [{ pitch }]] of tunes.slice(1).entries()) assert.ok(pitch > tunes[at][0].pitch);
  assert.deepEqual([tunes[0].length, tunes[4].length], [1, 3]);
});

test("a game ends as a win, a draw or a loss for the people at this device", () => {
  for (const [winners, ours, ending] of [
    [[0], [0], "win"],
    [[1], [0], "loss"],
    [[1], [0, 1], "win"],
    [[0, 1], [0], "draw"],
    [[1, 2], [0], "loss"],
    [[1], [], "draw"],
  ]) {
    assert.equal(endingFor({ winners, draw: winners.length > 1 }, ours), ending);
  }
  const rise = (ending) =>
    Math.sign(endingTune(ending, 0).at(-1).pitch - endingTune(ending, 0)[0].pitch);
  assert.deepEqual(["win", "draw", "loss"].map(rise), [1, 0, -1]);
});

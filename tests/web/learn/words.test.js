import assert from "node:assert/strict";
import test from "node:test";
import { createGame } from "sos-board/engine";
import { LESSONS } from "../../../web/page/learn/exercises/course.js";
import { answersAsText, puzzleAsText } from "../../../web/page/learn/exercises/puzzles/as-text.js";
import { PUZZLES } from "../../../web/page/learn/exercises/puzzles/library.js";
import { setLanguage } from "../../../web/page/ui/i18n.js";
import { proveTask } from "../../../web/puzzle/proof.js";
import { wordsIn } from "../support/languages.js";
import { provedAnswers } from "./prover.js";

await setLanguage("en");
const en = await wordsIn("en");

/** For the reasons that no puzzle leads to. */
const RECORDS = ["7x1 per-line Sa1 Ob1 Se1 Od1 Sc1", "17x1 simple"];

test("the reasons that the engine gives are the ones that have words", async () => {
  const given = new Set();
  for (const record of [...RECORDS, ...PUZZLES.map((puzzle) => puzzle.record)]) {
    const game = await createGame(record);
    while (!game.state.over) {
      const { move, reason } = await game.hint();
      given.add(`learn.reason.${reason}`);
      game.play(move);
    }
  }
  const worded = Object.keys(en).filter((key) => /^learn\.reason\.[^.]+$/.test(key));
  assert.deepEqual([...given].sort(), worded.sort());
});

test("a puzzle is given as text, and what is no puzzle is refused in words", async () => {
  const { state, ...words } = await puzzleAsText({ record: "6x1 simple start=S-----" });
  assert.deepEqual(words, {
    title: "",
    task: "Play and win.",
    rules: "The first line wins.",
  });
  assert.deepEqual(state.board, ["S....."]);
  assert.equal((await puzzleAsText(PUZZLES[2])).title, "Easy 3");
  await assert.rejects(puzzleAsText({ record: "4x1 Sa1 Sd1" }), /The player to move loses/);
});

test("a position that is checked and then set as a puzzle is proved once", async (t) => {
  const record = "7x1 simple once Sa1 Sd1";
  await puzzleAsText({ record });
  const game = await createGame(record);
  const hint = t.mock.method(game, "hint");
  assert.equal((await proveTask(game)).goal, 1);
  assert.equal(hint.mock.callCount(), 0);
});

test("the sheet Easy 7 to 12 gives every right first move", async () => {
  let total = 0;
  for (const puzzle of PUZZLES.slice(6, 12)) {
    const right = provedAnswers((await createGame(puzzle.record)).state, puzzle.goal);
    const given = (await answersAsText(puzzle)).map((words) => words.replace(/ at (\w+) .*/, "$1"));
    assert.deepEqual(given, right);
    total += given.length;
  }
  assert.ok(total > 6);
});

test("every step has its words", () => {
  const keys = LESSONS.flatMap(({ id, steps }) =>
    steps.flatMap((_, at) => [`lesson.${id}.${at + 1}`, `lesson.${id}.${at + 1}.done`]),
  );
  assert.deepEqual(
    keys.filter((key) => !en[`learn.${key}`]),
    [],
  );
});

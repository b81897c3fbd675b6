// How a puzzle judges, answers and words moves. None of it needs a browser.

import assert from "node:assert/strict";
import test from "node:test";
import { createGame } from "sos-board/engine";
import { lookUp } from "../../../web/common/template.js";
import { commentOn, nameGoal } from "../../../web/puzzle/commentary.js";
import english, { puzzle } from "../../../web/puzzle/locales/en.js";
import { TRANSLATED } from "../support/languages.js";
import { attemptAt } from "./support.js";

const say = (key, values) => lookUp({}, english, key, values);

function wordsOf(attempt, help) {
  const { verdict, detail } = commentOn(say, attempt, help);
  return [nameGoal(say, attempt.task.goal), verdict, detail].filter(Boolean).join(" ");
}

test("the task is the best outcome, with the rules that bear on it", async () => {
  for (const [record, words] of Object.entries({
    "6x1 simple Sa1": "Play and win. The first line wins.",
    "5x1 simple Sa1": "Play and save the draw. The first line wins.",
    "7x1 Sa1 Ob1 Od1 Of1": "Play and win by 3. Most lines wins. Score and go again.",
    "7x1 per-line Sa1 Ob1 Se1 Od1 Sc1":
      "Play and win by 3. Most lines wins. Each line earns an extra turn. You have 2 turns in hand.",
    "3x1 simple word=OSO diagonals=off Oa1":
      "Play and save the draw. The first line wins. Here O-S-O scores. Lines go only across and down.",
  })) {
    assert.equal(wordsOf(await attemptAt(record)), words);
  }
});

test("a start position is a puzzle too, with its mover, scores and turns", async () => {
  for (const [record, words, winners] of [
    ["4x4 simple start=-SS-/O--O/OO-O/O-SS", /^Play and win\. The first/, [0]],
    ["6x1 start=S--S-S mover=2 scores=3-5", /^Play and win by 3\./, [1]],
    ["6x1 start=S--S-S scores=0-1", /^Play and save the draw\./, [0, 1]],
    ["3x1 per-line start=S-- turns=2", /^Play and win\..*You have 2 turns in hand\.$/, [0]],
  ]) {
    const attempt = await attemptAt(record);
    assert.match(wordsOf(attempt), words);
    while (attempt.phase === "playing") await attempt.play(attempt.best.move);
    assert.deepEqual([attempt.phase, attempt.state.winners], ["solved", winners], record);
  }
});

test("a position that is no puzzle is refused with its reason", async () => {
  for (const [record, reason, goal] of [
    ["3x1 Sa1 Ob1 Sc1", "over"],
    ["3x1 Oa1", "over"],
    ["3x3 players=3", "players"],
    ["4x1 Sa1 Sd1", "lost"],
    ["6x1 simple Sa1", "goal", 2],
  ]) {
    await assert.rejects(attemptAt(record, { goal }), { code: "no-puzzle", reason }, record);
  }
});

test("a right move is answered, and the puzzle is played to its end", async () => {
  const attempt = await attemptAt("6x1 simple Sa1");
  await attempt.play("Sd1");
  assert.equal(wordsOf(attempt), "Play and win. Good move! Your turn. Keep going.");
  // The best defence stays out of the trap for as long as it can.
  assert.match(attempt.state.moves.at(-1), /[ef]1/);
  while (attempt.phase === "playing") await attempt.play(attempt.best.move);
  assert.equal(wordsOf(attempt), "Play and win. Well done! You won against the best defence.");
  assert.deepEqual(attempt.state.winners, [1]);
});

test("a wrong move is refuted, and the goal stays in view", async () => {
  for (const [record, move, words] of [
    [
      "6x1 simple Sa1",
      "Ob1",
      /^Play and win\. O at b1 does not work\. The computer answers S at c1, spells S-O-S and wins\.$/,
    ],
    [
      "6x1 Sa1 Sd1 Sf1",
      "Oe1",
      /It only draws against best play\. The computer answers . at [bc]1\.$/,
    ],
    ["6x1 Sa1 Sd1 Sf1", "Ob1", /It loses by 2 against best play\./],
    ["7x1 simple Sa1", "Sd1", /^Play and save the draw\..*It loses against best play\./],
    [
      "7x1 per-line Sa1 Ob1 Se1 Od1 Sc1",
      "Sf1",
      /^Play and win by 3\..*It wins by 2 at best, and 2 is short of 3\./,
    ],
  ]) {
    const attempt = await attemptAt(record);
    await attempt.play(move);
    assert.equal(attempt.phase, "failed");
    assert.match(wordsOf(attempt), words);
    const { marks } = commentOn(say, attempt);
    for (const [named] of wordsOf(attempt).matchAll(/\b[a-z]\d\b/g)) assert.ok(marks[named], named);
  }
});

test("the refutation can be played out, and a new try starts just before the mistake", async () => {
  const attempt = await attemptAt("8x1 simple Sa1");
  await attempt.play("Sd1");
  const before = attempt.state.record;
  await attempt.play("Ob1");
  attempt.retry();
  assert.deepEqual([attempt.phase, attempt.state.record], ["playing", before]);

  const lost = await attemptAt("7x1 simple Sa1");
  await lost.play("Sd1");
  assert.equal(lost.state.over, false);
  await lost.playOut();
  assert.deepEqual([lost.phase, lost.state.winners], ["failed", [0]]);
});

test("a new try stops the refutation that is under way", async () => {
  const attempt = await attemptAt("7x1 simple Sa1");
  await attempt.play("Sd1");
  const rest = attempt.playOut();
  attempt.retry();
  await assert.rejects(rest, { name: "AbortError" });
  assert.deepEqual([attempt.phase, attempt.isAtStart], ["playing", true]);
});

test("a lower goal accepts every move that reaches it", async () => {
  const attempt = await attemptAt("7x1 per-line Sa1 Ob1 Se1 Od1 Sc1", { goal: 2, oneMove: true });
  await attempt.play("Sf1");
  assert.equal(wordsOf(attempt), "Play and win by 2. Well done! That is the right move.");
});

test("in a drill a miss is taken back, and the next try just works", async () => {
  const attempt = await attemptAt("3x3 simple Sb1 Sb3", { drill: true });
  await attempt.play("Sa1");
  assert.match(wordsOf(attempt), /That does not spell S-O-S\./);
  await attempt.play("Sb2");
  assert.match(wordsOf(attempt), /Right square, wrong letter! Press O under the board/);
  await attempt.play("Ob2");
  assert.deepEqual([attempt.phase, attempt.state.moves.length], ["solved", 3]);
});

test("a clue gives the kind of move, and names no cell", async () => {
  const attempt = await attemptAt("6x1 simple Sa1");
  assert.equal(wordsOf(attempt, "clue"), "Play and win. Set a trap.");
  assert.equal(wordsOf(attempt, "move"), "Play and win. Try S at d1. Tap the green square.");
});

test("each translation has every message, with the same gaps, and the board's too", async () => {
  const outline = (strings) =>
    Object.entries(strings).map(([key, text]) => key + [...new Set(text.match(/\{\w+\}/g))].sort());
  for (const code of TRANSLATED) {
    const module = await import(`sos-board/puzzle/locales/${code}`);
    const { default: board } = await import(`sos-board/locales/${code}`);
    assert.deepEqual(outline(module.puzzle), outline(puzzle));
    assert.deepEqual(Object.keys(module.default), Object.keys({ ...board, ...puzzle }));
  }
});

test("whether a position is too large does not depend on the device's speed", async (t) => {
  const position = "5x5 Sa1 Se5 Sc3 Sa5 Se1 Sc1";
  const game = await createGame(position);
  const usual = await attemptAt(position);
  // On this device a minute passes between one slice of work and the next.
  const [now, later] = [performance.now.bind(performance), setImmediate];
  let lost = 0;
  t.mock.method(performance, "now", () => now() + lost);
  t.mock.method(globalThis, "setImmediate", (slice) => {
    lost += 60_000;
    return later(slice);
  });
  assert.equal((await game.hint({ ms: 30_000 })).outcome, null);
  assert.deepEqual((await attemptAt(position)).task, usual.task);
  assert.equal((await game.hint({ steps: 1 })).outcome, null);
});

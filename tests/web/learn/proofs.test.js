// Proves the lessons, the strategy page and a seeded sample of the puzzles. PUZZLES=all proves all.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { createGame } from "sos-board/engine";
import { cellName, cellOf, cellsNamedIn, placeOf } from "../../../web/common/cells.js";
import { LESSONS } from "../../../web/page/learn/exercises/course.js";
import { puzzleOn } from "../../../web/page/learn/exercises/puzzles/calendar.js";
import { GRADES, PUZZLES } from "../../../web/page/learn/exercises/puzzles/library.js";
import { attemptAt } from "../puzzle/support.js";
import { ROOT } from "../support/server.js";
import { analyse, answersTo } from "./analysis.js";
import { provedAnswers } from "./prover.js";

/** The margin by which the mover ends, after `move` and then best play by both sides. */
async function playOut(record, move) {
  const game = await createGame(record);
  const { mover } = game.state;
  game.play(move);
  while (!game.state.over && !game.state.settled) {
    const best = await game.hint({ ms: Infinity });
    assert.ok(best.exact, game.record);
    game.play(best.move);
  }
  const margin = game.state.scores[mover] - game.state.scores[1 - mover];
  return game.state.mode === "simple" ? Math.sign(margin) : margin;
}

/**
 * The first moves that reach the goal. The solver and the plain prover must agree on them, and each
 * move must end as the solver says when the engine's hints play it out.
 */
async function prove({ record, goal }) {
  const analysis = await analyse({ record });
  const answers = answersTo(analysis, goal);
  assert.deepEqual(provedAnswers((await createGame(record)).state, goal), answers, record);
  for (const [move, { outcome }] of Object.entries(analysis.moves)) {
    assert.equal(await playOut(record, move), outcome, `${record} ${move}`);
  }
  return answers;
}

const stepsOf = (id) => LESSONS.find((lesson) => lesson.id === id).steps;

/** What each step's words take for granted. */
const ANSWERS = {
  line: ["Sc2", "Ob2", "Sc2", "Sb1 Oc1"],
  chain: ["Sc1", "Ob2", "Sc1"],
  trap: ["Se1 Oe1", "Sd1", "Sa4"],
  count: ["Se1 Of1 Sg1 Og1", "Sa1", "Sd1"],
  decline: ["Se1", "Oc3"],
  mirror: ["Sa2", "Se1", "Sd2"],
};

test("every step of every lesson has the answers and the marks that its words describe", async () => {
  assert.deepEqual(
    LESSONS.map(({ id }) => id),
    Object.keys(ANSWERS),
  );
  for (const { id, steps } of LESSONS) {
    for (const [index, step] of steps.entries()) {
      const answers = await prove(step);
      assert.equal(answers.join(" "), ANSWERS[id][index], step.record);
      const { moves, traps } = await analyse(step);
      const cells = new Set(Object.keys(moves).map((move) => move.slice(1)));
      if (step.shows) assert.deepEqual(answers, [step.shows]);
      if (step.traps) assert.deepEqual(step.traps, traps);
      if (step.safe)
        assert.deepEqual(
          step.safe,
          [...cells].filter((cell) => !traps.includes(cell)),
        );
    }
  }
});

test("the lesson on declining can be won only by passing up a point", async () => {
  for (const { record, goal } of stepsOf("decline")) {
    const game = await createGame(record);
    for (;;) {
      const analysis = await analyse(game);
      const [answer, ...others] = answersTo(analysis, goal);
      assert.deepEqual(others, []);
      assert.ok(Object.values(analysis.moves).some(({ points }) => points > 0));
      if (game.play(answer).lines.length === 0) break;
    }
  }
});

/** The move that the mirror lesson asks for: a line, or else the copy, or else S in the centre. */
function mirrorMove({ columns, rows }, effects, lastMove) {
  const line = Object.keys(effects).find((move) => effects[move].points);
  if (line || !lastMove) return line ?? `S${cellName((columns - 1) / 2, (rows - 1) / 2)}`;
  const { column, row } = placeOf(cellOf(lastMove));
  return lastMove[0] + cellName(columns - 1 - column, rows - 1 - row);
}

test("the mirror wins each step of its lesson, against every reply", async () => {
  const seen = new Set();
  async function mirror(game, lastMove) {
    const { mover } = game.state;
    game.play(mirrorMove(game.state, (await game.analyse({ ms: 0 })).moves, lastMove));
    const { over, winners, board, record } = game.state;
    if (over) assert.deepEqual(winners, [mover], record);
    else if (!seen.has(board.join())) {
      seen.add(board.join());
      for (const reply of Object.keys((await game.analyse({ ms: 0 })).moves)) {
        assert.deepEqual(game.play(reply).lines, [], record);
        await mirror(game, reply);
        game.undo();
      }
    }
    game.undo();
  }
  for (const { record } of stepsOf("mirror")) {
    const game = await createGame(record);
    const { columns, rows, moves } = game.state;
    await mirror(game, (columns * rows) % 2 ? undefined : moves.at(-1));
  }
  assert.ok(seen.size > 10);
});

test("the mirror's lesson accepts no move but the mirror's", async () => {
  async function check(game, { goal, oneMove }) {
    const { columns, rows, moves } = game.state;
    const analysis = await analyse(game);
    const move = mirrorMove(game.state, analysis.moves, (columns * rows) % 2 ? "" : moves.at(-1));
    assert.deepEqual(answersTo(analysis, goal), [move], game.record);
    if (oneMove) return;
    game.play(move);
    for (const [reply, { offers }] of Object.entries((await analyse(game)).moves)) {
      if (offers) continue;
      game.play(reply);
      await check(game, { goal });
      game.undo();
    }
    game.undo();
  }
  for (const step of stepsOf("mirror")) await check(await createGame(step.record), step);
});

test("every step is solved by following its hints", async () => {
  for (const { record, ...task } of LESSONS.flatMap(({ steps }) => steps)) {
    const attempt = await attemptAt(record, task);
    while (attempt.phase === "playing" && !attempt.mistake) await attempt.play(attempt.best.move);
    assert.equal(attempt.phase, "solved", record);
  }
});

test("a lost game is not given up while a quiet move is left", async () => {
  for (const { record } of PUZZLES.filter(
    (puzzle) => puzzle.goal && /simple/.test(puzzle.record),
  )) {
    const game = await createGame(record);
    while (!game.state.over) {
      const { moves } = await game.analyse({ ms: 0 });
      const { move } = await game.hint({ ms: Infinity });
      if (moves[move].offers)
        assert.ok(
          Object.values(moves).every(({ offers }) => offers),
          game.record,
        );
      game.play(move);
    }
  }
});

test("each puzzle is solved by one or two first moves, and by no other", async (t) => {
  let seed = 1;
  const isDrawn = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 10 === 0;
  };
  const sample = process.env.PUZZLES === "all" ? PUZZLES : PUZZLES.filter(isDrawn);
  assert.equal(new Set(sample.map(({ grade }) => grade)).size, GRADES.length);
  for (const puzzle of sample) {
    assert.ok([1, 2].includes((await prove(puzzle)).length), puzzle.record);
  }
  t.diagnostic(`proved ${sample.length} of ${PUZZLES.length} puzzles`);
});

test("so is each daily puzzle", async (t) => {
  // The plain prover is slow on a weekend's, so the sample is the first Monday to Friday.
  const [monday, days] = [4, process.env.PUZZLES === "all" ? 157 * 7 : 5];
  for (let day = monday; day < monday + days; day++) {
    assert.ok([1, 2].includes((await prove(puzzleOn(day))).length), puzzleOn(day).record);
  }
  t.diagnostic(`proved ${days} daily puzzles`);
});

test("there are 200 different puzzles or more, and each grade has both modes", async () => {
  const games = await Promise.all(PUZZLES.map(({ record }) => createGame(record)));
  assert.ok(PUZZLES.length >= 200);
  assert.equal(new Set(games.map(({ state }) => state.board.join())).size, PUZZLES.length);
  // Progress and links are keyed by the record as the engine writes it.
  assert.deepEqual(
    games.map(({ record }) => record),
    PUZZLES.map(({ record }) => record),
  );
  assert.equal(new Set(games.map(({ state }, at) => state.mode + PUZZLES[at].grade)).size, 6);
});

test("the positions in docs/players/strategy.md are as it says", async () => {
  const page = readFileSync(`${ROOT}docs/players/strategy.md`, "utf8");
  const diagrams = [...page.matchAll(/^```position\n(.*?)\n```/gms)];
  assert.ok(diagrams.length >= 8);
  for (const [, diagram] of diagrams) {
    const [record, picture, claims] = diagram.split("\n\n");
    const analysis = await analyse({ record });
    assert.deepEqual(
      picture.replaceAll(" ", "").split("\n"),
      (await createGame(record)).state.board,
    );
    for (const claim of claims.split("\n")) {
      if (claim.startsWith("The traps are")) {
        assert.deepEqual(analysis.traps, cellsNamedIn(claim));
        continue;
      }
      const moves = claim.match(/[SO] at \w+/g).map((move) => move.replace(" at ", ""));
      const [, verb, margin = 1] = /(wins|draws|loses)(?: by (\d+))?\.$/.exec(claim);
      const outcome = { wins: 1, draws: 0, loses: -1 }[verb] * margin;
      for (const move of moves)
        assert.equal(analysis.moves[move].outcome, outcome, `${record} ${move}`);
      if (claim.startsWith("Only")) assert.deepEqual(answersTo(analysis, outcome), moves);
    }
  }
});

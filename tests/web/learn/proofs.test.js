// Proves the lessons, the strategy page and a seeded sample of the puzzles. PUZZLES=all proves all.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { createGame } from "sos-board/engine";
import { LESSONS } from "../../../web/page/learn/exercises/course.js";
import { GRADES, PUZZLES, puzzleOfTheDay } from "../../../web/page/learn/exercises/library.js";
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

/** What each step's words take for granted. */
const ANSWERS = {
  line: ["Sc2", "Ob2", "Sc2", "Sb1 Oc1"],
  chain: ["Sc1", "Ob2", "Sc1"],
  trap: ["Se1 Oe1", "Sd1", "Sa4"],
  count: ["Se1 Of1 Sg1 Og1", "Sa1", "Sd1"],
  decline: ["Se1", "Oc3"],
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

test("the last lesson can be won only by passing up a point", async () => {
  for (const { record, goal } of LESSONS.at(-1).steps) {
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

test("the puzzle of the day lasts all day, and comes again only after all the others", () => {
  assert.equal(
    puzzleOfTheDay(new Date(2030, 2, 31)),
    puzzleOfTheDay(new Date(2030, 2, 31, 23, 59)),
  );
  const days = PUZZLES.map((_, day) => puzzleOfTheDay(new Date(2030, 0, 1 + day)));
  assert.equal(new Set(days).size, PUZZLES.length);
});

test("the positions in docs/strategy.md are as it says", async () => {
  const page = readFileSync(`${ROOT}docs/strategy.md`, "utf8");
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
      const [subject, fact] = claim.split(": ");
      if (subject === "traps") {
        assert.equal(analysis.traps.join(" "), fact);
        continue;
      }
      const moves = subject.replace("only ", "").split(" ");
      const outcome = Number(fact.replace("outcome ", ""));
      for (const move of moves)
        assert.equal(analysis.moves[move].outcome, outcome, `${record} ${move}`);
      if (subject.startsWith("only")) assert.deepEqual(answersTo(analysis, outcome), moves);
    }
  }
});

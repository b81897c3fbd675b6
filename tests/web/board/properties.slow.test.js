import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { hurry, openBoard, openHost } from "./boards.js";
import { Model, rulesText } from "./model.js";

const SEED = 20_260_101;

const rules = fc.record({
  columns: fc.integer({ min: 3, max: 4 }),
  rows: fc.integer({ min: 1, max: 3 }),
  mode: fc.constantFrom("general", "general", "simple"),
  bonus: fc.constantFrom("once", "per-line"),
  players: fc.constantFrom(2, 2, 3),
});
const move = fc
  .tuple(fc.constantFrom(..."SSO"), fc.constantFrom(..."abcd"), fc.constantFrom(..."1123"))
  .map((parts) => parts.join(""));
const seat = fc.constantFrom("human", "human", "human", "strength:2", "strength:8", "remote");
const step = (weight, name, argument = fc.constant(null)) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), argument),
});
const steps = fc.array(
  fc.oneof(
    step(14, "play", move),
    step(6, "click", move),
    step(4, "undo"),
    step(4, "redo"),
    step(3, "seek", fc.integer({ min: -1, max: 9 })),
    step(3, "seats", fc.tuple(seat, seat, seat)),
    step(3, "wait"),
    step(2, "tick"),
    step(1, "newGame"),
    step(
      1,
      "load",
      rules.map((each) => [each, rulesText(each)]),
    ),
    step(1, "loadBad"),
    step(1, "remount"),
  ),
  { minLength: 15, maxLength: 50, size: "max" },
);

/** Runs in the page. After each step, it notes the computer's moves and all that the board says. */
async function perform([game, steps]) {
  const element = Object.assign(document.createElement("sos-board"), { game, seats: "", seed: 1 });
  document.body.replaceChildren(element);
  await element.ready;
  const root = element.shadowRoot;
  const replies = [];
  element.addEventListener(
    "sos-move",
    ({ detail }) => detail.source === "computer" && replies.push(detail.move),
  );
  const actions = {
    play(move) {
      try {
        element.play(move);
      } catch (error) {
        if (!error.code) throw error;
      }
    },
    click(move) {
      element.letter = move[0];
      root.querySelector(`[data-cell="${move.slice(1)}"]`)?.click();
    },
    seats: (seats) => element.setAttribute("seats", seats.join(" ")),
    wait: () =>
      element.thinking && new Promise((done) => element.addEventListener("sos-move", done)),
    // Long enough for a search to be under way when the next step cancels it.
    tick: () => new Promise((done) => setTimeout(done)),
    load: ([, record]) => Reflect.set(element, "record", record),
    loadBad: () => Reflect.set(element, "record", "3x3 Sa1 Sa1"),
    remount: () => document.body.append(element),
  };
  const trace = [];
  for (const [name, argument] of steps) {
    await (actions[name] ? actions[name](argument) : element[name](argument));
    const { record, cursor, canUndo, canRedo, thinking } = element;
    const { moves, scores, mover, turns } = element.state;
    const named = [...root.querySelectorAll("[role=gridcell]")]
      .map(({ ariaLabel }) => ariaLabel.split(", "))
      .flatMap(([cell, letter]) => (letter === "empty" ? [] : letter + cell))
      .sort();
    const points = [...root.querySelectorAll(".points")].map((node) => Number(node.textContent));
    const seen = {
      record,
      moves,
      named,
      cursor,
      scores,
      points,
      mover,
      turns,
      canUndo,
      canRedo,
      thinking,
    };
    trace.push({ replies: replies.splice(0), seen });
  }
  element.remove();
  return trace;
}

function follow(model, name, argument) {
  if (name === "seats") model.seats = argument;
  else if (name === "newGame") model.load(model.rules);
  else if (name === "load") argument[1] === model.expected.record || model.load(argument[0]);
  else model[name]?.(argument);
}

test("any run of moves, undo, redo, seeking, loading and searches agrees with a plain model", async (t) => {
  const page = await openHost(t, "");
  await hurry(page);
  let computerMoves = 0;
  const agrees = fc.asyncProperty(rules, steps, async (rules, steps) => {
    const model = new Model(rules);
    const trace = await page.evaluate(perform, [rulesText(rules), steps]);
    for (const [at, { replies, seen }] of trace.entries()) {
      follow(model, ...steps[at]);
      for (const reply of replies) {
        assert.ok(
          model.expected.thinking && model.play(reply),
          `${reply} was not due at step ${at}`,
        );
        computerMoves++;
      }
      assert.deepEqual(seen, model.expected);
    }
  });
  await fc.assert(agrees, { seed: SEED, numRuns: 120 });
  assert.ok(computerMoves > 20, `only ${computerMoves} computer moves were tried`);
});

/** Runs in the page. Returns how many pixels differ between a patched canvas and a fresh one. */
async function comparePainting(steps) {
  const frame = () => new Promise((done) => requestAnimationFrame(done));
  const pixels = ({ shadowRoot }) => {
    const canvas = shadowRoot.querySelector("canvas");
    return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  };
  board.record = "4x3 general once Sa1 Ob2 Sc1 Sa3 Oc2 Ob1";
  for (const step of steps) {
    if (typeof step === "number") board.seek(step);
    else if (board.state.board[step[2] - 1]["abcd".indexOf(step[1])] === ".") board.play(step);
    await frame();
  }
  const fresh = Object.assign(board.cloneNode(), { record: board.record });
  board.after(fresh);
  await fresh.ready;
  fresh.seek(board.cursor);
  await frame().then(frame);
  const [patched, whole] = [pixels(board), pixels(fresh)];
  fresh.remove();
  // Clipping shifts the smoothing of an edge a little; a stale letter or line differs by far more.
  return patched.filter((value, at) => Math.abs(value - whole[at]) > 64).length;
}

test("redrawing only what changed gives the picture that a full redraw gives", async (t) => {
  const page = await openBoard(t, 'seats=""', { reducedMotion: "reduce" });
  const changes = fc.array(fc.oneof(move, move, fc.nat(12)), { minLength: 6, maxLength: 12 });
  const same = fc.asyncProperty(changes, async (steps) => {
    assert.equal(await page.evaluate(comparePainting, steps), 0);
  });
  await fc.assert(same, { seed: SEED, numRuns: 10 });
});

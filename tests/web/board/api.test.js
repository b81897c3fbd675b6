import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cell,
  FRIENDS,
  movesOf,
  openBoard,
  openHost,
  part,
  started,
  stateOf,
  takeEventNames,
  takeEvents,
} from "./boards.js";

const assign = (page, values) =>
  page.evaluate((values) => void Object.assign(board, values), values);
const shownParts = async (page) => {
  const names = ["status", "rules", "scores", "letters", "undo", "new", "steps"];
  const shown = await Promise.all(names.map((name) => part(page, name).isVisible()));
  return names.filter((_, at) => shown[at]).join(" ");
};

test("a bare element is a game ready to play", async (t) => {
  const page = await openBoard(t);
  const seen = await page.evaluate(async () => {
    const { game, seats, record, letter, cursor, canUndo, canRedo, state } = board;
    return [game, seats, record, letter, cursor, canUndo, canRedo, (await board.ready) === state];
  });
  const game = "6x6 general once";
  assert.deepEqual(seen, [game, "human strength:3", game, "S", 0, false, false, true]);
  assert.equal(await shownParts(page), "status rules scores letters undo new");
  assert.deepEqual(await takeEventNames(page), ["change"]);
});

test("properties mirror attributes, both ways", async (t) => {
  const page = await openBoard(t, 'game="3x3" seed="4" coordinates');
  assert.deepEqual(await page.evaluate(() => [board.game, board.seed, board.coordinates]), [
    "3x3",
    "4",
    true,
  ]);
  await assign(page, {
    game: "4x3",
    seed: null,
    coordinates: false,
    readonly: true,
    storageKey: "k",
  });
  const markup = await page.evaluate(() => board.outerHTML);
  assert.equal(markup, '<sos-board game="4x3" readonly="" storage-key="k"></sos-board>');
  assert.equal((await stateOf(page)).columns, 4);
});

test("controls are chosen by attribute, and hidden where they would do harm", async (t) => {
  const page = await openBoard(t, 'game="4x4 Sa1 Sb1" controls="scores steps"');
  assert.equal(await shownParts(page), "scores steps");
  await cell(page, "a1").press("Control+z");
  assert.equal(await movesOf(page), "Sa1 Sb1");
  await assign(page, { controls: "" });
  assert.equal(await shownParts(page), "");
  await assign(page, { controls: null, seats: "human remote" });
  assert.equal(await shownParts(page), "status rules scores letters");
  await assign(page, { seats: null, readonly: true });
  assert.equal(await shownParts(page), "status rules scores");
  await assign(page, { readonly: false });
  await cell(page, "a1").press("Control+z");
  assert.equal(await movesOf(page), "");
});

test("play() returns the result and fires events in order, or throws and fires none", async (t) => {
  const page = await openBoard(t, 'game="3x1 Sa1 Ob1" readonly');
  await takeEvents(page);
  await assert.rejects(
    page.evaluate(() => board.play("Sa1")),
    /taken/,
  );
  await assert.rejects(
    page.evaluate(() => board.play(7)),
    /must be a string/,
  );
  const result = await page.evaluate(() => board.play("Sc1"));
  const lines = [{ player: 0, cells: ["a1", "b1", "c1"] }];
  assert.deepEqual(result, { move: "Sc1", number: 3, player: 0, lines });
  const state = await stateOf(page);
  assert.deepEqual(await takeEvents(page), [
    { name: "move", detail: { ...result, source: "api" } },
    { name: "end", detail: state },
    { name: "change", detail: state },
  ]);
  assert.deepEqual(await page.evaluate(() => board.history.at(-1)), result);
});

test("events leave a shadow root, and keep their order when a listener moves", async (t) => {
  const page = await openHost(t, "<div></div>");
  await page.evaluate(async () => {
    const inner = Object.assign(document.createElement("sos-board"), { seats: "human remote" });
    document.querySelector("div").attachShadow({ mode: "open" }).append(inner);
    await inner.ready;
    inner.addEventListener("sos-move", () => inner.play("Sf6"), { once: true });
    inner.play("Sa1");
  });
  const seen = (await takeEvents(page)).map(({ detail }) => detail.move ?? detail.moves.length);
  assert.deepEqual(seen, [0, "Sa1", 1, "Sf6", 2]);
});

test("a host can refuse a move, or take over New game", async (t) => {
  const page = await openBoard(t, `game="4x4 Sa1" ${FRIENDS}`);
  await page.evaluate(() => {
    board.addEventListener("sos-before-new", (event) => event.preventDefault());
    board.addEventListener("sos-before-move", (event) => {
      if (event.detail.move === "Sb2") event.preventDefault();
      if (event.detail.move === "Sd4") board.play("Od4");
    });
  });
  for (const name of ["b2", "c2", "d4"]) await cell(page, name).click();
  await button(page, "New game").click();
  assert.equal(await movesOf(page), "Sa1 Sc2 Od4");
});

test("loading, seeking, undo, redo and a new game fire only sos-change", async (t) => {
  const page = await openBoard(t, FRIENDS);
  await takeEvents(page);
  await page.evaluate(() => {
    board.record = new TextEncoder().encode("3x1 simple Sa1 Ob1 Sc1");
    board.seek(1);
    board.record = "3X1, simple, sa1 ob1 sc1";
    board.seek(99);
    board.undo();
    board.redo();
    board.newGame();
  });
  const seen = (await takeEvents(page)).map(({ name, detail }) => `${name} ${detail.moves.length}`);
  assert.deepEqual(
    seen,
    [3, 1, 3, 2, 3, 0].map((moves) => `change ${moves}`),
  );
  assert.equal(await page.evaluate(() => board.record), "3x1 simple once");
});

test("a diagram takes no input, and steps through its game", async (t) => {
  const page = await openBoard(t, 'game="4x4 Sa1 Ob1 Sc1" readonly controls="status steps"');
  await cell(page, "d4").click();
  await page.keyboard.press("s");
  const cursors = [];
  for (const step of ["Previous", "First", "Next", "Last"]) {
    await button(page, `${step} move`).click();
    cursors.push(await page.evaluate(() => board.cursor));
    if (step === "Next") assert.equal(await part(page, "status").textContent(), "Move 1 of 3");
  }
  assert.deepEqual(cursors, [2, 0, 1, 3]);
  assert.equal(await button(page, "Next move").isDisabled(), true);
  assert.equal(await page.evaluate(() => board.record), "4x4 general once Sa1 Ob1 Sc1");
});

test("with a remote seat the user cannot move for it, or rewrite the past", async (t) => {
  const page = await openBoard(t, 'game="4x4 Sa1 Sd4 Sd1" seats="human remote"');
  await cell(page, "b2").click();
  assert.equal(await part(page, "status").textContent(), "Waiting for Player 2…");
  await assign(page, { names: ["Ana", "Ben"], seats: "remote human" });
  assert.equal(await part(page, "status").textContent(), "Your turn");
  await assign(page, { seats: "human remote" });
  await assign(page, { cursor: 2 });
  await cell(page, "b2").click();
  await assign(page, { cursor: 3 });
  await page.evaluate(() => board.undo() && board.undo());
  assert.equal(await page.evaluate(() => board.record), "4x4 general once Sa1");
});

test("a wrong attribute is shown and fired, leaves a board, and clears when mended", async (t) => {
  const page = await openBoard(t, 'game="99x9"');
  assert.equal((await takeEvents(page))[0].detail.code, "bad-size");
  assert.match(await part(page, "error").textContent(), /99x9/);
  assert.equal(await page.getByRole("gridcell").count(), 36);
  await assign(page, { game: "4x4 Sa1 Sd4" });
  const wrong = { seats: "computer:9", seed: "1.5", controls: "redo", inks: "7" };
  for (const [attribute, word] of Object.entries(wrong)) {
    await takeEvents(page);
    await assign(page, { [attribute]: word });
    const [{ detail }, ...others] = await takeEvents(page);
    assert.deepEqual(
      [detail.code, detail.attribute, detail.word, others],
      ["bad-attribute", attribute, word, []],
    );
    assert.match(await part(page, "error").textContent(), new RegExp(`${word}.*${attribute}`));
    await assign(page, { [attribute]: null });
    assert.equal(await part(page, "error").textContent(), "");
  }
  assert.equal(await movesOf(page), "Sa1 Sd4");
});

test("a bad record or value leaves the game alone", async (t) => {
  const page = await openBoard(t, `game="4x4 Sa1" ${FRIENDS}`);
  await takeEvents(page);
  await assign(page, { record: "4x4 Sb1 Ob1" });
  await assign(page, { record: 7 });
  const codes = (await takeEvents(page)).map(({ detail }) => detail.code);
  assert.deepEqual(codes, ["cell-taken", "bad-argument"]);
  const marks = [{ zz: {} }, { a1: null }, { a1: { tone: "pink" } }, { a1: { letter: "X" } }, []];
  const wrong = [{ letter: "X" }, { names: "Ana" }, { strings: 3 }, { cursor: "end" }];
  for (const values of [...wrong, ...marks.map((each) => ({ marks: each }))]) {
    await assert.rejects(assign(page, values), /must be/);
  }
  await cell(page, "d4").click();
  assert.equal(await movesOf(page), "Sa1 Sd4");
  assert.equal(await part(page, "error").textContent(), "");
});

test("before it is ready a board takes a record and a cursor, and play() says why it cannot", async (t) => {
  const page = await openHost(t, "");
  const seen = await page.evaluate(async () => {
    const early = Object.assign(document.createElement("sos-board"), {
      record: "3x3 Sa1 Sc3",
      cursor: 1,
    });
    const before = [early.state, early.undo()];
    try {
      early.play("Sb1");
    } catch ({ code }) {
      before.push(code);
    }
    return [...before, (await early.ready).moves, early.thinking];
  });
  assert.deepEqual(seen, [null, false, "not-ready", ["Sa1"], false]);
});

test("storage-key resumes a game only if it began from the same `game`", async (t) => {
  const page = await openBoard(t, `game="4x4" ${FRIENDS} storage-key="kept"`);
  await cell(page, "b2").click();
  await page.reload();
  await started(page);
  assert.equal(await movesOf(page), "Sb2");
  await assign(page, { game: "5x5" });
  assert.equal(await movesOf(page), "");
  await assign(page, { game: "4x4 general once" });
  assert.equal(await movesOf(page), "Sb2");
});

test("each storage-key has its own game, and a first key takes the game on the board", async (t) => {
  const page = await openBoard(t, `game="4x4" ${FRIENDS}`);
  await cell(page, "a1").click();
  await assign(page, { storageKey: "one" });
  await cell(page, "b2").click();
  await assign(page, { storageKey: "two" });
  assert.equal(await movesOf(page), "");
  await cell(page, "c3").click();
  await assign(page, { storageKey: "one" });
  assert.equal(await movesOf(page), "Sa1 Sb2");
});

test("newGame() before the board is ready empties a stored game", async (t) => {
  const page = await openBoard(t, `game="4x4" ${FRIENDS} storage-key="kept"`);
  await cell(page, "b2").click();
  const moves = await page.evaluate(async () => {
    const [resumed, cleared] = [board.cloneNode(), board.cloneNode()];
    cleared.newGame();
    return [(await resumed.ready).moves, (await cleared.ready).moves];
  });
  assert.deepEqual(moves, [["Sb2"], []]);
});

test("format 1 keeps opening; a damaged or newer entry does not stop play", async (t) => {
  const page = await openBoard(t, `game="4x4" ${FRIENDS} storage-key="kept"`);
  const newer = '{"format":2,"game":"4x4 general once","record":"4x4 Sc3"}';
  const entries = [
    ['{"format":1,"game":"4x4 general once","record":"4x4 general once Ob2"}', "Ob2 Sa1"],
    ['{"format":1,"game":"4x4 general once","record":"4x4 Sz9"}', "Sa1"],
    ["{oops", "Sa1"],
    ["null", "Sa1"],
    [newer, "Sa1"],
  ];
  for (const [entry, moves] of entries) {
    await page.evaluate((entry) => localStorage.setItem("kept", entry), entry);
    await page.reload();
    await cell(page, "a1").click();
    assert.equal(await movesOf(page), moves, entry);
  }
  assert.equal(await page.evaluate(() => localStorage.getItem("kept")), newer);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import ENGLISH from "../../../web/board/locales/en.js";
import { bitmap, cell, FRIENDS, openBoard, part, spoken } from "./boards.js";

const MARKUP = '<img src="x" onerror="throw 1"> $& {name}';

test("names, strings, marks and errors stay text", async (t) => {
  // A wrong `seats` falls back to a game against the computer, which must not move.
  const page = await openBoard(t, `${FRIENDS} paused`);
  await page.evaluate((text) => {
    board.names = [text, text];
    board.strings = { undo: text, rulesOnce: () => text };
    board.marks = { b2: { label: text, S: text } };
    board.play("Sa1");
    board.seats = "<img>";
    board.record = "4x4 <img>";
  }, MARKUP);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.locator(".name").first().textContent(), MARKUP);
  assert.equal(await part(page, "rules").textContent(), MARKUP);
  assert.ok((await spoken(page)).startsWith(`${MARKUP} wrote S`));
  assert.match(await part(page, "error").textContent(), /<img>.*\n.*<img>/);
  const widths = await part(page, "frame").evaluate((frame) => [
    frame.scrollWidth,
    frame.clientWidth,
  ]);
  assert.equal(widths[0], widths[1]);
});

test("a host can replace every word that is shown or spoken", async (t) => {
  const page = await openBoard(t, 'controls="status scores letter undo new steps" paused');
  const english = await page.evaluate((keys) => {
    board.strings = Object.fromEntries(keys.map((key) => [key, "§"]));
    board.shadowRoot.querySelector("[aria-live]").replaceChildren();
    const games = [
      "9x1 per-line diagonals=off Sa1 Ob1 Se1 Od1",
      "3x1 simple Sa1 Ob1",
      "4x1 players=3 Oa1 Od1",
    ];
    return games.flatMap((record) => {
      Object.assign(board, { record }).play("Sc1");
      board.record = "nonsense";
      return [...board.shadowRoot.querySelectorAll("*")]
        .flatMap((node) => [node.textContent, node.ariaLabel, node.title])
        .flatMap((text) => text?.match(/[a-z]{2,}(?<!abc\w*|ab)\b/g) ?? []);
    });
  }, Object.keys(ENGLISH));
  assert.deepEqual(english, []);
});

test("functions give plurals, errors are worded by code, and a faulty function falls back", async (t) => {
  const page = await openBoard(t, `game="4x1 Sa1 Ob1 Sc1" ${FRIENDS}`, { allowErrors: [/oops/] });
  await page.evaluate(() => {
    board.names = ["Ana"];
    board.strings = {
      score: ({ name, count }) => `${name} ${count} ${count === 1 ? "punto" : "puntos"}`,
      "error.cell-taken": "Jugada {moveNumber}: {word} ocupada",
      again() {
        throw new Error("oops");
      },
    };
    board.record = "4x4 Sa1 Oa1";
  });
  const cards = await part(page, "score").evaluateAll((all) => all.map((card) => card.ariaLabel));
  assert.deepEqual(cards, ["Ana 1 punto", "Player 2 0 puntos"]);
  assert.equal(await part(page, "error").textContent(), "Jugada 2: Oa1 ocupada");
  assert.equal(await part(page, "status").textContent(), "Ana plays again");
});

test("marks are drawn and spoken, until they are replaced", async (t) => {
  const page = await openBoard(t, `game="4x4 Sa1" ${FRIENDS}`);
  const plain = await bitmap(page);
  await page.evaluate(() => {
    board.marks = {
      a1: { label: "1", S: "hidden, since the cell is full" },
      b1: { tone: "good", letter: "O", speech: "try O" },
      c1: { S: { label: "+1", tone: "good" }, O: "0" },
      z9: { letter: "S" },
    };
  });
  const names = await Promise.all(
    ["a1", "b1", "c1"].map((name) => cell(page, name).getAttribute("aria-label")),
  );
  assert.deepEqual(names, ["a1, S, last move, 1", "b1, empty, try O", "c1, empty, S +1, O 0"]);
  assert.equal(await cell(page, "c1").textContent(), "S+1O0");
  assert.notEqual(await bitmap(page), plain);
  await page.evaluate(() => Reflect.set(board, "marks", null));
  assert.equal(await bitmap(page), plain);
  assert.equal(await page.getByRole("grid").textContent(), "");
});

test("a marked cell takes a click", async (t) => {
  const page = await openBoard(t, FRIENDS);
  await page.evaluate(() => Reflect.set(board, "marks", { c3: { tone: "warn", label: "trap" } }));
  await cell(page, "c3").click();
  assert.equal(await cell(page, "c3").getAttribute("aria-label"), "c3, S, last move, trap");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { say } from "../../../web/board/text/strings.js";
import { namesOf, readSeat, seatPlayers, writeSeat } from "../../../web/common/seats.js";

const english = say.bind(null, {});
const seatsOf = (words, names = []) =>
  words.split(" ").map((word, at) => ({ ...readSeat(word), ink: at + 1, name: names[at] ?? "" }));

test("a seat is written as it is read, and a wrong word is no seat", () => {
  for (const word of ["human", "remote", "strength:1", "strength:12"]) {
    assert.equal(writeSeat(readSeat(word)), word);
  }
  for (const word of ["", "computer", "computer:2", "strength:0", "strength:13", "strength:07"]) {
    assert.equal(readSeat(word), undefined, word);
  }
});

test("a default name has a number only where it needs one", () => {
  const names = (words) => namesOf(seatsOf(words), english).join();
  assert.equal(names("human strength:6"), "You,Computer");
  assert.equal(names("remote human"), "Player 1,You");
  assert.equal(
    names("human strength:3 human strength:2"),
    "Player 1,Computer 2,Player 3,Computer 4",
  );
});

test("players who share a name are told apart, by a number that follows their ink", () => {
  const seats = seatsOf("human human human", ["Ana", "Ben", "Ana"]);
  assert.deepEqual(namesOf(seats.reverse(), english), ["Ana 3", "Ben", "Ana"]);
});

test("a name that could reorder a sentence is isolated, once, and cannot break out", () => {
  const shown = (name) => namesOf(seatsOf("human", [name]), english)[0];
  assert.equal(shown("\u202eAna"), "\u2068\u202eAna\u2069");
  assert.equal(shown("\u2069\u202eAna"), "\u2068\u202eAna\u2069");
  assert.equal(shown(shown("נועה")), "\u2068נועה\u2069");
  assert.equal(shown("Çağla"), "Çağla");
});

test("a board is given its players, and left to say “you” itself", () => {
  const board = {};
  seatPlayers(board, seatsOf("human strength:7").reverse(), english);
  assert.deepEqual(board, { seats: "strength:7 human", inks: "2 1", names: ["Computer", ""] });
});

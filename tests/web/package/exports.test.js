// Programs rely on these names. Add to the lists, but never take from them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import * as main from "sos-board";
import * as engine from "sos-board/engine";
import * as puzzle from "sos-board/puzzle";
import { output } from "../support/process.js";
import { ROOT } from "../support/server.js";

const manifest = JSON.parse(readFileSync(`${ROOT}package.json`, "utf8"));
const names = (object) => Object.getOwnPropertyNames(object).sort().join(" ");

test("the entry points and what they export", () => {
  assert.equal(
    names(manifest.exports),
    ". ./engine ./locales/* ./package.json ./puzzle ./puzzle/locales/* ./sos-board.js ./sos-puzzle.js",
  );
  assert.equal(names(main), "SosBoard createGame");
  assert.equal(names(puzzle), "SosPuzzle");
  assert.equal(names(engine), "createGame deal findLink ratings recordOf writeLink");
});

// esbuild escapes strings but not regular expressions, so write \u2026 and the like in those.
test("the scripts are ASCII, so that a host's page may have any encoding", () => {
  for (const file of ["sos-board.js", "index.js", "shared.js", "sos-puzzle.js"]) {
    assert.ok(
      readFileSync(`${ROOT}build/package/${file}`).every((byte) => byte < 128),
      file,
    );
  }
});

test("each language is a module whose default is a value for `strings`", async () => {
  const undo = async (code) => (await import(`sos-board/locales/${code}`)).default.undo;
  const words = await Promise.all(["en", "es", "tr", "id"].map(undo));
  assert.deepEqual(words, ["Undo", "Deshacer", "Geri al", "Urungkan"]);
});

test("the members of a game, and of what it hands out", async () => {
  const game = await engine.createGame("3x1 Sa1 Ob1");
  assert.equal(names(game), "");
  assert.equal(
    names(Object.getPrototypeOf(game)),
    "analyse at bestMove constructor continues dispose explain finish hint history legalMoves " +
      "play record resign review solve state undo",
  );
  assert.equal(
    names(game.state),
    "board bonus columns diagonals draw extraTurn lines mode mover moves over players record resigned rows " +
      "scores settled standing turns winners word",
  );
  assert.equal(names(await game.solve({ all: true })), "move value values");
  const result = game.play("Sc1");
  assert.equal(names(result), "lines move number player");
  assert.equal(names(result.lines[0]), "cells player");
  const error = await engine.createGame("3x1 Sd1").catch((refusal) => refusal);
  assert.equal(names(error), "code message moveNumber name stack word");
});

test("the members of a hint, an analysis and a review", async () => {
  const game = await engine.createGame("3x1 Sa1");
  assert.equal(names(await game.hint()), "cells exact move outcome reason value");
  const analysis = await game.analyse();
  assert.equal(names(analysis), "exact known moves traps");
  assert.equal(names(analysis.moves.Ob1), "offers outcome points setsUp");
  game.play("Ob1");
  const review = await game.review();
  assert.equal(names(review), "mistakes players positions progress turningPoint");
  assert.equal(names(review.positions[0]), "best cost exact outcome");
  assert.equal(names(review.mistakes[0]), "better cells fault number value");
  assert.equal(names(review.turningPoint), "better number");
});

test("the package has the engine's version", async () => {
  assert.equal((await output(["build/sos", "--version"])).trim(), `sos ${manifest.version}`);
});

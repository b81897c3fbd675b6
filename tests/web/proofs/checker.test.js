// What the checker takes for a complete proof.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { readProof } from "../../../scripts/prove/checker/proof.js";

const proof = (...lines) => lines.join("\n");
const HEAD = ["record 3x1 simple once", "value 0", "lower"];
const REPLIES = ["upper Sa1 Sb1", "upper Oa1", "upper Sb1", "upper Ob1 Oa1"];

test("a move stands for its reflections, and a leaf asks about its own mover", () => {
  assert.deepEqual(readProof(proof(...HEAD, ...REPLIES)).leaves, [
    { record: "3x1 simple once", goal: 0, outcome: "reached" },
    { record: "3x1 simple once Oa1", goal: 0, outcome: "reached" },
    { record: "3x1 simple once Sb1", goal: 0, outcome: "reached" },
    { record: "3x1 simple once Sa1 Sb1", goal: 1, outcome: "missed" },
    { record: "3x1 simple once Ob1 Oa1", goal: 1, outcome: "missed" },
  ]);
});

test("a proof with any line left out is refused", () => {
  for (const gone of ["lower", ...REPLIES]) {
    const lines = [...HEAD, ...REPLIES].filter((line) => line !== gone);
    assert.throws(() => readProof(proof(...lines)), /no answer to "3x1 simple once/, gone);
  }
});

test("a game that ends is judged by its score", () => {
  const claim = (value) => proof("record 3x1 general once Sa1 Ob1", `value ${value}`, "upper");
  assert.equal(readProof(proof(claim(1), "lower Sc1")).leaves.length, 1);
  assert.throws(() => readProof(proof(claim(1), "lower Oc1")), /ends against/);
  assert.throws(() => readProof(proof(claim(2), "lower Sc1")), /ends against/);
});

test("a proof reads alike with a byte order mark, other line ends and blank lines", () => {
  const lines = [...HEAD, ...REPLIES];
  assert.deepEqual(readProof(`\uFEFF${lines.join(" \r\n\r\n")}`), readProof(proof(...lines)));
});

test("illegal moves, unknown rules and other files are refused", () => {
  assert.throws(() => readProof(proof(...HEAD, "upper Sa1 Oa1")), /"Oa1" is not a legal/);
  assert.throws(() => readProof(proof(...HEAD, "upper Sd1")), /"Sd1" is not a legal/);
  assert.throws(() => readProof(proof(...HEAD, "uper Sa1")), /"uper Sa1" is not a part/);
  assert.throws(() => readProof(proof("record 3x1 players=3", "value 0")), /"players=3"/);
  assert.throws(() => readProof(""), /A proof starts with/);
});

test("each published proof is complete, and has the value of the solved boards", () => {
  const read = (path) => readFileSync(new URL(`../../../docs/${path}`, import.meta.url), "utf8");
  const names = readdirSync(new URL("../../../docs/proofs", import.meta.url));
  const proofs = names.filter((name) => name.endsWith(".proof"));
  assert.ok(proofs.includes("6x6-simple.proof"));
  const rows = read("players/solved-boards.md")
    .split("\n")
    .map((row) => row.split(/ *\| */));
  for (const name of proofs) {
    const { record, value } = readProof(read(`proofs/${name}`));
    const [size, game] = record.split(" ");
    const row = rows.find((cells) => cells[1] === size);
    assert.equal(row[game === "simple" ? 2 : 4], String(value), name);
  }
});

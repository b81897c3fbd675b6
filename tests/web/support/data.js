// Readers for the samples in tests/data/, which the C tests use too.

import { readFileSync } from "node:fs";
import { ROOT } from "./server.js";

const ESCAPES = { n: "\n", r: "\r", t: "\t" };

function unescapeBytes(text) {
  const bytes = Buffer.from(text)
    .toString("latin1")
    .replace(/\\(?:x(..)|([nrt]))/g, (_, hex, letter) =>
      hex ? String.fromCharCode(Number.parseInt(hex, 16)) : ESCAPES[letter],
    );
  return Buffer.from(bytes, "latin1");
}

export function readDataLines(name) {
  return readFileSync(`${ROOT}tests/data/${name}`, "utf8").split("\n");
}

/** The rows of a table of records. The first column comes as bytes, and the others as text. */
export function readRecordTable(name) {
  return readDataLines(name)
    .filter((line) => line && !line.startsWith("//"))
    .map((line) => line.split("\t"))
    .map(([input, ...rest]) => [unescapeBytes(input), ...rest]);
}

/** A position that the solver takes on, but that would keep it busy for far longer than any test. */
export const ENDLESS = "7x6 general per-line";

/**
 * Checks and copies what a host gives the element, as a property or as an attribute's text.
 * Frameworks pass an attribute's text to the property too, so both are read alike.
 */
import { checkArgument } from "../../engine/error.js";
import { copyMarks } from "./marks.js";

/** @type {(value: unknown) => any} Text that is no JSON stays text, for its check to refuse. */
function fromJson(value) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** @type {(value: unknown, name: string) => any} */
export function readDictionary(value, name) {
  const dictionary = fromJson(value) ?? {};
  checkArgument(typeof dictionary === "object" && !Array.isArray(dictionary), name, "an object");
  return Object.freeze({ ...dictionary });
}

/** @type {(value: unknown) => import("./marks.js").Marks} */
export const readMarks = (value) => copyMarks(readDictionary(value, "marks"));

/** @type {(value: unknown) => readonly string[]} */
export function readNames(value) {
  const names = fromJson(value) ?? [];
  checkArgument(Array.isArray(names), "names", "an array");
  return Object.freeze(Array.from(names, (name) => String(name ?? "").trim()));
}

/** @type {(value: unknown) => number} */
export function readCursor(value) {
  const cursor = fromJson(value);
  checkArgument(typeof cursor === "number" && !Number.isNaN(cursor), "The cursor", "a number");
  return cursor;
}

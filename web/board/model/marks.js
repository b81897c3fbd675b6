/** A host's marks on cells, which are checked when they are set. */

import { checkArgument } from "../../engine/error.js";

/** @typedef {"good" | "bad" | "warn" | "info" | "neutral"} Tone */
/** @typedef {{ label: string, tone?: Tone }} Tag */
/**
 * @typedef {object} Mark
 * @property {Tone} [tone] A highlight.
 * @property {"S" | "O"} [letter] A ghost letter, in an empty cell.
 * @property {string} [label] A short text.
 * @property {string | Tag} [S] A tag for writing S here.
 * @property {string | Tag} [O] A tag for writing O here.
 * @property {string} [speech] Joins the cell's accessible name, in place of the labels.
 */
/** @typedef {Record<string, Mark>} Marks By cell, such as "c3". */

const TONES = ["good", "bad", "warn", "info", "neutral"];

/** @type {(tag: string | Tag) => Tag} */
const toTag = (tag) => (typeof tag === "object" ? tag : { label: tag });

/** @type {(mark: Mark) => (Tag & { letter: string })[]} */
export const tagsOf = (mark) =>
  /** @type {const} */ (["S", "O"]).flatMap((letter) => {
    const tag = mark[letter] ?? "";
    return tag === "" ? [] : [{ ...toTag(tag), letter }];
  });

/** @type {(cell: string, mark: Mark) => void} */
function checkMark(cell, mark) {
  const name = `The mark “${cell}”`;
  checkArgument(/^[a-z][1-9]\d?$/.test(cell), name, "on a cell such as c3");
  checkArgument(typeof mark === "object" && mark !== null, name, "an object");
  checkArgument(!mark.letter || /^[SO]$/.test(mark.letter), name, "of the letter S or O");
  const toned = [mark, ...tagsOf(mark)].every(({ tone }) => !tone || TONES.includes(tone));
  checkArgument(toned, name, `of one of the tones ${TONES.join(", ")}`);
}

/**
 * A checked copy of the marks. Cells with no mark, as `undefined`, are left out.
 * @type {(marks: Marks) => Marks}
 */
export function copyMarks(marks) {
  const copy = JSON.parse(JSON.stringify(marks), (_, value) => Object.freeze(value));
  for (const [cell, mark] of Object.entries(copy)) checkMark(cell, mark);
  return copy;
}

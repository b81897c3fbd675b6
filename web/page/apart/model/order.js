// Which of two signed things is the later. Every device must choose the same, so even a tie is
// decided. The store uses this too, so it needs neither the engine nor the cryptography.

/** @import { Note } from "./lobby.js" */
/** @import { Statement } from "./log.js" */

/**
 * Compares as a dictionary does: by the first place in which two lists differ.
 * @type {(a: (number | string)[], b: (number | string)[]) => number}
 */
export function compare(a, b) {
  const place = a.findIndex((value, at) => value !== b[at]);
  if (place < 0) return 0;
  return a[place] < b[place] ? -1 : 1;
}

/** @type {(ours: Statement | null, theirs: Statement | null) => Statement | null} */
export function later(ours, theirs) {
  if (!ours || !theirs) return ours ?? theirs;
  const [a, b] = [ours, theirs].map((it) => [it.number, it.count, it.serial, it.signature]);
  return compare(a, b) < 0 ? theirs : ours;
}

/** @type {(note: Note) => string} A note replaces an earlier one on the same subject. */
const subjectOf = (note) =>
  [note.kind, note.key, note.kind === "answer" && [note.device, note.player]].join();

/**
 * The latest note on each subject, oldest first.
 * @type {(notes: Note[]) => Note[]}
 */
export function latestNotes(notes) {
  const inOrder = [...notes].sort((a, b) => compare([a.at, a.signature], [b.at, b.signature]));
  const latest = new Map(inOrder.map((note) => [subjectOf(note), note]));
  return [...new Set(latest.values())].sort((a, b) => inOrder.indexOf(a) - inOrder.indexOf(b));
}

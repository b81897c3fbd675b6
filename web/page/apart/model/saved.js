// A room as it is stored, and two stored copies made into one. The store does that inside a
// transaction, so it needs no engine and checks no signature: `Room.load` does the rest.

import { later, latestNotes } from "./order.js";

/** @import { Account } from "./log.js" */
/** @import { Report } from "./view.js" */
/** @import { Ticket } from "./ticket.js" */

/**
 * @typedef {object} SavedRoom
 * @property {Ticket} ticket
 * @property {string[]} secrets this device's, and those that a backup or a link has brought
 * @property {string[][]} known in a room of format 1, the devices met in each seat
 * @property {Report[]} reports mostly one, but all that no other covers
 * @property {number} [offered] the seat that a link of format 1 gave, if it was opened back then
 */

/**
 * Each value once, in an order that does not depend on where it came from.
 * @type {<T>(values: T[]) => T[]}
 */
const distinct = (values) =>
  [...new Set(values.map((value) => JSON.stringify(value)))].sort().map((it) => JSON.parse(it));

/**
 * Whether one account has every step of another. A log holds only its last two games.
 * @type {(whole: Account, part: Account) => boolean}
 */
const hasSteps = (whole, part) =>
  part.moves.every((steps, index) => {
    const place = part.heading.number + index - whole.heading.number;
    const same = whole.moves[place];
    return same ? steps.every((step, at) => step === same[at]) : place < whole.moves.length - 2;
  });

/** @type {(whole: Report, part: Report) => boolean} */
function covers(whole, part) {
  const { statements } = whole.account;
  const signatures = whole.notes.map(({ signature }) => signature);
  return (
    hasSteps(whole.account, part.account) &&
    part.account.statements.every((it, seat) => later(statements[seat], it) === statements[seat]) &&
    latestNotes([...whole.notes, ...part.notes]).every((it) => signatures.includes(it.signature))
  );
}

/**
 * It loses nothing, and gives the same result in any order and however often.
 * @type {(ours: SavedRoom, theirs: SavedRoom) => SavedRoom}
 */
export function mergeRooms(ours, theirs) {
  const reports = distinct([...ours.reports, ...theirs.reports]);
  /** @type {(part: Report, at: number) => boolean} Of two that cover each other, the first stays. */
  const isCovered = (part, at) =>
    reports.some(
      (whole, by) => by !== at && covers(whole, part) && (by < at || !covers(part, whole)),
    );
  const [offered] = [ours.offered, theirs.offered].filter(Number.isInteger).sort();
  return {
    ticket: ours.ticket,
    secrets: distinct([...ours.secrets, ...theirs.secrets]),
    known: ours.known.map((keys, seat) => distinct([...keys, ...theirs.known[seat]])),
    reports: reports.filter((part, at) => !isCovered(part, at)),
    ...(offered !== undefined && { offered }),
  };
}

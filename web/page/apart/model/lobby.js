// A lobby is a set of signed notes, from which every device works out who has come and who sits
// where. It knows nothing of games.

import { keyOf, sign, verify } from "./keys.js";

/**
 * @typedef {object} Claim A device says what it wants.
 * @property {"claim"} kind
 * @property {string} name
 * @property {boolean} present false once it has left
 * @property {string | null} player null for any free seat, or the player whom it says it belongs to
 */

/**
 * @typedef {object} Seating The host says who sits where.
 * @property {"seating"} kind
 * @property {(string | null)[]} seats a player is known by the key of the device that joined
 * @property {number} since claims up to this time no longer wait for a seat
 */

/**
 * @typedef {object} Answer A player says whether a device belongs to the player that it named.
 * @property {"answer"} kind
 * @property {string} device
 * @property {string | null} player null for no
 */

/**
 * @template Body
 * @typedef {Body & { key: string, at: number, signature: string }} Signed
 */

/** @typedef {Signed<Claim> | Signed<Seating> | Signed<Answer>} Note */

export const LONGEST_NAME = 24;

/**
 * Half of a surrogate pair would not survive the journey, and so neither would the signature.
 * @param {string} name
 */
export const tidyName = (name) =>
  name
    .trim()
    .slice(0, LONGEST_NAME)
    .replace(/\p{Cs}/gu, "");

/** @type {(scope: string, note: object) => unknown} */
const wording = (scope, note) => [
  scope,
  Object.entries(note)
    .filter(([field]) => field !== "signature")
    .sort(([a], [b]) => (a < b ? -1 : 1)),
];

/**
 * @template {{ kind: string }} const Body
 * @param {string} scope keeps a note from serving in another lobby
 * @param {string} secret
 * @param {Body} body
 * @param {{ at: number }[]} earlier it is dated after all of these, even by a clock that is slow
 * @returns {Signed<Body>}
 */
export function signNote(scope, secret, body, earlier) {
  const at = Math.max(Date.now(), ...earlier.map((note) => note.at + 1));
  const note = { ...body, key: keyOf(secret), at };
  return { ...note, signature: sign(secret, wording(scope, note)) };
}

/**
 * Throws if a note is forged.
 * @param {{ scope: string, host: string | null }} lobby
 * @param {Signed<{ kind: string }>} note
 * @param {Signed<{ kind: string }>[]} [checked] notes that need no second look
 */
export function checkNote({ scope, host }, note, checked = []) {
  if (note.kind === "seating" && note.key !== host) throw new Error("Only the host can seat.");
  const words = wording(scope, note);
  const twin = checked.find(({ signature }) => signature === note.signature);
  const isChecked = twin && JSON.stringify(wording(scope, twin)) === JSON.stringify(words);
  if (!isChecked && !verify(note.key, words, note.signature)) throw new Error("A note is forged.");
}

/** @type {(notes: Note[]) => Signed<Claim>[]} */
export const claimsIn = (notes) => notes.filter((note) => note.kind === "claim");

/** @type {(notes: Note[], key: string | null) => Signed<Claim> | undefined} */
export const claimOf = (notes, key) => claimsIn(notes).find((claim) => claim.key === key);

/** @type {(notes: Note[]) => Signed<Seating> | undefined} */
export const seatingIn = (notes) => notes.find((note) => note.kind === "seating");

/**
 * The devices that wait for a seat, in order of arrival.
 * @type {(notes: Note[]) => string[]}
 */
function queueOf(notes) {
  const since = seatingIn(notes)?.since ?? 0;
  return claimsIn(notes)
    .filter(({ present, player, at }) => present && !player && at > since)
    .map(({ key }) => key);
}

/**
 * Gives the empty seats to those who wait.
 * @param {(string | null)[]} seats
 * @param {Note[]} notes
 * @param {number[]} [order] that in which the seats fill
 */
export function fillSeats(seats, notes, order = [...seats.keys()]) {
  const waiting = queueOf(notes).filter((key) => !seats.includes(key));
  const filled = [...seats];
  for (const seat of order) filled[seat] ??= waiting.shift() ?? null;
  return filled;
}

/**
 * The latest no to a claim, if there is one.
 * @type {(notes: Note[], claim: Signed<Claim>) => Note | undefined}
 */
export const refusalOf = (notes, { key, at }) =>
  notes.findLast((it) => it.kind === "answer" && it.device === key && !it.player && it.at > at);

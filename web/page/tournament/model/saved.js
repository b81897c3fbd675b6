// A tournament as it is stored, and two copies made into one. It needs no engine or cryptography.

import { compare } from "../../apart/model/order.js";
import { mergeRooms } from "../../apart/model/saved.js";

/** @import { Signed } from "../../apart/model/lobby.js" */
/** @import { SavedRoom } from "../../apart/model/saved.js" */
/** @import { Ticket } from "../../apart/model/ticket.js" */
/** @import { Roster, Round } from "./tournament.js" */

/** @typedef {Signed<Roster> | Signed<Round>} Note */

/**
 * @typedef {object} Wish What the user of this device wants.
 * @property {"play" | "watch" | "leave"} to
 * @property {string} name
 * @property {number} at
 */

/**
 * @typedef {object} SavedTournament
 * @property {Ticket} ticket its start is the rules alone, since each round has its own deal
 * @property {string[]} secrets this device's, and any that a backup has brought
 * @property {Wish} wish
 * @property {Note[]} notes
 * @property {SavedRoom[]} rooms this device's own games
 */

/** @type {(note: Note) => number} The roster is subject 0, and each round has its number. */
export const subjectOf = (note) => (note.kind === "round" ? note.number : 0);

/** @type {(note: Note) => (number | string)[]} A round that has ended stays ended. */
const rankOf = (note) => [
  subjectOf(note),
  Number(note.kind === "round" && note.isEnded),
  note.at,
  note.signature,
];

/**
 * The last word on each subject, in the order of subjects.
 * @param {Note[]} notes
 */
export function lastWords(notes) {
  const inOrder = [...notes].sort((a, b) => compare(rankOf(a), rankOf(b)));
  return [...new Map(inOrder.map((note) => [subjectOf(note), note])).values()];
}

/** @type {(ours: Wish, theirs: Wish) => Wish} */
export function laterWish(ours, theirs) {
  const [a, b] = [ours, theirs].map(({ at, to, name }) => [at, to, name]);
  return compare(a, b) < 0 ? theirs : ours;
}

/** @param {SavedRoom[]} rooms */
function distinctRooms(rooms) {
  /** @type {Map<string, SavedRoom>} */
  const byName = new Map();
  for (const room of rooms) {
    const name = room.ticket.roomKey + room.ticket.terms.start;
    byName.set(name, mergeRooms(byName.get(name) ?? room, room));
  }
  return [...byName].sort(([a], [b]) => compare([a], [b])).map(([, room]) => room);
}

/**
 * It loses nothing, and gives the same result in any order and however often.
 * @type {(ours: SavedTournament, theirs: SavedTournament) => SavedTournament}
 */
export const mergeTournaments = (ours, theirs) => ({
  ticket: ours.ticket,
  secrets: [...new Set([...ours.secrets, ...theirs.secrets])].sort(),
  wish: laterWish(ours.wish, theirs.wish),
  notes: lastWords([...ours.notes, ...theirs.notes]),
  rooms: distinctRooms([...ours.rooms, ...theirs.rooms]),
});

/** @type {(saved: SavedTournament) => number} */
export const lastActive = ({ wish, notes }) => Math.max(wish.at, ...notes.map(({ at }) => at));

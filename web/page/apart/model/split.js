// By link there is no lobby to say that a seat has gone, so two friends may both answer one
// invitation. The second answer becomes a room of its own, which shares the moves made so far.

import { digest, keyOf } from "./keys.js";
import { signNote } from "./lobby.js";
import { accountOf, hasMoved, signStatement, withSeat } from "./log.js";
import { Room } from "./room.js";

/** @import { Report } from "./view.js" */

/**
 * A new room, hosted by this device, if a report seats someone for whom `room` has no place.
 * The same answer always gives the same room.
 * @param {Room} room after it has received the report
 * @param {Report} report
 */
export function splitOff(room, report) {
  const { engine, ticket, scope, seat } = room;
  const theirs = new Room(engine, ticket);
  theirs.receive(report);
  const { log, players } = theirs.table;
  const rival = players.find((key) => key && room.seatOfDevice(key) === null);
  if (seat === null || !rival || !log.statements[seat]) return undefined;
  if (room.seatOfDevice(log.statements[seat].key) !== seat) return undefined;
  // The seat was freed, and this is only an old link.
  if (!room.players[players.indexOf(rival)]) return undefined;

  const secret = digest("split", [room.secret, rival]);
  const host = keyOf(secret);
  const { key, signature, ...unsigned } = log.statements[seat];
  const statements = withSeat(log.statements, seat, signStatement(scope, seat, secret, unsigned));
  const seats = statements.map((statement, at) => statement?.key ?? players[at]);
  const seating = signNote(scope, secret, { kind: "seating", seats, since: 0 }, report.notes);
  const split = new Room(engine, { ...ticket, host }, secret);
  split.receive({ notes: [seating], account: accountOf({ ...log, statements }) });
  return split;
}

/**
 * Whether a room was split off for this device, whose answer to `first` came too late.
 * @type {(split: Room, first: Room) => boolean}
 */
export const isSplitFor = (split, first) =>
  split.scope === first.scope &&
  split.seatOfDevice(first.key) !== null &&
  !(first.host && first.table.confirmed.includes(first.key));

/**
 * Whether another guest has the seat in which this device has moved. By link that is another game,
 * which must not take the place of this one: the host will split the two.
 * @type {(ours: Room, theirs: Room) => boolean}
 */
export function isRivalGame(ours, theirs) {
  const { seat, host, terms, players, table } = ours;
  if (seat === null || !host || terms.live || !hasMoved(table.log, seat)) return false;
  return ![null, players[seat]].includes(theirs.players[seat]);
}

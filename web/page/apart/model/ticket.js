// What names a room.

import { digest, keyOf } from "./keys.js";

/**
 * @typedef {object} Terms What is agreed for the whole series.
 * @property {string} start the rules and the start position, as a record
 * @property {boolean} live whether it is played through a broker
 * @property {number} timer the seconds for a move, or 0
 */

/**
 * @typedef {object} Ticket What an invitation gives: the means to read a room, and no seat.
 * @property {Terms} terms
 * @property {string} roomKey
 * @property {string | null} host the key of the device that seats people; null in format 1
 */

/** @type {(ticket: Ticket) => string} Every signature in a room covers this. */
export const scopeOf = ({ roomKey, terms: { start, live, timer } }) =>
  digest("room", [roomKey, start, live, timer]);

/** @type {(ticket: Ticket) => string} */
export const roomId = (ticket) =>
  ticket.host ? digest("hosted", [scopeOf(ticket), ticket.host]) : scopeOf(ticket);

/** @type {(terms: Terms, secret: string) => Ticket} For the device that has this secret to host. */
export const hostTicket = (terms, secret) => ({
  terms,
  roomKey: digest("room key", secret),
  host: keyOf(secret),
});

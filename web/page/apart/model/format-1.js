// A room as format 1 stored it.

/** @import { Account } from "./log.js" */
/** @import { SavedRoom } from "./saved.js" */
/** @import { Terms } from "./ticket.js" */

/**
 * @typedef {object} FirstRoom
 * @property {Terms} terms
 * @property {string} roomKey
 * @property {number | null} seat
 * @property {string} secret
 * @property {string[][]} trusted
 * @property {Account} account
 */

/** @type {(old: FirstRoom) => SavedRoom} */
export const fromFirstFormat = ({ terms, roomKey, seat, secret, trusted, account }) => ({
  ticket: { terms, roomKey, host: null },
  secrets: [secret],
  known: trusted,
  reports: [{ notes: [], account }],
  ...(seat !== null && { offered: seat }),
});

// A tournament, with this device's key and its own games. Each game that ends is also filed.

import { lastActive, mergeTournaments } from "../../tournament/model/saved.js";
import { isTime } from "../entry.js";

/** @import { SavedTournament } from "../../tournament/model/saved.js" */
/** @import { Kind } from "../entry.js" */

/**
 * @typedef {object} StoredTournament
 * @property {number} life how often it has been deleted or brought back; the higher outranks
 * @property {SavedTournament} [saved] missing while it is deleted
 */

/**
 * The life in which a tournament is stored, or stored again.
 * @param {StoredTournament} [stored]
 */
export const lifeOf = (stored) => (stored ? stored.life + Number(!stored.saved) : 0);

/** @param {SavedTournament} saved */
const isSaved = (saved) =>
  typeof mergeTournaments(saved, saved).ticket.terms.start === "string" &&
  saved.secrets.length > 0 &&
  isTime(lastActive(saved));

/** @type {Kind<StoredTournament>} */
export const TOURNAMENT = {
  name: "tournament",
  isValid: ({ life, saved }) => Number.isInteger(life) && (!saved || isSaved(saved)),
  merge(ours, theirs) {
    const { life } = ours;
    if (life !== theirs.life) return life > theirs.life ? ours : theirs;
    if (!ours.saved || !theirs.saved) return { life };
    return { life, saved: mergeTournaments(ours.saved, theirs.saved) };
  },
  isPreloaded: true,
  pack: ({ saved }) => saved && { life: 0, saved },
  unpack({ saved }, stored) {
    if (!saved) throw new Error("A backup deletes nothing.");
    return { life: lifeOf(stored), saved };
  },
  reportedAs: "games",
};

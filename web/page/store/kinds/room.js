// A series with friends on other devices, with this device's keys. It holds the game in progress.
// A game that has ended is filed as any other finished game.

import { compare } from "../../apart/model/order.js";
import { mergeRooms } from "../../apart/model/saved.js";
import { isTime, lowest } from "../entry.js";
import { isGame } from "./game.js";

/** @import { SavedRoom } from "../../apart/model/saved.js" */
/** @import { Game } from "../../game/keeper.js" */
/** @import { Kind } from "../entry.js" */

/**
 * @typedef {object} Marks What the user has done with a room, which no other device is told.
 * @property {boolean} [isPutAway] until the game goes on
 * @property {string} [linkSent] stands for what the last link that was sent held
 * @property {string} [codeKey] made from the invitation's code, which is slow
 */

/**
 * @typedef {object} Summary What the page needs of a room before it has fetched the code of rooms.
 * @property {number} progress how far the series has gone; the furthest summary is kept
 * @property {number} serial and of those, the latest
 * @property {Game} game the present one
 * @property {number} number its place in the series
 * @property {"turn" | "question" | null} waitsFor what this device has to do, if anything
 * @property {boolean} isLive whether this device plays it through the broker
 * @property {boolean} isSeenByAll
 * @property {Marks} marks
 */

/**
 * @typedef {object} StoredRoom
 * @property {number} life how often it has been deleted or brought back; the higher outranks
 * @property {SavedRoom} [room] missing while it is deleted
 * @property {Summary} [summary] likewise
 */

/**
 * The life in which a room is stored, or stored again.
 * @param {StoredRoom} [stored]
 */
export const lifeAfter = (stored) => (stored ? stored.life + Number(!stored.room) : 0);

/** @type {(summary?: Summary) => (number | string)[]} */
const rankOf = (summary) =>
  summary ? [summary.progress, summary.serial, JSON.stringify(summary)] : [-1];

/** @param {Summary} [summary] */
const isSummary = (summary) =>
  summary?.marks &&
  isGame(summary.game) &&
  [summary.progress, summary.serial, summary.number].every(Number.isInteger);

/** @type {Kind<StoredRoom>} */
export const ROOM = {
  name: "room",
  isValid: ({ life, room, summary }) =>
    Number.isInteger(life) &&
    (!room || (mergeRooms(room, room).ticket.terms.start && isSummary(summary))),
  merge(ours, theirs) {
    if (ours.life !== theirs.life) return ours.life > theirs.life ? ours : theirs;
    const room = ours.room && theirs.room && mergeRooms(ours.room, theirs.room);
    const { summary } = compare(rankOf(ours.summary), rankOf(theirs.summary)) < 0 ? theirs : ours;
    return room ? { life: ours.life, room, summary } : { life: ours.life };
  },
  isPreloaded: true,
  pack: ({ room, summary }) => room && { life: 0, room, summary },
  unpack({ room, summary }, stored, engine) {
    if (!room || !summary) throw new Error("A backup deletes nothing.");
    engine.createGame(summary.game.record).dispose();
    return { life: lifeAfter(stored), room, summary };
  },
  reportedAs: "games",
  // A game that has ended is counted where it is filed.
  countNew(before, after) {
    const [was, is] = [before?.summary?.game, after.summary?.game];
    return Number(is?.stage !== "over" && is?.record !== was?.record);
  },
};

/** @type {Kind<{ name: string, updated: number }>} The name that was last given in a room. */
export const PROFILE = {
  name: "profile",
  isValid: ({ name, updated }) => typeof name === "string" && isTime(updated),
  merge: lowest(({ updated }) => -updated),
  isPreloaded: true,
};

// A series with friends on other devices, with this device's keys. It holds the game in progress.
// A game that has ended is filed as any other finished game.

import { mergeRooms } from "../../apart/model/saved.js";
import { isTime, lowest } from "../entry.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { SavedRoom } from "../../apart/model/room.js" */
/** @import { Kind } from "../entry.js" */

/**
 * @typedef {object} StoredRoom
 * @property {number} life how often it has been deleted or brought back; the higher outranks
 * @property {number} updated milliseconds since 1970
 * @property {SavedRoom} [room] missing while it is deleted
 * @property {string} [record] only in a backup: the latest game, for whoever reads the file
 */

/**
 * The life in which a room is stored, or stored again.
 * @param {StoredRoom} [stored]
 */
export const lifeAfter = (stored) => (stored ? stored.life + Number(!stored.room) : 0);

/** @type {(room: SavedRoom, engine: Engine) => import("../../../engine/index.js").State} */
export function latestPosition({ terms, account }, engine) {
  const game = engine.createGame(terms.start);
  try {
    for (const move of account.moves.at(-1) ?? []) game.play(move);
    return game.state;
  } finally {
    game.dispose();
  }
}

/** @type {Kind<StoredRoom>} */
export const ROOM = {
  name: "room",
  isValid: ({ life, updated, room }) =>
    Number.isInteger(life) && isTime(updated) && (!room || mergeRooms(room, room).terms.start),
  merge(ours, theirs) {
    if (ours.life !== theirs.life) return ours.life > theirs.life ? ours : theirs;
    const room = ours.room && theirs.room && mergeRooms(ours.room, theirs.room);
    return { life: ours.life, updated: Math.max(ours.updated, theirs.updated), room };
  },
  isPreloaded: true,
  pack: ({ updated, room }, engine) =>
    room && { life: 0, updated, record: latestPosition(room, engine).record, room },
  unpack({ updated, room }, stored, engine) {
    if (!room) throw new Error("A backup deletes nothing.");
    latestPosition(room, engine);
    return { life: lifeAfter(stored), updated, room };
  },
  reportedAs: "games",
  // A game that has ended is counted where it is filed.
  countNew(before, after, engine) {
    const [was, is] = [before?.room, after.room].map((it) => it && latestPosition(it, engine));
    return Number(!is?.over && is?.record !== was?.record);
  },
};

/** @type {Kind<{ name: string, updated: number }>} The name that was last given in a room. */
export const PROFILE = {
  name: "profile",
  isValid: ({ name, updated }) => typeof name === "string" && isTime(updated),
  merge: lowest(({ updated }) => -updated),
  isPreloaded: true,
};

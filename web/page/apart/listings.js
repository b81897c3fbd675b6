// The stored rooms, as lists. This loads with the page, and needs none of the code of rooms.

import { store } from "../store/index.js";
import { lifeAfter, ROOM } from "../store/kinds/room.js";

/** @import { Bookmark, Listing } from "../game/keeper.js" */
/** @import { Summary } from "../store/kinds/room.js" */

const DAY_MS = 24 * 3600_000;
/** A finished game is followed for a rematch, and for longer while a friend has not seen its end. */
const DAYS_FOLLOWED = { seen: 1, unseen: 30 };
/** Well within what a broker lets one connection subscribe to. */
const MOST_FOLLOWED = 100;

/** @type {(id: string, number: number) => Bookmark} */
export const roomBookmark = (id, number) => ({ keeper: "room", id, number });

/** Newest first. */
const summaries = () =>
  [...store.peekAll(ROOM)]
    .flatMap(([id, { summary }]) => (summary ? [{ id, ...summary }] : []))
    .sort((a, b) => b.game.updated - a.game.updated);

/** @type {(summary: Summary & { id: string }) => Listing} */
function listingOf({ id, number, game, waitsFor, marks }) {
  const status = marks.isPutAway ? "putAway" : waitsFor;
  return {
    game,
    bookmark: roomBookmark(id, number),
    status: status ? `apart.status.${status}` : undefined,
  };
}

/**
 * The games that wait for this device to move or to answer, newest first. Ask again after the
 * session's "change" and the store's "news", and open one with `session.reopen(bookmark)`.
 */
export const waitingGames = () =>
  summaries()
    .filter(({ waitsFor, marks }) => waitsFor && !marks.isPutAway)
    .map(listingOf);

/** @type {import("../game/keeper.js").Source["list"]} A game that is put away stands with the finished. */
export const listRooms = (shelf) =>
  summaries()
    .filter(
      ({ game, marks }) => game.stage !== "over" && Boolean(marks.isPutAway) === (shelf === "over"),
    )
    .map(listingOf);

/** The ids of the live rooms from which this device may still get news. */
export function roomsToFollow() {
  /** @param {Summary} summary */
  const isCurrent = ({ game, isSeenByAll }) =>
    game.stage !== "over" ||
    Date.now() - game.updated < DAYS_FOLLOWED[isSeenByAll ? "seen" : "unseen"] * DAY_MS;
  return summaries()
    .filter((summary) => summary.isLive && !summary.marks.isPutAway && isCurrent(summary))
    .slice(0, MOST_FOLLOWED)
    .map(({ id }) => id);
}

/**
 * A room goes with its latest game.
 * @param {Bookmark} bookmark
 * @returns what brings it back
 */
export function removeRoom({ id, number }) {
  const stored = store.peek(ROOM, id);
  if (!stored?.summary || stored.summary.number !== number) return undefined;
  store.put(ROOM, id, { life: stored.life + 1 });
  return () => store.put(ROOM, id, { ...stored, life: lifeAfter(store.peek(ROOM, id)) });
}

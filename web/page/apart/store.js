// Rooms in the browser's storage. Each game of a room is also an ordinary saved game, which only
// mirrors it, so that the rest of the page need not know where the players are.

import { listGames, stageOf } from "../game/saved.js";
import { Collection } from "../store/storage.js";
import { Room } from "./model/room.js";
import { seatOf } from "./model/series.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { SavedGame } from "../game/saved.js" */
/** @import { SavedRoom } from "./model/room.js" */
/** @import { Game } from "./model/series.js" */

/** @type {Collection<SavedRoom>} */
const rooms = new Collection("room", (data) => data.terms.start && data.account.moves);

/** @type {Collection<{ name: string }>} */
const profile = new Collection("profile", (data) => typeof data.name === "string");

export const lastName = () => profile.get("apart")?.name ?? "";

/** @param {string} name */
export const keepName = (name) => profile.set("apart", { name });

/**
 * The room, unless it is missing or fails the checks that any log has to pass.
 * @param {Engine} engine
 * @param {string} id
 */
export function loadRoom(engine, id) {
  const saved = rooms.get(id);
  try {
    return saved && new Room(engine, saved);
  } catch {
    return undefined;
  }
}

/** @type {(room: Room, saved?: SavedRoom) => boolean} */
const isSavedAs = (room, saved) => JSON.stringify(saved) === JSON.stringify(room.save());

/** @param {Room} room */
export function saveRoom(room) {
  if (!isSavedAs(room, rooms.get(room.id))) rooms.set(room.id, room.save());
}

/**
 * Takes in what other tabs have saved. If that is damaged, the next save mends it.
 * @param {Room} room
 */
export function catchUp(room) {
  const saved = rooms.get(room.id);
  try {
    if (saved && !isSavedAs(room, saved)) room.restore(saved);
  } catch {}
}

/** Drops the rooms whose games have all been deleted. */
export function pruneRooms() {
  const { games, unreadable } = listGames();
  const inUse = new Set(games.map(({ apart }) => apart?.room));
  if (unreadable === 0) for (const id of rooms.ids()) if (!inUse.has(id)) rooms.delete(id);
}

/**
 * The seats as the page shows them: in the order of turns, each with its own ink.
 * @type {(room: Room, game: Game) => SavedGame["seats"]}
 */
export const seatsOf = (room, { heading }) =>
  heading.wins.map((_, player) => {
    const seat = seatOf(heading, player);
    const kind = seat === room.seat ? "human" : "remote";
    return { kind, name: room.names[seat], ink: seat + 1, wins: heading.wins[seat] };
  });

/** @type {(room: Room, game: Game) => SavedGame} */
export function mirrorOf(room, game) {
  const { heading, state } = game;
  return {
    id: `${room.id}-${heading.number}`,
    record: state.record,
    seats: seatsOf(room, game),
    draws: heading.draws,
    takeBacks: false,
    timer: room.terms.timer,
    linkAt: null,
    origin: null,
    apart: { room: room.id, number: heading.number },
    stage: stageOf(state),
    updated: Date.now(),
  };
}

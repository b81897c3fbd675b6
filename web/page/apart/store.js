// Rooms in the store, and their games as the rest of the page sees them.

import { loadEngine } from "../../engine/engine.js";
import { isSame } from "../store/entry.js";
import { store } from "../store/index.js";
import { factsOf, GAME, versionByRecord } from "../store/kinds/game.js";
import { lifeAfter, PROFILE, ROOM } from "../store/kinds/room.js";
import { attempt } from "../store/web-storage.js";
import { Room } from "./model/room.js";
import { mergeRooms } from "./model/saved.js";
import { headingAfter, replay, seatOf } from "./model/series.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Bookmark, Game as PageGame, Listing } from "../game/keeper.js" */
/** @import { Game } from "./model/series.js" */

/** @typedef {Pick<Room, "id" | "terms" | "seat" | "names">} RoomFacts */

export const lastName = () => store.peek(PROFILE, "apart")?.name ?? "";

/** @param {string} name */
export const keepName = (name) => store.put(PROFILE, "apart", { name, updated: Date.now() });

/**
 * The room, unless it is missing or fails the checks that any log has to pass.
 * @param {Engine} engine
 * @param {string} id
 */
export function loadRoom(engine, id) {
  const saved = store.peek(ROOM, id)?.room;
  return saved && attempt(() => new Room(engine, saved));
}

/**
 * Stores a room, and files a game of it that has ended, since its log holds only the last two.
 * @param {Room} room
 * @param {boolean} [isReplaced] whether the user has chosen this log over the stored one
 */
export function saveRoom(room, isReplaced = false) {
  const stored = store.peek(ROOM, room.id);
  const saved = room.save();
  if (!isReplaced && stored?.room && isSame(stored.room, mergeRooms(stored.room, saved))) return;
  const life = lifeAfter(stored) + Number(isReplaced);
  store.put(ROOM, room.id, { life, updated: Date.now(), room: saved });
  for (const finished of room.log.games.filter(({ state }) => state.over)) {
    const game = { ...pageGameOf(room, finished), home: bookmarkOf(room, finished) };
    store.put(GAME, game.id, [versionByRecord(game, life + 1)]);
  }
}

/**
 * Takes in what other tabs have saved. If that is damaged, the next save mends it.
 * @param {Room} room
 */
export function catchUp(room) {
  const saved = store.peek(ROOM, room.id)?.room;
  if (saved && !isSame(saved, room.save())) attempt(() => room.restore(saved));
}

/**
 * The seats as the page shows them: in the order of turns, each with its own ink.
 * @type {(room: RoomFacts, game: Game) => PageGame["seats"]}
 */
export const seatsOf = (room, { heading }) =>
  heading.wins.map((_, player) => {
    const seat = seatOf(heading, player);
    const kind = seat === room.seat ? "human" : "remote";
    return { kind, name: room.names[seat], ink: seat + 1, wins: heading.wins[seat] };
  });

/** @type {(room: RoomFacts, game: Game) => Bookmark} */
export const bookmarkOf = ({ id }, { heading }) => ({ keeper: "room", id, number: heading.number });

/** @type {(room: RoomFacts, game: Game) => PageGame} */
export function pageGameOf(room, game) {
  const id = `${room.id}-${game.heading.number}`;
  return {
    ...{ id, origin: id, ...factsOf(game.state) },
    seats: seatsOf(room, game),
    draws: game.heading.draws,
    takeBacks: false,
    timer: room.terms.timer,
    updated: store.peek(ROOM, room.id)?.updated ?? Date.now(),
  };
}

/** The games in progress. A list shows them without checking their signatures, which is slow. */
export async function listRooms() {
  const engine = await loadEngine();
  /** @type {Listing[]} */
  const listings = [];
  for (const [id, { room: saved }] of store.peekAll(ROOM)) {
    if (!saved) continue;
    const { terms, seat, account } = saved;
    const room = { id, terms, seat, names: account.statements.map((it) => it?.name ?? "") };
    attempt(() => {
      let game = replay(engine, terms.start, account.heading, account.moves[0]);
      if (account.moves[1])
        game = replay(engine, terms.start, headingAfter(game), account.moves[1]);
      if (game.state.over) return;
      listings.push({ game: pageGameOf(room, game), bookmark: bookmarkOf(room, game) });
    });
  }
  return listings;
}

/**
 * A room goes with its latest game.
 * @param {Bookmark} bookmark
 */
export function removeRoom({ id, number }) {
  const stored = store.peek(ROOM, id);
  const account = stored?.room?.account;
  if (!account || number !== account.heading.number + account.moves.length - 1) return undefined;
  store.put(ROOM, id, { life: stored.life + 1, updated: 0 });
  return () => store.put(ROOM, id, { ...stored, life: lifeAfter(store.peek(ROOM, id)) });
}

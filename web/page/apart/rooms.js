// The rooms that this tab has open: the one on the board, and every live one that may have news.

import { loadEngine } from "../../engine/engine.js";
import { session } from "../game/session.js";
import { store } from "../store/index.js";
import { ROOM } from "../store/kinds/room.js";
import { attempt } from "../store/web-storage.js";
import { RoomKeeper } from "./keeper.js";
import { roomsToFollow } from "./listings.js";
import { Room } from "./model/room.js";
import { OpenRoom } from "./open-room.js";
import { tellCrossed } from "./screens/news.js";

/** @import { Engine } from "../../engine/engine.js" */

/** @type {Map<string, OpenRoom>} */
const openRooms = new Map();
/** @type {WeakSet<object>} Stored values that have failed their checks. */
const unsound = new WeakSet();

/** The keeper of the game on the board, if that is a room. */
export const roomInHand = () => (session.keeper instanceof RoomKeeper ? session.keeper : undefined);

/**
 * A stored room, unless it is missing or fails the checks that any report has to pass.
 * @type {(engine: Engine, id: string) => Room | undefined}
 */
export function findRoom(engine, id) {
  const saved = store.peek(ROOM, id)?.room;
  if (!saved || unsound.has(saved)) return undefined;
  const room = openRooms.get(id)?.room ?? attempt(() => Room.load(engine, saved));
  if (!room) unsound.add(saved);
  return room;
}

/**
 * Stores a room and opens it. In a later task it is closed again, unless it is shown or followed.
 * @param {Room} room
 */
export function openRoom(room) {
  const known = openRooms.get(room.id);
  if (known?.room === room) return known;
  known?.close();
  const open = new OpenRoom(room);
  openRooms.set(room.id, open);
  open.addEventListener("change", () => roomInHand()?.open === open || session.refresh());
  // A link may be about to put the room on the board, and to close a dialog.
  open.addEventListener("crossed", (event) =>
    setTimeout(() => tellCrossed(room, event, roomInHand()?.open === open)),
  );
  return open;
}

/**
 * Puts a room's present game on the board.
 * @param {OpenRoom} open
 */
export async function showRoom(open) {
  const inHand = roomInHand();
  const keeper = inHand?.open === open && inHand.isOnPresentGame ? inHand : new RoomKeeper(open);
  await session.open(keeper);
}

/** @type {import("../game/keeper.js").Source["open"]} */
export async function keeperOfRoom({ id }, filed) {
  const room = findRoom(await loadEngine(), id);
  return room && new RoomKeeper(openRoom(room), filed);
}

/** @param {Engine} engine */
function follow(engine) {
  const wanted = roomsToFollow();
  for (const [id, open] of openRooms) {
    if (wanted.includes(id) || open === roomInHand()?.open) continue;
    const isSending = open.channel?.hasSent === false && store.peek(ROOM, id)?.room;
    if (isSending) continue;
    open.close();
    openRooms.delete(id);
  }
  for (const id of wanted.filter((id) => !openRooms.has(id))) {
    const room = findRoom(engine, id);
    if (!room) continue;
    // Checking a room takes some milliseconds, so the next waits for another task.
    openRoom(room);
    return session.refresh();
  }
}

export async function followRooms() {
  const engine = await loadEngine();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const followSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(follow, 0, engine);
  };
  session.on("change", followSoon);
  followSoon();
}

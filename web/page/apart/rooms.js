// The ways in which a room comes to the board: a new one, a link, or a saved game.

import { loadEngine } from "../../engine/engine.js";
import { session } from "../game/session.js";
import { closeDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { tell } from "../ui/notices.js";
import { readLink } from "./carriers/link.js";
import { Room, roomId } from "./model/room.js";
import { RoomSession } from "./room-session.js";
import { herald, nameOf } from "./screens/news.js";
import { loadRoom, saveRoom } from "./store.js";

/** The keeper of the game on the board, if that is a room. */
export const roomInHand = () =>
  session.keeper instanceof RoomSession ? session.keeper : undefined;

/** @param {Room} room */
async function enter(room) {
  saveRoom(room);
  const keeper = new RoomSession(room, herald);
  await session.open(keeper);
  return keeper;
}

/**
 * @param {import("./model/room.js").Terms} terms
 * @param {number} seat
 * @param {string} name
 */
export async function hostRoom(terms, seat, name) {
  return enter(Room.host(await loadEngine(), terms, seat, name));
}

/** @type {import("../game/keeper.js").Source["open"]} */
export async function openRoom({ id }, filed) {
  const room = loadRoom(await loadEngine(), id);
  return room && new RoomSession(room, herald, filed);
}

/**
 * Reads a link and tries it on a copy of its room, so that a bad one changes nothing.
 * @param {string} text
 */
async function examine(text) {
  const engine = await loadEngine();
  try {
    const { ticket, account } = await readLink(engine, text);
    const known = loadRoom(engine, roomId(ticket));
    const room = known ?? new Room(engine, ticket);
    const before = room.log;
    room.admit(ticket);
    const dispute = account && room.receive(account);
    return { room, ticket, account, dispute, before: known && before };
  } catch (error) {
    throw Object(error).code === "bad-link" ? error : new Error(t("apart.link.unsound"));
  }
}

/** @param {string} text a link, with anything round it */
export async function openLink(text) {
  const { room, ticket, account, dispute, before } = await examine(text);
  const entered = await enter(room);
  closeDialog(); // or the notices would go with it
  const [earlier] = room.log.games;
  const wasKnown = before?.games.some(
    ({ heading, state }) => heading.number === earlier.heading.number && state.over,
  );
  if (account && dispute) {
    entered.receive(account);
  } else if (earlier !== room.game && !wasKnown) {
    herald.rematch(room, earlier, false);
  } else if (before === room.log && ticket.seat !== null && ticket.seat !== room.seat) {
    tell(t("apart.link.others", { name: nameOf(room, ticket.seat) }));
  } else if (before === room.log && account) {
    tell(t("apart.link.old"));
  }
}

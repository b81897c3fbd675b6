// The ways in which a room comes to the board: a new one, a link, or a saved game.

import { loadEngine } from "../../engine/engine.js";
import { session } from "../game/session.js";
import { closeDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { tell, warn } from "../ui/notices.js";
import { readLink } from "./carriers/link.js";
import { Room, roomId } from "./model/room.js";
import { RoomSession } from "./room-session.js";
import { herald, nameOf } from "./screens/news.js";
import { loadRoom, mirrorOf, pruneRooms, saveRoom } from "./store.js";

/** @type {RoomSession | undefined} */
let current;

/** The session of the room whose game is on the board, if there is one. */
export const roomInHand = () =>
  current?.room.id === session.game.apart?.room ? current : undefined;

/** @param {Room} room */
function follow(room) {
  current?.close();
  const next = new RoomSession(room, herald);
  current = next;
  session.on("open", () => roomInHand() || leave(), next.signal);
  next.begin();
  return next;
}

function leave() {
  current?.close();
  current = undefined;
}

/** @param {Room} room */
async function enter(room) {
  leave();
  pruneRooms();
  saveRoom(room);
  await session.open(mirrorOf(room, room.game), {});
  return follow(room);
}

/**
 * @param {import("./model/room.js").Terms} terms
 * @param {number} seat
 * @param {string} name
 */
export async function hostRoom(terms, seat, name) {
  return enter(Room.host(await loadEngine(), terms, seat, name));
}

/** Finds the room of the saved game that has come to the board. */
export async function resumeRoom() {
  const engine = await loadEngine();
  const { apart, seats } = session.game;
  if (!apart || roomInHand()) return;
  const room = loadRoom(engine, apart.room);
  if (room) {
    follow(room);
  } else {
    session.update({ seats: seats.map((seat) => ({ ...seat, kind: "remote" })) });
    session.signal.addEventListener("abort", warn(t("apart.lost")));
  }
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

// A room's link arrives: it adds to the room that this device has, or brings a new one.

import { loadEngine } from "../../../engine/engine.js";
import { store } from "../../store/index.js";
import { ROOM } from "../../store/kinds/room.js";
import { closeDialog } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { tell, tellUntilRead } from "../../ui/notices.js";
import { readLink } from "../carriers/link.js";
import { removeRoom, roomBookmark } from "../listings.js";
import { Room } from "../model/room.js";
import { isRivalGame, isSplitFor, splitOff } from "../model/split.js";
import { findRoom, openRoom, showRoom } from "../rooms.js";
import { openJoin } from "./join.js";
import { nameOf, tellRematch } from "./news.js";
import { refuseLink } from "./parts.js";

const HEAR_WITHIN_MS = 3000;
/** Each device has a message of its own, and they come one after another. */
const REST_WITHIN_MS = 150;

/**
 * Reads a link and tries it on a room of its own, so that a bad one changes nothing.
 * @param {string} text
 */
async function examine(text) {
  const engine = await loadEngine();
  try {
    const link = await readLink(engine, text);
    const fresh = new Room(engine, link.ticket);
    if (link.report) fresh.receive(link.report);
    return { link, fresh, known: findRoom(engine, fresh.id) };
  } catch (error) {
    return refuseLink(error);
  }
}

/**
 * The other stored rooms that began with the same invitation.
 * @param {Room} room
 */
const kinOf = ({ engine, ticket, id: own }) =>
  [...store.peekAll(ROOM)]
    .filter(([id, { room }]) => room?.ticket.roomKey === ticket.roomKey && id !== own)
    .flatMap(([id]) => findRoom(engine, id) ?? []);

/**
 * A room that was split off for this device takes over from the one that it answered.
 * @param {Room} split
 */
function inherit(split) {
  for (const first of kinOf(split).filter((room) => isSplitFor(split, room))) {
    split.keyring.add(first.secret);
    const hasAllMoves = first.game.steps.every((step, at) => step === split.game.steps[at]);
    if (hasAllMoves) removeRoom(roomBookmark(first.id, first.game.heading.number));
  }
}

/**
 * The room that has taken over from an invitation's, which would otherwise offer its seat again.
 * @param {Room} invited one that this device does not have
 */
function heirOf(invited) {
  const isAnswered = store.peek(ROOM, invited.id) && invited.players.includes(null);
  return isAnswered ? kinOf(invited).find(({ seat }) => seat !== null) : undefined;
}

/**
 * Waits a little for a live room's seats to be known, so as to offer none that is taken.
 * @param {import("../open-room.js").OpenRoom} open
 */
export function hearSeats(open) {
  const { room, broker } = open;
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(HEAR_WITHIN_MS);
    const check = () => {
      const isHeard = room.players.some(Boolean) || !broker || broker.status === "unreachable";
      if (isHeard) setTimeout(resolve, REST_WITHIN_MS);
    };
    open.addEventListener("change", check, { signal });
    signal.addEventListener("abort", resolve);
    check();
  });
}

/**
 * Takes a link in, and puts its game on the board. That takes no seat.
 * @param {string} text a link, with anything round it
 */
export async function enterByLink(text) {
  const { link, fresh, known } = await examine(text);
  const { secret, ticket } = link;
  const isRival = known && !secret && isRivalGame(known, fresh);
  const heir = known || secret ? undefined : heirOf(fresh);
  const report = isRival || heir ? null : link.report;
  if (!known) inherit(fresh);
  const open = openRoom(known ?? heir ?? fresh);
  const before = open.room.table;
  open.change(
    (room) => {
      if (secret) room.keyring.add(secret);
      if (report) room.receive(report);
    },
    { isPutAway: false },
  );

  const split = report && !ticket.terms.live && splitOff(open.room, report);
  const shown = split ? openRoom(findRoom(split.engine, split.id) ?? split) : open;
  await showRoom(shown);
  const otherGame = isRival ? fresh : split && open.room;
  return { open: shown, link, before: (known ?? heir) && before, otherGame };
}

/** @param {string} text a link, with anything round it */
export async function openLink(text) {
  const { open, link, before, otherGame } = await enterByLink(text);
  const { room } = open;
  closeDialog(); // or the notices would go with it
  const { games } = room.table.log;
  const wasEndKnown = before?.log.games.some(
    ({ heading, state }) => heading.number === games[0].heading.number && state.over,
  );
  if (room.seat === null) {
    await hearSeats(open);
    if (!before || room.players.includes(null)) openJoin(open, link);
  } else if (otherGame) {
    const seat = room.players.findIndex(
      (key, at) => at !== room.hostSeat && key !== otherGame.players[at],
    );
    const opponent = seat === room.seat ? room.hostSeat : seat;
    const names = { first: nameOf(otherGame, seat), second: nameOf(room, opponent) };
    tellUntilRead(t("apart.split", names));
  } else if (games.length > 1 && !wasEndKnown) {
    tellRematch(room, false);
  } else if (link.report && before === room.table && room.questions.length === 0) {
    tell(t("apart.link.old"));
  }
}

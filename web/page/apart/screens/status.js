// What the game on the board waits for, in words.

import { listOf, t } from "../../ui/i18n.js";
import { answersIn } from "../model/devices.js";
import { claimOf, refusalOf } from "../model/lobby.js";
import { hasSeenAll } from "../model/log.js";
import { addressees, newsIn } from "./links.js";
import { nameOf } from "./news.js";

/** @import { RoomKeeper } from "../keeper.js" */
/** @import { Room } from "../model/room.js" */

/**
 * Among three or more, the link after another player's move is theirs to send.
 * @param {RoomKeeper} keeper
 */
export function isLinkSent({ open, room }) {
  const lastMover = room.game.movers.at(-1) ?? room.seat;
  return open.marks.linkSent === newsIn(room) || (room.seat !== null && lastMover !== room.seat);
}

/**
 * Whether another device needs to hear from this one.
 * @param {Room} room
 */
export function hasNews(room) {
  const { seat, mover, game, players, table } = room;
  if (seat === null) return room.isAsking;
  if (mover === seat)
    return game.steps.length === 0 && players.some((_, at) => !hasSeenAll(table.log, at));
  return (
    mover !== null ||
    players.some((_, at) => !hasSeenAll(table.log, at) && game.movers.at(-1) === seat)
  );
}

/**
 * Why this device has no seat.
 * @param {RoomKeeper} keeper
 */
function watching(keeper) {
  const { room } = keeper;
  const { notes } = room.table;
  const claim = claimOf(notes, room.key);
  if (room.isAsking) {
    const isOut = keeper.open.channel?.hasSent || isLinkSent(keeper);
    return t(isOut ? "apart.asked" : "apart.step.send", { name: addressees(room) });
  }
  if (room.isQueueing) return t("apart.queueing");
  if (!claim?.present) return t("apart.watching");
  if (!claim.player)
    return t(room.players.includes(null) ? "apart.watching.freed" : "apart.watching.late");
  if (!refusalOf(notes, claim)) return t("apart.watching");
  const hadYes = answersIn(notes).some(
    ({ device, player, at }) => device === room.key && player && at > claim.at,
  );
  return t(hadYes ? "apart.watching.takenBack" : "apart.watching.refused");
}

/** @param {RoomKeeper} keeper */
function byLink(keeper) {
  const { room } = keeper;
  if (room.isMyTurn) return t("apart.step.play");
  if (!hasNews(room)) return "";
  const name = addressees(room);
  if (!isLinkSent(keeper))
    return t(room.game.state.over ? "apart.step.final" : "apart.step.send", { name });
  if (room.mover === null) return "";
  return t("apart.step.wait", { name });
}

/** @param {RoomKeeper} keeper */
function whoIsHere({ room, presence }) {
  const others = [...room.players.keys()].filter(
    (seat) => seat !== room.seat && room.players[seat],
  );
  /** @type {(words: "apart.here" | "apart.away", seats: number[]) => string | false} */
  const say = (words, seats) =>
    seats.length > 0 &&
    t(words, { names: listOf(seats.map((seat) => nameOf(room, seat))), count: seats.length });
  const here = others.filter((seat) => presence?.isHere(seat));
  const away = others.filter((seat) => presence?.isAway(seat));
  const count = room.players.filter((player) => !player).length;
  return [
    say("apart.here", here),
    say("apart.away", away),
    count > 0 && t("apart.awaited", { count }),
  ];
}

/** @param {RoomKeeper} keeper */
function live(keeper) {
  const { room, open } = keeper;
  const { seat, game, table } = room;
  const isMyMove = seat !== null && game.movers.at(-1) === seat;
  const signature = table.log.statements[seat ?? -1]?.signature ?? "";
  const isSent =
    open.channel?.holds(signature) || room.players.every((_, at) => hasSeenAll(table.log, at));
  if (open.broker?.status === "connecting") return [t("apart.connecting")];
  if (open.broker?.status === "connected") {
    return [...whoIsHere(keeper), isMyMove && t(isSent ? "apart.sent" : "apart.sending")];
  }
  if (seat === null) return [t("apart.unreachable.watching")];
  // A player who has scored has no link to send until the turn is over.
  const isLinkDue = isMyMove && !isSent && !room.isMyTurn;
  return [t(isLinkDue ? "apart.unreachable.unsent" : "apart.unreachable")];
}

/** @param {RoomKeeper} keeper */
export function statusOf(keeper) {
  const { room, open, isOnPresentGame } = keeper;
  if (!isOnPresentGame) return t("apart.earlier");
  const sentences = [
    open.marks.isPutAway && t("apart.isPutAway"),
    room.seat === null && watching(keeper),
    ...(open.broker ? live(keeper) : [room.seat !== null && byLink(keeper)]),
  ];
  return sentences.filter(Boolean).join(" ");
}

// The dialogs that hand out a room's links: the invitation, a turn, and a seat for another device.

import { addressOf } from "../../app/links.js";
import { session } from "../../game/session.js";
import { button } from "../../ui/buttons.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h, setText, text } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { tell } from "../../ui/notices.js";
import { invitation, seatLink, turnLink } from "../carriers/link.js";
import { lengthOf } from "../model/log.js";
import { nameOf } from "./news.js";
import { codeBox, keepFresh, linkBox, qrCode, redraw } from "./parts.js";

/** @import { Room } from "../model/room.js" */
/** @import { OpenRoom } from "../open-room.js" */

/**
 * Stands for all that a link from this device could tell the others.
 * @param {Room} room
 */
export function newsIn({ table, key }) {
  const own = table.notes.filter((note) => note.key === key && note.kind !== "seating");
  return [lengthOf(table.log), own.at(-1)?.at].join();
}

/**
 * Whom a link is for: the mover, or else the other players.
 * @param {Room} room
 */
export function addressees(room) {
  const { mover, seat, askedSeat, players } = room;
  const others = [...players.keys()].filter((at) => at !== (seat ?? askedSeat));
  const seats = seat !== null && mover !== null && mover !== seat ? [mover] : others;
  const isNobodyYet = seats.every((at) => !players[at]);
  return isNobodyYet ? t("apart.friend") : listOf(seats.map((at) => nameOf(room, at)));
}

/** @param {Room} room */
function sentenceFor(room) {
  if (room.seat === null) return t("apart.say.ask");
  if (room.game.state.over) return t("apart.say.over");
  if (room.players.includes(null)) return t("apart.say.invite");
  return t(room.isMyTurn ? "apart.say.game" : "apart.say.turn");
}

/**
 * Shows the link, and shares or copies it at once where the browser will.
 * @param {OpenRoom} open
 */
export async function sendLink(open) {
  const { room } = open;
  const linkSent = newsIn(room);
  const { box, send } = linkBox(addressOf(await turnLink(room)), {
    label: "apart.send",
    sentence: sentenceFor(room),
    onSent: () => open.change(() => {}, { linkSent }),
  });
  openDialog("link.send", [h("p", {}, t("apart.send.note", { name: addressees(room) })), box]);
  await send();
}

/** @param {OpenRoom} open */
export async function openSeatLink({ room }) {
  const url = addressOf(await seatLink(room));
  openDialog("apart.move", [h("p", {}, text("apart.move.note")), qrCode(url), linkBox(url).box]);
}

/**
 * Who has come, with a button for each seat that this device can free or take back.
 * @param {OpenRoom} open
 */
export function seatList(open) {
  const { room } = open;
  const list = h("ul", { class: "seating" });
  const takeBack = () => {
    open.change(() => room.takeSeatBack());
    tell(t("apart.takeBack.done"));
  };
  /** @type {(seat: number) => import("../../ui/buttons.js").Action | undefined} */
  const actionAt = (seat) => {
    if (seat === room.seat && room.otherDevices.length > 0)
      return { label: "apart.takeBack", run: takeBack };
    if (!room.canFree(seat)) return undefined;
    const run = () => open.change(() => room.canFree(seat) && room.free(seat));
    return { label: seat === room.seat ? "apart.leave" : "apart.free", run };
  };
  /** @type {(player: string | null, seat: number) => HTMLElement} */
  const row = (player, seat) => {
    const action = actionAt(seat);
    const name = h("strong", { class: `ink-${seat + 1}` }, nameOf(room, seat));
    const who = player ? name : h("span", { class: "note" }, text("apart.seat.free"));
    return h("li", {}, who, action && button(action, "quiet"));
  };
  keepFresh(list, () => {
    const labels = room.players.map((_, seat) => actionAt(seat)?.label);
    redraw(list, [room.names, room.players, labels], () => room.players.map(row));
  });
  return list;
}

/**
 * If it is opened while seats are free, it closes once they are all taken.
 * @param {OpenRoom} open
 */
export async function openInvitation(open) {
  const { room, broker } = open;
  const url = addressOf(await invitation(room));
  const wasFree = room.players.includes(null);
  const sentence = t(wasFree ? "apart.say.invite" : "apart.say.watch");
  const code = open.offerCode();
  const lead = h("p", { role: "status" });
  const { box } = linkBox(url, { label: "apart.invite.send", sentence });
  const seats = seatList(open);
  const content = [lead, seats, box, code && codeBox(code), qrCode(url)];
  keepFresh(openDialog("apart.invite", content), () => {
    const isCutOff = broker?.status === "unreachable";
    const words = wasFree ? "apart.invite.note" : "apart.invite.full";
    setText(lead, t(isCutOff ? "apart.invite.unreachable" : words));
    seats.hidden = room.players.filter(Boolean).length < 2;
    lead.className = isCutOff ? "caution" : "";
    if (!wasFree || room.players.includes(null)) return;
    closeDialog();
    session.board.focus();
  });
}

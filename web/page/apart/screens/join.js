// The dialog that an invitation opens: who invites and to what, and the choice to join or watch.

import { session } from "../../game/session.js";
import { button } from "../../ui/buttons.js";
import { closeDialog, openDialog, openForm } from "../../ui/dialog.js";
import { h, setText, text } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { roomInHand } from "../rooms.js";
import { sendLink } from "./links.js";
import { nameOf } from "./news.js";
import { describeTerms, keepFresh, nameField } from "./parts.js";

/** @import { Link } from "../carriers/link.js" */
/** @import { Room } from "../model/room.js" */
/** @import { OpenRoom } from "../open-room.js" */

/** @type {WeakMap<Room, Link>} For those who watch first, and join later. */
const links = new WeakMap();

/** @type {HTMLDialogElement | undefined} */
let dialog;

export const isJoinOpen = () => Boolean(dialog?.isConnected);

/** @param {string} name */
export const whoInvites = (name) => (name ? t("apart.join.from", { name }) : t("apart.join.anon"));

/**
 * A link of format 1 is for one seat, or for none.
 * @param {Room} room
 */
export function canJoin(room) {
  if (room.seat !== null || room.isQueueing) return false;
  return room.host
    ? room.players.includes(null)
    : room.players[links.get(room)?.offered ?? -1] === null;
}

function toBoard() {
  closeDialog();
  session.board.focus();
}

/**
 * A button for each player, for someone who has come in another browser than before. On a slow
 * connection the players become known only after the dialog has opened, hence `update`.
 * @param {OpenRoom} open
 */
function ownSeats(open) {
  const { room } = open;
  /** @param {number} seat */
  const claim = (seat) => {
    const onclick = () => {
      open.change(() => room.askFor(seat));
      return open.broker?.status === "connected" ? toBoard() : sendLink(open);
    };
    return h("button", { type: "button", class: "button inline", onclick });
  };
  const buttons = room.players.map((_, seat) => claim(seat));
  const spaced = buttons.flatMap((control) => [" ", control]);
  const note = h("p", { class: "note" }, text("apart.join.own.note"), ...spaced);
  const update = () => {
    note.hidden = !room.players.some(Boolean);
    for (const [seat, control] of buttons.entries()) {
      control.hidden = !room.players[seat];
      setText(control, t("apart.join.own", { name: nameOf(room, seat) }));
    }
  };
  return { note, update };
}

/**
 * @param {OpenRoom} open
 * @param {Link} [link] the one that brought it
 */
export function openJoin(open, link) {
  const { room } = open;
  if (roomInHand()?.open !== open) return;
  if (link) links.set(room, link);
  const lead = h("p", { role: "status" });
  const facts = h("p", { class: "note" }, describeTerms(room.game.state, room.terms));
  const watch = (style = "") => button({ label: "apart.watch", run: toBoard }, style);
  const name = nameField();
  const own = ownSeats(open);
  const join = () => {
    open.change(() => room.join(name.take(), links.get(room)?.offered));
    toBoard();
  };

  // If the last seat goes while this is open, Join stays under the finger, and then says so.
  dialog = canJoin(room)
    ? openForm("apart.join.title", [lead, facts, name.field, own.note], "apart.join", join, watch())
    : openDialog("apart.join.title", [lead, facts, own.note], watch("primary"));
  keepFresh(dialog, () => {
    const players = room.players.flatMap((player, seat) => (player ? [nameOf(room, seat)] : []));
    const inviter = room.names[room.hostSeat] || (links.get(room)?.from ?? "");
    const isFull = !room.players.includes(null);
    setText(lead, isFull ? t("apart.join.full", { names: listOf(players) }) : whoInvites(inviter));
    own.update();
  });
  dialog.addEventListener("close", () => session.refresh());
  session.refresh();
}

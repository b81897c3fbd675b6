// The note under the board, which says who is here and what the game waits for, and the buttons
// for what to do next.

import { isScreenOpen } from "../../app/screen.js";
import { addMenuEntry, addNote, addOffer } from "../../app/shell.js";
import { session } from "../../game/session.js";
import { button, ICONS } from "../../ui/buttons.js";
import { h, setText } from "../../ui/dom.js";
import { listOf, t } from "../../ui/i18n.js";
import { addressee } from "../carriers/link.js";
import { roomInHand } from "../rooms.js";
import { sendLink } from "./links.js";
import { nameOf } from "./news.js";
import { openPlayers } from "./players.js";

/** @import { RoomSession } from "../room-session.js" */

/**
 * @param {RoomSession} inHand
 * @param {number} seat
 */
function presenceOf({ room, here }, seat) {
  if (here[seat]) return "here";
  return here[seat] === false || room.log.statements[seat] ? "away" : "awaited";
}

/** @param {RoomSession} inHand */
function hasLinkToSend({ room, status, here, isOnPresentGame }) {
  const { seat, game, log } = room;
  if (seat === null || !isOnPresentGame) return false;
  const next = addressee(room);
  if (room.terms.live && (status === "connecting" || here[next])) return false;
  const { number = -1, count = 0 } = log.statements[next] ?? {};
  if (number < game.heading.number) return !room.isMyTurn || game.movers.length === 0;
  return !room.isMyTurn && (!game.state.over || count < game.movers.length);
}

/** @param {RoomSession} inHand */
function linkStep(inHand) {
  const { room } = inHand;
  if (room.isMyTurn) return t("apart.step.play");
  if (!hasLinkToSend(inHand)) return "";
  const name = nameOf(room, addressee(room));
  return t(room.game.state.over ? "apart.step.final" : "apart.step.send", { name });
}

/** @param {RoomSession} inHand */
function liveStatus(inHand) {
  const { room, status, hasSent } = inHand;
  const isMyMove = room.game.movers.at(-1) === room.seat;
  if (status === "connecting") return t("apart.connecting");
  if (status === "unreachable") {
    if (room.seat === null) return t("apart.unreachable.watching");
    return t(isMyMove && !hasSent ? "apart.unreachable.unsent" : "apart.unreachable");
  }
  const others = [...room.names.keys()].filter((seat) => seat !== room.seat);
  const presence = ["here", "away", "awaited"].map((kind) => {
    const names = others
      .filter((seat) => presenceOf(inHand, seat) === kind)
      .map((seat) => nameOf(room, seat));
    return names.length > 0 && t(`apart.${kind}`, { names: listOf(names), count: names.length });
  });
  const delivery = isMyMove && t(hasSent ? "apart.sent" : "apart.sending");
  return [room.seat === null && t("apart.watching"), ...presence, delivery]
    .filter(Boolean)
    .join(" ");
}

/** @param {RoomSession} inHand */
function standing(inHand) {
  if (!inHand.isOnPresentGame) return t("apart.earlier");
  const { terms, isSeatUsed } = inHand.room;
  const step = terms.live ? liveStatus(inHand) : linkStep(inHand);
  return isSeatUsed ? `${t("apart.ownSeat")} ${step}` : step;
}

/**
 * An entry that acts on the room in hand, and shows only while there is one.
 * @param {import("../../ui/i18n.js").Key} label
 * @param {string} icon
 * @param {(inHand: RoomSession) => unknown} run
 * @param {(inHand: RoomSession) => boolean} when
 * @returns {Required<import("../../app/shell.js").Entry>}
 */
function entry(label, icon, run, when) {
  /** @type {<T>(use: (inHand: RoomSession) => T) => T | undefined} */
  const withRoom = (use) => {
    const inHand = roomInHand();
    return inHand && use(inHand);
  };
  return { label, icon, run: () => withRoom(run), when: () => withRoom(when) ?? false };
}

const rematch = () => session.rematch().then(() => session.board.focus());

/**
 * From the end of the first game the tally needs the room, and the name is left to the menu.
 * @param {RoomSession} inHand
 */
const asksForName = ({ room: { seat, names, game } }) =>
  seat !== null && !names[seat] && game.heading.number === 0 && !game.state.over;

export function installStanding() {
  addOffer(entry("link.send", ICONS.send, sendLink, hasLinkToSend), "primary");
  addOffer(
    entry("apart.present", ICONS.forward, rematch, (it) => !it.isOnPresentGame),
    "primary",
  );
  addMenuEntry(
    "game",
    entry("players", ICONS.people, openPlayers, () => !isScreenOpen()),
  );

  const naming = entry("apart.name.add", "", openPlayers, asksForName);
  const [words, namer] = [h("span"), button(naming, "inline")];
  const note = addNote();
  const { title } = document;
  session.on("change", () => {
    const inHand = roomInHand();
    setText(words, inHand ? standing(inHand) : "");
    // Someone who waits in another tab sees this.
    const isCalled = inHand?.room.terms.live && inHand.room.isMyTurn;
    document.title = isCalled ? `${t("apart.yourTurn")} · ${title}` : title;
    namer.hidden = !naming.when();
    if (!inHand) note.replaceChildren();
    else if (!words.isConnected) note.append(words, " ", namer);
  });
}

// The Players dialog of a game played apart: one's own name, and the ways to bring in a device.

import { button, ICONS } from "../../ui/buttons.js";
import { closeDialog, openForm } from "../../ui/dialog.js";
import { h, text } from "../../ui/dom.js";
import { LONGEST_NAME } from "../model/room.js";
import { keepName, lastName } from "../store.js";
import { openInvitations, openSeatLink } from "./links.js";

/** @import { RoomSession } from "../room-session.js" */

/** @param {string} value */
export function nameField(value) {
  const input = h("input", {
    type: "text",
    value,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
  });
  return {
    field: h("label", { class: "stack" }, text("apart.name"), input),
    /** The name is offered again in the next room. */
    take() {
      keepName(input.value);
      return input.value;
    },
  };
}

/** @param {RoomSession} inHand */
export function openPlayers(inHand) {
  const { room } = inHand;
  if (room.seat === null) return openInvitations(inHand);
  const known = room.names[room.seat];
  const name = nameField(known || lastName());
  /** @param {(inHand: RoomSession) => unknown} next */
  const saveAnd = (next) => () => {
    const given = name.take();
    if (given !== known) inHand.rename(given);
    return next(inHand);
  };
  const others = h(
    "div",
    { class: "row" },
    room.terms.live &&
      button({ label: "apart.invite", icon: ICONS.people, run: saveAnd(openInvitations) }),
    button({ label: "apart.move", icon: ICONS.install, run: saveAnd(openSeatLink) }),
  );
  return openForm("players", [name.field, others], "players.save", saveAnd(closeDialog));
}

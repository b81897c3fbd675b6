// The Players dialog of a room, and the one for reactions.

import { session } from "../../game/session.js";
import { changeSettings, readSettings } from "../../store/settings.js";
import { button, ICONS } from "../../ui/buttons.js";
import { closeDialog, openDialog, openForm } from "../../ui/dialog.js";
import { h, text } from "../../ui/dom.js";
import { toggle } from "../../ui/fields.js";
import { openJoin } from "./join.js";
import { openInvitation, openSeatLink, seatList } from "./links.js";
import { REACTIONS } from "./news.js";
import { nameField } from "./parts.js";

/** @import { RoomKeeper } from "../keeper.js" */
/** @import { OpenRoom } from "../open-room.js" */

/** @param {OpenRoom} open */
export function openPlayers(open) {
  const { room } = open;
  if (room.seat === null) return openJoin(open);
  const name = nameField(room.names[room.seat]);
  /** @param {(open: OpenRoom) => unknown} next */
  const saveAnd = (next) => () => {
    const given = name.take();
    open.change(() => room.seat !== null && given !== room.names[room.seat] && room.rename(given));
    return next(open);
  };
  const others = h(
    "div",
    { class: "row" },
    button({ label: "apart.invite", icon: ICONS.people, run: saveAnd(openInvitation) }),
    button({ label: "apart.move", icon: ICONS.install, run: saveAnd(openSeatLink) }),
  );
  openForm("players", [name.field, seatList(open), others], "players.save", saveAnd(closeDialog));
}

/** @param {RoomKeeper} keeper */
export function openReactions({ presence }) {
  const buttons = REACTIONS.map(({ name, sign }, reaction) => {
    const onclick = () => {
      presence?.beat(reaction);
      closeDialog();
      session.board.focus();
    };
    const picture = h("span", { "aria-hidden": "true" }, sign);
    return h(
      "button",
      { type: "button", class: "button", onclick },
      picture,
      text(`apart.react.${name}`),
    );
  });
  const shown = toggle("apart.reactions", readSettings().reactions, (reactions) =>
    changeSettings({ reactions }),
  );
  openDialog("apart.react", [h("div", { class: "row" }, ...buttons), shown]).classList.add(
    "narrow",
  );
}

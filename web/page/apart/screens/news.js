// Notices of what other devices have done.

import { keeperAtHome } from "../../game/library.js";
import { namesOf } from "../../game/seats.js";
import { session } from "../../game/session.js";
import { t } from "../../ui/i18n.js";
import { tell } from "../../ui/notices.js";
import { bookmarkOf, pageGameOf, seatsOf } from "../store.js";

/** @import { Room } from "../model/room.js" */

/** @type {(room: Room, seat: number) => string} */
export function nameOf(room, seat) {
  const seats = seatsOf(room, room.game);
  return namesOf(seats)[seats.findIndex(({ ink }) => ink === seat + 1)];
}

/**
 * A notice that stays until the game on the board goes on, or gives way to another.
 * @param {string} message
 * @param {import("../../ui/buttons.js").Action} action
 */
function offer(message, action) {
  const dismiss = tell(message, action);
  const { signal } = session;
  const { record } = session.game;
  signal.addEventListener("abort", dismiss);
  session.on("change", () => session.game.record === record || dismiss(), signal);
}

/** @type {import("../room-session.js").Herald} */
export const herald = {
  dispute(room, dispute, run) {
    if ("move" in dispute) {
      offer(t("apart.differs", { number: dispute.move }), { label: "apart.differs.accept", run });
    } else if (dispute.seat === room.seat) {
      offer(t("apart.ownSeat"), { label: "apart.ownSeat.accept", run });
    } else {
      const name = nameOf(room, dispute.seat);
      offer(t("apart.newDevice", { name }), { label: "apart.newDevice.accept", run });
    }
  },

  rematch(room, finished, wasSeen) {
    const saved = { ...pageGameOf(room, finished), home: bookmarkOf(room, finished) };
    const names = namesOf(saved.seats);
    const scores = finished.state.scores.map((score, at) => `${names[at]}: ${score}`).join(", ");
    const message = t("apart.rematch", { scores });
    const run = async () => {
      const keeper = await keeperAtHome(saved);
      if (keeper) await session.open(keeper);
    };
    if (wasSeen) tell(message);
    else offer(message, { label: "apart.rematch.show", run });
  },
};

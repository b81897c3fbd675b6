// Notices of what other devices have done, and the names that they use.

import { keeperAtHome } from "../../game/library.js";
import { namesOf } from "../../game/seats.js";
import { session } from "../../game/session.js";
import { pageGameOf } from "../../store/room-summary.js";
import { readSettings } from "../../store/settings.js";
import { t } from "../../ui/i18n.js";
import { tell, tellUntilRead } from "../../ui/notices.js";
import { roomBookmark } from "../listings.js";
import { playerIn } from "../model/series.js";

/** @import { Room } from "../model/room.js" */

/** A reaction travels as its place in this list, so only add to the end. */
export const REACTIONS = /** @type {const} */ ([
  { name: "hello", sign: "👋" },
  { name: "nice", sign: "👏" },
  { name: "oops", sign: "😅" },
  { name: "thinking", sign: "🤔" },
  { name: "thanks", sign: "🤝" },
]);

const MS_BETWEEN_REACTIONS = 1500;

/** @type {number[]} By seat. */
const lastReactionAt = [];

/** @type {(room: Room, seat: number) => string} As the board shows it. */
export const nameOf = (room, seat) =>
  namesOf(pageGameOf(room, room.game, 0).seats)[playerIn(room.game.heading, seat)];

/** @type {(room: Room, seat: number, reaction: number) => void} */
export function tellReaction(room, seat, reaction) {
  const isTooSoon = performance.now() - (lastReactionAt[seat] ?? -Infinity) < MS_BETWEEN_REACTIONS;
  if (!(reaction in REACTIONS) || isTooSoon || !readSettings().reactions) return;
  lastReactionAt[seat] = performance.now();
  const { name, sign } = REACTIONS[reaction];
  tell(`${nameOf(room, seat)}: ${sign} ${t(`apart.react.${name}`)}`);
}

/** @type {(room: Room, event: Event, isOnBoard: boolean) => void} */
export function tellCrossed(room, event, isOnBoard) {
  /** @type {{ isKept: boolean, seatTakenBack: number }} */
  const { isKept, seatTakenBack } = /** @type {CustomEvent} */ (event).detail;
  const isUndone = seatTakenBack >= 0;
  const cause = isUndone
    ? t("apart.undone", { name: nameOf(room, seatTakenBack) })
    : t("apart.crossed");
  if (isKept || isUndone) tellUntilRead(isKept ? `${cause} ${t("apart.kept")}` : cause);
  else if (isOnBoard && room.seat !== null && !room.game.state.over) tell(cause);
}

/**
 * @param {Room} room
 * @param {boolean} wasSeen whether the board has shown how the last game ended
 */
export function tellRematch(room, wasSeen) {
  const [finished] = room.table.log.games;
  const home = roomBookmark(room.id, finished.heading.number);
  const game = { ...pageGameOf(room, finished, Date.now()), home };
  const names = namesOf(game.seats);
  const scores = finished.state.scores.map((score, at) => `${names[at]}: ${score}`).join(", ");
  const message = t("apart.rematch", { scores });
  if (wasSeen) return void tell(message);

  const run = () => keeperAtHome(game).then((keeper) => keeper && session.open(keeper));
  const dismiss = tell(message, { label: "apart.rematch.show", run });
  const { signal } = session;
  const { record } = session.game;
  signal.addEventListener("abort", dismiss);
  session.on("change", () => session.game.record === record || dismiss(), signal);
}

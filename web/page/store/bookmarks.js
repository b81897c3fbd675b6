// Which game to open: this tab's after a reload, and in a new tab the one that was last on a board.

import { isClock } from "./clock.js";
import { isGame } from "./kinds/game.js";
import { Slot } from "./web-storage.js";

/** @import { Bookmark } from "../game/keeper.js" */

/** @param {Bookmark} bookmark */
const isBookmark = ({ keeper, id, version }) =>
  typeof keeper === "string" &&
  typeof id === "string" &&
  (!version || (isClock(version.clock) && isGame(version.game)));

export const tabBookmark = new Slot("tab:bookmark", isBookmark, "sessionStorage");
export const lastBookmark = new Slot("last:bookmark", isBookmark);

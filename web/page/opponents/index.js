// The opponents' part in the first screen. What follows the first move loads on demand.

import { h, setText } from "../../common/dom.js";
import { onDemand } from "../app/on-demand.js";
import { addMenuEntry, addNote } from "../app/shell.js";
import { duelOf } from "../game/results.js";
import { session } from "../game/session.js";
import { named } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { portrait } from "./cast.js";
import { checkForResults, isFirstGame } from "./results.js";

const LADDER_ICON = "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10";

const loadPath = () => import("./path.js");
const openGallery = () => onDemand(loadPath)((path) => path.openGallery());

/** @type {HTMLElement[]} */
let portraits = [];
let drawn = "";

/** Against a lone opponent, its portrait on the score card is the way to the others. */
function showPortraits() {
  const { game, board } = session;
  const strengths = game.seats.map((seat) => seat.strength);
  if (drawn === strengths.join()) return;
  drawn = strengths.join();
  for (const old of portraits) old.remove();
  portraits = strengths.flatMap((strength, at) => {
    if (!strength) return [];
    const slot = `portrait-${at + 1}`;
    const link = { slot, type: "button", onclick: openGallery, ...named("opponents") };
    return duelOf(game)
      ? h("button", link, portrait(strength))
      : h("span", { slot }, portrait(strength));
  });
  board.append(...portraits);
}

/** Why the ending on the board is not in the record against its opponent, if it is not. */
function whyUncounted() {
  const { game, keeper } = session;
  if (!session.isOver || !duelOf(game)) return "";
  if (game.uncounted) return t(`uncounted.${game.uncounted}`);
  return keeper.countedWinners.join() === game.winners.join() ? "" : t("uncounted.replayed");
}

export function installOpponents() {
  const caveat = addNote();
  const note = addNote();
  /** @type {typeof import("./path.js") | undefined} */
  let path;
  let isRequested = false;
  const load = async () => {
    isRequested = true;
    path = await loadPath();
    session.refresh();
  };

  addMenuEntry("game", { label: "opponents", icon: LADDER_ICON, run: openGallery });
  session.on("open", () => checkForResults().then(() => session.refresh()));
  session.on("change", () => {
    showPortraits();
    setText(caveat, whyUncounted());
    const { game, state } = session;
    const hasBegun = state.moves.length > 0;
    // Nobody asked for the path, so a failure to fetch it is no news.
    if (hasBegun && !isRequested) load().catch(() => {});
    path?.showStep();
    if (path && hasBegun) path.showAdvice(note);
    else setText(note, isFirstGame(game, state) ? t("guide.start", { word: state.word }) : "");
  });
}

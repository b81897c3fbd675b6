// The lines beside the board that say how a series stands, and what a game by link waits for.

import { awaitsStart } from "../game/saved.js";
import { namesOf } from "../game/seats.js";
import { hasTally, tally } from "../game/series.js";
import { board, currentGame, isOver, isRewound, onTable } from "../game/session.js";
import { byId, h, setChildren } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { scoreline } from "./scoreline.js";

/** Whether a whole turn has been played since the last link arrived. */
function isReplyDue() {
  const { linkAt } = currentGame();
  return (
    linkAt !== null && board.history.length > linkAt && !isRewound() && !board.state?.extraTurn
  );
}

/** The page does not know which seat is its own, so it lets either friend start. */
export const hasLinkToSend = () => isReplyDue() || awaitsStart(currentGame());

function linkStep() {
  const game = currentGame();
  if (game.linkAt === null) return "";
  if (awaitsStart(game)) return t("link.start", { name: namesOf(game.seats)[0] });
  if (isOver()) return t(isReplyDue() ? "link.final" : "link.over");
  return t(isReplyDue() ? "link.due" : "link.play");
}

function showLinkStep() {
  const message = linkStep();
  // It is a live region: writing the same text again would repeat it.
  if (byId("link-step").textContent !== message) byId("link-step").textContent = message;
}

function showTally() {
  const game = currentGame();
  if (!hasTally(game) || !board.state) return setChildren(byId("tally"));
  const { seats, draws } = tally(game, board.state);
  seats.sort((a, b) => a.colour - b.colour);
  const wins = seats.map((seat) => seat.wins);
  const drawn = draws > 0 && h("span", {}, t("series.draws", { count: draws }));
  setChildren(byId("tally"), h("strong", {}, t("series")), " ", ...scoreline(seats, wins), drawn);
}

export function installStanding() {
  onTable(showLinkStep);
  onTable(showTally);
}

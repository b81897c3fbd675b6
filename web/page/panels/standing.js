// The lines beside the board that say how a series stands, and what a game by link waits for.

import { t } from "../i18n.js";
import { tally } from "../series.js";
import { board, currentGame, isRewound, onTable } from "../table.js";
import { byId, h, setChildren } from "../ui/dom.js";
import { scoreline } from "./scoreline.js";

/** Whether a whole turn has been played since the last link arrived. */
export function isReplyDue() {
  const { linkAt } = currentGame();
  return (
    linkAt !== null && board.history.length > linkAt && !isRewound() && !board.state?.extraTurn
  );
}

function showLinkStep() {
  const { linkAt, stage } = currentGame();
  const due = stage === "over" ? "link.final" : "link.due";
  const waiting = stage === "over" ? "link.over" : "link.play";
  const message = linkAt === null ? "" : t(isReplyDue() ? due : waiting);
  // It is a live region: writing the same text again would repeat it.
  if (byId("link-step").textContent !== message) byId("link-step").textContent = message;
}

function showTally() {
  const game = currentGame();
  const isSeries = game.draws > 0 || game.seats.some((seat) => seat.wins > 0);
  if (!isSeries || !board.state) return setChildren(byId("tally"));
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

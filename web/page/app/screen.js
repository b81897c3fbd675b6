// Lends the board's place to a lesson, a puzzle or a review.

import { board, onGamePut, refreshSoon } from "../game/session.js";
import { h } from "../ui/dom.js";
import { boardStrings, onLanguage } from "../ui/i18n.js";

/** @type {{ board: import("../game/session.js").Board, onReturn: () => void } | undefined} */
let loan;

export const isBoardLent = () => loan !== undefined;

/**
 * Shows a fresh board in place of the game's own, which waits untouched.
 * @param {() => void} onReturn called when the loan ends, whoever ends it
 */
export function borrowBoard(onReturn) {
  returnBoard();
  const lent = h("sos-board", { seats: "human human" });
  lent.strings = boardStrings();
  loan = { board: lent, onReturn };
  board.paused = true;
  board.replaceWith(lent);
  refreshSoon();
  return lent;
}

export function returnBoard() {
  const ended = loan;
  if (!ended) return;
  loan = undefined;
  ended.board.replaceWith(board);
  board.paused = false;
  ended.onReturn();
  refreshSoon();
}

onGamePut(returnBoard);
onLanguage(() => {
  if (loan) loan.board.strings = boardStrings();
});

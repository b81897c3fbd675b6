// The card beside the board that each way of learning speaks from.

import { borrowBoard, returnBoard } from "../app/screen.js";
import { closePanel, showPanel } from "../app/shell.js";
import { board } from "../game/session.js";
import { ICONS, iconButton } from "../ui/buttons.js";
import { h, setChildren } from "../ui/dom.js";
import { describeError, onLanguage } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";

/** @import { Child } from "../ui/dom.js" */

/**
 * @param {string} kind its class
 * @param {string} closeLabel a message's key
 * @param {Child[]} content
 * @returns the card, and a signal that fires when it goes
 */
function openCard(kind, closeLabel, content) {
  const life = new AbortController();
  const close = () => {
    closePanel();
    board.focus({ preventScroll: true });
  };
  const closer = iconButton({ label: closeLabel, icon: ICONS.close, run: close });
  closer.classList.add("closer");
  const card = h("div", { class: `card learn ${kind}` }, ...content, closer);
  showPanel(card, () => life.abort());
  return { card, signal: life.signal };
}

/**
 * A card about the game on the board.
 * @param {string} kind
 * @param {Child[]} content
 */
export const openNote = (kind, ...content) => openCard(kind, "close", content);

/**
 * A card with a board of its own. The game waits until either of them goes.
 * @param {string} kind
 * @param {() => void} redraw called when the language changes
 * @param {Child[]} content
 */
export function openStudy(kind, redraw, ...content) {
  const { card, signal } = openCard(`study ${kind}`, "learn.leave", content);
  const lent = borrowBoard(closePanel);
  lent.coordinates = true;
  signal.addEventListener("abort", returnBoard);
  signal.addEventListener("abort", onLanguage(redraw));
  return { card, signal, lent };
}

/**
 * Leaves a part alone if its words would stay the same. A live region speaks whenever it is written
 * to, and a control that is replaced loses the focus.
 * @param {Element} part
 * @param {Child[]} content
 */
export function update(part, ...content) {
  const fresh = h("div", {}, ...content);
  if (fresh.textContent !== part.textContent) setChildren(part, ...fresh.childNodes);
}

/**
 * For work that nothing awaits. Being stopped is no fault.
 * @param {unknown} error
 */
export function reportFailure(error) {
  if (Object(error).name !== "AbortError") warn(describeError(error));
}

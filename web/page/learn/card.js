// The card beside the board that each way of learning speaks from.

import { closeCard, openCard, openScreen } from "../app/screen.js";
import { session } from "../game/session.js";
import { ICONS, iconButton } from "../ui/buttons.js";
import { adoptStyles, h } from "../ui/dom.js";
import { describeError, onLanguage } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";
import styles from "./card.css";

/** @import { Child } from "../ui/dom.js" */

adoptStyles(styles);

/**
 * @param {string} kind its class
 * @param {import("../ui/i18n.js").Key} closeLabel
 * @param {Child[]} content
 */
function makeCard(kind, closeLabel, content) {
  const close = () => {
    closeCard();
    session.board.focus({ preventScroll: true });
  };
  const closer = iconButton({ label: closeLabel, icon: ICONS.close, run: close });
  closer.classList.add("closer");
  return h("div", { class: `card learn ${kind}` }, ...content, closer);
}

/**
 * A card about the game on the board.
 * @param {string} kind
 * @param {Child[]} content
 */
export const openNote = (kind, ...content) => openCard(makeCard(kind, "close", content));

/**
 * A card with a board of its own. The game waits until either of them goes.
 * @param {string} kind
 * @param {() => void} redraw called when the language changes
 * @param {Child[]} content
 */
export function openStudy(kind, redraw, ...content) {
  const card = makeCard(`study ${kind}`, "learn.leave", content);
  const { board: lent, signal, remember } = openScreen(card);
  lent.coordinates = true;
  signal.addEventListener("abort", onLanguage(redraw));
  return { card, signal, lent, remember };
}

/**
 * For work that nothing awaits. Being stopped is no fault.
 * @param {unknown} error
 */
export function reportFailure(error) {
  if (Object(error).name !== "AbortError") warn(describeError(error));
}

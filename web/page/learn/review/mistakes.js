// The list of a review's mistakes: a column beside the board, and a strip of chips on a phone.

import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { nameMove, signed } from "../wording.js";

/** @import { MoveResult, Review } from "../../../engine/index.js" */

/**
 * @param {Review} review
 * @param {{ history: readonly MoveResult[], names: string[], inks: string[], hasMargin: boolean }} game
 * @param {(moves: number) => void} goTo
 */
export const mistakeRows = ({ mistakes, positions }, { history, names, inks, hasMargin }, goTo) =>
  mistakes.map(({ number }) => {
    const { move, player } = history[number - 1];
    const { cost = 0, exact } = positions[number - 1] ?? {};
    const control = h(
      "button",
      { type: "button", class: inks[player], value: number - 1, onclick: () => goTo(number - 1) },
      h(
        "span",
        {},
        `${number}.`,
        h("span", { class: "who" }, ` ${names[player]}: ${nameMove(move)}`),
      ),
      " ",
      h("b", {}, hasMargin ? signed(-cost) : "?"),
      !exact && h("span", { class: "doubt" }, ` ${t("learn.estimate")}`),
    );
    return h("li", {}, control);
  });

/**
 * Marks the mistake that is on the board, if any, and scrolls the list to it.
 * @param {HTMLElement} list
 * @param {number} cursor
 */
export function markCurrent(list, cursor) {
  for (const control of list.querySelectorAll("button")) {
    const isCurrent = Number(control.value) === cursor;
    control.setAttribute("aria-current", String(isCurrent));
    if (!isCurrent) continue;
    // scrollIntoView would move the card as well.
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = control;
    list.scrollTo(
      offsetLeft - (list.clientWidth - offsetWidth) / 2,
      offsetTop - (list.clientHeight - offsetHeight) / 2,
    );
  }
}

// The list of a review's finest moves and mistakes: a chip for each, in its player's ink.

import { h } from "../../ui/dom.js";
import { signed, t } from "../../ui/i18n.js";
import { nameMove } from "../wording.js";

/** @import { Moment } from "./commentary.js" */

/**
 * @param {Moment} moment
 * @param {string[]} inks the class of each player
 * @param {(moves: number) => void} goTo
 */
export function momentRows({ review, state, history, names }, inks, goTo) {
  const { mistakes, players, positions, turningPoint } = review;
  const numbers = [...mistakes, ...players.flatMap(({ finest }) => finest ?? [])]
    .map(({ number }) => number)
    .sort((a, b) => a - b);
  return numbers.map((number) => {
    const { move, player } = history[number - 1];
    const { cost = 0, exact } = positions[number - 1] ?? {};
    const isTurning = number === turningPoint?.number;
    const loss = state.mode === "general" ? signed(-cost) : "?";
    const tags = [isTurning && t("learn.review.key"), !exact && t("learn.estimate")].filter(
      Boolean,
    );
    const kind = [inks[player], cost ? "slip" : "finest", !exact && "doubt"];
    const control = h(
      "button",
      {
        type: "button",
        class: kind.filter(Boolean).join(" "),
        value: number - 1,
        onclick: () => goTo(number - 1),
      },
      h("span", {}, `${number}.`),
      h("span", { class: "unseen" }, ` ${names[player]}: ${nameMove(move)} ${tags.join(", ")}`),
      " ",
      h("b", {}, cost ? loss : t("learn.review.best")),
    );
    return h("li", {}, control);
  });
}

/**
 * Marks the move that is on the board, if it is listed, and scrolls the list to it.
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

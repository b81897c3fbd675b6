// The list of a review's finest moves and mistakes: a chip for each, in its player's ink.

import { h, update } from "../../ui/dom.js";
import { signed, t } from "../../ui/i18n.js";
import { nameMove } from "../wording.js";

/** @import { Moment } from "./commentary.js" */

/**
 * @param {Element} chip
 * @param {number} number of its move
 * @param {Moment} moment
 * @param {string[]} inks
 */
function drawChip(chip, number, { review, state, history, names }, inks) {
  const { move, player } = history[number - 1];
  const { cost = 0, exact } = review.positions[number - 1] ?? {};
  const isTurning = number === review.turningPoint?.number;
  const loss = state.mode === "general" ? signed(-cost) : "?";
  const tags = [isTurning && t("learn.review.key"), !exact && t("learn.estimate")].filter(Boolean);
  const kind = [inks[player], cost ? "slip" : "finest", !exact && "doubt"];
  chip.className = kind.filter(Boolean).join(" ");
  update(
    chip,
    h("span", {}, `${number}.`),
    h("span", { class: "unseen" }, ` ${names[player]}: ${nameMove(move)} ${tags.join(", ")}`),
    " ",
    h("b", {}, cost ? loss : t("learn.review.best")),
  );
}

/**
 * The list grows while the review runs. Its chips stay in place, since one that is replaced loses
 * the focus, and a press that has begun on it.
 * @param {HTMLElement} list
 * @param {Moment} moment
 * @param {string[]} inks the class of each player
 * @param {(moves: number) => void} goTo
 */
export function drawMoments(list, moment, inks, goTo) {
  const { mistakes, players } = moment.review;
  const numbers = [...mistakes, ...players.flatMap(({ finest }) => finest ?? [])]
    .map(({ number }) => number)
    .sort((a, b) => a - b);
  const chips = list.getElementsByTagName("button");
  for (const chip of [...chips]) {
    if (!numbers.includes(Number(chip.value) + 1)) chip.parentElement?.remove();
  }
  for (const [at, number] of numbers.entries()) {
    const value = number - 1;
    if (chips[at]?.value !== String(value)) {
      const chip = h("button", { type: "button", value, onclick: () => goTo(value) });
      list.insertBefore(h("li", {}, chip), list.children.item(at));
    }
    drawChip(chips[at], number, moment, inks);
  }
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

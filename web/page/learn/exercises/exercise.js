// A lesson's step or a puzzle: a `<sos-puzzle>` in a card, which plays on the screen's board.

import "../../../puzzle/index.js";
import { button, ICONS, iconButton } from "../../ui/buttons.js";
import { h, setAttributes, update } from "../../ui/dom.js";
import { puzzleStrings } from "../../ui/i18n.js";
import { openStudy } from "../card.js";

/** @import { Attributes, Child } from "../../../common/dom.js" */

/**
 * @typedef {object} Exercise
 * @property {string} address what a reload opens
 * @property {import("../../ui/buttons.js").Action} list back to the lessons or the puzzles
 * @property {() => Child[]} heading a function, so that it follows the language
 * @property {Attributes} attributes of the `<sos-puzzle>`
 * @property {() => Child[]} slots its children, likewise
 * @property {() => import("../../../board/index.js").Marks} [marks] on the first position
 */

/** @param {Exercise} exercise */
export function openExercise({ address, list, heading, attributes, slots, marks }) {
  const puzzle = h("sos-puzzle", attributes);
  const title = h("div", { class: "title" });
  const head = h("div", { class: "head" }, iconButton({ ...list, icon: ICONS.list }), title);
  const redraw = () => {
    puzzle.strings = puzzleStrings();
    puzzle.marks = marks?.() ?? {};
    update(title, ...heading());
    update(puzzle, ...slots());
  };
  const { lent, remember, signal } = openStudy("exercise", redraw, head);
  remember(address);
  redraw();
  puzzle.board = lent;
  head.after(puzzle);
  // On a page that a link has just opened, the focus ring would look like one more mark.
  const focus = () => navigator.userActivation.hasBeenActive && lent.focus({ preventScroll: true });
  lent.ready.then(() => requestAnimationFrame(focus));
  return { element: puzzle, redraw, signal };
}

/**
 * The way on from a solved exercise, for its `slots`.
 * @param {import("../../ui/buttons.js").Action} action
 */
export const nextButton = (action) => setAttributes(button(action, "primary"), { slot: "next" });

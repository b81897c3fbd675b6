// A board of one's own, with the words and the buttons that go with it. A review, a line that is
// being tried and a quiz take turns at one desk.

import { h, setChildren } from "../../ui/dom.js";
import { reportFailure } from "../card.js";
import { countFor, mergeMarks } from "../marks.js";
import { note } from "../wording.js";

/** @import { Marks, SosBoard, State } from "../../../board/index.js" */

/**
 * @typedef {object} Comment
 * @property {HTMLElement[]} lines
 * @property {Marks} [marks]
 * @property {import("../marks.js").Claim} [claim] Its count is numbered on the board.
 */

export class Desk {
  message = h("div", { class: "message", role: "status", tabindex: 0 });
  actions = h("div", { class: "actions" });
  /** The position and the words of the latest comment. */
  #said = "";

  /**
   * @param {SosBoard} board
   * @param {() => string[]} names which follow the language
   */
  constructor(board, names) {
    this.board = board;
    this.names = names;
  }

  get state() {
    return /** @type {State} */ (this.board.state);
  }

  /** @param {Comment} comment */
  say({ lines, marks = {}, claim }) {
    // A live region speaks whenever it is written to.
    const said = [this.state.record, ...lines.map((line) => line.textContent)].join();
    if (said === this.#said) return;
    this.#said = said;
    Object.assign(this.board, { marks, names: this.names() });
    Promise.resolve(claim && countFor(claim, this.state.mode)).then((count) => {
      if (said !== this.#said) return;
      const [first, ...rest] = lines;
      setChildren(this.message, first, count?.legend && note(count.legend), ...rest);
      this.board.marks = mergeMarks(count?.marks ?? {}, marks);
    }, reportFailure);
  }
}

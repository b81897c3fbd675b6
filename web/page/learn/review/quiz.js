// "Find the better move": a proved mistake as a puzzle. Unlike a `<sos-puzzle>`, it may be set in a
// game that is lost whatever the player does.

import { button } from "../../ui/buttons.js";
import { setChildren } from "../../ui/dom.js";
import { onLanguage, t } from "../../ui/i18n.js";
import { reportFailure } from "../card.js";
import { explainMove, ghost } from "../marks.js";
import { proveOutcome } from "../study/prospects.js";
import { certainty, explain, lead, nameMove, nameResult, note } from "../wording.js";

/** @import { Action } from "../../ui/buttons.js" */
/** @import { Comment, Desk } from "../study/desk.js" */

/** The review has proved the position, so even a slow device proves a move from it in this time. */
const PROOF_MS = 30_000;

export class Quiz {
  #desk;
  #task;
  #start;
  #work = new AbortController();
  /** @type {() => Comment} A function, so that it follows the language. */
  #comment = () => this.#question();
  #retry = button({ label: "puzzle.retry", run: () => this.#restart() }, "primary");
  #leave;
  #show;

  /**
   * Begins at the position that the board shows.
   * @param {Desk} desk
   * @param {{ played: string, outcome: number, show: Action, leave: Action }} task `outcome` is the
   *   best there is, for the first player.
   * @param {AbortSignal} signal ends it
   */
  constructor(desk, task, signal) {
    this.#desk = desk;
    this.#task = task;
    this.#start = desk.state;
    this.#leave = button(task.leave);
    this.#show = button(task.show);
    const { board } = desk;
    board.controls = "scores letter";
    /** @param {Event} event */
    const onTap = (event) => {
      if (desk.state.record === this.#start.record) return;
      event.preventDefault();
      if (this.#retry.isConnected) this.#restart();
    };
    board.addEventListener("sos-cell", onTap, { signal });
    board.addEventListener(
      "sos-move",
      ({ detail }) => this.#judge(detail.move).catch(reportFailure),
      { signal },
    );
    signal.addEventListener(
      "abort",
      onLanguage(() => desk.say(this.#comment())),
    );
    signal.addEventListener("abort", () => this.#work.abort());
    this.#restart();
  }

  /** @param {number} outcome */
  #name(outcome) {
    return nameResult(outcome, this.#start, this.#desk.names());
  }

  /**
   * @param {() => Comment} comment
   * @param {HTMLElement[]} actions
   */
  #say(comment, ...actions) {
    this.#comment = comment;
    this.#desk.say(comment());
    setChildren(this.#desk.actions, ...actions);
  }

  #restart() {
    this.#desk.board.load(this.#start.record);
    this.#say(() => this.#question(), this.#show, this.#leave);
    this.#desk.board.focus({ preventScroll: true });
  }

  /** @returns {Comment} */
  #question() {
    const { played, outcome } = this.#task;
    const name = this.#desk.names()[Number(this.#start.mover)];
    return {
      lines: [
        lead(t("learn.quiz.task", { name, move: nameMove(played) })),
        certainty(true, t("learn.review.prospects", { result: this.#name(outcome) })),
      ],
      marks: ghost(played, "bad", "learn.review.mark"),
    };
  }

  /** @param {string} move */
  async #judge(move) {
    const { signal } = this.#work;
    const { record } = this.#start;
    this.#say(() => ({ lines: [note(t("learn.thinking"))] }), this.#show, this.#leave);
    const outcome = await proveOutcome(this.#desk.state, { ms: PROOF_MS, signal });
    const reason = await explainMove(record, move);
    signal.throwIfAborted();
    const isBest = outcome === this.#task.outcome;
    const comment = () => {
      if (outcome === null) return { lines: [lead(t("learn.line.unproved"))] };
      const verdict = t(isBest ? "learn.quiz.right" : "learn.quiz.wrong");
      const lines = [
        lead(`${verdict} ${explain(reason, this.#start)}`),
        certainty(true, t("learn.review.prospects", { result: this.#name(outcome) })),
      ];
      return { lines, claim: { record, move, kind: reason.reason } };
    };
    this.#leave.classList.toggle("primary", isBest);
    this.#say(comment, ...(isBest ? [this.#leave] : [this.#show, this.#retry]));
    (isBest ? this.#leave : this.#retry).focus({ preventScroll: true });
  }
}

// A lesson's step or a puzzle, on a board of its own with a card beside it.

import { button } from "../../ui/buttons.js";
import { h, setChildren } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { openStudy, reportFailure, update } from "../card.js";
import { LEARN_ICONS } from "../icons.js";
import { hintMarks, lead, letterOf, nameMove, nameOutcome } from "../wording.js";
import { Attempt } from "./attempt.js";

/** @import { Marks } from "../../../board/index.js" */
/** @import { State } from "../../../engine/index.js" */
/** @import { Action } from "../../ui/buttons.js" */
/** @import { Child } from "../../ui/dom.js" */

/**
 * Its words are functions, so that they follow the language.
 * @typedef {object} Setting
 * @property {() => Child[]} heading
 * @property {(state: State) => Child[]} task
 * @property {() => string} [reminder] of the task, once play has begun
 * @property {() => string} praise
 * @property {() => string} [clue] for the first move; asking again shows the move
 * @property {Marks} [marks] on the first position
 * @property {() => void} onSolved
 * @property {Action} list back to the lessons or the puzzles
 * @property {Action} next
 */

/**
 * @param {import("./attempt.js").Mistake} mistake
 * @param {State} state
 */
function describeMistake({ move, outcome, miss, reply }, state) {
  if (miss) {
    const letter = letterOf(move) === "S" ? "O" : "S";
    return [
      lead(t(`learn.miss.${miss}`), "bad"),
      h("p", {}, t(`learn.miss.${miss}.how`, { letter })),
    ];
  }
  const isBeaten = state.over && state.mode === "simple" && state.moves.at(-1) === reply && outcome;
  const answered = isBeaten ? "learn.beaten" : "learn.refuted";
  const word = [...state.word].join("-");
  const values = { outcome: nameOutcome(outcome, state), reply: nameMove(reply ?? ""), word };
  return [
    lead(t("learn.wrong", { move: nameMove(move) }), "bad"),
    h("p", {}, t(reply ? answered : "learn.fallsShort", values)),
  ];
}

class ExercisePanel {
  #setting;
  #lent;
  #card;
  #signal;
  #head = h("div", { class: "head" });
  #message = h("div", { class: "message", role: "status" });
  #actions = h("div", { class: "actions" });
  /** @type {Attempt | undefined} */
  #attempt;
  #firstCursor = 0;
  /** @type {"clue" | "answer" | undefined} asked for in the position shown */
  #help;

  /**
   * @param {import("./attempt.js").Exercise} exercise
   * @param {Setting} setting
   */
  constructor(exercise, setting) {
    const parts = [this.#head, this.#message, this.#actions];
    const { lent, card, signal } = openStudy("exercise", () => this.#draw(), ...parts);
    this.#setting = setting;
    this.#lent = lent;
    this.#card = card;
    this.#signal = signal;
    lent.game = exercise.record;
    lent.addEventListener("sos-before-move", (event) => {
      if (this.#attempt?.phase !== "playing") event.preventDefault();
    });
    lent.addEventListener("sos-move", ({ detail }) => {
      this.#help = undefined;
      if (detail.source === "human") this.#attempt?.judge(detail).catch(reportFailure);
    });
    signal.addEventListener("abort", () => this.#attempt?.stop());
    lent.ready.then((state) => this.#begin(exercise, state)).catch(reportFailure);
  }

  /**
   * @param {import("./attempt.js").Exercise} exercise
   * @param {State} state
   */
  async #begin(exercise, { mover, mode, bonus, moves }) {
    this.#signal.throwIfAborted();
    const scores = mode === "general" ? "scores" : "";
    Object.assign(this.#lent, {
      // The other side is `remote` because its moves are made here, and cannot be taken back.
      seats: mover ? "remote human" : "human remote",
      inks: mover ? "2 1" : "1 2",
      controls: `letter ${scores} ${bonus === "per-line" ? "status" : ""}`,
    });
    this.#firstCursor = moves.length;
    this.#attempt = new Attempt(this.#lent, exercise, () => {
      if (this.#attempt?.phase === "solved") this.#setting.onSolved();
      this.#draw();
    });
    await this.#attempt.begin();
    this.#lent.focus({ preventScroll: true });
  }

  get #isAtStart() {
    return this.#lent.cursor === this.#firstCursor;
  }

  #askHelp() {
    const hasClue = this.#isAtStart && this.#setting.clue;
    this.#help = hasClue && !this.#help ? "clue" : "answer";
    const move = this.#attempt?.phase === "playing" && this.#attempt.best?.move;
    if (move && this.#help === "answer") this.#lent.letter = letterOf(move);
    this.#draw();
  }

  #draw() {
    const attempt = this.#attempt;
    const { state, seats } = this.#lent;
    if (!attempt || !state) return;
    const { lines, marks = {}, actions } = this.#compose(attempt, state);
    const names = seats.split(" ").map((seat) => (seat === "remote" ? t("board.computer") : ""));
    Object.assign(this.#lent, { marks, names });
    this.#card.dataset.phase = attempt.phase;
    update(this.#head, ...this.#setting.heading());
    update(this.#message, ...lines);

    const hadFocus = this.#actions.contains(document.activeElement);
    const isPaused = ["solved", "failed"].includes(attempt.phase);
    const buttons = actions.map((action, at) =>
      button(action, isPaused && at === actions.length - 1 ? "primary" : "quiet"),
    );
    setChildren(this.#actions, ...buttons);
    if (isPaused || hadFocus) buttons.at(-1)?.focus({ preventScroll: true });
  }

  /**
   * @param {Attempt} attempt
   * @param {State} state
   * @returns {{ lines: Child[], marks?: Marks, actions: Action[] }}
   */
  #compose(attempt, state) {
    const { list, next, praise, task, reminder, clue, marks } = this.#setting;
    if (attempt.mistake) return this.#refutation(attempt, attempt.mistake, state);
    if (attempt.phase === "solved") {
      return {
        lines: [lead(t("learn.solved"), "good"), h("p", {}, praise())],
        actions: [list, next],
      };
    }
    const actions = [
      list,
      { label: "learn.hint", icon: LEARN_ICONS.hint, run: () => this.#askHelp() },
    ];
    const move = attempt.phase === "playing" && attempt.best?.move;
    if (this.#help === "answer" && move) {
      const lines = [
        lead(t("learn.try", { move: nameMove(move) })),
        h("p", {}, t("learn.try.how")),
      ];
      return { lines, marks: hintMarks({ move }), actions };
    }
    if (this.#help === "clue" && clue) {
      return { lines: [task(state)[0], h("p", {}, clue())], actions };
    }
    if (this.#isAtStart) return { lines: task(state), marks, actions };
    const isOwnTurn = this.#lent.seats.split(" ")[state.mover ?? 0] === "human";
    const ownTurn = state.extraTurn ? "learn.again" : "learn.goOn";
    const words = t(isOwnTurn ? ownTurn : "learn.answering");
    const goal = reminder && h("p", { class: "note" }, reminder());
    return { lines: [lead(t("learn.right"), "good"), h("p", {}, words), goal], actions };
  }

  /**
   * @param {Attempt} attempt
   * @param {import("./attempt.js").Mistake} mistake
   * @param {State} state
   */
  #refutation(attempt, mistake, state) {
    const { move, reply, miss } = mistake;
    const retry = () => {
      attempt.retry().catch(reportFailure);
      this.#lent.focus({ preventScroll: true });
    };
    const playOut = { label: "learn.playOut", run: () => attempt.playOut().catch(reportFailure) };
    const canPlayOut = attempt.phase === "failed" && !miss && attempt.best;
    /** @type {Marks} */
    const marks = { [move.slice(1)]: { tone: "bad", speech: t("learn.mistake") } };
    // The board marks the last move itself.
    const tone = reply === state.moves.at(-1) ? undefined : "info";
    if (reply) marks[reply.slice(1)] = { tone, speech: t("learn.reply") };
    const actions = [
      canPlayOut ? playOut : this.#setting.list,
      { label: "learn.retry", run: retry },
    ];
    return { lines: describeMistake(mistake, state), marks, actions };
  }
}

/**
 * @param {import("./attempt.js").Exercise} exercise
 * @param {Setting} setting
 */
export function openExercise(exercise, setting) {
  return new ExercisePanel(exercise, setting);
}

// The review of a finished game: the engine's word on each move, and detours from any of them.

import { askEngine } from "../../game/records.js";
import { inkClass, namesOf } from "../../game/seats.js";
import { session } from "../../game/session.js";
import { wearColours } from "../../opponents/colours.js";
import { button } from "../../ui/buttons.js";
import { adoptStyles, setChildren } from "../../ui/dom.js";
import { openStudy, reportFailure } from "../card.js";
import { LEARN_ICONS } from "../icons.js";
import { Desk } from "../study/desk.js";
import { Line } from "../study/line.js";
import { commentOn } from "./commentary.js";
import { Overview } from "./overview.js";
import { Quiz } from "./quiz.js";
import styles from "./review.css";

/** @import { Game, Review, State } from "../../../engine/index.js" */
/** @import { Action } from "../../ui/buttons.js" */

adoptStyles(styles);

const CONTROLS = "scores letter steps";
/** The lowest strength that gives a point away to stop a copier. */
const SACRIFICES_FROM = 9;

/**
 * The outcome for the first of two players, if the engine knows it with no search.
 * @param {State} state
 */
async function knownOutcome({ record, over, mover }) {
  if (over) return undefined;
  const { known } = await askEngine(record, (game) => game.analyse({ ms: 0 }));
  if (!known || known.least < known.most) return undefined;
  return mover ? -known.least : known.least;
}

/**
 * A resignation is set apart, so that the last position can be played on from like any other.
 * @param {Game} game
 */
function readGame(game) {
  const { resigned } = game.state;
  if (resigned !== null) game.undo();
  const { record, history } = game;
  const scores = Array.from({ length: history.length + 1 }, (_, moves) => game.at(moves).scores);
  return { record, history, scores, resigned, start: game.at(0) };
}

class ReviewPanel {
  #seats = session.game.seats;
  #game;
  #screen;
  #desk;
  #overview;
  /** @type {Review} */
  #review = { progress: 0, positions: [], mistakes: [], players: [], turningPoint: null };
  /** @type {number | undefined} */
  #startOutcome;
  #stop = new AbortController();
  /** @type {number | undefined} Where the board was put, for as long as the user leaves it there. */
  #followed;
  /** @type {number | undefined} The position whose better move has been asked for. */
  #revealed;
  /** @type {AbortController | undefined} Set while a line or a quiz has the desk. */
  #detour;
  #buttons = {
    find: button({ label: "learn.quiz", run: () => this.#setQuiz() }, "primary"),
    show: button({ label: "learn.review.show", run: () => this.#toggleBetter() }, "reveal"),
    line: button(
      { label: "learn.line.best", icon: LEARN_ICONS.line, run: () => this.#tryLine().showBest() },
      "extra",
    ),
    playOn: button(
      { label: "learn.review.playOn", icon: LEARN_ICONS.playOn, run: () => this.#playOn() },
      "extra",
    ),
  };

  /** @param {ReturnType<typeof readGame>} game */
  constructor(game) {
    this.#game = game;
    this.#followed = game.history.length;
    this.#screen = openStudy("review", () => this.#draw());
    const { lent, card, signal } = this.#screen;
    this.#desk = new Desk(lent, () => namesOf(this.#seats));
    this.#overview = new Overview(
      { scores: game.scores, inks: this.#seats.map(inkClass) },
      { goTo: (moves) => this.#goTo(moves), stop: () => this.#stop.abort() },
    );
    const { head, body, slider } = this.#overview;
    card.prepend(head, body, this.#desk.message, this.#desk.actions);
    setChildren(this.#desk.actions, ...Object.values(this.#buttons));
    Object.assign(lent, { game: game.record, controls: CONTROLS, inks: session.board.inks });
    for (const part of [lent, card]) wearColours(part, this.#seats);
    lent.addEventListener("sos-change", () => this.#draw());
    lent.addEventListener("sos-before-move", (event) => {
      if (this.#detour) return;
      event.preventDefault();
      this.#tryLine();
      lent.play(event.detail.move);
    });
    signal.addEventListener("abort", () => {
      this.#stop.abort();
      this.#detour?.abort();
    });
    slider.focus({ preventScroll: true });
  }

  /** @param {number} [moves] where to open, in place of the turning point */
  async run(moves) {
    await this.#desk.board.ready;
    if (moves !== undefined) this.#goTo(moves);
    if (this.#seats.length > 2) return;
    const { working, slider } = this.#overview;
    const onProgress = (/** @type {Review} */ review) => this.#take(review);
    const options = { signal: this.#stop.signal, onProgress };
    working.hidden = false;
    try {
      this.#startOutcome = await knownOutcome(this.#game.start);
      this.#take(await askEngine(this.#game.record, (game) => game.review(options)));
    } finally {
      if (working.contains(document.activeElement)) slider.focus();
      working.hidden = true;
    }
  }

  /** @param {Review} review */
  #take(review) {
    const judged = (/** @type {Review} */ { positions }) => positions.filter(Boolean).length;
    this.#overview.progress.value = review.progress;
    if (judged(review) === judged(this.#review)) return;
    const mistakes = review.mistakes.filter(({ number }) => !this.#mayBeSacrifice(number, review));
    this.#review = { ...review, mistakes };
    if (this.#followed !== undefined && review.turningPoint) {
      this.#followed = review.turningPoint.number - 1;
      this.#desk.board.seek(this.#followed);
    }
    this.#draw();
  }

  /**
   * The stronger opponents give a point away on purpose, which an estimate takes for a slip.
   * @param {number} number
   * @param {Review} review
   */
  #mayBeSacrifice(number, { positions, turningPoint }) {
    const { strength = 0 } = this.#seats[this.#game.history[number - 1].player];
    const { exact, cost } = positions[number - 1] ?? {};
    return strength >= SACRIFICES_FROM && !exact && cost === 1 && number !== turningPoint?.number;
  }

  /** @param {number} moves */
  #goTo(moves) {
    this.#followed = undefined;
    this.#endDetour();
    this.#desk.board.seek(moves);
    this.#draw();
  }

  #toggleBetter() {
    const { cursor } = this.#desk.board;
    this.#revealed = this.#revealed === cursor ? undefined : cursor;
    this.#goTo(cursor);
  }

  /** Hands the desk over, and gives the way back to the position that it shows now. */
  #beginDetour() {
    const { board } = this.#desk;
    const { cursor } = board;
    this.#followed = undefined;
    this.#detour = new AbortController();
    this.#screen.card.classList.add("detour");
    board.focus({ preventScroll: true });
    const run = () => {
      this.#goTo(cursor);
      this.#overview.slider.focus({ preventScroll: true });
    };
    /** @type {Action} */
    const leave = { label: "learn.review.back", run };
    return { cursor, leave, signal: this.#detour.signal };
  }

  #endDetour() {
    if (!this.#detour) return;
    const { board, actions } = this.#desk;
    this.#detour.abort();
    board.controls = CONTROLS;
    board.load(this.#game.record);
    this.#detour = undefined;
    this.#screen.card.classList.remove("detour");
    setChildren(actions, ...Object.values(this.#buttons));
  }

  #tryLine() {
    const { leave, signal } = this.#beginDetour();
    return new Line(this.#desk, leave, signal);
  }

  #setQuiz() {
    const { cursor, leave, signal } = this.#beginDetour();
    const reveal = () => {
      this.#revealed = cursor;
      leave.run();
    };
    /** @type {Action} */
    const show = { label: "learn.review.show", run: reveal };
    const played = this.#game.history[cursor].move;
    const outcome = Number(this.#review.positions[cursor]?.outcome);
    new Quiz(this.#desk, { played, outcome, show, leave }, signal);
  }

  async #playOn() {
    await session.start(this.#desk.state.record, { seats: this.#seats, helped: true });
    session.board.focus();
  }

  #draw() {
    const { state, cursor } = this.#desk.board;
    if (!state || this.#screen.signal.aborted) return;
    // The accuracy stays in sight during a detour, while the review goes on.
    if (this.#detour) return this.#overview.drawAccuracy(this.#review, this.#desk.names());
    if (cursor !== this.#followed) this.#followed = undefined;
    const review = this.#review;
    const showsBetter = cursor === this.#revealed;
    const [names, startOutcome] = [this.#desk.names(), this.#startOutcome];
    const moment = { ...this.#game, review, state, names, startOutcome, showsBetter };
    this.#desk.say(commentOn(moment));
    this.#overview.draw(moment);

    const { find, show, line, playOn } = this.#buttons;
    const mistake = review.mistakes.find(({ number }) => number === cursor + 1);
    find.hidden = !mistake?.better.exact;
    show.hidden = !mistake;
    show.setAttribute("aria-pressed", String(showsBetter));
    line.hidden = playOn.hidden = state.over;
    this.#screen.remember(this.#followed === undefined ? `#review=${cursor}` : "#review");
  }
}

/** @param {string} [address] "#review=12" opens it after that many moves */
export async function openReview(address = "") {
  if (!session.isOver) return;
  const panel = new ReviewPanel(await askEngine(session.game.record, readGame));
  const [, moves] = address.match(/=(\d+)/) ?? [];
  panel.run(moves ? Number(moves) : undefined).catch(reportFailure);
}

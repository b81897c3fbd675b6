// The review of a finished game: a graph to step through, with the engine's word on each move.

import { createGame } from "../../../engine/index.js";
import { askEngine } from "../../game/records.js";
import { inkClass, namesOf } from "../../game/seats.js";
import { session } from "../../game/session.js";
import { button, ICONS, iconButton, setAvailable } from "../../ui/buttons.js";
import { adoptStyles, h, named, setChildren, text } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { openStudy, reportFailure, update } from "../card.js";
import { commentOn } from "./commentary.js";
import { duelGraph, scoreGraph } from "./graph.js";
import { markCurrent, mistakeRows } from "./mistakes.js";
import styles from "./review.css";

/** @import { Review } from "../../../engine/index.js" */

adoptStyles(styles);

class ReviewPanel {
  #saved = session.game;
  #course;
  #lent;
  #card;
  #signal;
  #remember;
  /** @type {Review} */
  #review = { progress: 0, positions: [], mistakes: [], turningPoint: null };
  /** The board follows the turning point until the user steps somewhere. */
  #isFollowing = true;
  #stop = new AbortController();
  #plot = h("div", { class: "plot", "aria-hidden": "true" });
  #legend = h("p", { class: "legend note" });
  #slider = h("input", { type: "range", min: 0, ...named("learn.review.slider") });
  #progress = h("progress", { max: 100, ...named("learn.review.progress") });
  #message = h("div", { class: "message", role: "status", tabindex: 0 });
  #mistakes = h("ul", { class: "mistakes", ...named("learn.review.mistakes") });
  #working = h(
    "div",
    { class: "working", hidden: true },
    this.#progress,
    button({ label: "learn.review.stop", run: () => this.#stop.abort() }, "quiet"),
  );
  #toTurningPoint = button({ label: "learn.review.key", run: () => this.#follow() }, "quiet");
  #back = iconButton({ label: "moves.back", icon: ICONS.back, run: () => this.#step(-1) });
  #forward = iconButton({ label: "moves.forward", icon: ICONS.forward, run: () => this.#step(1) });
  #playOn = button({ label: "learn.review.playOn", run: () => this.#playFromHere() }, "primary");

  /** @param {(readonly number[])[]} scores */
  constructor(scores) {
    const { seats, record } = this.#saved;
    this.#course = { scores, inks: seats.map(inkClass) };
    const { lent, card, signal, remember } = openStudy(
      "review",
      () => this.#draw(),
      h(
        "div",
        { class: "head" },
        h("h2", {}, text("learn.review")),
        this.#working,
        this.#toTurningPoint,
      ),
      h("div", { class: "graph" }, this.#plot, this.#slider),
      this.#legend,
      this.#message,
      h("div", { class: "actions" }, this.#back, this.#forward, this.#playOn),
      this.#mistakes,
    );
    Object.assign(lent, {
      game: record,
      readonly: true,
      controls: "scores",
      inks: session.board.inks,
    });
    this.#lent = lent;
    this.#card = card;
    this.#signal = signal;
    this.#remember = remember;
    this.#slider.max = String(scores.length - 1);
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    lent.addEventListener("sos-change", () => this.#draw());
    signal.addEventListener("abort", () => this.#stop.abort());
    this.#slider.focus({ preventScroll: true });
  }

  /** @param {number} [moves] where to open, in place of the turning point */
  async run(moves) {
    await this.#lent.ready;
    if (moves !== undefined) this.#goTo(Math.min(moves, this.#lent.history.length));
    if (this.#saved.seats.length > 2) return;
    const game = await createGame(this.#saved.record);
    this.#working.hidden = false;
    try {
      const onProgress = (/** @type {Review} */ review) => this.#take(review);
      this.#take(await game.review({ signal: this.#stop.signal, onProgress }));
    } finally {
      game.dispose();
      if (this.#working.contains(document.activeElement)) this.#slider.focus();
      this.#working.hidden = true;
    }
  }

  /** @param {Review} review */
  #take(review) {
    const judged = (/** @type {Review} */ { positions }) => positions.filter(Boolean).length;
    this.#progress.value = review.progress;
    if (judged(review) === judged(this.#review)) return;
    this.#review = review;
    if (this.#isFollowing) this.#follow();
    this.#draw();
  }

  #follow() {
    const { turningPoint } = this.#review;
    if (turningPoint) this.#lent.seek(turningPoint.number - 1);
  }

  /** @param {number} moves */
  #goTo(moves) {
    this.#isFollowing = false;
    this.#lent.seek(moves);
  }

  /** @param {number} by */
  #step(by) {
    this.#goTo(this.#lent.cursor + by);
  }

  async #playFromHere() {
    const { state } = this.#lent;
    if (!state || state.over) return;
    const seats = this.#saved.seats.map((seat) => ({ ...seat, wins: 0 }));
    await session.start(state.record, { seats, helped: true });
    session.board.focus();
  }

  #draw() {
    const { state, cursor, history } = this.#lent;
    if (!state || this.#signal.aborted) return;
    const review = this.#review;
    const names = namesOf(this.#saved.seats);
    const { lines, marks } = commentOn({ review, state, next: history[cursor], names });
    Object.assign(this.#lent, { names, marks });
    update(this.#message, ...lines);

    const isDuel = state.players === 2;
    const sides = names.map((name, player) => h("b", { class: this.#course.inks[player] }, name));
    if (isDuel) setChildren(this.#plot, duelGraph(this.#course, review), ...sides);
    else setChildren(this.#plot, scoreGraph(this.#course));
    const keys = isDuel ? ["score", "proved", "estimated"] : [];
    setChildren(
      this.#legend,
      ...keys.map((key) => h("span", { class: key }, t(`learn.graph.${key}`))),
    );
    this.#slider.value = String(cursor);
    this.#card.style.setProperty("--at", String(cursor / history.length));
    this.#toTurningPoint.hidden = !review.turningPoint;
    setAvailable(this.#back, cursor > 0);
    setAvailable(this.#forward, cursor < history.length);
    setAvailable(this.#playOn, !state.over);
    const game = { history, names, inks: this.#course.inks, hasMargin: state.mode === "general" };
    update(this.#mistakes, ...mistakeRows(review, game, (moves) => this.#goTo(moves)));
    markCurrent(this.#mistakes, cursor);
    this.#remember(this.#isFollowing ? "#review" : `#review=${cursor}`);
  }
}

/** @param {string} [address] "#review=12" opens it after that many moves */
export async function openReview(address = "") {
  if (!session.isOver) return;
  const scores = await askEngine(session.game.record, (game) =>
    Array.from({ length: game.history.length + 1 }, (_, moves) => game.at(moves).scores),
  );
  const panel = new ReviewPanel(scores);
  const [, moves] = address.match(/=(\d+)/) ?? [];
  panel.run(moves ? Number(moves) : undefined).catch(reportFailure);
}

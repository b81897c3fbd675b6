// The parts of a review's card that show the whole game: the accuracy, the graph and the list.

import { button } from "../../ui/buttons.js";
import { h, named, setChildren, text, update } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { duelGraph, scoreGraph } from "./graph.js";
import { drawMoments, markCurrent } from "./moments.js";
import { nameAccuracy } from "./summary.js";

export class Overview {
  #course;
  #goTo;
  #plot = h("div", { "aria-hidden": "true" });
  #accuracy = h("button", { type: "button", class: "accuracy", hidden: true });
  #legend = h("p", { class: "legend note" });
  #moments = h("ul", { class: "moments", ...named("learn.review.moments") });
  slider = h("input", { type: "range", min: 0, ...named("learn.review.slider") });
  progress = h("progress", { max: 100, ...named("learn.review.progress") });
  #graph = h("div", { class: "graph" }, this.#plot, this.slider);

  /**
   * @param {import("./graph.js").Course} course
   * @param {{ goTo: (moves: number) => void, stop: () => void }} commands
   */
  constructor(course, { goTo, stop }) {
    const moves = course.scores.length - 1;
    this.#course = course;
    this.#goTo = goTo;
    this.slider.max = String(moves);
    this.slider.addEventListener("input", () => goTo(this.slider.valueAsNumber));
    this.#accuracy.addEventListener("click", () => goTo(moves));
    const stopper = button({ label: "learn.review.stop", run: stop }, "quiet");
    this.working = h("div", { class: "working", hidden: true }, this.progress, stopper);
    const title = h("h2", {}, text("learn.review"));
    this.head = h("div", { class: "head" }, title, this.working, this.#accuracy);
    this.body = h("div", { class: "overview" }, this.#graph, this.#legend, this.#moments);
  }

  /** @param {import("./commentary.js").Moment} moment */
  draw(moment) {
    const { review, state, history, names } = moment;
    const { inks } = this.#course;
    const cursor = state.moves.length;
    this.slider.value = String(cursor);
    this.#graph.style.setProperty("--at", String(cursor / history.length));
    if (state.players > 2) {
      setChildren(this.#plot, scoreGraph(this.#course));
      return;
    }

    const sides = names.map((name, player) => h("b", { class: inks[player] }, name));
    setChildren(this.#plot, duelGraph(this.#course, review), ...sides);
    const keys = /** @type {const} */ (["score", "proved", "estimated"]);
    update(this.#legend, ...keys.map((key) => h("span", { class: key }, t(`learn.graph.${key}`))));
    drawMoments(this.#moments, moment, inks, this.#goTo);
    markCurrent(this.#moments, cursor);
    this.drawAccuracy(review, names);
  }

  /**
   * @param {import("../../../engine/index.js").Review} review
   * @param {string[]} names
   */
  drawAccuracy(review, names) {
    const { inks } = this.#course;
    const shares = review.players.map((performance, player) =>
      h(
        "b",
        { class: inks[player] },
        h("span", { class: "unseen" }, ` ${names[player]} `),
        nameAccuracy(performance),
      ),
    );
    update(this.#accuracy, t("learn.review.accuracy"), ...shares);
    this.#accuracy.hidden = !review.players.some(({ turns }) => turns);
  }
}

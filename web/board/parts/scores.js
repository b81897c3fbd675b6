/** The row of score cards, each with a sample of its player's stroke. */
import { h, setAttributes, setText } from "../../common/dom.js";
import { STROKES } from "../../common/pen.js";
import { scoreTexts } from "../text/sentences.js";
import { fitText, icon, setInk } from "./looks.js";

/** @typedef {import("../model/scene.js").Scene} Scene */

const SAMPLE_LENGTH = 72;

/** @type {(ink: number, player: number) => Record<"element" | "name" | "strength" | "points", HTMLElement>} */
function makeCard(ink, player) {
  const stroke = STROKES[ink];
  const path = { d: `M0 0${stroke.path(SAMPLE_LENGTH)}`, "stroke-width": stroke.width };
  const name = h("bdi", { class: "name" });
  const strength = h("span", { class: "strength" });
  const points = h("span", { class: "points" });
  const key = h("span", { class: "key" }, icon("-6 -12 84 24", path), strength);
  const portrait = h("slot", { name: `portrait-${player + 1}` });
  const element = h(
    "div",
    { role: "listitem" },
    portrait,
    h("div", { class: "title" }, name),
    key,
    points,
  );
  setInk(element, ink);
  return { element, name, strength, points };
}

export class Scores {
  element = h("div", { part: "scores", role: "list" });
  /** @type {ReturnType<typeof makeCard>[]} */
  #cards = [];
  #inks = "";

  /** @param {Scene} scene */
  show(scene) {
    const { state, players, say } = scene;
    const inks = players.map(({ ink }) => ink);
    if (inks.join() !== this.#inks) {
      this.#inks = inks.join();
      this.#cards = inks.map(makeCard);
      this.element.replaceChildren(...this.#cards.map(({ element }) => element));
      setAttributes(this.element, {
        "data-players": inks.length,
        class: inks.length > 2 ? "crowded" : undefined,
      });
    }
    this.element.hidden = !scene.shows.scores;
    const spoken = scoreTexts(scene);
    this.#cards.forEach((card, player) => {
      const { name, strength } = players[player];
      const moves = state.mover === player;
      const won = state.winners.includes(player) && state.winners.length < players.length;
      setAttributes(card.element, {
        part: `score${moves ? " mover" : ""}${won ? " winner" : ""}`,
        "aria-label": spoken[player],
        "aria-current": moves || undefined,
      });
      setText(setAttributes(card.name, { title: name }), name);
      fitText(card.name, Math.max(...name.split(" ").map(({ length }) => length)));
      setText(card.strength, strength ? say("strength", { strength }) : "");
      setText(card.points, `${state.scores[player]}`);
    });
  }

  /** @param {number} player Who has just scored. */
  cheer(player) {
    const timing = { duration: 380, easing: "ease-out" };
    this.#cards[player]?.points.animate({ scale: [1, 1.45, 1], offset: [0, 0.3] }, timing);
  }
}

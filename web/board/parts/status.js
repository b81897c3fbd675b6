/** The two lines above the board: what has just been scored, or else the rules, and whose turn it is. */
import { h, setText } from "../../common/dom.js";
import { recapText, rulesText, statusText, turnsText } from "../text/sentences.js";
import { fitText, setInk } from "./looks.js";

export class Status {
  #recap = h("p", { part: "recap" });
  #rules = h("p", { part: "rules" });
  #status = h("p", { part: "status" });
  #turns = h("p", { class: "turns" });
  #overline = h("div", { class: "overline" }, this.#recap, this.#rules);
  #headline = h("div", { class: "headline" }, this.#status, this.#turns);
  #lines = h("div", { class: "lines" }, this.#overline, this.#headline);
  #fill = h("button", { part: "button fill", type: "button", hidden: true });
  element = h("div", { class: "news" }, this.#lines, this.#fill, h("slot", { name: "status" }));
  text = "";

  /** @param {() => void} onFill */
  constructor(onFill) {
    this.#fill.addEventListener("click", onFill);
    // A status that wraps takes the room of the line above it, so that the board does not move.
    new ResizeObserver(() => {
      const { offsetTop, offsetHeight } = this.#overline;
      const covered = this.#headline.offsetTop + 2 < offsetTop + offsetHeight;
      this.#overline.classList.toggle("covered", covered);
    }).observe(this.#headline);
  }

  /**
   * @param {import("../model/scene.js").Scene} scene
   * @param {string | undefined} language
   */
  show(scene, language) {
    const { shows, say, state, scorers } = scene;
    this.text = statusText(scene, language);
    this.#lines.hidden = !shows.status;
    this.#fill.hidden = !shows.fill;
    this.element.classList.toggle("over", state.over);
    setText(this.#recap, recapText(scene));
    setInk(this.#recap, scorers.length === 1 ? scorers[0].ink : undefined);
    setText(this.#status, this.text);
    fitText(this.#recap);
    fitText(this.#status);
    setText(this.#turns, turnsText(scene));
    setText(this.#rules, shows.fill ? say("settled") : rulesText(scene));
    setText(this.#fill, say("fill"));
  }
}

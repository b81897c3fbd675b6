/** The lines above the board: whose turn it is, the turns in hand, and the rules. */
import { h, setAttributes, setText } from "../../common/dom.js";
import { rulesText, statusText, turnsText } from "../text/sentences.js";

export class Status {
  #status = h("p", { part: "status" });
  #turns = h("p", { class: "turns" });
  #rules = h("p", { part: "rules" });
  #lines = h(
    "div",
    { class: "lines" },
    h("div", { class: "headline" }, this.#status, this.#turns),
    this.#rules,
  );
  #fill = h("button", { part: "button fill", type: "button", hidden: "" });
  element = h("div", { class: "news" }, this.#lines, this.#fill, h("slot", { name: "status" }));
  text = "";

  /** @param {() => void} onFill */
  constructor(onFill) {
    this.#fill.addEventListener("click", onFill);
  }

  /**
   * @param {import("../model/scene.js").Scene} scene
   * @param {string | undefined} language
   */
  show(scene, language) {
    const { shows, say } = scene;
    this.text = statusText(scene, language);
    this.#lines.hidden = !shows.status;
    this.#fill.hidden = !shows.fill;
    this.element.classList.toggle("over", scene.state.over);
    setText(setAttributes(this.#status, { title: this.text }), this.text);
    setText(this.#turns, turnsText(scene));
    setText(this.#rules, shows.fill ? say("settled") : rulesText(scene));
    setText(this.#fill, say("fill"));
  }
}

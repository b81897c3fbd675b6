/** The bar under the board: the S/O switch, undo, new game and the steps. */
import { h, setAttributes, setText } from "../../common/dom.js";
import { LETTERS } from "../canvas/pen.js";
import { icon } from "./ink.js";
import { letterOfKey } from "./input.js";

/** @typedef {import("../model/scene.js").Scene} Scene */

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  new: "M12 5v14M5 12h14",
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "m15 6-7 6 7 6",
  next: "m9 6 7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
};

/**
 * Buttons that cannot act are `aria-disabled`: `disabled` would drop the focus at the last undo.
 * @param {keyof typeof ICONS} name
 * @param {() => void} act
 */
function makeButton(name, act) {
  const text = h("span");
  const shape = icon("0 0 24 24", { d: ICONS[name] });
  const element = h("button", { part: `button ${name}`, type: "button" }, shape, text);
  element.addEventListener("click", act);
  return {
    element,
    /** @type {(label: string, enabled: boolean) => void} */
    show(label, enabled) {
      setAttributes(element, {
        "aria-label": label,
        title: label,
        "aria-disabled": !enabled || undefined,
      });
      setText(text, label);
    },
  };
}

export class Controls {
  #letters;
  #switch;
  #undo;
  #new;
  #steps;
  #stepBar;
  #cursor = 0;

  /** @param {import("./view.js").Actions} actions */
  constructor(actions) {
    this.#letters = /** @type {const} */ (["S", "O"]).map((letter) => {
      const shape = icon("12 12 76 76", { d: LETTERS[letter]?.d });
      const element = h("button", { type: "button", "aria-label": letter }, shape);
      element.addEventListener("click", () => actions.set({ letter }));
      return { letter, element };
    });
    const halves = this.#letters.map(({ element }) => element);
    this.#switch = h("div", { part: "letters", role: "group" }, ...halves);
    this.#switch.addEventListener("keydown", (event) => {
      const letter = letterOfKey(event);
      if (letter) actions.set({ letter });
    });

    /** @type {(moves: number) => () => void} */
    const step = (moves) => () => actions.seek(this.#cursor + moves);
    this.#steps = {
      first: makeButton("first", step(-Infinity)),
      previous: makeButton("previous", step(-1)),
      next: makeButton("next", step(1)),
      last: makeButton("last", step(Infinity)),
    };
    const steps = Object.values(this.#steps).map(({ element }) => element);
    this.#stepBar = h("div", { part: "steps" }, ...steps);
    this.#undo = makeButton("undo", () => actions.travel(-1));
    this.#new = makeButton("new", () => actions.askNewGame());
    this.element = h(
      "div",
      { part: "controls" },
      this.#undo.element,
      this.#switch,
      this.#new.element,
      this.#stepBar,
      h("slot", { name: "controls" }),
    );
  }

  /** @param {Scene} scene */
  show({ shows, say, state, ...scene }) {
    this.#cursor = state.moves.length;
    this.#switch.hidden = !shows.letter;
    this.#undo.element.hidden = !shows.undo;
    this.#new.element.hidden = !shows.new;
    this.#stepBar.hidden = !shows.steps;
    setAttributes(this.#switch, { "aria-label": say("letters") });
    for (const { letter, element } of this.#letters) {
      const chosen = letter === scene.letter;
      setAttributes(element, {
        "aria-pressed": `${chosen}`,
        part: chosen ? "letter chosen" : "letter",
      });
    }
    this.#undo.show(say("undo"), scene.canUndo);
    this.#new.show(say("newGame"), true);
    this.#new.element.classList.toggle("primary", state.over);
    for (const name of /** @type {const} */ (["first", "previous", "next", "last"])) {
      const forward = name === "next" || name === "last";
      this.#steps[name].show(say(name), forward ? scene.rewound : this.#cursor > 0);
    }
  }
}

/** The bar under the board: the S/O switch, undo, redo, new game, restart, the steps and the overview. */
import { h, setAttributes, setText } from "../../common/dom.js";
import { LETTERS } from "../canvas/pen.js";
import { letterOfKey } from "./input.js";
import { icon } from "./looks.js";

/** @typedef {import("../model/scene.js").Scene} Scene */

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  new: "M12 5v14M5 12h14",
  restart: "M5 4v5h5M5.5 9a7.5 7.5 0 1 1-.8 5",
  overview: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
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
  #redo;
  #new;
  #restart;
  #overview;
  #steps;
  #stepBar;
  #cursor = 0;

  /**
   * @param {import("./view.js").Actions} actions
   * @param {() => void} toggleOverview
   */
  constructor(actions, toggleOverview) {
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
      if (!letter) return;
      event.stopPropagation();
      actions.set({ letter });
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
    this.#redo = makeButton("redo", () => actions.travel(1));
    this.#new = makeButton("new", () => actions.askNewGame());
    this.#restart = makeButton("restart", () => actions.restart());
    this.#overview = makeButton("overview", toggleOverview);
    this.showZoom("none");
    this.element = h(
      "div",
      { part: "controls" },
      this.#undo.element,
      this.#switch,
      this.#redo.element,
      this.#new.element,
      this.#restart.element,
      this.#stepBar,
      this.#overview.element,
      h("slot", { name: "controls" }),
    );
  }

  get switchHasFocus() {
    return this.#switch.matches(":focus-within");
  }

  /** @param {"none" | "in" | "out"} zoom */
  showZoom(zoom) {
    const pressed = `${zoom === "out"}`;
    setAttributes(this.#overview.element, { hidden: zoom === "none", "aria-pressed": pressed });
  }

  /** @param {Scene} scene */
  show({ shows, say, state, ...scene }) {
    this.#cursor = state.moves.length;
    // At the end the switch leaves a gap, lest a late tap on it find New game there, or the steps
    // jump. With neither beside it, its room goes to the host's own buttons.
    const keepsRoom = shows.new || shows.restart || shows.steps;
    this.#switch.hidden = !shows.letter || (state.over && !keepsRoom);
    this.#switch.classList.toggle("gap", state.over);
    this.element.classList.toggle("with-switch", shows.letter);
    this.#restart.element.hidden = !shows.restart;
    this.#undo.element.hidden = !shows.undo;
    // Redo goes once it has nothing left to do, and would take the focus with it.
    const redoes = shows.undo && scene.canRedo;
    if (!redoes && this.#redo.element.matches(":focus")) this.#undo.element.focus();
    this.#redo.element.hidden = !redoes;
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
    this.#redo.show(say("redo"), true);
    this.#new.show(say("newGame"), true);
    this.#restart.show(say("restart"), true);
    this.#overview.show(say("overview"), true);
    this.#new.element.classList.toggle("primary", state.over);
    for (const name of /** @type {const} */ (["first", "previous", "next", "last"])) {
      const forward = name === "next" || name === "last";
      this.#steps[name].show(say(name), forward ? scene.rewound : this.#cursor > 0);
    }
  }
}

/** The bar under the board: the S/O switch, undo, redo, new game, restart, the steps and the overview. */
import { h, setAttributes, setText } from "../../common/dom.js";
import { LETTERS } from "../../common/pen.js";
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

/** @typedef {keyof typeof ICONS} Name */

/** @type {(name: Name, onclick: () => void) => HTMLElement} */
function makeButton(name, onclick) {
  const shape = icon("0 0 24 24", { d: ICONS[name] });
  return h("button", { part: `button ${name}`, type: "button", onclick }, shape, h("span"));
}

export class Controls {
  #letters;
  #switch;
  #buttons;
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
    const buttons = {
      undo: makeButton("undo", () => actions.travel(-1)),
      redo: makeButton("redo", () => actions.travel(1)),
      new: makeButton("new", () => actions.askNewGame()),
      restart: makeButton("restart", () => actions.restart()),
      first: makeButton("first", step(-Infinity)),
      previous: makeButton("previous", step(-1)),
      next: makeButton("next", step(1)),
      last: makeButton("last", step(Infinity)),
      overview: makeButton("overview", toggleOverview),
    };
    this.#buttons = buttons;
    const { undo, redo, restart, first, previous, next, last, overview } = buttons;
    this.#stepBar = h("div", { part: "steps" }, first, previous, next, last);
    this.showZoom("none");
    const row = [undo, this.#switch, redo, buttons.new, restart, this.#stepBar, overview];
    this.element = h("div", { part: "controls" }, ...row, h("slot", { name: "controls" }));
  }

  get switchHasFocus() {
    return this.#switch.matches(":focus-within");
  }

  /** @param {"none" | "in" | "out"} zoom */
  showZoom(zoom) {
    const pressed = `${zoom === "out"}`;
    setAttributes(this.#buttons.overview, { hidden: zoom === "none", "aria-pressed": pressed });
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
    const buttons = this.#buttons;
    // Redo goes once it has nothing left to do, and would take the focus with it.
    if (!shows.redo && buttons.redo.matches(":focus")) buttons.undo.focus();
    for (const name of /** @type {const} */ (["undo", "redo", "new", "restart"])) {
      buttons[name].hidden = !shows[name];
    }
    buttons.new.classList.toggle("primary", state.over);
    this.#stepBar.hidden = !shows.steps;
    setAttributes(this.#switch, { "aria-label": say("letters") });
    for (const { letter, element } of this.#letters) {
      const chosen = letter === scene.letter;
      setAttributes(element, {
        "aria-pressed": `${chosen}`,
        part: chosen ? "letter chosen" : "letter",
      });
    }
    const [back, on] = [this.#cursor > 0, scene.rewound];
    /** @type {Partial<Record<Name, boolean>>} */
    const acts = { undo: scene.canUndo, first: back, previous: back, next: on, last: on };
    for (const [name, button] of /** @type {[Name, HTMLElement][]} */ (Object.entries(buttons))) {
      const label = say(name === "new" ? "newGame" : name);
      // `disabled` would drop the focus at the last undo.
      const idle = acts[name] === false;
      setAttributes(button, { "aria-label": label, title: label, "aria-disabled": idle });
      setText(/** @type {Element} */ (button.lastElementChild), label);
    }
  }
}

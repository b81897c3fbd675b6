// Help with the game on the board: a hint, and an overlay that follows the play.

import { closeCard } from "../../app/screen.js";
import { askEngine } from "../../game/records.js";
import { session } from "../../game/session.js";
import { h, setChildren, text } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { language, t } from "../../ui/i18n.js";
import { openNote, reportFailure } from "../card.js";
import { certainty, explain, hintMarks, lead, letterOf, nameOutcome } from "../wording.js";
import { OVERLAYS } from "./overlays.js";

/** @import { Hint, State } from "../../../engine/index.js" */
/** @typedef {keyof typeof OVERLAYS} Overlay */

const { board } = session;

/** @type {Coach | undefined} */
let coach;

/** @param {string} key */
const note = (key) => h("p", { class: "note" }, t(key));

/**
 * @param {Hint} hint
 * @param {State} state
 */
function describeHint(hint, state) {
  const unproved = state.players > 2 ? "learn.hint.crowd" : "learn.hint.unproved";
  const sureness =
    hint.outcome === null
      ? t(unproved)
      : t("learn.hint.proved", { outcome: nameOutcome(hint.outcome, state) });
  return [lead(explain(hint, state)), certainty(hint.exact, sureness)];
}

class Coach {
  #picker = h("div");
  #message = h("div", { class: "message", role: "status" });
  #work = new AbortController();
  /** @type {Overlay | undefined} */
  #overlay;
  /** @type {"due" | State | undefined} A hint is due until it is given, and then is for a position. */
  #hint;
  /** @type {unknown[]} What the marks were made from. */
  #drawnFor = [];

  constructor() {
    const signal = openNote("coach", this.#picker, this.#message);
    session.on("change", () => this.#follow(), signal);
    signal.addEventListener("abort", () => {
      this.#work.abort();
      board.marks = {};
      coach = undefined;
    });
  }

  askHint() {
    this.#hint = "due";
    this.#redraw();
  }

  offerOverlays() {
    /** @type {Overlay[]} */
    const names = board.state?.players === 2 ? ["threats", "outcomes"] : ["threats"];
    const options = names.map((value) => ({ value, label: text(`learn.${value}`) }));
    const onChange = (/** @type {Overlay} */ overlay) => {
      this.#overlay = overlay;
      this.#hint = undefined;
      this.#redraw();
    };
    const value = this.#overlay ?? "threats";
    setChildren(this.#picker, choice({ label: "learn.overlays", options, value, onChange }));
    onChange(value);
  }

  #inputs = () => [board.state, board.thinking, language()];

  #follow() {
    if (this.#hint !== "due" && this.#hint !== board.state) this.#hint = undefined;
    const isWanted = this.#hint || this.#overlay;
    if (!isWanted || !session.allowsHelp) closeCard();
    else if (this.#inputs().some((input, at) => input !== this.#drawnFor[at])) this.#redraw();
  }

  #redraw() {
    this.#drawnFor = this.#inputs();
    this.#work.abort();
    this.#work = new AbortController();
    board.marks = {};
    const { state, thinking } = board;
    if (!state || state.over) setChildren(this.#message, note("learn.over"));
    else if (thinking) setChildren(this.#message, note("learn.waiting"));
    else this.#draw(state, this.#work.signal).catch(reportFailure);
  }

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async #draw(state, signal) {
    if (this.#hint) this.#hint = state;
    if (this.#overlay !== "threats" || this.#hint) {
      setChildren(this.#message, note("learn.thinking"));
    }
    if (this.#hint) {
      const hint = await board.hint({ signal });
      board.marks = hintMarks(hint);
      board.letter = letterOf(hint.move); // so that a tap on the ghost letter writes it
      setChildren(this.#message, ...describeHint(hint, state));
    } else if (this.#overlay) {
      const { ms, draw } = OVERLAYS[this.#overlay];
      const analysis = await askEngine(state.record, (game) => game.analyse({ ms, signal }));
      const { marks, legend } = draw(analysis, state);
      board.marks = marks;
      setChildren(this.#message, h("p", { class: "note" }, legend));
    }
  }
}

export function showHint() {
  coach ??= new Coach();
  coach.askHint();
}

export function showOverlays() {
  coach ??= new Coach();
  coach.offerOverlays();
}

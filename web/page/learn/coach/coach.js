// Help with the game on the board: a hint, and an overlay that follows the play. They can show
// together, the hint over the overlay.

import { letterOf } from "../../../common/cells.js";
import { closeCard } from "../../app/screen.js";
import { askEngine } from "../../game/records.js";
import { namesOf } from "../../game/seats.js";
import { session } from "../../game/session.js";
import { iconButton } from "../../ui/buttons.js";
import { h, setChildren, text } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { language, t } from "../../ui/i18n.js";
import { openNote, reportFailure } from "../card.js";
import { LEARN_ICONS } from "../icons.js";
import { countFor, hintMarks, mergeMarks } from "../marks.js";
import { certainty, describeKnown, explain, lead, nameOutcome, note } from "../wording.js";
import { OVERLAYS } from "./overlays.js";
import { openSandbox } from "./sandbox.js";

/** @import { Marks } from "../../../board/index.js" */
/** @import { Hint, State } from "../../../engine/index.js" */
/** @typedef {keyof typeof OVERLAYS} Overlay */

const { board } = session;

/** @type {Coach | undefined} */
let coach;

/**
 * @param {Hint} hint
 * @param {State} state
 * @param {string} [legend] of the numbers on the board
 */
function describeHint(hint, state, legend) {
  const unproved = state.players > 2 ? "learn.hint.crowd" : "learn.hint.unproved";
  const sureness =
    hint.outcome === null
      ? t(unproved)
      : t("learn.hint.proved", { outcome: nameOutcome(hint.outcome, state) });
  return [
    lead(explain(hint, state)),
    ...(legend ? [note(legend)] : []),
    certainty(hint.exact, sureness),
  ];
}

class Coach {
  #picker = h("div", { class: "picker" });
  #message = h("div", { class: "message", role: "status" });
  #work = new AbortController();
  /** @type {Overlay | undefined} */
  #overlay;
  /** @type {"due" | State | undefined} A hint is due until it is given, and then is for a position. */
  #hint;
  /** @type {unknown[]} What the marks were made from. */
  #drawnFor = [];
  /** @type {{ overlay?: Marks, hint?: Marks }} */
  #marks = {};

  constructor() {
    const signal = openNote("coach", this.#picker, this.#message);
    session.on("change", () => this.#follow(), signal);
    signal.addEventListener("abort", () => {
      this.#work.abort();
      board.marks = {};
      board.spotlight("");
      coach = undefined;
    });
  }

  askHint() {
    this.#hint = "due";
    this.#redraw();
  }

  /** @param {Overlay} [value] the one to show */
  offerOverlays(value = this.#overlay ?? "threats") {
    /** @type {Overlay[]} */
    const names = board.state?.players === 2 ? ["threats", "outcomes"] : ["threats"];
    const options = names.map((name) => ({ value: name, label: text(`learn.${name}`) }));
    const show = (/** @type {Overlay} */ overlay) => {
      this.#overlay = overlay;
      this.#hint = undefined;
      this.#redraw();
    };
    const tabs = choice({ label: "learn.overlays", options, value, onChange: show });
    // The tab that is already chosen fires no change, and must still bring its legend back.
    tabs.addEventListener("click", () => this.#hint && show(this.#overlay ?? value));
    const run = () => openSandbox(() => showOverlays(this.#overlay));
    const tryLine = iconButton({ label: "learn.line", icon: LEARN_ICONS.line, run });
    setChildren(this.#picker, tabs, tryLine);
    show(value);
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
    const { signal } = this.#work;
    const { state, thinking } = board;
    this.#marks = {};
    board.marks = {};
    if (!state || state.over) return this.#say(note(t("learn.over")));
    if (thinking) return this.#say(note(t("learn.waiting")));
    if (this.#hint || this.#overlay !== "threats") this.#say(note(t("learn.thinking")));
    if (this.#hint) this.#drawHint(state, signal).catch(reportFailure);
    if (this.#overlay) this.#drawOverlay(this.#overlay, state, signal).catch(reportFailure);
    if (!session.isOver && !session.game.helped) session.update({ helped: true });
  }

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async #drawHint(state, signal) {
    this.#hint = state;
    const hint = await board.hint({ signal });
    const claim = { record: state.record, move: hint.move, kind: hint.reason };
    // A hint is for one move, so it leaves the rest of a chain to the player.
    const count = hint.reason === "scores" ? undefined : await countFor(claim, state.mode);
    signal.throwIfAborted();
    board.letter = letterOf(hint.move); // so that a tap on the ghost letter writes it
    this.#mark({ hint: mergeMarks(count?.marks ?? {}, hintMarks(hint)) });
    this.#say(...describeHint(hint, state, count?.legend));
  }

  /**
   * @param {Overlay} overlay
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async #drawOverlay(overlay, state, signal) {
    const { ms, draw } = OVERLAYS[overlay];
    const analysis = await askEngine(state.record, (game) => game.analyse({ ms, signal }));
    const { marks, legend } = draw(analysis, state);
    this.#mark({ overlay: marks });
    if (this.#hint) return;
    // A legend is of no use with nothing marked, as in an opening.
    const known = Object.keys(marks).length === 0 && analysis.known;
    const names = namesOf(session.game.seats);
    this.#say(known ? certainty(true, describeKnown(known, state, names)) : note(legend));
  }

  /** @param {{ overlay?: Marks, hint?: Marks }} layer */
  #mark(layer) {
    const { overlay = {}, hint = {} } = Object.assign(this.#marks, layer);
    // The hint's other cells keep their tags. Its own needs the room for the ghost letter.
    const over = Object.entries(hint).map(([cell, mark]) => [
      cell,
      mark.letter ? mark : { ...mark, ...overlay[cell] },
    ]);
    board.marks = { ...overlay, ...Object.fromEntries(over) };
  }

  /** @param {HTMLElement[]} lines */
  #say(...lines) {
    setChildren(this.#message, ...lines);
    board.spotlight(lines.map((line) => line.textContent ?? ""));
  }
}

export function showHint() {
  coach ??= new Coach();
  coach.askHint();
}

/** @param {Overlay} [overlay] */
export function showOverlays(overlay) {
  coach ??= new Coach();
  coach.offerOverlays(overlay);
}

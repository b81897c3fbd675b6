/** `<sos-board>`: the properties and methods that a host sees. docs/element.md describes them. */
import { checkArgument } from "../engine/error.js";
import { BoardAttributes } from "./attributes.js";
import { Controller } from "./controller.js";
import { copyMarks } from "./model/marks.js";

/** @typedef {import("../engine/types.js").State} State */
/** @typedef {import("../engine/types.js").MoveResult} MoveResult */

/** @type {(value: unknown) => boolean} */
const isDictionary = (value) => typeof value === "object" && !Array.isArray(value);

export class SosBoard extends BoardAttributes {
  #controller = new Controller(this);

  constructor() {
    super();
    // What a host set before the element was defined hides our accessors: pass it through them.
    for (const [name, value] of Object.entries(this)) {
      if (!(name in SosBoard.prototype)) continue;
      Reflect.deleteProperty(this, name);
      try {
        Reflect.set(this, name, value);
      } catch (error) {
        reportError(error);
      }
    }
  }

  connectedCallback() {
    this.#controller.setConnected(this.isConnected);
  }

  disconnectedCallback() {
    this.#controller.setConnected(this.isConnected);
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before !== after) this.#controller.attributeChanged(name, before);
  }

  /** @returns {Promise<State>} The first position. */
  get ready() {
    return this.#controller.ready;
  }

  /** @returns {State | null} The position shown, or `null` until the board is ready. */
  get state() {
    return this.#controller.match?.state ?? null;
  }

  /** @returns {string} The whole game so far. Setting it loads one. */
  get record() {
    const { match, pending } = this.#controller;
    return match?.record ?? (typeof pending.record === "string" ? pending.record : this.game);
  }
  /** @param {import("../engine/types.js").Source} source */
  set record(source) {
    this.#controller.setRecord(source);
  }

  /** @returns {MoveResult[]} The result of each move of `record`. */
  get history() {
    return this.#controller.match?.history ?? [];
  }

  /** How many moves are shown. Setting it is `seek`. */
  get cursor() {
    return this.#controller.match?.cursor ?? 0;
  }
  set cursor(moves) {
    this.seek(moves);
  }

  get canUndo() {
    return this.#controller.undoTarget !== undefined;
  }

  get canRedo() {
    return this.#controller.redoTarget !== undefined;
  }

  /** Whether a computer is choosing a move. */
  get thinking() {
    return this.#controller.thinking;
  }

  /** @returns {"S" | "O"} What a click writes. */
  get letter() {
    return this.#controller.choices.letter;
  }
  set letter(value) {
    const letter = /** @type {"S" | "O"} */ (String(value).toUpperCase());
    checkArgument(letter === "S" || letter === "O", "letter", '"S" or "O"');
    this.#controller.choose({ letter });
  }

  /** @returns {readonly string[]} The players' names; "" takes the default. */
  get names() {
    return this.#controller.choices.names;
  }
  set names(names) {
    checkArgument(Array.isArray(names ?? []), "names", "an array");
    const copy = Array.from(names ?? [], (name) => String(name ?? "").trim());
    this.#controller.choose({ names: Object.freeze(copy) });
  }

  /** @returns {import("./locales/en.js").Strings} Replacement text, by key. */
  get strings() {
    return this.#controller.choices.strings;
  }
  set strings(strings) {
    checkArgument(isDictionary(strings ?? {}), "strings", "an object");
    this.#controller.choose({ strings: Object.freeze({ ...strings }) });
  }

  /** @returns {import("./model/marks.js").Marks} Highlights, ghost letters and labels, by cell. */
  get marks() {
    return this.#controller.choices.marks;
  }
  set marks(marks) {
    checkArgument(isDictionary(marks ?? {}), "marks", "an object");
    this.#controller.choose({ marks: copyMarks(marks ?? {}) });
  }

  /**
   * Loads a game afresh, also one that equals `record`. Throws if it is refused.
   * @param {import("../engine/types.js").Source} source
   */
  load(source) {
    this.#controller.load(source);
  }

  /**
   * Plays a move such as "Sc3" for whoever is to move. Throws if it is refused.
   * @param {string} move
   * @returns {MoveResult}
   */
  play(move) {
    return this.#controller.play(move, "api");
  }

  /**
   * A good move in the position shown, and the reason for it. It neither plays nor marks the move.
   * @param {import("../engine/types.js").AnalysisOptions} [options]
   * @returns {Promise<import("../engine/types.js").Hint>}
   */
  hint(options) {
    return this.#controller.hint(options);
  }

  /**
   * Shows the position after so many moves, leaving `record` whole.
   * @param {number} moves
   */
  seek(moves) {
    checkArgument(
      typeof moves === "number" && !Number.isNaN(moves),
      "The move to seek",
      "a number",
    );
    this.#controller.seek(moves);
  }

  /** Goes back to before the last human move. Returns `false` if there is none. */
  undo() {
    return this.#controller.undo();
  }

  /** Goes forward again. Returns `false` if there is nothing to redo. */
  redo() {
    return this.#controller.redo();
  }

  /** Empties the board and keeps the rules. */
  newGame() {
    this.#controller.newGame();
  }

  /**
   * Focuses the grid.
   * @override
   * @param {FocusOptions} [options]
   */
  focus(options) {
    this.#controller.view.grid.focus(options);
  }
}

/** `<sos-board>`: the properties and methods that a host sees. docs/element.md describes them. */
import { checkArgument } from "../engine/error.js";
import { BoardAttributes } from "./attributes.js";
import { Controller } from "./controller.js";
import { copyMarks } from "./model/marks.js";

/** @typedef {import("../engine/types.js").State} State */
/** @typedef {import("../engine/types.js").MoveResult} MoveResult */

/** @type {(value: unknown) => boolean} */
const isDictionary = (value) => typeof value === "object" && !Array.isArray(value);

/**
 * A whole game of SOS, computer included.
 *
 * @tag sos-board
 *
 * @fires {CustomEvent<{ move: string }>} sos-before-move - Before the user's move. Cancel it to refuse the move.
 * @fires {CustomEvent<null>} sos-before-new - New game was pressed. Cancel it to show your own set-up.
 * @fires {CustomEvent<MoveResult & { source: "human" | "computer" | "api" }>} sos-move - After a move.
 * @fires {CustomEvent<State>} sos-end - After the `sos-move` that ends the game.
 * @fires {CustomEvent<State>} sos-change - Last, after any change of position, and for the first one.
 * @fires {CustomEvent<SosError>} sos-error - A wrong attribute or record, or a failure of the engine.
 *
 * @slot controls - At the end of the bar under the board.
 * @slot status - Beside the status.
 *
 * @cssprop --sos-background - Behind the whole element; may be `transparent`.
 * @cssprop --sos-paper - The sheet, buttons and score cards.
 * @cssprop --sos-grid - The ruling.
 * @cssprop --sos-text - Letters and text.
 * @cssprop --sos-muted - Rules, levels and coordinates.
 * @cssprop --sos-focus - The focus ring.
 * @cssprop --sos-good - Marks of the tone `good`.
 * @cssprop --sos-bad - Marks of the tone `bad`, and errors.
 * @cssprop --sos-warn - Marks of the tone `warn`.
 * @cssprop --sos-info - Marks of the tone `info`.
 * @cssprop --sos-ink-1 - The solid stroke.
 * @cssprop --sos-ink-2 - The double stroke.
 * @cssprop --sos-ink-3 - The dashed stroke.
 * @cssprop --sos-ink-4 - The wavy stroke.
 * @cssprop --sos-ink-5 - The dotted stroke.
 * @cssprop --sos-ink-6 - The zigzag stroke.
 * @cssprop [--sos-font=system-ui] - The font of all text.
 * @cssprop [--sos-font-size=1rem] - The size that text and controls scale with.
 * @cssprop --sos-letter-font - A font for the letters on the board, in place of pen strokes.
 * @cssprop [--sos-radius=12px] - Corners.
 * @cssprop [--sos-padding=8px] - Inside the element's edge.
 * @cssprop [--sos-cell-max=144px] - The largest cell.
 * @cssprop --sos-sheet-max - The tallest that the sheet gets.
 */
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
    return this.#controller.timeline?.state ?? null;
  }

  /** @returns {string} The whole game so far. Setting it loads one. */
  get record() {
    const { timeline, pending } = this.#controller;
    return timeline?.record ?? (typeof pending.record === "string" ? pending.record : this.game);
  }
  /** @param {import("../engine/types.js").Source} source */
  set record(source) {
    this.#controller.setRecord(source);
  }

  /** @returns {MoveResult[]} The result of each move of `record`. */
  get history() {
    return this.#controller.timeline?.history ?? [];
  }

  /** How many moves are shown. Setting it is `seek`. */
  get cursor() {
    return this.#controller.timeline?.cursor ?? 0;
  }
  set cursor(moves) {
    this.seek(moves);
  }

  get canUndo() {
    return this.#controller.nextStop(-1) !== undefined;
  }

  get canRedo() {
    return this.#controller.nextStop(1) !== undefined;
  }

  /** Whether a computer is choosing a move. */
  get thinking() {
    return this.#controller.thinking;
  }

  /** @returns {"S" | "O"} What a click writes. */
  get letter() {
    return this.#controller.properties.letter;
  }
  set letter(value) {
    const letter = /** @type {"S" | "O"} */ (String(value).toUpperCase());
    checkArgument(letter === "S" || letter === "O", "letter", '"S" or "O"');
    this.#controller.set({ letter });
  }

  /** @returns {readonly string[]} The players' names; "" takes the default. */
  get names() {
    return this.#controller.properties.names;
  }
  set names(names) {
    checkArgument(Array.isArray(names ?? []), "names", "an array");
    const copy = Array.from(names ?? [], (name) => String(name ?? "").trim());
    this.#controller.set({ names: Object.freeze(copy) });
  }

  /** @returns {import("./locales/en.js").Strings} Replacement text, by key. */
  get strings() {
    return this.#controller.properties.strings;
  }
  set strings(strings) {
    checkArgument(isDictionary(strings ?? {}), "strings", "an object");
    this.#controller.set({ strings: Object.freeze({ ...strings }) });
  }

  /** @returns {import("./model/marks.js").Marks} Highlights, ghost letters and labels, by cell. */
  get marks() {
    return this.#controller.properties.marks;
  }
  set marks(marks) {
    checkArgument(isDictionary(marks ?? {}), "marks", "an object");
    this.#controller.set({ marks: copyMarks(marks ?? {}) });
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
    return this.#controller.travel(-1);
  }

  /** Goes forward again. Returns `false` if there is nothing to redo. */
  redo() {
    return this.#controller.travel(1);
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

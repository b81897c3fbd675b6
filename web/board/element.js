/** `<sos-board>`: the properties and methods that a host sees. docs/web-developers/element.md describes them. */
import { cellsNamedIn } from "../common/cells.js";
import { adoptEarlyProperties } from "../common/dom.js";
import { checkArgument, SosError } from "../engine/error.js";
import { BoardAttributes } from "./attributes.js";
import { Controller } from "./controller.js";
import { readCursor, readDictionary, readMarks, readNames } from "./model/values.js";

/** @typedef {import("../engine/types.js").State} State */
/** @typedef {import("../engine/types.js").MoveResult} MoveResult */

/**
 * A whole game of SOS, computer included.
 *
 * @tag sos-board
 *
 * @attr {string} cursor - How many moves are shown at first.
 * @attr {string} names - The players' names at first, as JSON.
 * @attr {string} marks - The marks on cells at first, as JSON.
 *
 * @fires {CustomEvent<{ cell: string, letter: "S" | "O" }>} sos-cell - The user pressed a cell, empty or not. Cancel it to act in the board's place.
 * @fires {CustomEvent<{ move: string }>} sos-before-move - Before the user's move. Cancel it to refuse the move.
 * @fires {CustomEvent<null>} sos-before-new - New game was pressed. Cancel it to show your own set-up.
 * @fires {CustomEvent<MoveResult & { source: "human" | "computer" | "api" }>} sos-move - After a move.
 * @fires {CustomEvent<State>} sos-end - After the `sos-move` that ends the game.
 * @fires {CustomEvent<State>} sos-change - Last, after any change of position, and for the first one.
 * @fires {CustomEvent<SosError>} sos-error - A wrong attribute or record, or a failure of the engine.
 *
 * @slot controls - At the end of the bar under the board.
 * @slot status - Beside the status.
 * @slot portrait-1 - A picture on the first player's card; likewise up to `portrait-6`.
 *
 * @csspart frame - Everything.
 * @csspart scores - The row of cards.
 * @csspart score - Each card.
 * @csspart mover - The card of the player to move.
 * @csspart winner - The card of a winner.
 * @csspart status - Whose turn it is, or the result.
 * @csspart recap - What has just been scored.
 * @csspart rules - The line of rules.
 * @csspart error - The cause of an error.
 * @csspart board - The sheet.
 * @csspart controls - The bar under the board.
 * @csspart letters - The S/O switch.
 * @csspart letter - Each half of the switch.
 * @csspart chosen - Its chosen half.
 * @csspart steps - The four step buttons.
 * @csspart button - Every other button. Each is also a part of its own name, such as `undo`.
 *
 * @cssprop --sos-background - Behind the whole element; may be `transparent`.
 * @cssprop --sos-paper - The sheet, buttons and score cards.
 * @cssprop --sos-grid - The ruling.
 * @cssprop --sos-text - Letters and text.
 * @cssprop --sos-muted - Rules, strengths and coordinates.
 * @cssprop --sos-focus - The focus ring.
 * @cssprop --sos-good - Marks of the tone `good`.
 * @cssprop --sos-bad - Marks of the tone `bad`, and errors.
 * @cssprop --sos-warn - Marks of the tone `warn`.
 * @cssprop --sos-info - Marks of the tone `info`.
 * @cssprop --sos-ink-1 - The solid stroke.
 * @cssprop --sos-ink-2 - The dotted stroke.
 * @cssprop --sos-ink-3 - The dashed stroke.
 * @cssprop --sos-ink-4 - The wavy stroke.
 * @cssprop --sos-ink-5 - The double stroke.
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
    adoptEarlyProperties(this, SosBoard.prototype);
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

  /**
   * The first position.
   * @returns {Promise<State>}
   */
  get ready() {
    return this.#controller.ready;
  }

  /**
   * The position shown, or `null` until the board is ready.
   * @returns {State | null}
   */
  get state() {
    return this.#controller.timeline?.state ?? null;
  }

  /**
   * The whole game so far. Setting it loads one.
   * @returns {string}
   */
  get record() {
    const { timeline, pending } = this.#controller;
    return timeline?.record ?? (typeof pending.record === "string" ? pending.record : this.game);
  }
  /** @param {import("../engine/types.js").Source} source */
  set record(source) {
    this.#controller.setRecord(source);
  }

  /**
   * The result of each move of `record`.
   * @returns {MoveResult[]}
   */
  get history() {
    return this.#controller.timeline?.history ?? [];
  }

  /** How many moves are shown. Setting it is `seek`. */
  get cursor() {
    return this.#controller.timeline?.cursor ?? 0;
  }
  set cursor(moves) {
    this.seek(moves ?? Infinity);
  }

  /** Whether `undo()` would do anything. */
  get canUndo() {
    return this.#controller.nextStop(-1) !== undefined;
  }

  /** Whether `redo()` would do anything. */
  get canRedo() {
    return this.#controller.nextStop(1) !== undefined;
  }

  /** Whether a computer is choosing a move. */
  get thinking() {
    return this.#controller.thinking;
  }

  /**
   * What a click writes.
   * @returns {"S" | "O"}
   */
  get letter() {
    return this.#controller.properties.letter;
  }
  set letter(value) {
    const letter = /** @type {"S" | "O"} */ (String(value).toUpperCase());
    checkArgument(letter === "S" || letter === "O", "letter", '"S" or "O"');
    this.#controller.set({ letter });
  }

  /**
   * The players' names; "" takes the default.
   * @returns {readonly string[]}
   */
  get names() {
    return this.#controller.properties.names;
  }
  set names(names) {
    this.#controller.set({ names: readNames(names) });
  }

  /**
   * Replacement text, by key.
   * @returns {import("./locales/en.js").Strings}
   */
  get strings() {
    return this.#controller.properties.strings;
  }
  set strings(strings) {
    this.#controller.set({ strings: readDictionary(strings, "strings") });
  }

  /**
   * Highlights, ghost letters and labels, by cell.
   * @returns {import("./model/marks.js").Marks}
   */
  get marks() {
    return this.#controller.properties.marks;
  }
  set marks(marks) {
    this.#controller.set({ marks: readMarks(marks) });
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
   * Plays the moves by which `record` is ahead, with every event. A record that is behind does
   * nothing. One that differs throws, and changes nothing.
   * @param {import("../engine/types.js").Source} record
   * @returns {MoveResult[]} The moves that were played.
   */
  sync(record) {
    return this.#controller.sync(record);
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
    this.#controller.seek(readCursor(moves));
  }

  /** Goes back to before the last human move. Returns `false` if there is none. */
  undo() {
    return this.#controller.travel(-1);
  }

  /** Goes forward again. Returns `false` if there is nothing to redo. */
  redo() {
    return this.#controller.travel(1);
  }

  /** Returns to the position before the first move. */
  newGame() {
    this.#controller.newGame();
  }

  /** Returns to the `game` attribute, moves included, and to the `cursor` attribute. */
  restart() {
    this.#controller.restart();
  }

  /**
   * Rings and labels each cell that `text` names, until the position changes or the next call.
   * @param {string | readonly string[]} text Such as "S at c3 opens d4".
   */
  spotlight(text) {
    this.#controller.set({ spotlit: cellsNamedIn(String(text)) });
  }

  /**
   * A new canvas with the position shown, dark on white.
   * @param {number} [length] Of its longer side, in pixels.
   * @returns {HTMLCanvasElement}
   */
  toCanvas(length = 1200) {
    checkArgument(length >= 32 && length <= 4096, "The length", "from 32 to 4096");
    const canvas = this.isConnected && this.#controller.view.painter.snapshot(length);
    if (!canvas) throw new SosError("not-ready", "The board must be ready, and on a page.");
    return canvas;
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

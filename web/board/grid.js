/** The ARIA grid that lies over the canvas. Its cells take all input, so no hit test is needed. */
import { cellName, cellOf, columnName, letterAt } from "./cells.js";
import { make, set, setText } from "./dom.js";
import { markElement, markSpeech } from "./marks.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{ element: HTMLElement, signature?: string, mark?: import("./marks.js").Mark }} Slot */

/** @type {<T>(count: number, each: (index: number) => T) => T[]} */
const times = (count, each) => Array.from({ length: count }, (_, index) => each(index));

/**
 * For each cell on a line, how many lines each player has through it.
 * @param {Scene["state"]} state
 */
function countLines({ lines, players }) {
  /** @type {Map<string, number[]>} */
  const counts = new Map();
  for (const { player, cells } of lines) {
    for (const cell of cells) {
      const each = counts.get(cell) ?? new Array(players).fill(0);
      each[player]++;
      counts.set(cell, each);
    }
  }
  return counts;
}

export class Grid {
  help = make("p", { id: "help", hidden: "" });
  element = make("div", { role: "grid" });
  columnLabels = make("div", { class: "columns", "aria-hidden": true });
  rowLabels = make("div", { class: "rows", "aria-hidden": true });
  /** @type {Map<string, Slot>} */
  #slots = new Map();
  /** @type {Scene | undefined} */
  #scene;
  /** The cell that is the grid's one tab stop. */
  current = "a1";

  /** @param {Scene} scene */
  show(scene) {
    const { state, marks, players, say } = scene;
    const before = this.#scene;
    this.#scene = scene;
    if (before?.state.columns !== state.columns || before.state.rows !== state.rows) {
      this.#build(state);
    }
    set(this.element, {
      "aria-label": say("board", state),
      "aria-readonly": scene.readonly || undefined,
      "aria-describedby": scene.readonly ? undefined : "help",
      class: scene.writes ? "open" : undefined,
    });
    setText(this.help, say("help", state));

    const reworded =
      before?.strings !== scene.strings ||
      players.some(({ name }, player) => name !== before.players[player]?.name);
    const lines = countLines(state);
    const lastCell = cellOf(state.moves.at(-1) ?? "");
    for (const [cell, slot] of this.#slots) {
      const [letter, counts, mark] = [letterAt(state, cell), lines.get(cell), marks[cell]];
      const signature = `${letter}${counts}${cell === lastCell}`;
      if (!reworded && signature === slot.signature && mark === slot.mark) continue;
      const name = [
        say(letter ? "cellLetter" : "cellEmpty", { cell, letter }),
        ...(counts ?? []).flatMap((count, player) =>
          count ? say("cellLines", { count, name: players[player]?.name }) : [],
        ),
        ...(cell === lastCell ? [say("cellLast", { cell, letter })] : []),
        ...(mark ? markSpeech(mark, !letter) : []),
      ];
      slot.element.setAttribute("aria-label", name.join(", "));
      slot.element.classList.toggle("full", letter !== "");
      if (mark) slot.element.replaceChildren(markElement(mark, !letter));
      else if (slot.mark) slot.element.replaceChildren();
      Object.assign(slot, { signature, mark });
    }
  }

  /**
   * Makes `cell` the tab stop.
   * @param {string} cell
   */
  select(cell) {
    this.#slots.get(this.current)?.element.setAttribute("tabindex", "-1");
    this.current = this.#slots.has(cell) ? cell : "a1";
    this.#slots.get(this.current)?.element.setAttribute("tabindex", "0");
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#slots.get(this.current)?.element.focus(options);
  }

  /**
   * Scrolls the board's own frame, and never the page, until `cell` is in sight.
   * @param {string} cell
   * @param {HTMLElement} frame
   */
  reveal(cell, frame) {
    const element = this.#slots.get(cell)?.element;
    if (!element) return;
    const { offsetLeft, offsetTop, offsetWidth: side } = element;
    /** @type {(offset: number, scroll: number, span: number) => number} */
    const along = (offset, scroll, span) =>
      offset >= scroll && offset + 2 * side <= scroll + span ? scroll : offset + side - span / 2;
    frame.scrollTo({
      left: along(offsetLeft, frame.scrollLeft, frame.clientWidth),
      top: along(offsetTop, frame.scrollTop, frame.clientHeight),
    });
  }

  /** @param {{ columns: number, rows: number }} size */
  #build({ columns, rows }) {
    const focused = this.element.matches(":focus-within");
    const blank = make("div", { role: "gridcell", tabindex: -1 });
    this.#slots.clear();
    /** @type {(cell: string) => HTMLElement} */
    const makeCell = (cell) => {
      const element = /** @type {HTMLElement} */ (blank.cloneNode());
      element.setAttribute("data-cell", cell);
      this.#slots.set(cell, { element });
      return element;
    };
    /** @type {(row: number) => HTMLElement} */
    const makeRow = (row) =>
      make("div", { role: "row" }, ...times(columns, (column) => makeCell(cellName(column, row))));
    this.element.replaceChildren(...times(rows, makeRow));
    this.columnLabels.replaceChildren(...times(columns, (at) => make("span", {}, columnName(at))));
    this.rowLabels.replaceChildren(...times(rows, (at) => make("span", {}, `${at + 1}`)));
    this.select(this.current);
    if (focused) this.focus({ preventScroll: true });
  }
}

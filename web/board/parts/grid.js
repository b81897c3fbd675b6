/** The ARIA grid that lies over the canvas. Its cells take all input, so no hit test is needed. */
import { cellName, cellOf, columnName, letterAt } from "../../common/cells.js";
import { h, setAttributes, setText } from "../../common/dom.js";
import { markElement, markSpeech } from "./mark.js";

/** @typedef {import("../model/scene.js").Scene} Scene */
/** @typedef {{ element: HTMLElement, mark?: import("../model/marks.js").Mark }} Slot */

/** @type {<T>(count: number, each: (index: number) => T) => T[]} */
const times = (count, each) => Array.from({ length: count }, (_, index) => each(index));

/**
 * For each of `cells` that is on a line, how many lines each player has through it.
 * @param {Scene["state"]} state
 * @param {Set<string>} cells
 */
function countLines({ lines, players }, cells) {
  /** @type {Map<string, number[]>} */
  const counts = new Map();
  for (const line of lines) {
    for (const cell of line.cells) {
      if (!cells.has(cell)) continue;
      const each = counts.get(cell) ?? new Array(players).fill(0);
      each[line.player]++;
      counts.set(cell, each);
    }
  }
  return counts;
}

/**
 * What is in one list or the other, past the start that they share.
 * @type {<T>(a: readonly T[], b: readonly T[]) => T[]}
 */
function divergence(a, b) {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return [...a.slice(shared), ...b.slice(shared)];
}

/**
 * The cells that may read differently in two scenes of one size and wording.
 * @type {(before: Scene, after: Scene) => string[]}
 */
const changedCells = (before, after) => [
  ...after.state.board.flatMap((letters, row) =>
    letters === before.state.board[row] ? [] : times(letters.length, (at) => cellName(at, row)),
  ),
  ...before.spotlit,
  ...after.spotlit,
  ...divergence(before.state.lines, after.state.lines).flatMap(({ cells }) => cells),
  ...[before, after].map(({ state }) => cellOf(state.moves.at(-1) ?? "")),
  ...(before.marks === after.marks ? [] : Object.keys({ ...before.marks, ...after.marks })),
];

export class Grid {
  help = h("p", { id: "help", hidden: "" });
  element = h("div", { role: "grid" });
  columnLabels = h("div", { class: "columns", translate: "no", "aria-hidden": true });
  rowLabels = h("div", { class: "rows", "aria-hidden": true });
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
    const resized = before?.state.columns !== state.columns || before.state.rows !== state.rows;
    if (resized) this.#build(state);
    setAttributes(this.element, {
      "aria-label": say("board", state),
      "aria-readonly": scene.readonly || undefined,
      "aria-describedby": scene.readonly ? undefined : "help",
      class: scene.writes ? "open" : undefined,
    });
    setText(this.help, say("help", state));

    const reworded =
      before?.strings !== scene.strings ||
      players.some(({ name }, player) => name !== before.players[player]?.name);
    const cells = new Set(resized || reworded ? this.#slots.keys() : changedCells(before, scene));
    const lines = countLines(state, cells);
    const lastCell = cellOf(state.moves.at(-1) ?? "");
    for (const cell of cells) {
      const slot = this.#slots.get(cell);
      if (!slot) continue;
      const [letter, counts, mark] = [letterAt(state, cell), lines.get(cell), marks[cell]];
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
      slot.element.classList.toggle("spotlit", scene.spotlit.includes(cell));
      if (mark) slot.element.replaceChildren(markElement(mark, !letter));
      else if (slot.mark) slot.element.replaceChildren();
      slot.mark = mark;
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

  /** @param {string} cell */
  has(cell) {
    return this.#slots.has(cell);
  }

  /** @param {{ columns: number, rows: number }} size */
  #build({ columns, rows }) {
    const focused = this.element.matches(":focus-within");
    const blank = h("div", { role: "gridcell", tabindex: -1 });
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
      h("div", { role: "row" }, ...times(columns, (column) => makeCell(cellName(column, row))));
    this.element.replaceChildren(...times(rows, makeRow));
    this.columnLabels.replaceChildren(...times(columns, (at) => h("span", {}, columnName(at))));
    this.rowLabels.replaceChildren(...times(rows, (at) => h("span", {}, `${at + 1}`)));
    this.select(this.current);
    if (focused) this.focus({ preventScroll: true });
  }
}

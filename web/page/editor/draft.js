// The position that is being set up. The engine checks each change, and the tab keeps the result.

import { placeOf } from "../../common/cells.js";
import { recordOf } from "../../engine/index.js";
import { readIfSound } from "../game/records.js";
import { Slot } from "../store/web-storage.js";

/** @import { State } from "../../engine/index.js" */
/**
 * @typedef {Pick<State, "columns" | "rows" | "mode" | "bonus" | "players" | "word" | "diagonals"
 *   | "board" | "mover" | "scores" | "turns">} Position
 *   Its `board` may reach past its size, so that making it smaller and larger again loses nothing.
 */

/** @type {Slot<{ record: string }>} */
const tab = new Slot("tab:draft", ({ record }) => typeof record === "string", "sessionStorage");

/** @type {(rows: readonly string[], columns: number, count: number) => string[]} */
const padded = (rows, columns, count) =>
  Array.from({ length: Math.max(rows.length, count) }, (_, at) =>
    (rows[at] ?? "").padEnd(columns, "."),
  );

/**
 * Rejects if the engine refuses it.
 * @param {Position} position
 */
function write(position) {
  const { columns, rows, players, scores, mover, turns } = position;
  return recordOf(position, {
    board: padded(position.board, columns, rows)
      .slice(0, rows)
      .map((row) => row.slice(0, columns)),
    scores: Array.from({ length: players }, (_, player) => scores[player] ?? 0),
    // A full board has no mover, and no turns in hand.
    mover: Math.min(mover ?? 0, players - 1),
    turns: turns || 1,
  });
}

/** @param {State} state */
const rulesOf = ({ mode, bonus, players, word, diagonals }) => ({
  mode,
  bonus,
  players,
  word,
  diagonals,
});

const BLANK = { board: [], scores: [], mover: 0, turns: 1 };

export class Draft {
  /** @type {{ position: Position, record: string }[]} Each version so far, for `undo`. */
  #versions = [];

  /**
   * The tab's last draft, or else an empty board like the game's. It takes on the game's rules,
   * unless they do not allow it.
   * @param {State} game
   */
  static async open(game) {
    const kept = await readIfSound(tab.get()?.record ?? "");
    const position = kept ?? { ...game, ...BLANK };
    const draft = new Draft();
    await draft.#add({ ...position, ...rulesOf(game) }).catch(() => draft.#add(position));
    return draft;
  }

  get position() {
    return this.#versions[this.#versions.length - 1].position;
  }

  get record() {
    return this.#versions[this.#versions.length - 1].record;
  }

  get canUndo() {
    return this.#versions.length > 1;
  }

  /**
   * Rejects, and changes nothing, if the engine refuses the result.
   * @param {Partial<Position>} changes
   */
  async change(changes) {
    await this.#add({ ...this.position, ...changes });
    this.#keep();
  }

  /**
   * Writes a letter in a cell, or clears the cell if it has that letter already.
   * @param {string} cell
   * @param {string} letter
   */
  toggle(cell, letter) {
    const { column, row } = placeOf(cell);
    const board = padded(this.position.board, column + 1, row + 1);
    const letters = [...board[row]];
    letters[column] = letters[column] === letter ? "." : letter;
    board[row] = letters.join("");
    return this.change({ board });
  }

  /** @param {State} game whose rules the empty board takes */
  clear(game) {
    return this.change({ ...rulesOf(game), ...BLANK });
  }

  undo() {
    if (this.canUndo) this.#versions.pop();
    this.#keep();
  }

  /** @param {Position} position */
  async #add(position) {
    const record = await write(position);
    if (record === this.#versions.at(-1)?.record) this.#versions.pop();
    this.#versions.push({ position, record });
  }

  #keep() {
    tab.set({ record: this.record });
  }
}

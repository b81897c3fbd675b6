/**
 * The game kept under `storage-key`, as JSON: `{ "format": 1, "game": START, "record": RECORD }`.
 * Storage may be blocked or full, and play must go on, so nothing here throws.
 */

const FORMAT = 1;

export class StoredGame {
  #key;
  #game;
  /** @type {unknown} What was stored when this board last read or wrote. */
  #seen;

  /**
   * @param {string} key
   * @param {string} game The record that play began from.
   */
  constructor(key, game) {
    this.#key = key;
    this.#game = game;
  }

  /** The stored record, if it began from the same game and this board has not seen it yet. */
  readNew() {
    const { format, game, record } = this.#read();
    const isNew = record !== this.#seen && typeof record === "string";
    this.#seen = record;
    return isNew && format === FORMAT && game === this.#game ? record : undefined;
  }

  /** @param {string} record */
  save(record) {
    // What a newer release wrote is left for that release.
    if (Number(this.#read().format) > FORMAT) return;
    try {
      localStorage.setItem(this.#key, JSON.stringify({ format: FORMAT, game: this.#game, record }));
      this.#seen = record;
    } catch {
      // The game goes on unsaved.
    }
  }

  /** @returns {{ format?: number, game?: unknown, record?: unknown }} */
  #read() {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? "") ?? {};
    } catch {
      return {};
    }
  }
}

// Versioned entries in the browser's storage. docs/storage.md describes the format.

const FORMAT = 1;
const SPARE = "~";

/** @type {() => void} */
let reportFailure = () => {};

/**
 * Calls `listener` the first time that something cannot be saved.
 * @param {() => void} listener
 */
export function onFirstSaveFailure(listener) {
  reportFailure = () => {
    reportFailure = () => {};
    listener();
  };
}

/**
 * Entries of one kind, each under its own key, so that neither a fault in one nor a second tab
 * harms the others. What storage refuses is held in memory until the page closes.
 * @template {object} T
 */
export class Collection {
  #prefix;
  #isValid;
  #area;
  /** @type {Map<string, string>} */
  #unsaved = new Map();

  /**
   * @param {string} kind
   * @param {(data: any) => boolean} isValid says whether parsed data is a `T`
   * @param {"localStorage" | "sessionStorage"} [area]
   */
  constructor(kind, isValid, area = "localStorage") {
    this.#prefix = `sos:${kind}:`;
    this.#isValid = isValid;
    this.#area = area;
  }

  /** Whether everything that was set has reached storage. */
  get isSaved() {
    return this.#unsaved.size === 0;
  }

  /** Every id in use, also by entries that cannot be read. */
  ids() {
    const keys = [...this.#unsaved.keys(), ...(this.#attempt(Object.keys) ?? [])];
    const ids = keys
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length).replace(/~+$/, ""));
    return [...new Set(ids)];
  }

  /** @param {string} id */
  get(id) {
    return this.#find(id).data;
  }

  /**
   * @param {string} id
   * @param {T} data
   */
  set(id, data) {
    const { key } = this.#find(id);
    const text = JSON.stringify({ format: FORMAT, ...data });
    try {
      globalThis[this.#area].setItem(key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
      if (this.#area === "localStorage") reportFailure();
    }
  }

  /** @param {string} id */
  delete(id) {
    const { key } = this.#find(id);
    this.#unsaved.delete(key);
    this.#attempt((area) => area.removeItem(key));
  }

  /**
   * A damaged or newer entry is never touched: its id moves on to a spare key.
   * @param {string} id
   * @returns {{ key: string, data?: T }}
   */
  #find(id) {
    for (let key = this.#prefix + id; ; key += SPARE) {
      const text = this.#unsaved.get(key) ?? this.#attempt((area) => area.getItem(key));
      if (typeof text !== "string") return { key };
      const data = this.#decode(text);
      if (data) return { key, data };
    }
  }

  /**
   * @param {string} text
   * @returns {T | undefined}
   */
  #decode(text) {
    try {
      const { format, ...data } = JSON.parse(text);
      return format === FORMAT && this.#isValid(data) ? data : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Where storage is blocked, even naming it throws.
   * @template R
   * @param {(area: Storage) => R} action
   */
  #attempt(action) {
    try {
      return action(globalThis[this.#area]);
    } catch {
      return undefined;
    }
  }
}

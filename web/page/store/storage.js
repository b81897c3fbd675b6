// Versioned entries in the browser's storage. docs/engineers/storage.md describes the format.

const FORMAT = 1;
const SPARE = "~";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {Record<Area, Map<string, string>>} What storage has refused, by key. */
const unsaved = { localStorage: new Map(), sessionStorage: new Map() };

/** @type {(() => void) | undefined} */
let reportFailure;

/**
 * Where storage is blocked, even naming it throws.
 * @template R
 * @param {Area} area
 * @param {(storage: Storage) => R} action
 */
function attempt(area, action) {
  try {
    return action(globalThis[area]);
  } catch {
    return undefined;
  }
}

/** @param {Area} area */
const keysIn = (area) => [...unsaved[area].keys(), ...(attempt(area, Object.keys) ?? [])];

/** @type {(area: Area, key: string) => string | null | undefined} */
const textOf = (area, key) =>
  unsaved[area].get(key) ?? attempt(area, (storage) => storage.getItem(key));

/** Stores all that waits, as far as there is room. */
function flush() {
  for (const area of /** @type {Area[]} */ (Object.keys(unsaved))) {
    for (const [key, text] of unsaved[area]) {
      attempt(area, (storage) => {
        storage.setItem(key, text);
        unsaved[area].delete(key);
      });
    }
  }
}

/**
 * Storage that was full may have room later, so what it refused is tried again with each change,
 * and as the player leaves.
 * @param {() => void} onFirstFailure
 */
export function watchStorage(onFirstFailure) {
  reportFailure = onFirstFailure;
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
}

/** The text of every lasting entry, of whatever kind, by key. */
export function allEntries() {
  const keys = keysIn("localStorage").filter((key) => key.startsWith("sos:"));
  return new Map(keys.map((key) => [key, String(textOf("localStorage", key))]));
}

/**
 * Entries of one kind, each under its own key, so that neither a fault in one nor a second tab
 * harms the others. What storage refuses is held in memory.
 * @template {object} T
 */
export class Collection {
  #prefix;
  #isValid;
  #area;

  /**
   * @param {string} kind
   * @param {(data: any) => boolean} isValid says whether parsed data is a `T`
   * @param {Area} [area]
   */
  constructor(kind, isValid, area = "localStorage") {
    this.#prefix = `sos:${kind}:`;
    this.#isValid = isValid;
    this.#area = area;
  }

  /** Whether everything that was set has reached storage. */
  get isSaved() {
    return unsaved[this.#area].size === 0;
  }

  /** Every id in use, also by entries that cannot be read. */
  ids() {
    const ids = keysIn(this.#area)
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
    unsaved[this.#area].set(key, JSON.stringify({ format: FORMAT, ...data }));
    flush();
    if (!unsaved.localStorage.has(key)) return;
    reportFailure?.();
    reportFailure = undefined;
  }

  /** @param {string} id */
  delete(id) {
    const { key } = this.#find(id);
    unsaved[this.#area].delete(key);
    attempt(this.#area, (storage) => storage.removeItem(key));
    flush();
  }

  /**
   * A damaged or newer entry is never touched: its id moves on to a spare key.
   * @param {string} id
   * @returns {{ key: string, data?: T }}
   */
  #find(id) {
    for (let key = this.#prefix + id; ; key += SPARE) {
      const text = textOf(this.#area, key);
      if (typeof text !== "string") return { key };
      const data = this.decode(text);
      if (data) return { key, data };
    }
  }

  /**
   * @param {string} text an entry as it is stored
   * @returns {T | undefined} nothing if it is damaged, or has another format
   */
  decode(text) {
    try {
      const { format, ...data } = JSON.parse(text);
      return format === FORMAT && this.#isValid(data) ? data : undefined;
    } catch {
      return undefined;
    }
  }
}

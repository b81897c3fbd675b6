// The browser's synchronous storage, for what belongs to one device or tab. Nothing here throws.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * Where storage is blocked, even naming it throws.
 * @template R
 * @param {() => R} action
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * @param {Area} area
 * @param {RegExp} pattern of the keys
 * @param {Record<Area, Storage>} [host]
 * @returns {[key: string, text: string][]} in the order of their keys
 */
export const itemsIn = (area, pattern, host = globalThis) =>
  (attempt(() => Object.keys(host[area])) ?? [])
    .filter((key) => pattern.test(key))
    .sort()
    .map((key) => [key, host[area].getItem(key) ?? ""]);

/**
 * One small value, such as the settings. What storage refuses is held in memory.
 * @template {object} T
 */
export class Slot {
  #key;
  #isValid;
  #area;
  /** @type {T | undefined} */
  #refused;

  /**
   * @param {string} key
   * @param {(data: T) => unknown} isValid says whether parsed data is a `T`
   * @param {Area} [area]
   */
  constructor(key, isValid, area = "localStorage") {
    this.#key = `sos:${key}`;
    this.#isValid = isValid;
    this.#area = area;
  }

  get() {
    return this.#refused ?? this.#find().data;
  }

  /** @param {T} data */
  set(data) {
    this.#refused = data;
    attempt(() => {
      globalThis[this.#area].setItem(this.#find().key, JSON.stringify({ format: 1, ...data }));
      this.#refused = undefined;
    });
  }

  delete() {
    this.#refused = undefined;
    attempt(() => globalThis[this.#area].removeItem(this.#find().key));
  }

  /**
   * A damaged or newer value is never touched: this one moves on to a spare key.
   * @returns {{ key: string, data?: T }}
   */
  #find() {
    for (let key = this.#key; ; key += "~") {
      const text = attempt(() => globalThis[this.#area].getItem(key));
      if (typeof text !== "string") return { key };
      const { format, ...data } = attempt(() => JSON.parse(text)) ?? {};
      if (format === 1 && attempt(() => this.#isValid(data))) return { key, data };
    }
  }
}

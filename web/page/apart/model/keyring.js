// The secrets that a device holds: its own, and any that a backup or a link has brought.

import { keyOf } from "./keys.js";

export class Keyring {
  /** @type {Map<string, string>} By their keys. */
  #secrets = new Map();

  /** @param {string[]} secrets */
  add(...secrets) {
    for (const secret of secrets) this.#secrets.set(keyOf(secret), secret);
  }

  get secrets() {
    return [...this.#secrets.values()].sort();
  }

  /** @param {string} key one that it holds */
  secretOf(key) {
    return /** @type {string} */ (this.#secrets.get(key));
  }

  /**
   * The key that can do most, which is the same in every tab.
   * @param {((key: string) => unknown)[]} tests the most important first
   */
  best(...tests) {
    const keys = [...this.#secrets.keys()].sort();
    return tests.flatMap((passes) => keys.filter(passes))[0] ?? keys[0];
  }
}

// The two ways in which an address is held to its part of the server.

/**
 * Something that runs out, such as connections. An address may hold only a share of what is still
 * free, so greedy ones get less and less, and always leave some for a newcomer.
 */
export class Pool {
  /** @type {Map<string, number>} */
  #held = new Map();
  #free;
  #share;

  /** @param {{ size: number, share: number }} limit a `share` of 16 is a sixteenth */
  constructor({ size, share }) {
    this.#free = size;
    this.#share = share;
  }

  /**
   * @param {string} address
   * @param {number} amount
   */
  hasRoom(address, amount) {
    return amount <= 0 || (this.#held.get(address) ?? 0) + amount <= this.#free / this.#share;
  }

  /**
   * @param {string} address
   * @param {number} amount negative to give it back
   */
  add(address, amount) {
    const held = (this.#held.get(address) ?? 0) + amount;
    if (held === 0) this.#held.delete(address);
    else this.#held.set(address, held);
    this.#free -= amount;
  }

  /**
   * Lends one until `holder` closes, if the address has room for it.
   * @param {string} address
   * @param {import("node:events").EventEmitter} holder
   */
  lend(address, holder) {
    if (!this.hasRoom(address, 1)) return false;
    this.add(address, 1);
    holder.once("close", () => this.add(address, -1));
    return true;
  }
}

/** A token bucket for each address. */
export class Rate {
  /** @type {Map<string, number>} When each bucket will be full again, in seconds. */
  #fullAt = new Map();
  #sweptAt = 0;
  #perSecond;
  #burstSeconds;

  /** @param {{ perSecond: number, burst: number }} limit */
  constructor({ perSecond, burst }) {
    this.#perSecond = perSecond;
    this.#burstSeconds = burst / perSecond;
  }

  /**
   * Spends `amount`, if the address has that much.
   * @param {string} address
   * @param {number} amount
   */
  spend(address, amount) {
    const now = performance.now() / 1000;
    if (now - this.#sweptAt > this.#burstSeconds) this.#forgetFull(now);
    const fullAt = Math.max(this.#fullAt.get(address) ?? now, now) + amount / this.#perSecond;
    if (fullAt > now + this.#burstSeconds) return false;
    this.#fullAt.set(address, fullAt);
    return true;
  }

  /** @param {number} now */
  #forgetFull(now) {
    this.#sweptAt = now;
    for (const [address, fullAt] of this.#fullAt) if (fullAt < now) this.#fullAt.delete(address);
  }
}

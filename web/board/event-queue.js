/** Sends the element's events in the order they happened, even if a listener changes the game. */
export class Outbox {
  #target;
  /** @type {[type: string, detail: unknown][]} */
  #queue = [];
  #sending = false;

  /** @param {EventTarget} target */
  constructor(target) {
    this.#target = target;
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  add(type, detail) {
    this.#queue.push([type, detail]);
  }

  send() {
    if (this.#sending) return;
    this.#sending = true;
    for (const [type, detail] of this.#queue) this.#dispatch(type, detail, false);
    this.#queue = [];
    this.#sending = false;
  }

  /**
   * Sends a cancelable event at once. Returns whether the host lets the action go ahead.
   * @param {string} type
   * @param {unknown} [detail]
   */
  ask(type, detail) {
    return this.#dispatch(type, detail, true);
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   * @param {boolean} cancelable
   */
  #dispatch(type, detail, cancelable) {
    const event = new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true });
    return this.#target.dispatchEvent(event);
  }
}

/** Fires the element's events in the order they happened, even if a listener changes the game. */

/** @import { SosBoardEventMap } from "./events.js" */

export class EventQueue {
  #target;
  /** @type {Event[]} */
  #queue = [];
  #flushing = false;

  /** @param {EventTarget} target */
  constructor(target) {
    this.#target = target;
  }

  /** @type {(type: keyof SosBoardEventMap, detail: unknown) => void} */
  add(type, detail) {
    this.#queue.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  flush() {
    if (this.#flushing) return;
    this.#flushing = true;
    for (const event of this.#queue) this.#target.dispatchEvent(event);
    this.#queue = [];
    this.#flushing = false;
  }

  /**
   * Fires a cancelable event at once. Returns whether the host lets the action go ahead.
   * @type {(type: keyof SosBoardEventMap, detail?: unknown) => boolean}
   */
  ask(type, detail) {
    const options = { detail, cancelable: true, bubbles: true, composed: true };
    return this.#target.dispatchEvent(new CustomEvent(type, options));
  }
}

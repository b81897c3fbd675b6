/** A refusal. Its `code`, `word` and `moveNumber` are enough to word it in another language. */
export class SosError extends Error {
  /**
   * @param {string} code A stable name, such as "cell-taken".
   * @param {string} message
   * @param {{ word?: string, moveNumber?: number }} [place]
   */
  constructor(code, message, { word, moveNumber } = {}) {
    super(message);
    this.name = "SosError";
    this.code = code;
    /** The word at fault, if one is. */
    this.word = word;
    /** The move at fault, counting from 1, if one is. */
    this.moveNumber = moveNumber;
  }
}

/**
 * An error as plain data, which is how one leaves the WASM and the worker.
 * @typedef {{ code: string, message: string, word?: string, moveNumber?: number }} Refusal
 */

/** @param {Refusal} refusal */
export function toError(refusal) {
  return new SosError(refusal.code, refusal.message, refusal);
}

/**
 * @param {boolean} valid
 * @param {string} name
 * @param {string} expected
 */
export function checkArgument(valid, name, expected) {
  if (!valid) throw new SosError("bad-argument", `${name} must be ${expected}.`);
}

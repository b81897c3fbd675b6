/** Plays the computer's seats: one search at a time, at a pace that a person can follow. */

/** @typedef {import("./timeline.js").Match} Match */
/** @typedef {{ match: Match, level: number, seed: number | undefined }} Turn */

// Each move of a chain takes SPEED_UP times as long as the last, which sums to about 3 s.
const FIRST_MOVE_MS = 400;
const SPEED_UP = 0.86;
const SHORTEST_MS = 20;
const SETTLED_MS = 120;
const TIMED_LEVEL = 5;

/**
 * How long a move should take on screen, and the cap on its search, if any.
 * @param {Turn} turn
 */
function pace({ match, level, seed }) {
  const { extraTurn, settled } = match.state;
  if (!extraTurn) return { pause: settled ? SETTLED_MS : FIRST_MOVE_MS, ms: undefined };
  const pause = Math.max(SHORTEST_MS, FIRST_MOVE_MS * SPEED_UP ** match.lastTurn.length);
  // A cap would let the clock change the moves of a level that a seed should fix.
  const repeatable = seed !== undefined && level < TIMED_LEVEL;
  return { pause, ms: repeatable ? undefined : Math.ceil(pause) };
}

/** @type {(ms: number, signal: AbortSignal) => Promise<void>} */
const wait = (ms, signal) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.onabort = () => clearTimeout(timer);
  });

export class Computer {
  #onMove;
  #onError;
  /** @type {Turn & { state: unknown, stop: AbortController } | undefined} */
  #current;

  /**
   * @param {(move: string) => void} onMove
   * @param {(error: Error) => void} onError
   */
  constructor(onMove, onError) {
    this.#onMove = onMove;
    this.#onError = onError;
  }

  get thinking() {
    return this.#current !== undefined;
  }

  /**
   * Thinks about `turn`, unless it already is, and drops any other search.
   * @param {Turn} [turn]
   */
  attend(turn) {
    const current = this.#current;
    const same = current?.state === turn?.match.state;
    if (same && current?.level === turn?.level && current?.seed === turn?.seed) return;
    current?.stop.abort();
    this.#current = turn && { ...turn, state: turn.match.state, stop: new AbortController() };
    if (this.#current) this.#think(this.#current, this.#current.stop.signal);
  }

  /**
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async #think(turn, signal) {
    const { pause, ms } = pace(turn);
    const paused = wait(pause, signal);
    // The host may be about to change more settings in this same task.
    await undefined;
    // If a search fails, as when memory is refused, the cheapest level keeps the game going.
    for (const level of new Set([turn.level, 1])) {
      if (signal.aborted) return;
      try {
        const move = await turn.match.game.bestMove({ level, seed: turn.seed, ms, signal });
        await paused;
        if (!signal.aborted) this.#onMove(move);
        return;
      } catch (error) {
        if (!signal.aborted) this.#onError(/** @type {Error} */ (error));
      }
    }
  }
}

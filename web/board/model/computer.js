/** Plays the computer's seats: one search at a time, at a pace that a person can follow. */
import { lastTurnOf } from "../../common/rhythm.js";
import { writeSeat } from "../../common/seats.js";

/**
 * @typedef {object} Turn
 * @property {import("./timeline.js").Timeline} timeline
 * @property {import("../../common/seats.js").Seat} seat
 * @property {number | undefined} seed
 * @property {number} [delay] Milliseconds to wait, beyond the usual pace.
 */

// Each move of a chain takes SPEED_UP times as long as the last, which sums to about 3 s.
const FIRST_MOVE_MS = 400;
const SPEED_UP = 0.86;
const SHORTEST_MS = 20;
const SETTLED_MS = 120;

/**
 * How long a move should take on screen, and the cap on its search, which only strength 12 heeds.
 * @param {Turn} turn
 */
function pace({ timeline }) {
  const { extraTurn, settled } = timeline.state;
  if (!extraTurn) return { pause: settled ? SETTLED_MS : FIRST_MOVE_MS, ms: undefined };
  const pause = Math.max(
    SHORTEST_MS,
    FIRST_MOVE_MS * SPEED_UP ** lastTurnOf(timeline.history).length,
  );
  return { pause, ms: Math.ceil(pause) };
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
  /** @type {{ state: unknown, player: string, stop: AbortController } | undefined} */
  #search;

  /**
   * @param {(move: string) => unknown} onMove
   * @param {(error: Error) => void} onError
   */
  constructor(onMove, onError) {
    this.#onMove = onMove;
    this.#onError = onError;
  }

  get thinking() {
    return this.#search !== undefined;
  }

  /**
   * Starts on `turn`, unless it is already at it, and drops any other search.
   * @param {Turn} [turn]
   */
  thinkAbout(turn) {
    const state = turn?.timeline.state;
    const player = turn ? `${writeSeat(turn.seat)} ${turn.seed}` : "";
    if (this.#search?.state === state && this.#search?.player === player) return;
    this.#search?.stop.abort();
    this.#search = turn && { state, player, stop: new AbortController() };
    if (turn && this.#search) this.#think(turn, this.#search.stop.signal);
  }

  /**
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async #think(turn, signal) {
    const { timeline, seat, seed } = turn;
    const { pause, ms } = pace(turn);
    const paused = wait(pause + (turn.delay ?? 0), signal);
    // The host may be about to change more settings in this same task.
    await undefined;
    // If a search fails, as when memory is refused, the lowest strength keeps the game going.
    for (const strength of [seat.strength, 1]) {
      if (signal.aborted) return;
      try {
        const move = await timeline.game.bestMove({ strength, seed, ms, signal });
        await paused;
        if (!signal.aborted) this.#onMove(move);
        return;
      } catch (error) {
        if (!signal.aborted) this.#onError(/** @type {Error} */ (error));
      }
    }
  }
}

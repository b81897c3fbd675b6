/** Asks the engine whether a position is a puzzle, and what its task is. */

/** @import { Hint, State } from "../board/index.js" */
/** @typedef {Pick<import("../board/index.js").SosBoard, "state" | "hint">} Position A board or a game. */

// Proofs are limited by work and not by time, so that a link is a puzzle on every device or on none.
/** A few seconds, which a reader will wait to hear that a position is too large. */
export const FIRST_PROOF_STEPS = 4000;
/** For a proof that is known to be in reach. */
const PROOF_STEPS = 30_000;

/** @type {{ record: string, best: Awaited<ReturnType<typeof proveBest>> } | undefined} */
let lastProof;

/** A sound record that cannot be set as a puzzle. Whoever shows it words its `reason`. */
export class NoPuzzle extends Error {
  code = "no-puzzle";

  /** @param {"over" | "players" | "unproved" | "lost" | "goal"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/**
 * A move that is proved best, with the mover's outcome. Of several in a lost position, the engine
 * gives the one that leaves the most ways to go wrong.
 * @param {Position} position
 * @param {AbortSignal} [signal]
 * @returns {Promise<(Hint & { outcome: number }) | undefined>} Nothing if no line can be made any more.
 */
export async function proveBest(position, signal, steps = PROOF_STEPS) {
  const { over, settled } = /** @type {State} */ (position.state);
  if (over || settled) return undefined;
  const { outcome, ...hint } = await position.hint({ steps, signal });
  signal?.throwIfAborted();
  if (outcome === null) throw new NoPuzzle("unproved");
  return { ...hint, outcome };
}

/**
 * A position that is checked and then set, or is played again, is proved only once.
 * @param {Position} position
 * @param {number} [goal] The least outcome that solves it; by default the best there is.
 * @param {AbortSignal} [signal]
 */
export async function proveTask(position, goal, signal) {
  if (position.state?.players !== 2) throw new NoPuzzle("players");
  const { record } = position.state;
  const steps = goal === undefined ? FIRST_PROOF_STEPS : PROOF_STEPS;
  const best =
    lastProof?.record === record ? lastProof.best : await proveBest(position, signal, steps);
  lastProof = { record, best };
  if (!best) throw new NoPuzzle("over");
  if (best.outcome < 0) throw new NoPuzzle("lost");
  if (best.outcome < (goal ?? 0)) throw new NoPuzzle("goal");
  return { goal: goal ?? best.outcome, best };
}

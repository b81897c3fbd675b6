/** How a move, a chain and an ending are played out. It keeps the time, and draws nothing. */
import { cellOf } from "../../common/cells.js";
import { ENDING_DELAY_MS } from "../../common/rhythm.js";

/**
 * How far each thing that moves has come, from 0 to 1, by a name such as "write c3". A thing that
 * is not listed is at rest.
 * @typedef {ReadonlyMap<string, number>} Progress
 */

const WRITE_MS = 170;
const STRIKE_MS = 220;
const STRIKE_GAP_MS = 70;
const PULSE_MS = 420;
const LINES_PULSED = 12;
const FILL_MS = 380;
/** A ripple takes so long for each cell, unless that would make it longer than `RIPPLE_MS`. */
const RIPPLE_STEP_MS = 45;
const RIPPLE_MS = 800;

export class Motion {
  /** @type {{ name: string, start: number, duration: number }[]} */
  #cues = [];

  /**
   * @param {import("../../common/rhythm.js").Beat[]} beats The new moves.
   * @param {import("../../engine/types.js").State} state After them.
   * @param {boolean} byUser Their letter appears whole, to answer the tap at once.
   */
  play(beats, state, byUser) {
    const now = performance.now();
    // Whoever moves on is not kept waiting for what has yet to begin.
    for (const cue of this.#cues) cue.start = Math.min(cue.start, now);
    for (const { result, turn, delay } of beats) {
      if (!byUser) this.#cue(`write ${cellOf(result.move)}`, now + delay, WRITE_MS);
      const written = now + delay + (byUser ? STRIKE_GAP_MS : WRITE_MS);
      for (const [at, { cells }] of result.lines.entries()) {
        this.#cue(`strike ${cells}`, written + at * STRIKE_GAP_MS, STRIKE_MS);
      }
      // Each point runs back through its chain, so that a long one moves the board.
      const chain = turn
        .flatMap(({ lines }) => lines)
        .reverse()
        .slice(0, LINES_PULSED);
      if (result.lines.length > 0) this.#ripple("pulse", chain, written, PULSE_MS);
    }
    if (!state.over) return;
    const end = now + (beats.at(-1)?.delay ?? 0) + ENDING_DELAY_MS;
    const won = state.lines.filter(({ player }) => state.winners.includes(player));
    this.#cue("end", end, 1);
    this.#ripple("fill", won, end, FILL_MS);
  }

  stop() {
    this.#cues = [];
  }

  /** @returns {Progress} */
  progress() {
    const now = performance.now();
    const progress = new Map();
    this.#cues = this.#cues.filter(({ start, duration }) => now < start + duration);
    for (const { name, start, duration } of this.#cues) {
      // A cell may pulse twice, and the second takes over only once it begins.
      if (start < now || !progress.has(name))
        progress.set(name, Math.max(0, now - start) / duration);
    }
    return progress;
  }

  /** @type {(name: string, start: number, duration: number) => void} */
  #cue(name, start, duration) {
    this.#cues.push({ name, start, duration });
  }

  /** @type {(verb: string, lines: { cells: readonly string[] }[], start: number, duration: number) => void} */
  #ripple(verb, lines, start, duration) {
    const cells = [...new Set(lines.flatMap(({ cells }) => cells))];
    const step = Math.min(RIPPLE_STEP_MS, RIPPLE_MS / cells.length);
    for (const [at, cell] of cells.entries())
      this.#cue(`${verb} ${cell}`, start + at * step, duration);
  }
}

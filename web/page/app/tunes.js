// What each moment of a game sounds like, as notes.

import { ENDING_DELAY_MS, pointsIn } from "../../common/rhythm.js";

/** @import { State } from "../../board/index.js" */
/** @import { Beat } from "../../common/rhythm.js" */
/** @typedef {{ pitch: number, at: number, length: number }} Note Semitones above middle C, and ms. */
/** @typedef {keyof typeof ENDINGS} Ending */

/** A pentatonic scale, so that any notes that overlap agree. */
const SCALE = [7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31];
const OCTAVE = 12;
const POINT_GAP_MS = 70;

/** Each note as [pitch, start, length]. A win climbs to a chord, a draw stays level, a loss sinks. */
const ENDINGS = {
  win: [
    [12, 0, 250],
    [16, 110, 250],
    [19, 220, 250],
    [24, 330, 300],
    [12, 520, 1100],
    [19, 520, 1100],
    [28, 520, 1100],
  ],
  draw: [
    [14, 0, 300],
    [7, 220, 700],
    [14, 220, 700],
  ],
  loss: [
    [7, 0, 350],
    [4, 220, 350],
    [-3, 440, 800],
  ],
};

/**
 * A letter is a tick. Each point of a chain is a step higher than the last, and from the third on
 * it gathers notes below it.
 * @param {Beat} beat
 * @param {boolean} isOurs A rival's points are an octave lower.
 * @returns {Note[]}
 */
export function moveTune({ result, turn, delay }, isOurs) {
  if (result.lines.length === 0) return [{ pitch: isOurs ? 4 : 0, at: delay, length: 70 }];
  const earlier = pointsIn(turn) - result.lines.length;
  return result.lines.flatMap((_, line) => {
    const step = Math.min(earlier + line, SCALE.length - 1);
    const chord = [step, step - 2, step - 4].filter((each) => each >= 0);
    return chord.map((each) => ({
      pitch: SCALE[each] - (isOurs ? 0 : OCTAVE),
      at: delay + line * POINT_GAP_MS,
      length: 260 + 30 * step,
    }));
  });
}

/**
 * How a game ended for the people at this device. For those who only watch, it is a draw.
 * @type {(state: Pick<State, "winners" | "draw">, ours: number[]) => Ending}
 */
export function endingFor({ winners, draw }, ours) {
  if (ours.length > 0 && !ours.some((player) => winners.includes(player))) return "loss";
  return draw || ours.length === 0 ? "draw" : "win";
}

/** @type {(ending: Ending, after: number) => Note[]} */
export const endingTune = (ending, after) =>
  ENDINGS[ending].map(([pitch, at, length]) => ({
    pitch,
    at: after + ENDING_DELAY_MS + at,
    length,
  }));

// A vector clock says which changes a version has seen: for each writer, how many. It tells a
// version that replaced another from two that went separate ways, and needs no time of day.

/** @typedef {Record<string, number>} Clock */

/** @type {(later: Clock, earlier: Clock) => boolean} */
export const hasSeen = (later, earlier) =>
  Object.entries(earlier).every(([writer, count]) => later[writer] >= count);

/**
 * The clock of a change that replaces all of some versions.
 * @param {Clock[]} clocks
 * @param {string} writer
 */
export function clockAfter(clocks, writer) {
  /** @type {Clock} */
  const clock = {};
  for (const [other, count] of clocks.flatMap(Object.entries)) {
    clock[other] = Math.max(clock[other] ?? 0, count);
  }
  return { ...clock, [writer]: (clock[writer] ?? 0) + 1 };
}

/** @param {Clock} clock */
export const isClock = (clock) =>
  Object.keys(clock).length > 0 && Object.values(clock).every(Number.isInteger);

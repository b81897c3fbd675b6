// The graph of a review. Its box is stretched to fit, so its strokes do not scale.

import { svg } from "../../ui/dom.js";

/** @import { Review } from "../../../engine/index.js" */
/** @typedef {{ scores: (readonly number[])[], inks: string[] }} Course scores by position and player */

/** @param {[number, number][]} points */
const pathThrough = (points) => points.map(([x, y], at) => `${at ? "L" : "M"}${x} ${y}`).join("");

/**
 * @param {string} kind
 * @param {string} d
 */
const path = (kind, d) => svg("path", { class: kind, d });

/**
 * @param {number} moves
 * @param {SVGElement[]} parts drawn from y = -1 at the top to y = 1 at the bottom
 */
function frame(moves, ...parts) {
  const viewBox = `0 -1.1 ${Math.max(moves, 1)} 2.2`;
  return svg("svg", { viewBox, preserveAspectRatio: "none" }, ...parts);
}

/**
 * Each player's score, for three or more.
 * @param {Course} course
 */
export function scoreGraph({ scores, inks }) {
  const most = Math.max(1, ...scores.flat());
  const lines = inks.map((ink, player) =>
    path(`own ${ink}`, pathThrough(scores.map((all, x) => [x, 1 - (2 * all[player]) / most]))),
  );
  return frame(scores.length - 1, ...lines);
}

/**
 * The outcome under best play as a bar for each position, upwards for the first player, and the
 * lead in the score as a line.
 * @param {Course} course
 * @param {Review} review
 */
export function duelGraph({ scores, inks }, { positions, turningPoint }) {
  const leads = scores.map(([first, second]) => first - second);
  const outcomes = positions.map((finding) => finding?.outcome ?? 0);
  const most = Math.max(1, ...[...leads, ...outcomes].map(Math.abs));
  // The square root keeps a lead of one point visible beside a lead of thirty.
  const height = (/** @type {number} */ lead) =>
    -Math.sign(lead) * Math.sqrt(Math.abs(lead) / most);
  const bars = (/** @type {boolean} */ exact, /** @type {number} */ sign) =>
    positions
      .map((finding, x) =>
        finding?.exact === exact && Math.sign(finding.outcome) === sign
          ? `M${x - 0.5} 0v${height(finding.outcome)}h1V0z`
          : "",
      )
      .join("");
  const moves = scores.length - 1;
  const provedFrom = positions.findIndex((finding) => finding?.exact);
  const unproved = provedFrom < 0 ? moves : provedFrom - 0.5;
  return frame(
    moves,
    path("unproved", `M-1 -1.1H${unproved}v2.2H-1z`),
    ...inks.flatMap((ink, player) => [
      path(`bars ${ink}`, bars(true, player ? -1 : 1)),
      path(`bars estimated ${ink}`, bars(false, player ? -1 : 1)),
    ]),
    path("axis", `M0 0H${moves}`),
    path("score", pathThrough(leads.map((lead, x) => [x, height(lead)]))),
    path("turning", turningPoint ? `M${turningPoint.number - 1} 0h0` : ""),
  );
}

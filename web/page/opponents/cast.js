// The twelve opponents, by strength. How each plays is in the locales, under `opponent.STRENGTH`.

import { svg } from "../../common/dom.js";

/** A name for every language, then pen strokes and dots on a 48 x 48 square. */
const CAST = [
  [
    "Pip", // a chick in its shell
    "M11 28C7 6 41 6 37 28M24 11q-1-5-5-6m5 6q1-5 5-5M8 27l6 5 5-4 5 5 5-5 5 4 6-5c1 22-33 22-32 0M21 22l3 3 3-3z",
    "M17 20h0m14 0h0",
  ],
  [
    "Lola", // a snail
    "M31 27c-4 0-4-6 1-6 7 1 5 12-2 12-13-2-10-20 2-20 16 1 17 25 0 26M45 42H14C4 42 3 33 3 27c0-9 13-9 13 0q0 11 16 12M7 20 5 11m7 9 3-9M7 28q3 3 5 0",
    "M5 9h0m10 0h0",
  ],
  [
    "Finn", // a fish
    "M3 27c8-16 25-15 33-1l9-8q-4 9 0 18l-9-7C28 42 11 42 3 27M18 16q6-9 12 3M22 22q4 6 0 11M8 30q4 3 7-1M7 13a3 3 0 1 0-1 0",
    "M13 24h0",
  ],
  [
    "Juno", // a rabbit
    "M16 22C7-1 23-2 22 20h4C26 2 37 0 43 12q-6 2-9-2l-2 12c13 8 7 23-8 23S3 30 16 22M24 35q-2 5-5 2m5-2q2 5 5 2",
    "M17 30h0m14 0h0m-7 4h0",
  ],
  [
    "Mimi", // a mouse
    "M12 25a9 9 0 1 1 8-9h8a9 9 0 1 1 8 9c0 9-7 18-12 18s-12-9-12-18M17 35 5 33m13 5-9 5m22-8 12-2m-13 5 9 5",
    "M19 27h0m10 0h0m-5 9h0",
  ],
  [
    "Kiko", // a frog
    "M8 21a7 7 0 1 1 13-5h6a7 7 0 1 1 13 5c12 12-3 20-16 20S-4 33 8 21M12 28q12 11 24 0",
    "M14 16h0m20 0h0",
  ],
  [
    "Nina", // a cat
    "M9 22 8 6l11 7h10l11-7-1 16c6 14-5 20-15 20S3 36 9 22M24 31q-2 5-5 2m5-2q2 5 5 2M12 30 2 28m10 6-9 3m33-7 10-2m-10 6 9 3M24 13v5",
    "M17 25h0m14 0h0m-7 5h0",
  ],
  [
    "Bruno", // a bear
    "M10 19a6 6 0 1 1 8-8q6-2 12 0a6 6 0 1 1 8 8c8 14-2 25-14 25S2 33 10 19M16 33c0-10 16-10 16 0 0 9-16 9-16 0m8-2v4",
    "M16 22h0m16 0h0m-9 8h2",
  ],
  [
    "Vera", // a fox
    "M8 21 7 4l11 9h12l11-9-1 17 5 7Q38 38 24 43 10 38 3 28zM4 28q16-4 20 12 4-16 20-12M13 20l7 2m15-2-7 2",
    "M17 23h0m14 0h0m-8 18h2",
  ],
  [
    "Otto", // an octopus
    "M3 28q6 6 10-1C3-3 45-3 35 27q4 7 10 1M16 31q-1 12-10 8m15-6q1 9-4 11m10-11q-1 9 4 11m1-13q1 12 10 8M21 24q3 3 6 0",
    "M18 18h0m12 0h0",
  ],
  [
    "Hugo", // an owl
    "M8 4l8 6q8-3 16 0l8-6c3 15 6 40-16 40S5 19 8 4M24 21c0-9-13-9-13 0s13 9 13 0 13-9 13 0-13 9-13 0M22 28l2 4 2-4M15 35q2 3 4 0m10 0q2 3 4 0",
    "M18 21h0m12 0h0",
  ],
  [
    "Astra", // a dragon
    "M24 13Q26 5 36 3l-4 11M20 44q4-6 1-11H9c-8 0-8-13 0-13h5c3-10 21-10 23 3q1 11-1 21M35 17l8 1-5 7 7 4-7 4 6 6-7 2M19 14q-1-6 4-11M6 29q11 1 17-3m-11 3 2 3 2-3M21 17l6 1",
    "M24 21h0M8 24h0",
  ],
];

export const STRENGTHS = CAST.map((_, index) => index + 1);

/** @param {number} strength */
export const opponentName = (strength) => CAST[strength - 1][0];

/** @param {number} strength */
export function portrait(strength) {
  const [, strokes, dots] = CAST[strength - 1];
  return svg(
    "svg",
    { class: "icon portrait", viewBox: "0 0 48 48", "aria-hidden": true },
    svg("path", { d: strokes }),
    svg("path", { d: dots, "stroke-width": 4 }),
  );
}

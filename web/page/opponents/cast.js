// The twelve opponents, by strength. Their words are in the locales, under `opponent.STRENGTH`, and
// their colours in styles/tokens.css.

import { svg } from "../../common/dom.js";

/** @typedef {"calm" | "thinking" | "glad" | "worried" | "sad"} Mood */

/**
 * A name for every language, and pen strokes on a 48 x 48 square.
 * @typedef {object} Character
 * @property {string} name
 * @property {string} body
 * @property {[number, number][]} eyes
 * @property {string} [nose] drawn as heavily as an eye
 * @property {string} smile
 * @property {string} frown
 */

/** @type {Character[]} */
const CAST = [
  {
    name: "Pip", // a chick in its shell
    body: "M11 28C7 6 41 6 37 28M24 11q-1-5-5-6m5 6q1-5 5-5M8 27l6 5 5-4 5 5 5-5 5 4 6-5c1 22-33 22-32 0",
    eyes: [
      [17, 20],
      [31, 20],
    ],
    smile: "M21 22l3 3 3-3z",
    frown: "M21 25l3-3 3 3z",
  },
  {
    name: "Lola", // a snail
    body: "M31 27c-4 0-4-6 1-6 7 1 5 12-2 12-13-2-10-20 2-20 16 1 17 25 0 26M45 42H14C4 42 3 33 3 27c0-9 13-9 13 0q0 11 16 12M7 20 5 11m7 9 3-9",
    eyes: [
      [5, 9],
      [15, 9],
    ],
    smile: "M7 28q3 3 5 0",
    frown: "M7 30q3-3 5 0",
  },
  {
    name: "Finn", // a fish
    body: "M3 27c8-16 25-15 33-1l9-8q-4 9 0 18l-9-7C28 42 11 42 3 27M18 16q6-9 12 3M22 22q4 6 0 11M7 13a3 3 0 1 0-1 0",
    eyes: [[14, 25]],
    smile: "M8 30q4 3 7-1",
    frown: "M9 31q4-2 7 2",
  },
  {
    name: "Juno", // a rabbit
    body: "M16 22C7-1 23-2 22 20h4C26 2 37 0 43 12q-6 2-9-2l-2 12c13 8 7 23-8 23S3 30 16 22",
    eyes: [
      [17, 30],
      [31, 30],
    ],
    nose: "M24 34h0",
    smile: "M24 35q-2 5-5 2m5-2q2 5 5 2",
    frown: "M20 40q4-4 8 0",
  },
  {
    name: "Mimi", // a mouse
    body: "M12 25a9 9 0 1 1 8-9h8a9 9 0 1 1 8 9c0 9-7 18-12 18s-12-9-12-18",
    eyes: [
      [19, 27],
      [29, 27],
    ],
    nose: "M24 36h0",
    smile: "M17 35 5 33m13 5-9 5m22-8 12-2m-13 5 9 5",
    frown: "M17 35q-8 1-11 7m12-4q-5 2-6 7m19-10q8 1 11 7m-12-4q5 2 6 7",
  },
  {
    name: "Kiko", // a frog
    body: "M8 21a7 7 0 1 1 13-5h6a7 7 0 1 1 13 5c12 12-3 20-16 20S-4 33 8 21",
    eyes: [
      [14, 17],
      [34, 17],
    ],
    smile: "M12 28q12 11 24 0",
    frown: "M14 33q10-8 20 0",
  },
  {
    name: "Nina", // a cat
    body: "M9 22 8 6l11 7h10l11-7-1 16c6 14-5 20-15 20S3 36 9 22M12 30 2 28m10 6-9 3m33-7 10-2m-10 6 9 3M24 13v5",
    eyes: [
      [17, 25],
      [31, 25],
    ],
    nose: "M24 30h0",
    smile: "M24 31q-2 5-5 2m5-2q2 5 5 2",
    frown: "M20 36q4-4 8 0",
  },
  {
    name: "Bruno", // a bear
    body: "M10 19a6 6 0 1 1 8-8q6-2 12 0a6 6 0 1 1 8 8c8 14-2 25-14 25S2 33 10 19",
    eyes: [
      [16, 22],
      [32, 22],
    ],
    nose: "M23 30h2",
    smile: "M16 33c0-10 16-10 16 0 0 9-16 9-16 0m8-2v4",
    frown: "M16 33c0-10 16-10 16 0M19 38q5-5 10 0",
  },
  {
    name: "Vera", // a fox
    body: "M8 21 7 4l11 9h12l11-9-1 17 5 7Q38 38 24 43 10 38 3 28zM4 28q16-4 20 12 4-16 20-12",
    eyes: [
      [17, 23],
      [31, 23],
    ],
    nose: "M23 41h2",
    smile: "M13 18l7 2m15-2-7 2",
    frown: "",
  },
  {
    name: "Otto", // an octopus
    body: "M3 28q6 6 10-1C3-3 45-3 35 27q4 7 10 1M16 31q-1 12-10 8m15-6q1 9-4 11m10-11q-1 9 4 11m1-13q1 12 10 8",
    eyes: [
      [18, 18],
      [30, 18],
    ],
    smile: "M21 24q3 3 6 0",
    frown: "M21 26q3-3 6 0",
  },
  {
    name: "Hugo", // an owl
    body: "M8 4l8 6q8-3 16 0l8-6c3 15 6 40-16 40S5 19 8 4M24 21c0-9-13-9-13 0s13 9 13 0 13-9 13 0-13 9-13 0M22 28l2 4 2-4",
    eyes: [
      [17.5, 21],
      [30.5, 21],
    ],
    smile: "M15 35q2 3 4 0m10 0q2 3 4 0",
    frown: "M15 37q2-3 4 0m10 0q2-3 4 0",
  },
  {
    name: "Astra", // a dragon
    body: "M24 13Q26 5 36 3l-4 11M20 44q4-6 1-11H9c-8 0-8-13 0-13h5c3-10 21-10 23 3q1 11-1 21M35 17l8 1-5 7 7 4-7 4 6 6-7 2M19 14q-1-6 4-11",
    eyes: [[24, 21]],
    nose: "M8 24h0",
    smile: "M6 29q11 1 17-3m-11 3 2 3 2-3M21 16l6 1",
    frown: "M6 29q10-3 18 2",
  },
];

export const STRENGTHS = CAST.map((_, index) => index + 1);

/** @param {number} strength */
export const opponentName = (strength) => CAST[strength - 1].name;

/** @param {number} strength */
export const colourOf = (strength) => `var(--opponent-${strength})`;

/**
 * What is drawn from the middle of an eye: heavily, and with the pen. `outward` is -1 for a left eye.
 * @type {Record<Mood, (outward: number) => [string, string]>}
 */
const EYES = {
  calm: () => ["h0", ""],
  thinking: () => ["m1 .5h0", "m-3-1.5h6"],
  glad: () => ["", "m-2.5 1q2.5-4.5 5 0"],
  worried: (outward) => ["h0", `m${-1.5 * outward}-5.5l${4.5 * outward} 2`],
  sad: (outward) => ["", `m-2.5-.5q2.5 3.5 5 0m${-2.5 + 2 * outward} 4v1.5`],
};

/**
 * The paths of a portrait, each with the width of its pen.
 * @param {number} strength
 * @param {Mood} mood
 */
export function strokesOf(strength, mood) {
  const { body, eyes, nose = "", smile, frown } = CAST[strength - 1];
  const parts = eyes.map(([x, y], at) =>
    EYES[mood](at === eyes.length - 1 ? 1 : -1).map((part) => part && `M${x} ${y}${part}`),
  );
  const mouth = mood === "worried" || mood === "sad" ? frown : smile;
  return [
    { d: body + mouth, width: 2.3 },
    { d: parts.map(([, light]) => light).join(""), width: 2 },
    { d: nose + parts.map(([heavy]) => heavy).join(""), width: 4 },
  ];
}

/** @param {ReturnType<typeof strokesOf>} strokes */
export const drawing = (strokes) =>
  svg(
    "svg",
    { class: "icon portrait", viewBox: "0 0 48 48", "aria-hidden": true },
    ...strokes.map(({ d, width }) => svg("path", { d, "stroke-width": width })),
  );

/** @type {(strength: number, mood?: Mood) => SVGElement} */
export const portrait = (strength, mood = "calm") => drawing(strokesOf(strength, mood));

/**
 * A portrait in its own colour, for where it has no seat.
 * @param {number} strength
 */
export function face(strength) {
  const picture = portrait(strength);
  picture.style.color = colourOf(strength);
  return picture;
}

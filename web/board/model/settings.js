/** Reads the element's attributes. A wrong one acts as its default and is reported. */
import { INKS, readSeat } from "../../common/seats.js";
import { SosError } from "../../engine/error.js";

/** @import { Seat } from "../../common/seats.js" */
/** @typedef {ReturnType<typeof readSettings>} Settings */

export const DEFAULTS = {
  game: "6x6 general once",
  seats: "human computer:2",
  inks: "1 2 3 4 5 6",
  controls: "status scores letter undo new",
  seed: "",
};

/**
 * For each attribute, a test of one of its words, and what to tell the host if that fails.
 * @type {Record<string, [(word: string, earlier: string[]) => unknown, string]>}
 */
const WORDS = {
  seats: [readSeat, "human, remote, or computer:1 to computer:5"],
  inks: [
    (word, earlier) => /^[1-6]$/.test(word) && !earlier.includes(word),
    "the numbers 1 to 6, each at most once",
  ],
  controls: [
    (word) => /^(status|scores|letter|undo|new|steps)$/.test(word),
    "status, scores, letter, undo, new or steps",
  ],
  seed: [
    (word, earlier) => /^\d+$/.test(word) && Number(word) < 2 ** 32 && earlier.length === 0,
    "one whole number from 0 to 4294967295",
  ],
};

/** @type {(text: string) => string[]} */
const splitWords = (text) => text.toLowerCase().match(/[^\s,]+/g) ?? [];

/** @param {Element} element */
export function readSettings(element) {
  /** @type {Map<string, Error>} By attribute. */
  const problems = new Map();

  /** @param {keyof typeof DEFAULTS} attribute */
  function read(attribute) {
    const [valid, advice] = WORDS[attribute];
    const words = splitWords(element.getAttribute(attribute) ?? DEFAULTS[attribute]);
    const word = words.find((each, index) => !valid(each, words.slice(0, index)))?.slice(0, 40);
    if (word === undefined) return words;
    const message = `“${word}” is wrong in the ${attribute} attribute: use ${advice}.`;
    const error = new SosError("bad-attribute", message, { word });
    problems.set(attribute, Object.assign(error, { attribute }));
    return splitWords(DEFAULTS[attribute]);
  }

  const readonly = element.hasAttribute("readonly");
  // A diagram must stay as it was written, so no computer joins it unasked.
  const seats = readonly && !element.hasAttribute("seats") ? [] : read("seats");
  const inks = new Set([...read("inks").map(Number), ...INKS]);
  return {
    /** @type {Seat[]} One for each possible player. */
    seats: [...inks].map((ink, at) => ({
      kind: "human",
      ...readSeat(seats[at] ?? ""),
      ink,
      name: "",
      number: at + 1,
    })),
    controls: read("controls"),
    seed: read("seed").map(Number).at(0),
    readonly,
    paused: element.hasAttribute("paused"),
    coordinates: element.hasAttribute("coordinates"),
    problems,
  };
}

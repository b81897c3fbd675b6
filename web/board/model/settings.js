/** Reads the element's attributes. A wrong one acts as its default and is reported. */
import { SosError } from "../../engine/error.js";

/** @typedef {{ kind: "human" | "remote" | "computer", level?: number }} Seat */
/**
 * @typedef {object} Settings
 * @property {Seat[]} seats One for each possible player.
 * @property {number[]} inks One for each possible player, 1 to 6.
 * @property {string[]} controls
 * @property {number | undefined} seed
 * @property {boolean} readonly
 * @property {boolean} paused
 * @property {boolean} coordinates
 * @property {Map<string, Error>} problems By attribute.
 */

export const DEFAULTS = {
  game: "6x6 general once",
  seats: "human computer:2",
  inks: "1 2 3 4 5 6",
  controls: "status scores letter undo new",
  seed: "",
};

export const INKS = [1, 2, 3, 4, 5, 6];

/** For each attribute, a test of one of its words, and what to tell the host if that fails. */
const WORDS = {
  seats: {
    valid: (/** @type {string} */ word) => /^(human|remote|computer:[1-5])$/.test(word),
    advice: "human, remote, or computer:1 to computer:5",
  },
  inks: {
    valid: (/** @type {string} */ word, /** @type {string[]} */ earlier) =>
      /^[1-6]$/.test(word) && !earlier.includes(word),
    advice: "the numbers 1 to 6, each at most once",
  },
  controls: {
    valid: (/** @type {string} */ word) => /^(status|scores|letter|undo|new|steps)$/.test(word),
    advice: "status, scores, letter, undo, new or steps",
  },
  seed: {
    valid: (/** @type {string} */ word, /** @type {string[]} */ earlier) =>
      /^\d+$/.test(word) && Number(word) < 2 ** 32 && earlier.length === 0,
    advice: "one whole number from 0 to 4294967295",
  },
};

/** @type {(text: string) => string[]} */
const splitWords = (text) => text.toLowerCase().match(/[^\s,]+/g) ?? [];

/** @type {(word?: string) => Seat} */
function toSeat(word = "human") {
  if (word === "human" || word === "remote") return { kind: word };
  return { kind: "computer", level: Number(word.at(-1)) };
}

/**
 * @param {Element} element
 * @returns {Settings}
 */
export function readSettings(element) {
  /** @type {Settings["problems"]} */
  const problems = new Map();

  /** @param {keyof typeof WORDS} attribute */
  function read(attribute) {
    const { valid, advice } = WORDS[attribute];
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
  return {
    seats: INKS.map((_, player) => toSeat(seats[player])),
    inks: [...new Set([...read("inks").map(Number), ...INKS])],
    controls: read("controls"),
    seed: read("seed").map(Number)[0],
    readonly,
    paused: element.hasAttribute("paused"),
    coordinates: element.hasAttribute("coordinates"),
    problems,
  };
}

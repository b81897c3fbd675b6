/** Reads the element's attributes. A wrong one acts as its default and is reported. */
import { INKS, readSeat } from "../../common/seats.js";
import { SosError } from "../../engine/error.js";
import { readCursor, readMarks, readNames } from "./values.js";

/** @import { Seat } from "../../common/seats.js" */
/** @typedef {ReturnType<typeof readSettings>} Settings */

export const DEFAULTS = {
  game: "6x6 general once",
  seats: "human strength:3",
  inks: "1 2 3 4 5 6",
  controls: "status scores letter undo new",
  seed: "",
};

/**
 * For each attribute, a test of one of its words, and what to tell the host if that fails.
 * @type {Record<string, [(word: string, earlier: string[]) => unknown, string]>}
 */
const WORDS = {
  seats: [
    readSeat,
    "human, remote, or strength:1 to strength:12 (computer:1 to computer:5 are now strengths 2, 6, 8, 9 and 12)",
  ],
  inks: [
    (word, earlier) => /^[1-6]$/.test(word) && !earlier.includes(word),
    "the numbers 1 to 6, each at most once",
  ],
  controls: [
    (word) => /^(status|scores|letter|undo|new|restart|steps)$/.test(word),
    "status, scores, letter, undo, new, restart or steps",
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

  /** @type {(attribute: string, text: string, advice: string) => void} */
  function refuse(attribute, text, advice) {
    const word = text.slice(0, 40);
    const message = `“${word}” is wrong in the ${attribute} attribute: ${advice}`;
    const error = new SosError("bad-attribute", message, { word });
    problems.set(attribute, Object.assign(error, { attribute }));
  }

  /** @param {keyof typeof DEFAULTS} attribute */
  function read(attribute) {
    const [valid, advice] = WORDS[attribute];
    const words = splitWords(element.getAttribute(attribute) ?? DEFAULTS[attribute]);
    const word = words.find((each, index) => !valid(each, words.slice(0, index)));
    if (word === undefined) return words;
    refuse(attribute, word, `use ${advice}.`);
    return splitWords(DEFAULTS[attribute]);
  }

  /** @type {<T>(attribute: string, reader: (text: string) => T, absent: T) => T} */
  function readJson(attribute, reader, absent) {
    const text = element.getAttribute(attribute)?.trim();
    try {
      return text ? reader(text) : absent;
    } catch (error) {
      refuse(attribute, `${text}`, `it is read as JSON. ${Object(error).message}`);
      return absent;
    }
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
    cursor: readJson("cursor", readCursor, Infinity),
    names: readJson("names", readNames, []),
    marks: readJson("marks", readMarks, {}),
    readonly,
    paused: element.hasAttribute("paused"),
    coordinates: element.hasAttribute("coordinates"),
    problems,
  };
}

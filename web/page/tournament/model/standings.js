// The table of a tournament, and the same as a file for a spreadsheet.

import { compare } from "../../apart/model/order.js";

/** @import { Entrant, Pair } from "./pairing.js" */

/** @typedef {"win" | "draw" | "loss"} Outcome */

/**
 * @typedef {object} Result
 * @property {Pair} pair
 * @property {Outcome[]} outcomes by seat
 * @property {readonly number[]} scores likewise
 */

/**
 * @typedef {object} Tally
 * @property {string} name
 * @property {number} place shared by those whom nothing separates
 * @property {Record<Outcome, number>} games
 * @property {number} opposition the points of everyone that this player has met
 * @property {number} margin lines made, less the opponents' lines
 */

/** @typedef {Entrant & Tally} Standing */

/** Whole numbers, since spreadsheets disagree on the decimal mark. */
const POINTS = { win: 2, draw: 1, loss: 0 };

/** @type {(standing: Standing) => number[]} */
const rankOf = ({ points, opposition, margin }) => [-points, -opposition, -margin];

/**
 * Best first. A player who has been removed has no row, and their opponents keep their points.
 * @param {{ key: string, name: string }[]} players
 * @param {Result[]} results
 * @param {(string | null)[]} byes
 * @returns {Standing[]}
 */
export function standingsOf(players, results, byes) {
  /** @param {string} key */
  const tallyOf = (key) => {
    const games = { win: 0, draw: 0, loss: 0 };
    const sitOuts = byes.filter((bye) => bye === key).length;
    const tally = { points: sitOuts * POINTS.win, byes: sitOuts, starts: 0, margin: 0, games };
    const opponents = [];
    for (const { pair, outcomes, scores } of results.filter((it) => it.pair.includes(key))) {
      const seat = pair.indexOf(key);
      games[outcomes[seat]]++;
      tally.points += POINTS[outcomes[seat]];
      tally.starts += seat === 0 ? 1 : -1;
      tally.margin += scores[seat] - scores[1 - seat];
      opponents.push(pair[1 - seat]);
    }
    return { ...tally, opponents };
  };
  const keys = [...players.map(({ key }) => key), ...results.flatMap(({ pair }) => pair)];
  const points = new Map([...new Set(keys)].map((key) => [key, tallyOf(key).points]));
  const rows = players.map(({ key, name }) => {
    const tally = tallyOf(key);
    const opposition = tally.opponents.reduce((sum, other) => sum + (points.get(other) ?? 0), 0);
    return { key, name, place: 0, ...tally, opposition };
  });
  rows.sort((a, b) => compare(rankOf(a), rankOf(b)));
  return rows.map((row) => ({
    ...row,
    place: rows.findIndex((other) => compare(rankOf(other), rankOf(row)) === 0) + 1,
  }));
}

/** A spreadsheet would run these as a formula, or turn them into a number or a date. */
const NOT_READ_AS_TEXT = /^\s*[=+\-@\d.]/;

/** @param {string | number} value */
function cell(value) {
  if (typeof value === "number") return String(value);
  const text = NOT_READ_AS_TEXT.test(value.normalize("NFKC")) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

export const COLUMNS = /** @type {const} */ ([
  "place",
  "name",
  "points",
  "win",
  "draw",
  "loss",
  "byes",
  "opposition",
  "margin",
]);

/**
 * It starts with a byte order mark, without which Excel misreads Çağla.
 * @param {Standing[]} standings
 * @param {string[]} headings one for each of `COLUMNS`
 */
export function csvOf(standings, headings) {
  const rows = standings.map((row) => COLUMNS.map((column) => ({ ...row, ...row.games })[column]));
  return `\uFEFF${[headings, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

// The log is what devices tell each other: the latest games, and what each seat last signed.
// Every message holds a whole log, so none depends on another, and their order does not matter.

import { keyOf, sign, verify } from "./keys.js";
import { firstHeading, headingAfter, positionOf, replay } from "./series.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Game, Heading } from "./series.js" */

/**
 * @typedef {object} Statement A seat's word for its name, and for every move up to a position.
 * @property {number} number the game of that position
 * @property {number} count its moves
 * @property {string} position its digest
 * @property {number} serial one more than in the seat's last statement
 * @property {string} name
 * @property {string} key that of the device which signed
 * @property {string} signature
 */

/** @typedef {(Statement | null)[]} Statements By seat; null until a seat has signed. */

/**
 * @typedef {object} Log
 * @property {Game[]} games the present game, after the one before it if that is known
 * @property {Statements} statements
 */

/**
 * @typedef {object} Account A log as it is sent or stored, which is not believed until it is checked.
 * @property {Heading} heading of its first game
 * @property {(readonly string[])[]} moves of each game
 * @property {Statements} statements
 */

/** @typedef {Omit<Statement, "key" | "signature">} Claim */

/** @type {(log: Log) => Game} */
export const presentGame = ({ games }) => games[games.length - 1];

/** @type {(log: Log, number: number) => Game | undefined} */
export const gameOf = ({ games }, number) => games[number - games[0].heading.number];

/** @type {(log: Log) => Account} */
export const accountOf = ({ games, statements }) => ({
  heading: games[0].heading,
  moves: games.map(({ state }) => state.moves),
  statements,
});

/**
 * Whether every seat has signed in this game, and so has seen how the one before it ended.
 * @type {(statements: Statements, game: Game) => boolean}
 */
export const allHaveJoined = (statements, { heading }) =>
  statements.every((statement) => statement?.number === heading.number);

/** @type {(room: string, seat: number, claim: Claim) => unknown} */
const wording = (room, seat, { number, count, position, serial, name }) => [
  room,
  seat,
  number,
  count,
  position,
  serial,
  name,
];

/** @type {(room: string, seat: number, secret: string, claim: Claim) => Statement} */
export const signStatement = (room, seat, secret, claim) => ({
  ...claim,
  key: keyOf(secret),
  signature: sign(secret, wording(room, seat, claim)),
});

/** @type {(holds: boolean, fault: string) => void} */
function demand(holds, fault) {
  if (!holds) throw new Error(fault);
}

/**
 * Replays an account. It throws unless every move is legal, and signed for by the seat that made it.
 * @param {{ engine: Engine, id: string, start: string }} room
 * @param {Account} account
 * @param {Statements} checked statements whose signatures are known to be good
 * @returns {Log}
 */
export function checkAccount({ engine, id, start }, { heading, moves, statements }, checked) {
  const first = replay(engine, start, heading, moves[0]);
  const seats = first.state.players;
  demand(heading.wins.length === seats && statements.length === seats, "Seats are missing.");
  const games = [first];
  if (moves.length > 1) {
    demand(first.state.over, "A rematch follows an unfinished game.");
    games.push(replay(engine, start, headingAfter(first), moves[1]));
  }
  const isOpening =
    positionOf(first, 0) === positionOf({ ...first, heading: firstHeading(seats) }, 0);
  const isTallySigned =
    heading.number > 0 && (games.length > 1 || allHaveJoined(statements, first));
  demand(isOpening || isTallySigned, "Nobody has signed for the tally.");

  const log = { games, statements };
  for (const game of games) demand(areMovesSigned(game, statements), "A move is not signed for.");
  statements.forEach((statement, seat) => {
    if (!statement) return;
    demand(agrees(statement, log), "A seat signed for other moves.");
    const isChecked = JSON.stringify(statement) === JSON.stringify(checked[seat]);
    const { key, signature } = statement;
    demand(
      isChecked || verify(key, wording(id, seat, statement), signature),
      "A signature is false.",
    );
  });
  return log;
}

/** @type {(game: Game, statements: Statements) => boolean} */
function areMovesSigned({ heading, movers }, statements) {
  return movers.every((seat, index) => {
    const { number = -1, count = 0 } = statements[seat] ?? {};
    return number > heading.number || (number === heading.number && count > index);
  });
}

/** @type {(statement: Statement, log: Log) => boolean} */
function agrees({ number, count, position }, log) {
  const game = gameOf(log, number);
  // A seat that has had no turn for two games is still known by an older statement.
  if (!game) return number < log.games[0].heading.number;
  return count <= game.movers.length && position === positionOf(game, count);
}

/**
 * The number of the first move on which two logs disagree, or 0 if one only goes further.
 * @type {(ours: Log, theirs: Log) => number}
 */
export function firstDifference(ours, theirs) {
  for (const game of ours.games) {
    const other = gameOf(theirs, game.heading.number);
    if (!other) continue;
    if (positionOf(game, 0) !== positionOf(other, 0)) return 1;
    const { moves } = other.state;
    const index = game.state.moves.findIndex((move, at) => move !== (moves[at] ?? move));
    if (index >= 0) return index + 1;
  }
  return 0;
}

/**
 * Every device must choose the same of two statements, so even a tie is decided.
 * @type {(ours: Statement | null, theirs: Statement | null) => Statement | null}
 */
function later(ours, theirs) {
  if (!ours || !theirs) return ours ?? theirs;
  const lead =
    theirs.number - ours.number || theirs.count - ours.count || theirs.serial - ours.serial;
  return lead > 0 || (lead === 0 && theirs.signature > ours.signature) ? theirs : ours;
}

/**
 * All that two logs know, given that they do not disagree.
 * @type {(ours: Log, theirs: Log) => Log}
 */
export function merge(ours, theirs) {
  const last = Math.max(presentGame(ours).heading.number, presentGame(theirs).heading.number);
  const longest = (/** @type {number} */ number) =>
    [ours, theirs]
      .flatMap((log) => gameOf(log, number) ?? [])
      .sort((a, b) => b.movers.length - a.movers.length)[0];
  const [before, present] = [longest(last - 1), longest(last)];
  const leadsUp = before?.state.over && headingAfter(before).after === present.heading.after;
  return {
    games: leadsUp ? [before, present] : [present],
    statements: ours.statements.map((statement, seat) => later(statement, theirs.statements[seat])),
  };
}

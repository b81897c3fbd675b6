// The log is what devices tell each other: the latest games, and what each seat last signed.
// Every message holds a whole log, so none depends on another, and their order does not matter.

import { keyOf, sign, verify } from "./keys.js";
import { later } from "./order.js";
import { firstHeading, headingAfter, positionOf, replay } from "./series.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Game, Heading } from "./series.js" */

/**
 * @typedef {object} Statement A seat's word for its name, and for every move up to a position.
 * @property {number} number the game of that position
 * @property {number} count its steps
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
 * @property {(readonly string[])[]} moves the steps of each game
 * @property {Statements} statements
 */

/** @typedef {Omit<Statement, "key" | "signature">} Unsigned */

/** @type {<T>(bySeat: T[], seat: number, value: T) => T[]} */
export const withSeat = (bySeat, seat, value) => bySeat.map((it, at) => (at === seat ? value : it));

/** @type {(log: Log) => Game} */
export const presentGame = ({ games }) => games[games.length - 1];

/** @type {(log: Log, number: number) => Game | undefined} */
export const gameOf = ({ games }, number) => games[number - games[0].heading.number];

/** @type {(log: Log) => Account} */
export const accountOf = ({ games, statements }) => ({
  heading: games[0].heading,
  moves: games.map(({ steps }) => steps),
  statements,
});

/**
 * Whether every seat has signed in this game, and so has seen how the one before it ended.
 * @type {(statements: Statements, game: Game) => boolean}
 */
export const allHaveJoined = (statements, { heading }) =>
  statements.every((statement) => statement?.number === heading.number);

/** @type {(scope: string, seat: number, unsigned: Unsigned) => unknown} */
const wording = (scope, seat, { number, count, position, serial, name }) => [
  scope,
  seat,
  number,
  count,
  position,
  serial,
  name,
];

/** @type {(scope: string, seat: number, secret: string, unsigned: Unsigned) => Statement} */
export const signStatement = (scope, seat, secret, unsigned) => ({
  ...unsigned,
  key: keyOf(secret),
  signature: sign(secret, wording(scope, seat, unsigned)),
});

/** @type {(holds: boolean, fault: string) => void} */
function demand(holds, fault) {
  if (!holds) throw new Error(fault);
}

/** @type {(engine: Engine, start: string) => Log} */
export function emptyLog(engine, start) {
  const game = engine.createGame(start);
  const { state } = game;
  game.dispose();
  const heading = firstHeading(state.players);
  return {
    games: [{ heading, state, steps: [], movers: [] }],
    statements: heading.wins.map(() => null),
  };
}

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Replays an account. It throws unless every move is legal, and signed for by the seat that made it.
 * @param {{ engine: Engine, scope: string, terms: { start: string } }} room
 * @param {Account} account
 * @param {Log} checked whatever is the same in this log is not checked again
 * @returns {Log}
 */
export function checkAccount({ engine, scope, terms }, { heading, moves, statements }, checked) {
  /** @type {(heading: Heading, steps: readonly string[]) => Game} */
  const play = (heading, steps) =>
    checked.games.find((game) => isSame([game.heading, game.steps], [heading, steps])) ??
    replay(engine, terms.start, heading, steps);
  const first = play(heading, moves[0]);
  const seats = first.state.players;
  demand(heading.wins.length === seats && statements.length === seats, "Seats are missing.");
  const games = [first];
  if (moves.length > 1) {
    demand(first.state.over, "A rematch follows an unfinished game.");
    games.push(play(headingAfter(first), moves[1]));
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
    const isChecked = isSame(statement, checked.statements[seat]);
    const { key, signature } = statement;
    demand(
      isChecked || verify(key, wording(scope, seat, statement), signature),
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
 * Whether a log has a game as it is, or only goes less far or further.
 * @type {(log: Log, game: Game) => boolean}
 */
export function leavesRoomFor(log, game) {
  const other = gameOf(log, game.heading.number) ?? game;
  const count = Math.min(game.steps.length, other.steps.length);
  return positionOf(game, count) === positionOf(other, count);
}

/**
 * How many steps of a game a log has dropped. It has merely forgotten those of an old game.
 * @type {(game: Game, log: Log) => number}
 */
export function stepsLost({ heading: { number }, steps }, log) {
  if (number < log.games[0].heading.number) return 0;
  const first = steps.findIndex((step, at) => step !== gameOf(log, number)?.steps[at]);
  return first < 0 ? 0 : steps.length - first;
}

/** @type {(log: Log, seat: number) => boolean} */
export function hasMoved(log, seat) {
  const { heading, state, movers } = presentGame(log);
  const hasSatThrough = heading.number > 0 || state.over;
  return log.statements[seat] !== null && (hasSatThrough || movers.includes(seat));
}

/** More than any game has. */
const STEPS_IN_A_GAME = 1000;

/** @type {(place: { number: number, count: number } | null) => number} */
const distanceTo = (place) => (place ? place.number * STEPS_IN_A_GAME + place.count : -1);

/** @type {(log: Log) => number} How far the series has gone, as one number. */
export function lengthOf(log) {
  const { heading, steps } = presentGame(log);
  return distanceTo({ number: heading.number, count: steps.length });
}

/** @type {(log: Log, seat: number) => boolean} */
export const hasSeenAll = (log, seat) => distanceTo(log.statements[seat]) === lengthOf(log);

/**
 * How far two seats have both signed. No player can lengthen that alone, and so none can take back
 * a move that another has seen. A resignation needs no second seat, as it hurts only its own.
 * @type {(log: Log) => number}
 */
export function agreedLength(log) {
  if (presentGame(log).state.resigned !== null) return lengthOf(log);
  return log.statements.map(distanceTo).sort((a, b) => b - a)[1];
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

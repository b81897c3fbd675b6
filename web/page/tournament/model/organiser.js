// What the organiser's device signs. Each of these does nothing if it has been done already.

import { digest, newSecret } from "../../apart/model/keys.js";
import { LONGEST_NAME, tidyName } from "../../apart/model/lobby.js";
import { compare } from "../../apart/model/order.js";
import { hostTicket } from "../../apart/model/ticket.js";
import { pairRound } from "./pairing.js";
import { Tournament } from "./tournament.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Terms } from "../../apart/model/ticket.js" */
/** @import { Roster } from "./tournament.js" */

export const FEWEST_PLAYERS = 3;
export const MOST_PLAYERS = 40;
export const MOST_ROUNDS = 20;
export const MOST_REMOVED = 64;
/** All the games of a round have to fit in one message. */
export const MOST_CELLS = 144;

/** @type {(tournament: Tournament, changes: Partial<Roster>) => void} */
export const amend = (tournament, changes) => tournament.say({ ...tournament.roster, ...changes });

/** @type {(engine: Engine, terms: Terms, isDealt: boolean) => Tournament} */
export function organise(engine, terms, isDealt) {
  const secret = newSecret();
  const tournament = new Tournament(engine, hostTicket(terms, secret), secret);
  tournament.choose("watch");
  amend(tournament, { isDealt });
  return tournament;
}

/**
 * A name on one line, with a number if someone else has it.
 * @type {(wanted: string, others: { name: string }[]) => string}
 */
function distinctName(wanted, others) {
  const plain = wanted.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").normalize();
  const base = tidyName(plain).trim() || "?";
  const taken = others.map(({ name }) => name.toLowerCase());
  let name = base;
  for (let number = 2; taken.includes(name.toLowerCase()); number++)
    name = `${tidyName(base.slice(0, LONGEST_NAME - 3))} ${number}`;
  return name;
}

/** @type {(roster: Roster) => boolean} */
export const hasRoom = ({ isOpen, isOver, players }) =>
  isOpen && !isOver && players.length < MOST_PLAYERS;

/**
 * A name counts only on arrival, so that nobody can undo the organiser's change to it.
 * @type {(tournament: Tournament, key: string, name: string) => void}
 */
export function admit(tournament, key, name) {
  const { roster } = tournament;
  const { players, removed } = roster;
  const isWelcome = hasRoom(roster) && !removed.includes(key);
  if (!isWelcome || tournament.nameOf(key)) return;
  amend(tournament, { players: [...players, { key, name: distinctName(name, players) }] });
}

/** @type {(tournament: Tournament, key: string, wanted: string) => void} */
export function rename(tournament, key, wanted) {
  const { players } = tournament.roster;
  const others = players.filter((player) => player.key !== key);
  const name = distinctName(wanted, others);
  amend(tournament, { players: players.map((it) => (it.key === key ? { key, name } : it)) });
}

/**
 * @param {Tournament} tournament
 * @param {string} key
 * @returns {() => void} takes it back
 */
export function remove(tournament, key) {
  const { players, removed } = tournament.roster;
  const name = tournament.nameOf(key);
  amend(tournament, {
    players: players.filter((player) => player.key !== key),
    removed: [...removed, key].slice(-MOST_REMOVED),
  });
  return () => {
    const { players, removed } = tournament.roster;
    if (tournament.nameOf(key) || players.length === MOST_PLAYERS) return;
    amend(tournament, {
      players: [...players, { key, name: distinctName(name, players) }],
      removed: removed.filter((other) => other !== key),
    });
  };
}

/** @type {(tournament: Tournament) => boolean} Whether any game has yet to be decided. */
export const isPlaying = ({ running }) => Boolean(running?.games.includes(null));

/**
 * @param {Tournament} tournament
 * @param {string[]} keys those who are here
 */
export const canStartRound = (tournament, keys) =>
  !isPlaying(tournament) &&
  !tournament.roster.isOver &&
  tournament.rounds.length < MOST_ROUNDS &&
  keys.length >= FEWEST_PLAYERS;

/**
 * @param {Tournament} tournament
 * @param {string[]} keys those who are here
 * @param {string} start
 */
export function startRound(tournament, keys, start) {
  if (!canStartRound(tournament, keys)) return;
  endRound(tournament);
  const number = tournament.rounds.length + 1;
  // Friends who joined together should not always meet first.
  const lotOf = (/** @type {{ key: string }} */ { key }) => [digest("lot", [number, key])];
  const entrants = tournament.standings.filter(({ key }) => keys.includes(key));
  const { pairs, bye } = pairRound(entrants.sort((a, b) => compare(lotOf(a), lotOf(b))));
  const games = pairs.map(() => null);
  tournament.say({ kind: "round", number, start, pairs, bye, games, isEnded: false });
}

/**
 * Copies the moves of the games that are over into the round's note, or of all if it is to end.
 * @type {(tournament: Tournament, isEnded?: boolean) => void}
 */
export function recordGames(tournament, isEnded = false) {
  const round = tournament.running;
  if (!round) return;
  const games = round.pairs.map((pair, at) => {
    if (round.games[at]) return round.games[at];
    const match = tournament.live(round, pair);
    return isEnded || match.game.state.over ? match.report : null;
  });
  const isNews = isEnded || games.some((game, at) => game !== round.games[at]);
  if (isNews) tournament.say({ ...round, games, isEnded });
}

/** @param {Tournament} tournament */
export const endRound = (tournament) => recordGames(tournament, true);

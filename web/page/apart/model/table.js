// A table is a lobby and a log that fit each other: each move was made by whoever has its seat.
// Devices can come to different tables, as when two guests take one seat at the same moment.
// All of them rank tables alike and keep the best that they hear of, so they end with the same.

import { answersIn, extraDevices, ownYes } from "./devices.js";
import { claimOf, claimsIn, fillSeats, refusalOf, seatingIn } from "./lobby.js";
import {
  agreedLength,
  hasMoved,
  hasSeenAll,
  leavesRoomFor,
  lengthOf,
  merge,
  presentGame,
} from "./log.js";
import { compare, latestNotes } from "./order.js";
import { positionOf } from "./series.js";

/** @import { Extras } from "./devices.js" */
/** @import { Note } from "./lobby.js" */
/** @import { Log } from "./log.js" */

/** @typedef {{ notes: Note[], log: Log }} Side What one device knows. */

/**
 * @typedef {object} Table
 * @property {Note[]} notes
 * @property {Log} log
 * @property {(string | null)[]} players by seat
 * @property {(string | null)[]} confirmed those of them whom the host has seated
 * @property {Extras} extras
 * @property {(key: string) => string} playerOf whose a device is
 */

/**
 * @typedef {object} Setting
 * @property {string | null} host null in a room of format 1, which has no lobby
 * @property {string[][]} known there, the devices that this one has met in each seat
 * @property {Log} opening the log before anything has happened
 */

/** Anyone with the invitation can sign claims, and a message has to stay small. */
const MOST_SPARE_CLAIMS = 8;
const MOST_SPARE_ANSWERS = 12;

/** @type {(setting: Setting, notes: Note[]) => Pick<Table, "confirmed" | "extras" | "playerOf">} */
function whoIsWho({ known }, notes) {
  const seats = seatingIn(notes)?.seats;
  const confirmed = known.map((keys, seat) => seats?.[seat] ?? keys[0] ?? null);
  const extras = extraDevices(notes, confirmed);
  /** @param {string} device */
  const playerOf = (device) => {
    const key = extras.get(device)?.player ?? device;
    return known.find((keys) => keys.includes(key))?.[0] ?? key;
  };
  return { confirmed, extras, playerOf };
}

/**
 * Seats fill in the order of turns, so that a link reaches someone who can answer it.
 * @param {Log} opening
 */
function fillingOrder(opening) {
  const { players, mover } = presentGame(opening).state;
  return Array.from({ length: players }, (_, turn) => (turn + (mover ?? 0)) % players);
}

/**
 * The table, unless a move was made by someone who cannot have its seat. A seat that the host has
 * not given goes to whoever has moved in it, and otherwise to the next in the queue.
 * @type {(setting: Setting, notes: Note[], log: Log) => Table | undefined}
 */
function arrange(setting, notes, log) {
  const { confirmed, extras, playerOf } = whoIsWho(setting, notes);
  const consents = log.statements.map((it, seat) => it && ownYes(notes, confirmed[seat], it.key));
  const signers = log.statements.map((it, seat) => it && playerOf((consents[seat] ?? it).key));
  const staying = confirmed.map((key) => (claimOf(notes, key)?.present === false ? null : key));
  const hasCome = (/** @type {string | null} */ key) =>
    !setting.host || Number(claimOf(notes, key)?.at) > Number(seatingIn(notes)?.since);

  const taken = staying.map((key, seat) => {
    if (hasMoved(log, seat)) return signers[seat];
    return setting.host ? key : (key ?? signers[seat]);
  });
  const isFair = taken.every(
    (key, seat) =>
      !key ||
      (taken.indexOf(key) === seat &&
        (key === confirmed[seat] || (!staying[seat] && hasCome(key)))),
  );
  if (!isFair) return undefined;

  // Until the host's first word has come, nobody can tell which seats are free.
  const players = seatingIn(notes) ? fillSeats(taken, notes, fillingOrder(setting.opening)) : taken;
  const statements = log.statements.map((it, seat) =>
    signers[seat] === players[seat] ? it : null,
  );
  const isSeated = (/** @type {string} */ key) =>
    extras.has(key) || [...players, ...confirmed].includes(playerOf(key));
  return {
    notes: prune(notes, [...extras.values(), ...consents], players, isSeated),
    log: { ...log, statements },
    players,
    confirmed: confirmed.map((key, seat) => (key === players[seat] ? key : null)),
    extras,
    playerOf,
  };
}

/**
 * @param {Note[]} notes
 * @param {unknown[]} yeses those on which a seat or a statement rests
 * @param {(string | null)[]} players
 * @param {(key: string) => boolean} isSeated
 */
function prune(notes, yeses, players, isSeated) {
  const claims = claimsIn(notes);
  const answers = answersIn(notes).filter((it) => isSeated(it.key) && !yeses.includes(it));
  // Each player has room of their own, so that the answers of others cannot push out a no.
  const byPlayer = [...players.keys(), -1].map((seat) =>
    answers.filter(({ key }) => players.indexOf(key) === seat),
  );
  const kept = [
    seatingIn(notes),
    ...yeses,
    ...claims.filter(({ key }) => isSeated(key)),
    ...claims.filter(({ key }) => !isSeated(key)).slice(-MOST_SPARE_CLAIMS),
    ...byPlayer.flatMap((own) => own.slice(-MOST_SPARE_ANSWERS)),
  ];
  return notes.filter((note) => kept.includes(note));
}

/**
 * The host's latest word decides, except that it cannot unseat a player who has moved. Then comes
 * the line of play that two seats have signed furthest. The rest only breaks ties.
 * @type {(table: Table) => (number | string)[]}
 */
function rankOf({ notes, log, players, confirmed }) {
  const { at = 0, signature = "" } = seatingIn(notes) ?? {};
  const game = presentGame(log);
  return [
    confirmed.filter((key, seat) => key && hasMoved(log, seat)).length,
    at,
    signature,
    agreedLength(log),
    lengthOf(log),
    positionOf(game, game.steps.length),
    players.join(),
  ];
}

/** @type {(a: Table, b: Table) => boolean} */
const agree = (a, b) =>
  a.log.games.every((game) => leavesRoomFor(b.log, game)) &&
  a.players.every(
    (key, seat) => key === b.players[seat] || !hasMoved(a.log, seat) || !hasMoved(b.log, seat),
  );

/**
 * The best table that can be made of what two devices know.
 * @param {Setting} setting
 * @param {Side[]} sides
 * @returns {Table}
 */
export function bestTable(setting, ...sides) {
  const shared = sides.flatMap(({ notes }) => notes.filter(({ kind }) => kind !== "seating"));
  const tables = sides.flatMap((side) => {
    const notes = latestNotes([...shared, ...side.notes]);
    const tableOf = (/** @type {Log} */ log) => arrange(setting, notes, log) ?? [];
    const [a, b] = sides.flatMap(({ log }) => tableOf(log));
    const joint = a && b && agree(a, b) ? tableOf(merge(a.log, b.log)) : [];
    return [joint, a ?? tableOf(setting.opening), b ?? []].flat();
  });
  return tables.reduce((best, table) => (compare(rankOf(table), rankOf(best)) > 0 ? table : best));
}

/** @type {(table: Table, key: string) => number | null} The seat that a device plays. */
export function seatAt({ players, playerOf }, key) {
  const seat = players.indexOf(playerOf(key));
  return seat < 0 ? null : seat;
}

/**
 * The devices that say they belong to a player, and have had no answer.
 * @param {Table} table
 */
export const requestsAt = (table) =>
  claimsIn(table.notes).flatMap((claim) => {
    const seat = claim.player ? seatAt(table, claim.player) : null;
    const isOpen = seatAt(table, claim.key) === null && !refusalOf(table.notes, claim);
    return seat !== null && isOpen ? [{ claim, seat }] : [];
  });

/**
 * With no host, a seat is fixed for good once another player has seen it move.
 * @type {(known: string[][], table: Table) => string[][]}
 */
export function knownAfter(known, { log, players }) {
  const isWitnessed = players.filter((_, seat) => hasSeenAll(log, seat)).length > 1;
  return known.map((keys, seat) =>
    keys.length === 0 && isWitnessed && hasMoved(log, seat) ? [String(players[seat])] : keys,
  );
}

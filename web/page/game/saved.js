// The saved games, and which of them this tab is playing.

import { Collection } from "../store/storage.js";
import { readRecord } from "./records.js";
import { hasTally, isSeat } from "./series.js";

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} record as the engine writes it
 * @property {import("./series.js").Seat[]} seats
 * @property {number} draws earlier drawn games of the series
 * @property {boolean} takeBacks
 * @property {number | null} linkAt in a game played by link, the moves that the last link held
 * @property {"empty" | "playing" | "over"} stage
 * @property {number} updated milliseconds since 1970
 */

const FINISHED_GAMES_KEPT = 50;

/** @param {any} data */
const isGame = (data) =>
  typeof data.id === "string" &&
  typeof data.record === "string" &&
  data.seats.every(isSeat) &&
  Number.isInteger(data.draws) &&
  typeof data.takeBacks === "boolean" &&
  (data.linkAt === null || Number.isInteger(data.linkAt)) &&
  ["empty", "playing", "over"].includes(data.stage) &&
  Number.isInteger(data.updated) &&
  !Number.isNaN(new Date(data.updated).getTime());

/** @type {Collection<SavedGame>} */
const games = new Collection("game", isGame);

/** @type {Collection<SavedGame>} */
const tab = new Collection("tab", isGame, "sessionStorage");

/**
 * @param {import("../../board/index.js").State} state
 * @returns {SavedGame["stage"]}
 */
export function stageOf({ over, moves }) {
  if (over) return "over";
  return moves.length > 0 ? "playing" : "empty";
}

/**
 * Whether a game by link has its players but no move. A friend may be the one to start it.
 * @param {SavedGame} game
 */
export function awaitsStart(game) {
  const hasPlayers = hasTally(game) || game.seats.some((seat) => seat.name);
  return game.stage === "empty" && game.linkAt !== null && hasPlayers;
}

export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), "");
}

/** @param {string} id */
export const readGame = (id) => games.get(id);

/** The games, newest first, and how many entries could not be read. */
export function listGames() {
  const ids = games.ids();
  const readable = ids.flatMap((id) => games.get(id) ?? []).sort((a, b) => b.updated - a.updated);
  return { games: readable, unreadable: ids.length - readable.length };
}

/**
 * @param {SavedGame} later
 * @param {{ record: string }} earlier
 */
export const continues = (later, earlier) => `${later.record} `.startsWith(`${earlier.record} `);

/**
 * Whether two versions of a game have the same moves and players.
 * @param {SavedGame} stored
 * @param {SavedGame} game
 */
export const isSameVersion = (stored, game) =>
  stored.record === game.record &&
  stored.seats.every((seat, at) => JSON.stringify(seat) === JSON.stringify(game.seats[at]));

/** The game as this tab last had it. From other tabs it takes only a friend's reply by link. */
export function gameOfTab() {
  const own = tab.get("game");
  const stored = own && games.get(own.id);
  return own && stored && stored.linkAt !== own.linkAt && continues(stored, own) ? stored : own;
}

/**
 * Saves a change to a game. If another tab has changed the game meanwhile, both versions are kept:
 * this one gets a new id.
 * @param {SavedGame} game as this tab last read or saved it
 * @param {Partial<SavedGame>} changes
 * @returns {SavedGame}
 */
export function saveGame(game, changes) {
  const stored = games.get(game.id);
  const id = stored && !isSameVersion(stored, game) ? newId() : game.id;
  const saved = { ...game, id, ...changes, updated: Date.now() };
  games.set(saved.id, saved);
  tab.set("game", saved);
  return saved;
}

/**
 * Makes a game this tab's own without changing the saved one.
 * @param {SavedGame} game
 */
export function holdGame(game) {
  tab.set("game", game);
}

/**
 * Call before leaving a game: another tab may have replaced moves that only this one still has.
 * @param {SavedGame} game
 */
export function releaseGame(game) {
  const stored = games.get(game.id);
  if (stored && !continues(stored, game)) saveGame(game, {});
}

/** @param {SavedGame} game */
export function deleteGame(game) {
  games.delete(game.id);
}

/** @param {SavedGame} game */
export function restoreGame(game) {
  games.set(game.id, game);
}

/**
 * Drops empty boards that wait for nobody, and the oldest finished games. An unfinished game stays.
 * @param {SavedGame} current
 */
export async function pruneGames(current) {
  const others = listGames().games.filter((game) => game.id !== current.id);
  const empty = others.filter((game) => game.stage === "empty" && !awaitsStart(game));
  const old = others.filter((game) => game.stage === "over").slice(FINISHED_GAMES_KEPT);
  for (const game of [...empty, ...old]) {
    // An entry is dropped only if the engine agrees with what it says of itself.
    const read = await readRecord(game.record).catch(() => undefined);
    if (read && stageOf(read.state) === game.stage) deleteGame(game);
  }
}

/** Whether a reload would lose nothing. */
export function gamesAreSaved() {
  return games.isSaved;
}

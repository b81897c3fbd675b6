// The saved games, and which of them this tab is playing.

import { INKS, readSeat, writeSeat } from "../../common/seats.js";
import { LEVEL_STRENGTHS } from "../opponents/cast.js";
import { Collection } from "../store/storage.js";
import { continues, readIfSound } from "./records.js";
import { hasTally } from "./series.js";

/** @import { Seat } from "./seats.js" */

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} record as the engine writes it
 * @property {Seat[]} seats
 * @property {number} draws earlier drawn games of the series
 * @property {boolean} takeBacks
 * @property {number} [timer] the seconds for a move, or 0 for no limit
 * @property {boolean} [quick] whether its start was dealt, as the next new game's then is
 * @property {boolean} [helped] whether a hint was shown, or a move taken back
 * @property {boolean} [restored] whether it came from a backup
 * @property {string | null} origin the id that it began with, which its copies keep; or null if
 *   its result is not to count, since it was not played out by the same players from a fair start
 * @property {number | null} linkAt if it came as a link to a position, the moves that that held
 * @property {any} [apart] what a game with players on other devices knows of them
 * @property {"empty" | "playing" | "over"} stage
 * @property {number} updated milliseconds since 1970
 */

const FINISHED_GAMES_KEPT = 50;

/**
 * In storage a person has level 0, and inks are colours that count from 0. A computer has a level
 * beside its strength, for older versions of the page, which wrote and read only that.
 * @param {Seat} seat
 */
function storedSeat({ kind, ink, ...rest }) {
  const remote = kind === "remote" || undefined;
  const reached = LEVEL_STRENGTHS.filter((strength) => strength <= Number(rest.strength)).length;
  return { ...rest, level: kind === "computer" ? reached || 1 : 0, colour: ink - 1, remote };
}

/**
 * @param {ReturnType<typeof storedSeat>} stored
 * @returns {Seat}
 */
function seatOf({ level, colour, remote, ...rest }) {
  const seat = { ...rest, ink: colour + 1 };
  if (!level) return { ...seat, kind: remote ? "remote" : "human", strength: undefined };
  return { ...seat, kind: "computer", strength: seat.strength ?? LEVEL_STRENGTHS[level - 1] };
}

/** @param {any} data */
const isSeat = (data) =>
  typeof data.name === "string" &&
  Number.isInteger(data.level) &&
  readSeat(writeSeat(seatOf(data))) &&
  INKS.includes(data.colour + 1) &&
  Number.isInteger(data.wins);

/** @param {any} data */
const isGame = (data) =>
  typeof data.id === "string" &&
  typeof data.record === "string" &&
  data.seats.every(isSeat) &&
  Number.isInteger(data.draws) &&
  typeof data.takeBacks === "boolean" &&
  (data.timer === undefined || (Number.isInteger(data.timer) && data.timer >= 0)) &&
  (data.linkAt === null || Number.isInteger(data.linkAt)) &&
  ["empty", "playing", "over"].includes(data.stage) &&
  Number.isInteger(data.updated) &&
  !Number.isNaN(new Date(data.updated).getTime());

/** @typedef {Omit<SavedGame, "seats" | "origin"> & { seats: ReturnType<typeof storedSeat>[] }} StoredGame */

/** @type {Collection<StoredGame>} */
const games = new Collection("game", isGame);

/** @type {Collection<StoredGame>} */
const tab = new Collection("tab", isGame, "sessionStorage");

/** @type {(game: SavedGame) => StoredGame} */
const toStored = (game) => ({ ...game, seats: game.seats.map(storedSeat) });

/** @type {(stored?: StoredGame) => SavedGame | undefined} */
const fromStored = (stored) =>
  stored && { origin: stored.id, ...stored, seats: stored.seats.map(seatOf) };

/** @returns {SavedGame} the game of a first visit */
export function blankGame() {
  /** @type {Seat[]} */
  const seats = [
    { kind: "human", name: "", ink: 1, wins: 0 },
    { kind: "computer", strength: 1, name: "", ink: 2, wins: 0 },
  ];
  const rest = { draws: 0, takeBacks: true, linkAt: null, updated: 0 };
  const id = newId();
  return { id, origin: id, record: "6x6 general once", stage: "empty", seats, ...rest };
}

/**
 * @param {import("../../board/index.js").State} state
 * @returns {SavedGame["stage"]}
 */
export function stageOf({ over, board }) {
  if (over) return "over";
  // A position that was set up is worth keeping, even with no move.
  return /[SO]/.test(board.join("")) ? "playing" : "empty";
}

/**
 * Whether an empty board waits for a friend, who may be the one to start.
 * @param {SavedGame} game
 */
export function awaitsStart(game) {
  const hasPlayers = hasTally(game) || game.seats.some((seat) => seat.name);
  return game.stage === "empty" && Boolean(game.apart || (game.linkAt !== null && hasPlayers));
}

export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), "");
}

/** @param {string} id */
export const readGame = (id) => fromStored(games.get(id));

/** @param {SavedGame} game one that is not on the board, to be kept just as it is */
export const storeGame = (game) => games.set(game.id, toStored(game));

/** @param {SavedGame} game */
export const deleteGame = (game) => games.delete(game.id);

/** @param {string} text a game's entry, as it is stored */
export const decodeGame = (text) => fromStored(games.decode(text));

/** The games, newest first, and how many entries could not be read. */
export function listGames() {
  const ids = games.ids();
  const readable = ids.flatMap((id) => readGame(id) ?? []).sort((a, b) => b.updated - a.updated);
  return { games: readable, unreadable: ids.length - readable.length };
}

/**
 * Whether two versions of a game have the same moves and players.
 * @param {SavedGame} stored
 * @param {SavedGame} game
 */
export function isSameVersion(stored, game) {
  /** @type {(seat?: Seat) => string} */
  const describe = (seat) => String(seat && [writeSeat(seat), seat.ink, seat.wins, seat.name]);
  return (
    stored.record === game.record &&
    stored.seats.every((seat, at) => describe(seat) === describe(game.seats[at]))
  );
}

/** The game as this tab last had it. From other tabs it takes only the moves of distant friends. */
function gameOfTab() {
  const own = fromStored(tab.get("game"));
  return (own?.apart && readGame(own.id)) || own;
}

/** This tab's game, or else the newest that the engine accepts, or else a blank one. */
export async function lastGame() {
  const own = gameOfTab();
  if (own && (await readIfSound(own.record))) return own;
  for (const game of listGames().games) if (await readIfSound(game.record)) return game;
  return blankGame();
}

/**
 * Makes a game this tab's own without changing the saved one.
 * @param {SavedGame} game
 */
export function holdGame(game) {
  tab.set("game", toStored(game));
  return game;
}

/**
 * Saves a change to this tab's game. If another tab has changed it meanwhile, both versions are
 * kept: this one gets a new id. A game played apart has only one version.
 * @param {SavedGame} game as this tab last read or saved it
 * @param {Partial<SavedGame>} changes
 */
export function saveGame(game, changes) {
  const stored = readGame(game.id);
  const id = stored && !game.apart && !isSameVersion(stored, game) ? newId() : game.id;
  const saved = { ...game, id, ...changes, updated: Date.now() };
  storeGame(saved);
  return holdGame(saved);
}

/**
 * Call on leaving a game: another tab may have replaced moves that only this one still has.
 * @param {SavedGame} game
 */
export async function releaseGame(game) {
  const stored = readGame(game.id);
  if (!stored || game.apart || (await continues(stored.record, game.record))) return;
  storeGame({ ...game, id: newId() });
}

/**
 * Drops empty boards that wait for nobody, and the oldest finished games. An unfinished game stays,
 * and so does one that was restored, which pushes out no other.
 * @param {SavedGame} current
 */
export async function pruneGames(current) {
  const others = listGames().games.filter((game) => game.id !== current.id && !game.restored);
  const empty = others.filter((game) => game.stage === "empty" && !awaitsStart(game));
  const old = others.filter((game) => game.stage === "over").slice(FINISHED_GAMES_KEPT);
  for (const game of [...empty, ...old]) {
    // An entry is dropped only if the engine agrees with what it says of itself.
    const state = await readIfSound(game.record);
    if (state && stageOf(state) === game.stage) deleteGame(game);
  }
}

/** Whether a reload would lose nothing. */
export function gamesAreSaved() {
  return games.isSaved;
}

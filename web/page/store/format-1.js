// Reads entries of format 1, from `localStorage` or a backup: `sos:KIND:ID`, each a JSON text.

import { fromFirstFormat } from "../apart/model/format-1.js";
import { Room } from "../apart/model/room.js";
import { entryOf, rowOf } from "./entry.js";
import { factsOf, GAME, versionByRecord } from "./kinds/game.js";
import { DAILY, LESSON, PUZZLE } from "./kinds/progress.js";
import { RESULT } from "./kinds/result.js";
import { PROFILE, ROOM } from "./kinds/room.js";
import { summaryOf } from "./room-summary.js";
import { attempt } from "./web-storage.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Bookmark, Game } from "../game/keeper.js" */
/** @import { Entry } from "./entry.js" */
/** @import { StoredRoom } from "./kinds/room.js" */

/**
 * @typedef {{ name: string, level: number, strength?: number, colour: number, wins: number,
 *   remote?: boolean }} OldSeat
 * @typedef {Pick<Game, "id" | "record" | "draws" | "takeBacks" | "updated">
 *   & Partial<Pick<Game, "timer" | "quick" | "helped">>
 *   & { seats: OldSeat[], origin?: string | null, linkAt: number | null,
 *       apart?: { room: string, number: number } }} OldGame
 */

/** The strengths that levels 1 to 5 named. Level 0 was a person. */
const STRENGTHS = [undefined, 2, 6, 8, 9, 12];

const KINDS = [ROOM, GAME, RESULT, PROFILE, LESSON, PUZZLE, DAILY];

/** @type {(seat: OldSeat) => Game["seats"][number]} */
function seatOf({ name, level, strength = STRENGTHS[level], colour, wins, remote }) {
  const seat = { name, ink: colour + 1, wins };
  if (level === 0) return { kind: remote ? "remote" : "human", ...seat };
  return { kind: "computer", strength, ...seat };
}

/** @type {(engine: Engine, old: OldGame) => import("./kinds/game.js").Version} */
function versionOf(engine, old) {
  const { id, origin = id, draws, takeBacks, timer = 0, quick, helped, updated, apart } = old;
  const state = engine.ask(old.record, (replayed) => replayed.state);
  /** @type {Game} */
  const game = {
    ...{ id, origin: origin ?? id, ...factsOf(state), seats: old.seats.map(seatOf) },
    ...{ draws, takeBacks, timer, quick, helped, updated },
    uncounted: origin === null ? "setUp" : undefined,
    home: apart && { keeper: "room", id: apart.room, number: apart.number },
  };
  return versionByRecord(game, apart ? 1 : updated);
}

/**
 * An empty board was in no list, unless it waited for a friend.
 * @type {(old: OldGame, game: Game) => boolean}
 */
const wasListed = ({ apart, linkAt }, { stage, draws, seats }) =>
  stage !== "empty" ||
  Boolean(apart || (linkAt !== null && (draws || seats.some(({ name, wins }) => name || wins))));

/**
 * @param {Engine} engine
 * @param {[key: string, text: unknown][]} items
 * @param {(id: string) => StoredRoom | undefined} storedRoom
 */
export function readFormat1(engine, items, storedRoom) {
  /** @type {Entry[]} */
  const entries = [];
  /** @type {Map<string, StoredRoom>} */
  const rooms = new Map();
  /** @type {Map<string, { bookmark: Bookmark, updated: number }>} By key. */
  const games = new Map();
  /** @type {Map<string, string>} */
  const recordsByOrigin = new Map();

  /** @param {Entry} entry */
  function check(entry) {
    if (!entryOf(KINDS, rowOf(entry))) throw new Error("The entry is damaged.");
    return entry;
  }

  /** @type {(key: string, old: OldGame) => void} */
  function readGame(key, old) {
    const version = versionOf(engine, old);
    const { game } = version;
    const { home, updated } = game;
    const entry = check({ kind: GAME, id: game.id, value: [version] });
    recordsByOrigin.set(game.origin, game.record);
    const found = home && rooms.get(home.id);
    if (found?.summary) found.summary.game.updated = Math.max(found.summary.game.updated, updated);
    // A room's game was stored a second time, as a copy. While it is unfinished the room will do.
    const isCopy = home && game.stage !== "over" && (found || storedRoom(home.id));
    // Without its room's keys nobody can move in it.
    if (home && game.stage !== "over") for (const seat of game.seats) seat.kind = "remote";
    if (wasListed(old, game) && !isCopy) entries.push(entry);
    games.set(key, {
      bookmark: isCopy ? home : { keeper: "local", id: game.id, version },
      updated,
    });
  }

  /** @type {(key: string, text: unknown) => boolean} */
  function read(key, text) {
    // "~" was added to a key that a damaged entry held.
    const [, name, id] = /^sos:(\w+):(.+?)~*$/s.exec(key) ?? [];
    const kind = name === "tab" ? GAME : KINDS.find((known) => known.name === name);
    const { format, ...data } = JSON.parse(String(text));
    if (!kind || format !== 1) return false;
    if (kind === GAME) readGame(key, data);
    else if (kind === ROOM) {
      const stored = storedRoom(id);
      // Loading checks the moves and their signatures.
      const room = Room.load(engine, fromFirstFormat(data));
      const life = stored?.room ? stored.life : 0;
      const value = { life, room: room.save(), summary: summaryOf(room, undefined, 0) };
      entries.push(check({ kind, id, value }));
      rooms.set(id, value);
    } else if (kind === RESULT) {
      // The board decides whether a result is rated, and only its game knows the board.
      const record = recordsByOrigin.get(id);
      const start = record && engine.ask(record, (game) => game.at(0).record);
      entries.push(check({ kind, id, value: start ? { ...data, start } : data }));
    } else
      entries.push(check({ kind, id, value: kind === PROFILE ? { ...data, updated: 0 } : data }));
    return true;
  }

  /** @param {[string, unknown]} item A game needs its room, and a result its game. */
  const orderOf = ([key]) =>
    Number(key.startsWith("sos:result:")) - Number(key.startsWith("sos:room:"));
  const unreadable = [...items]
    .sort((a, b) => orderOf(a) - orderOf(b))
    .filter(([key, text]) => !attempt(() => read(key, text)))
    .map(([key]) => key);
  return { entries, games, unreadable };
}

// A game is stored as its versions. A move or an undo replaces the version that it was made in, so
// there is mostly one. Where play went two ways, as in two tabs or on two devices, both stay.

import { INKS, readSeat, writeSeat } from "../../../common/seats.js";
import { clockAfter, hasSeen, isClock } from "../clock.js";
import { isSame, isTime, lowest } from "../entry.js";
import { fingerprint, newId } from "../ids.js";
import { attempt } from "../web-storage.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { State } from "../../../engine/index.js" */
/** @import { Game, Setup } from "../../game/keeper.js" */
/** @import { Clock } from "../clock.js" */

/** @typedef {{ clock: Clock, game: Game }} Version */
/** @typedef {{ clock: Clock, game?: Game }[]} Versions One with no game is a deletion. */

/** @type {(state: State) => Pick<Game, "record" | "stage" | "winners">} */
export function factsOf({ record, over, board, winners }) {
  const hasLetters = board.some((row) => /[SO]/.test(row));
  return { record, stage: over ? "over" : hasLetters ? "playing" : "empty", winners };
}

/** @param {Game["seats"][number]} seat */
const isSeat = (seat) =>
  typeof seat.name === "string" &&
  readSeat(writeSeat(seat)) &&
  INKS.includes(seat.ink) &&
  Number.isInteger(seat.wins);

/** @param {Setup} setup */
export const isSetup = ({ seats, takeBacks, timer }) =>
  seats.every(isSeat) && typeof takeBacks === "boolean" && Number.isInteger(timer) && timer >= 0;

/** @param {Game} game */
export const isGame = (game) =>
  isSetup(game) &&
  [game.id, game.origin, game.record].every((text) => typeof text === "string") &&
  ["empty", "playing", "over"].includes(game.stage) &&
  [game.draws, ...game.winners].every(Number.isInteger) &&
  isTime(game.updated);

/** @type {(ours: Versions[number], theirs: Versions[number]) => Versions[number]} */
const earlier = lowest(({ game }) => game?.updated ?? 0);

/** @type {(ours: Versions, theirs: Versions) => Versions} */
function merge(ours, theirs) {
  const texts = new Set([...ours, ...theirs].map((version) => JSON.stringify(version)));
  /** @type {Versions} */
  const all = [...texts].sort().map((text) => JSON.parse(text));
  /** @type {(next: Versions[number], last: Versions[number]) => boolean} */
  const replaces = (next, last) =>
    hasSeen(next.clock, last.clock) &&
    (!hasSeen(last.clock, next.clock) || earlier(next, last) === next);
  return all.filter((version) => !all.some((next) => next !== version && replaces(next, version)));
}

/** @param {Versions} versions */
export const undeleted = (versions) =>
  /** @type {Version[]} */ (versions.filter(({ game }) => game));

/** @type {(engine: Engine, later: Game, earlier: Game) => boolean} */
export const continues = (engine, later, { record }) =>
  later.record === record ||
  Boolean(attempt(() => engine.ask(later.record, (game) => game.continues(record))));

/**
 * Whether one version shows all that another does, so that the other is not worth listing.
 * @type {(engine: Engine, whole: Version, part: Version) => boolean}
 */
function covers(engine, whole, part) {
  if (whole.game.record !== part.game.record) return continues(engine, whole.game, part.game);
  // Of two alike, a finished game is as it first ended, and an unfinished one as it was last changed.
  if (part.game.stage !== "over") return earlier(whole, part) === part;
  return isSame(whole.game.seats, part.game.seats) && earlier(whole, part) === whole;
}

/**
 * The versions that a player sees, newest first.
 * @type {(engine: Engine, versions: Versions) => Version[]}
 */
export function listed(engine, versions) {
  const all = undeleted(versions).sort((a, b) => b.game.updated - a.game.updated);
  return all.filter((part) => !all.some((whole) => whole !== part && covers(engine, whole, part)));
}

/**
 * What replaces a version must replace those that it covers too, or they would come to light.
 * @type {(engine: Engine, versions: Versions, version: Version, writer: string) => Clock}
 */
export function clockToReplace(engine, versions, version, writer) {
  const covered = undeleted(versions).filter((part) => covers(engine, version, part));
  const clocks = [version, ...covered].map(({ clock }) => clock);
  return clockAfter(clocks, writer);
}

/**
 * A version that replaces none, and that none has replaced.
 * @type {(game: Game) => Version}
 */
export const newVersion = (game) => ({ clock: { [newId()]: 1 }, game });

/**
 * The same version wherever it is made, so that making it again adds nothing.
 * @type {(game: Game, count: number) => Version}
 */
export const versionByRecord = (game, count) => ({
  clock: { [`#${fingerprint(game.record)}`]: count },
  game,
});

/** @param {string} record Its shelf finds the games that have just these moves. */
export const shelfOfRecord = (record) => `#${fingerprint(record)}`;

/** @type {import("../entry.js").Kind<Versions>} */
export const GAME = {
  name: "game",
  isValid: (versions) =>
    versions.every(({ clock, game }) => isClock(clock) && (!game || isGame(game))),
  merge,
  shelves(versions) {
    const games = undeleted(versions).map(({ game }) => game);
    /** @type {Map<string, number>} */
    const times = new Map();
    for (const { stage, record, updated } of games.sort((a, b) => a.updated - b.updated)) {
      times.set(stage === "over" ? "over" : "playing", updated).set(shelfOfRecord(record), updated);
    }
    return [...times];
  },
  pack: (versions) => (undeleted(versions).length > 0 ? undeleted(versions) : undefined),
  unpack(versions, stored = [], engine) {
    const kept = undeleted(stored);
    return undeleted(versions).flatMap((version) => {
      engine.createGame(version.game.record).dispose();
      const isDeleted = stored.some(({ clock, game }) => !game && hasSeen(clock, version.clock));
      if (!isDeleted) return version;
      const isBack = kept.some(({ game }) => continues(engine, game, version.game));
      return isBack ? [] : newVersion(version.game);
    });
  },
  reportedAs: "games",
  countNew(before, after, engine) {
    const known = listed(engine, before ?? []).map(({ game }) => game.record);
    return listed(engine, after).filter(({ game }) => !known.includes(game.record)).length;
  },
};

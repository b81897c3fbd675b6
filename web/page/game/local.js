// The keeper of a game that is played on this device. It uses no DOM.

import { clockAfter, hasSeen } from "../store/clock.js";
import { fingerprint, newId } from "../store/ids.js";
import {
  clockToReplace,
  continues,
  factsOf,
  GAME,
  newVersion,
  shelfOfRecord,
  undeleted,
} from "../store/kinds/game.js";
import { RESULT } from "../store/kinds/result.js";
import { duelOf, isFarBehind, resultOf, wasLeftToTimer } from "./results.js";
import { fitSeats, nextInSeries, reseat } from "./series.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Version, Versions } from "../store/kinds/game.js" */
/** @import { Store } from "../store/store.js" */
/** @import { Bookmark, Game, Keeper } from "./keeper.js" */

/** @typedef {{ store: Store, engine: Engine }} Device */

/** @type {(version: Version) => Bookmark} */
export const bookmarkOf = (version) => ({ keeper: "local", id: version.game.id, version });

/** @type {(store: Store, record: string) => Promise<{ version: Version, stored: Versions } | void>} */
async function findRecord(store, record) {
  for await (const { value: stored = [] } of store.shelf(GAME, shelfOfRecord(record))) {
    const version = undeleted(stored).find(({ game }) => game.record === record && !game.home);
    if (version) return { version, stored };
  }
}

/** @implements {Keeper} */
export class LocalGame {
  #device;
  /** The one on the board. */
  #version;
  /** @type {Versions} All that are known, with that one. */
  #versions;
  #writer = newId();
  #tenure = new AbortController();
  /** @type {Game["seats"] | undefined} Chosen after the end, and so for the next game. */
  #nextSeats;

  /**
   * @param {Device} device
   * @param {Version} version
   * @param {Versions} [stored]
   */
  constructor(device, version, stored = []) {
    this.#device = device;
    this.#version = version;
    this.#versions = GAME.merge(stored, [version]);
    const isStored = stored.some(({ clock }) => hasSeen(clock, version.clock));
    if (!isStored && version.game.stage !== "empty")
      device.store.put(GAME, version.game.id, [version]);
  }

  /**
   * A new game. Missing seats are people. It rejects if the engine refuses the record.
   * @param {Device} device
   * @param {string | Uint8Array} source a record, which may hold moves
   * @param {Partial<Game>} [fields]
   */
  static async start(device, source, fields) {
    const state = device.engine.ask(source, (game) => game.state);
    const facts = factsOf(state);
    const isDealt = fields?.quick && state.moves.length === 0;
    const isFair = isDealt || (facts.stage === "empty" && !state.scores.some(Boolean));
    // A record that comes with no players is the same game however often it is opened, on any device.
    const isOpened = !fields && facts.stage !== "empty";
    const known = isOpened && (await findRecord(device.store, state.record));
    if (known) return new LocalGame(device, known.version, known.stored);
    const id = isOpened ? `opened-${fingerprint(state.record)}` : newId();
    /** @type {Game} */
    const game = {
      ...{ draws: 0, takeBacks: true, timer: 0, ...fields },
      ...{ id, origin: newId(), ...facts, updated: Date.now() },
      seats: fitSeats(fields?.seats ?? [], state.players),
      uncounted: isFair ? undefined : "setUp",
    };
    return new LocalGame(device, newVersion(game));
  }

  /**
   * A game as it has gone on since a version of it, or nothing if it has been deleted.
   * @param {Device} device
   * @param {Version} version
   */
  static async open(device, version) {
    const { players } = device.engine.ask(version.game.record, (game) => game.state);
    const game = { ...version.game, seats: fitSeats(version.game.seats, players) };
    const stored = await device.store.get(GAME, game.id);
    const keeper = new LocalGame(device, { ...version, game }, stored);
    keeper.#version = keeper.#latest() ?? keeper.#version;
    const isThere = undeleted(keeper.#versions).some(({ clock }) =>
      hasSeen(clock, keeper.#version.clock),
    );
    return isThere || game.stage === "empty" ? keeper : undefined;
  }

  get game() {
    return this.#version.game;
  }

  get bookmark() {
    return bookmarkOf(this.#version);
  }

  /** Against an opponent the first ending is the result, whatever is taken back afterwards. */
  get countedWinners() {
    const { origin, stage, winners, uncounted } = this.game;
    if (stage !== "over" || uncounted || !duelOf(this.game)) return winners;
    const endings = undeleted(this.#versions)
      .map(({ game }) => game)
      .filter((game) => game.origin === origin && game.stage === "over" && !game.uncounted);
    return endings.sort((a, b) => a.updated - b.updated)[0]?.winners ?? winners;
  }

  get setup() {
    const { seats, takeBacks, timer, quick, home } = this.game;
    return home ? undefined : { seats: this.#nextSeats ?? seats, takeBacks, timer, quick };
  }

  get canRematch() {
    return this.game.stage === "over" && !this.game.home;
  }

  get canEndEarly() {
    return this.game.stage === "playing" && !this.game.home;
  }

  /** @param {() => void} onChange */
  begin(onChange) {
    this.#tenure = new AbortController();
    const { signal } = this.#tenure;
    const follow = async () => (await this.catchUp()) && !signal.aborted && onChange();
    this.#device.store.on("news", follow, signal);
  }

  end() {
    this.#tenure.abort();
  }

  /** Follows what another tab or a backup has added. Returns whether the game has changed. */
  async catchUp() {
    const { store, engine } = this.#device;
    const stored = await store.get(GAME, this.game.id);
    this.#versions = GAME.merge(this.#versions, stored ?? []);
    const latest = this.#latest();
    if (!latest) return false;
    // If both tabs moved for a computer, the game would go two ways.
    const mover = engine.ask(latest.game.record, (game) => game.state.mover);
    if (latest.game.seats[mover ?? -1]?.kind === "computer") return false;
    this.#version = latest;
    return true;
  }

  /** @type {Keeper["take"]} */
  take(state, wasRewound) {
    const { game, bookmark } = this;
    if (game.home) return undefined;
    const next = { ...game, ...factsOf(state) };
    // A finished game is never changed, and neither are the moves after a rewound position.
    const isCopy = wasRewound || game.stage === "over";
    if (isCopy || !continues(this.#device.engine, next, game)) Object.assign(next, this.#help());
    if (state.over) this.#finish(next);
    const ahead = this.#latest();
    this.#save(next, isCopy);
    // Where another tab has gone on without this one, the player is now in a copy too.
    if (ahead && !continues(this.#device.engine, ahead.game, next)) return bookmarkOf(ahead);
    return wasRewound ? bookmark : undefined;
  }

  /** @type {Keeper["update"]} */
  update({ seats, helped, ...changes }) {
    const { game } = this;
    if (game.stage === "over") {
      this.#nextSeats = seats ?? this.#nextSeats;
      return;
    }
    const { isHandedOver, ...series } = reseat(game, seats ?? game.seats);
    const uncounted = isHandedOver && this.#hasMoves() ? "handedOver" : game.uncounted;
    this.#save({ ...game, ...changes, ...(helped && this.#help()), ...series, uncounted }, false);
  }

  /** The same start and players again, with the seats rotated and the result in the tally. */
  async rematch() {
    const { game } = this;
    const { isHandedOver, ...series } = reseat(game, this.#nextSeats ?? game.seats);
    const next = nextInSeries(series, isHandedOver ? [] : this.countedWinners);
    const start = this.#device.engine.ask(game.record, (played) => played.at(0).record);
    return LocalGame.start(this.#device, start, { ...this.setup, ...next });
  }

  /** What a hint or a take-back changes, if it is the first. */
  #help() {
    const { game } = this;
    if (game.helped) return {};
    const isLate = this.#device.engine.ask(game.record, ({ state }) => isFarBehind(game, state));
    return { helped: true, ...(isLate && { helpedLate: true }) };
  }

  #hasMoves() {
    return this.#device.engine.ask(this.game.record, ({ history }) => history.length > 0);
  }

  /** The newest version that has gone on from the one on the board. */
  #latest() {
    const { clock, game } = this.#version;
    /** @param {Version} other */
    const isLater = (other) =>
      hasSeen(other.clock, clock) ||
      (other.game.updated > game.updated && continues(this.#device.engine, other.game, game));
    return undeleted(this.#versions)
      .filter((other) => game.stage !== "over" && !hasSeen(clock, other.clock) && isLater(other))
      .sort((a, b) => b.game.updated - a.game.updated)[0];
  }

  /** @param {Game} game one that has just ended */
  #finish(game) {
    const { store, engine } = this.#device;
    engine.ask(game.record, (played) => {
      if (wasLeftToTimer(game, played.history)) game.uncounted ??= "timer";
      const result = resultOf(game, played);
      if (result) store.put(RESULT, game.origin, result);
    });
  }

  /**
   * @param {Game} changed
   * @param {boolean} isCopy whether the present version stays beside it
   */
  #save(changed, isCopy) {
    const { store, engine } = this.#device;
    const game = { ...changed, updated: Math.max(Date.now(), this.game.updated + 1) };
    const wasEmpty = this.game.stage === "empty";
    // One writer's changes must each follow from the last.
    if (isCopy) this.#writer = newId();
    const clock = isCopy
      ? { [this.#writer]: 1 }
      : clockToReplace(engine, this.#versions, this.#version, this.#writer);
    this.#version = { clock, game };
    this.#versions = GAME.merge(this.#versions, [this.#version]);
    // An empty board is only bookmarked, so taking back every move removes the game.
    if (game.stage !== "empty") store.put(GAME, game.id, [this.#version]);
    else if (!wasEmpty && !isCopy) store.put(GAME, game.id, [{ clock }]);
  }
}

/**
 * Deletes a version of a game, as it is now.
 * @param {Device} device
 * @param {Version} version
 * @returns what brings it back, and gives its new bookmark
 */
export async function removeVersion({ store, engine }, version) {
  const { id } = version.game;
  const stored = (await store.get(GAME, id)) ?? [];
  const latest = undeleted(stored).find(({ clock }) => hasSeen(clock, version.clock)) ?? version;
  const deletion = { clock: clockToReplace(engine, stored, latest, newId()) };
  store.put(GAME, id, [deletion]);
  return () => {
    const restored = { clock: clockAfter([deletion.clock], newId()), game: latest.game };
    store.put(GAME, id, [restored]);
    return bookmarkOf(restored);
  };
}

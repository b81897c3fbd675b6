/** Holds the board's game: opens it from the attribute, a record or storage, and keeps it stored. */
import { DEFAULTS } from "./settings.js";
import { StoredGame } from "./storage.js";
import { Timeline } from "./timeline.js";

/** @import { Source } from "../../engine/types.js" */

export class GameHolder {
  #engine;
  #report;
  /** The `game` attribute as the engine writes it, or "" until it has been right. */
  #start = "";
  /** @type {StoredGame | undefined} */
  #stored;

  /**
   * @param {import("../../engine/engine.js").Engine} engine
   * @param {(origin: string, error?: Error) => void} report Hears of each refusal, and of its end.
   */
  constructor(engine, report) {
    this.#engine = engine;
    this.#report = report;
    this.timeline = new Timeline(engine, DEFAULTS.game);
  }

  /**
   * Builds a timeline aside, so that a refusal changes nothing, and then swaps it in.
   * @param {Source} source
   * @param {string} [unless] The record for which it is not swapped in.
   * @returns {boolean} Whether it was.
   */
  open(source, unless) {
    const timeline = new Timeline(this.#engine, source);
    const differs = timeline.record !== unless;
    (differs ? this.timeline : timeline).release();
    if (differs) this.timeline = timeline;
    return differs;
  }

  /**
   * As `open`, but a refusal is reported as an error of `origin`.
   * @type {(source: Source, origin: string, unless?: string) => boolean}
   */
  tryToOpen(source, origin, unless) {
    try {
      this.#report(origin);
      return this.open(source, unless);
    } catch (error) {
      this.#report(origin, /** @type {Error} */ (error));
      return false;
    }
  }

  /**
   * Starts from `game`, or from the game under `key` if that began there.
   * @type {(game: string, key: string | null) => void}
   */
  startFrom(game, key) {
    if (this.tryToOpen(game, "game")) this.#start = this.timeline.record;
    this.storeUnder(key);
  }

  restart() {
    this.open(this.#start || DEFAULTS.game);
  }

  /** @param {string | null} key */
  storeUnder(key) {
    // While `game` is wrong, what is stored still belongs to the game that the host meant.
    this.#stored = key && this.#start ? new StoredGame(key, this.#start) : undefined;
    this.catchUp();
  }

  /** Opens what another tab or board has stored since. Returns whether the game changed. */
  catchUp() {
    const record = this.#stored?.readNew();
    return record !== undefined && this.tryToOpen(record, "action", this.timeline.record);
  }

  save() {
    this.#stored?.save(this.timeline.record);
  }
}

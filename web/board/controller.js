/** Runs one board: takes each change, then updates the computer, the view and the host. */
import { letterAt } from "../common/cells.js";
import { loadEngine } from "../engine/engine.js";
import { SosError } from "../engine/error.js";
import { holdWorker } from "../engine/jobs.js";
import { EventQueue } from "./event-queue.js";
import { Computer } from "./model/computer.js";
import { composeScene } from "./model/scene.js";
import { DEFAULTS, readSettings } from "./model/settings.js";
import { loadRecord, saveRecord } from "./model/storage.js";
import { Timeline } from "./model/timeline.js";
import { View } from "./parts/view.js";
import { say } from "./text/strings.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { AnalysisOptions, MoveResult, Source } from "../engine/types.js" */
/** @import { Properties } from "./model/scene.js" */
/** @typedef {"human" | "computer" | "api"} MoveSource */

export class Controller {
  #host;
  #events;
  #settings;
  #computer = new Computer(
    (move) => this.play(move, "computer"),
    (error) => {
      this.#report("action", error);
      this.#refresh();
    },
  );
  /** @type {Engine | undefined} */
  #engine;
  /** @type {(() => void) | undefined} Set while the board is on a page. */
  #releaseWorker;
  /** The `game` attribute as the engine writes it, or "" while it is wrong. */
  #start = "";
  /** @type {Map<string, Error>} By attribute, or "action" for one that the next change clears. */
  #errors = new Map();
  /** @type {Timeline | undefined} */
  timeline;
  /** @type {{ record?: Source, cursor?: number, cleared?: boolean }} Asked for before `ready`. */
  pending = {};
  /** @type {Properties} */
  properties = { letter: "S", names: [], strings: {}, marks: {} };

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#events = new EventQueue(host);
    this.#settings = readSettings(host);
    this.view = new View(host.attachShadow({ mode: "open" }), this);
    this.ready = loadEngine().then(
      async (engine) => {
        // The parser lets promises settle between making an element and giving it its attributes.
        if (!host.isConnected) await new Promise((resolve) => setTimeout(resolve));
        return this.#begin(engine);
      },
      (error) => {
        this.#report("engine", error);
        this.#refresh();
        throw error;
      },
    );
    // The failure is shown and fired as an event; a host need not also catch it.
    this.ready.catch(() => {});
  }

  get thinking() {
    return this.#computer.thinking;
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    this.#releaseWorker?.();
    this.#releaseWorker = connected ? holdWorker() : undefined;
    this.view.setConnected(connected);
    this.#refresh();
  }

  /** @type {(attribute: string, was: string | null) => void} */
  attributeChanged(attribute, was) {
    this.#settings = readSettings(this.#host);
    const before = this.timeline;
    if (before) {
      this.#report(attribute, this.#settings.problems.get(attribute));
      // A game that is kept under one key must not spill into the next.
      const changedKey = attribute === "storage-key" && was && this.#storageKey;
      if (attribute === "game" || changedKey) this.#openGame();
      else if (attribute === "storage-key") this.#resume();
      if (this.timeline !== before) this.#announceChange();
    }
    this.#refresh();
  }

  /** @param {Partial<Properties>} properties */
  set(properties) {
    this.properties = { ...this.properties, ...properties };
    this.#refresh();
  }

  /** @param {Source} source Loaded afresh. A refusal is thrown. */
  load(source) {
    if (this.#engine) {
      this.#open(source);
      this.#commit();
    } else {
      this.setRecord(source);
    }
  }

  /** @param {Source} source Loaded if it differs from the record. A refusal is reported. */
  setRecord(source) {
    if (!this.#engine) this.pending = { ...this.pending, record: source, cleared: false };
    else if (this.#tryToOpen(source, "action", this.timeline?.record)) this.#commit();
    else this.#refresh();
  }

  /** @type {(move: string, source: MoveSource) => MoveResult} */
  play(move, source) {
    const { timeline } = this;
    if (!timeline) throw new SosError("not-ready", "The board is not ready: await board.ready.");
    try {
      const result = timeline.play(move);
      this.#commit([result], source);
      return result;
    } finally {
      this.#releaseIfRemoved();
    }
  }

  /**
   * The user's move.
   * @type {(cell: string, letter: string) => void}
   */
  write(cell, letter) {
    const state = this.timeline?.state;
    if (!state || !this.view.scene?.playable || letterAt(state, cell)) return;
    const move = letter + cell;
    const allowed = this.#events.ask("sos-before-move", { move });
    // A listener may have moved on to another position.
    if (allowed && this.timeline?.state === state) this.play(move, "human");
  }

  /** @param {AnalysisOptions} [options] */
  async hint(options) {
    if (!this.timeline) await this.ready;
    const hint = /** @type {Timeline} */ (this.timeline).game.hint(options);
    this.#releaseIfRemoved();
    return hint;
  }

  fill() {
    const { timeline } = this;
    if (timeline?.state.settled) this.#commit(timeline.fill(this.properties.letter), "api");
  }

  /** @param {number} cursor */
  seek(cursor) {
    const before = this.timeline?.state;
    if (!before) this.pending.cursor = cursor;
    this.timeline?.seek(cursor);
    if (this.timeline?.state === before) return;
    this.#announceChange();
    this.#refresh();
  }

  /** @param {1 | -1} direction Of an undo (-1) or a redo (1). */
  nextStop(direction) {
    return this.timeline?.nextStop(direction, this.#settings.seats);
  }

  /** @param {1 | -1} direction Undoes (-1) or redoes (1), and returns whether it could. */
  travel(direction) {
    const stop = this.nextStop(direction);
    if (stop === undefined) return false;
    this.timeline?.travel(stop);
    this.#commit();
    return true;
  }

  newGame() {
    this.timeline?.clear();
    if (this.timeline) this.#commit();
    else this.pending.cleared = true;
  }

  /** The user's New game. */
  askNewGame() {
    if (this.#events.ask("sos-before-new")) this.newGame();
  }

  /** @param {Engine} engine */
  #begin(engine) {
    this.#engine = engine;
    this.#settings = readSettings(this.#host);
    for (const [attribute, error] of this.#settings.problems) this.#report(attribute, error);
    this.#openGame();
    const { record, cursor, cleared } = this.pending;
    this.pending = {};
    const loaded = record !== undefined && this.#tryToOpen(record, "action");
    const timeline = /** @type {Timeline} */ (this.timeline);
    if (cleared) timeline.clear();
    if (loaded || cleared) this.#save();
    if (cursor !== undefined) timeline.seek(cursor);
    const { state } = timeline;
    this.#events.add("sos-change", state);
    this.#refresh();
    return state;
  }

  /** Starts from the `game` attribute, or from the stored game that began there. */
  #openGame() {
    const opened = this.#tryToOpen(this.#host.getAttribute("game") ?? DEFAULTS.game, "game");
    if (opened) {
      this.#start = opened.record;
      this.#resume();
    } else if (!this.timeline) {
      this.#tryToOpen(DEFAULTS.game, "engine");
    }
  }

  get #storageKey() {
    return this.#host.getAttribute("storage-key");
  }

  #resume() {
    const record = this.#storageKey && loadRecord(this.#storageKey, this.#start);
    if (record) this.#tryToOpen(record, "action", this.timeline?.record);
  }

  #save() {
    // While `game` is wrong, what is stored still belongs to the game that the host meant.
    if (this.#storageKey && this.#start && this.timeline) {
      saveRecord(this.#storageKey, this.#start, this.timeline.record);
    }
  }

  /**
   * Builds a timeline aside, so that a refusal changes nothing, and then swaps it in.
   * @param {Source} source
   * @param {string} [unless] The record for which it is not swapped in.
   */
  #open(source, unless) {
    const timeline = new Timeline(/** @type {Engine} */ (this.#engine), source);
    const isSame = timeline.record === unless;
    (isSame ? timeline : this.timeline)?.release();
    if (isSame) return undefined;
    this.timeline = timeline;
    return timeline;
  }

  /**
   * As `#open`, but a refusal is reported as an error of `origin`.
   * @type {(source: Source, origin: string, unless?: string) => Timeline | undefined}
   */
  #tryToOpen(source, origin, unless) {
    try {
      this.#report(origin, undefined);
      return this.#open(source, unless);
    } catch (error) {
      this.#report(origin, /** @type {Error} */ (error));
      return undefined;
    }
  }

  /**
   * Follows a change of the record.
   * @param {MoveResult[]} [results] The moves that made it, if any.
   * @param {MoveSource} [source]
   */
  #commit(results = [], source = undefined) {
    this.#save();
    for (const result of results) this.#events.add("sos-move", { ...result, source });
    const state = this.timeline?.state;
    if (results.length > 0 && state?.over) this.#events.add("sos-end", state);
    this.#announceChange(results.length === 1 ? results[0] : undefined, source);
    this.#refresh();
  }

  /** @type {(move?: MoveResult, source?: MoveSource) => void} */
  #announceChange(move, source) {
    // A computer's move may come before anyone has read the message.
    if (source !== "computer") this.#errors.delete("action");
    this.view.change = { move, byUser: source === "human" };
    this.#events.add("sos-change", this.timeline?.state);
  }

  /**
   * Shows and fires an error, in place of the last from the same origin.
   * @type {(origin: string, error: Error | undefined) => void}
   */
  #report(origin, error) {
    this.#errors.delete(origin);
    if (!error) return;
    this.#errors.set(origin, error);
    this.#events.add("sos-error", error);
  }

  /** Brings the computer, the view and the host's listeners up to date. */
  #refresh() {
    const { timeline, properties } = this;
    this.#computer.thinkAbout(this.#computerTurn());
    if (this.#releaseWorker) {
      const word = say.bind(null, properties.strings);
      const errors = [...this.#errors.values()].map((error) =>
        word(`error.${Object(error).code}`, { ...error, message: error.message }),
      );
      this.view.show(timeline && composeScene(timeline, this.#settings, properties, word), errors);
    }
    this.#releaseIfRemoved();
    this.#events.flush();
  }

  #computerTurn() {
    const { timeline } = this;
    const { seats, seed, paused } = this.#settings;
    if (!timeline || !this.#releaseWorker || paused || timeline.rewound) return undefined;
    const seat = seats[timeline.state.mover ?? -1];
    return seat?.kind === "computer" ? { timeline, seat, seed } : undefined;
  }

  /** Nothing tells us when a removed element is dropped, so it holds no engine memory. */
  #releaseIfRemoved() {
    if (!this.#releaseWorker) this.timeline?.release();
  }
}

/** Runs one board: takes each change, then updates the computer, the view and the host. */

import { letterAt } from "../common/cells.js";
import { loadEngine } from "../engine/engine.js";
import { SosError } from "../engine/error.js";
import { holdWorker } from "../engine/jobs.js";
import { Outbox } from "./event-queue.js";
import { Computer } from "./model/computer.js";
import { composeScene } from "./model/scene.js";
import { DEFAULTS, readSettings } from "./model/settings.js";
import { loadRecord, saveRecord } from "./model/storage.js";
import { Match } from "./model/timeline.js";
import { View } from "./parts/view.js";

/** @typedef {import("./model/timeline.js").Engine} Engine */
/** @typedef {import("./model/timeline.js").MoveResult} MoveResult */
/** @typedef {import("../engine/types.js").Source} Source */
/** @typedef {"human" | "computer" | "api"} MoveSource */

export class Controller {
  #host;
  #outbox;
  #settings;
  #computer = new Computer(
    (move) => this.play(move, "computer"),
    (error) => {
      this.#report("action", error);
      this.refresh();
    },
  );
  /** @type {Engine | undefined} */
  #engine;
  /** @type {(() => void) | undefined} Set while the board is on a page. */
  #releaseWorker;
  /** The `game` attribute as the engine writes it. */
  #start = "";
  /** @type {Map<string, Error>} By attribute, or "action" for one that the next change clears. */
  #errors = new Map();
  /** @type {Match | undefined} */
  match;
  /** @type {{ record?: Source, cursor?: number, cleared?: boolean }} What was asked before the engine was there. */
  pending = {};
  /** @type {import("./model/scene.js").Choices} */
  choices = { letter: "S", names: [], strings: {}, marks: {} };

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#outbox = new Outbox(host);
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
        this.refresh();
        throw error;
      },
    );
    // The failure is shown and fired as an event; a host need not also catch it.
    this.ready.catch(() => {});
  }

  get thinking() {
    return this.#computer.thinking;
  }

  get undoTarget() {
    return this.match?.undoTarget(this.#settings.seats);
  }

  get redoTarget() {
    return this.match?.redoTarget(this.#settings.seats);
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    this.#releaseWorker?.();
    this.#releaseWorker = connected ? holdWorker() : undefined;
    this.view.setConnected(connected);
    this.refresh();
  }

  /**
   * @param {string} attribute
   * @param {string | null} was
   */
  attributeChanged(attribute, was) {
    this.#settings = readSettings(this.#host);
    if (this.#engine) {
      this.#report(attribute, this.#settings.problems.get(attribute));
      const before = this.match;
      // A game that is kept under one key must not spill into the next.
      const changedSlot = attribute === "storage-key" && was && this.#host.getAttribute(attribute);
      if (attribute === "game" || changedSlot) this.#openGame();
      else if (attribute === "storage-key") this.#resume();
      if (this.match !== before) this.#announceChange();
    }
    this.refresh();
  }

  /** @param {Source} source */
  load(source) {
    if (!this.#engine) {
      this.setRecord(source);
      return;
    }
    const match = new Match(this.#engine, source);
    this.#computer.attend(undefined);
    this.match?.release();
    this.match = match;
    this.#commit();
  }

  /** @param {Source} source */
  setRecord(source) {
    if (!this.#engine) {
      this.pending = { ...this.pending, record: source, cleared: false };
    } else if (this.#open(source, "action", this.match?.record)) {
      this.#commit();
    } else {
      this.refresh();
    }
  }

  /**
   * @param {string} move
   * @param {MoveSource} source
   */
  play(move, source) {
    if (!this.match) throw new SosError("not-ready", "The board is not ready: await board.ready.");
    try {
      const result = this.match.play(move);
      this.#commit([result], source);
      return result;
    } finally {
      this.#releaseIfAway();
    }
  }

  /**
   * The user's move.
   * @param {string} cell
   * @param {string} letter
   */
  write(cell, letter) {
    const state = this.match?.state;
    if (!state || !this.view.scene?.playable || letterAt(state, cell)) return;
    const move = letter + cell;
    const allowed = this.#outbox.ask("sos-before-move", { move });
    // A listener may have moved on to another position.
    if (allowed && this.match?.state === state) this.play(move, "human");
  }

  /** @param {import("../engine/types.js").AnalysisOptions} [options] */
  async hint(options) {
    if (!this.match) await this.ready;
    const hint = /** @type {Match} */ (this.match).game.hint(options);
    this.#releaseIfAway();
    return hint;
  }

  fill() {
    if (this.match?.state.settled) this.#commit(this.match.fill(this.choices.letter), "api");
  }

  /** @param {number} cursor */
  seek(cursor) {
    const { match } = this;
    if (!match) this.pending.cursor = cursor;
    if (!match || match.clamp(cursor) === match.cursor) return;
    match.seek(match.clamp(cursor));
    this.#announceChange();
    this.refresh();
  }

  undo() {
    return this.#travel(this.undoTarget, "undoTo");
  }

  redo() {
    return this.#travel(this.redoTarget, "redoTo");
  }

  newGame() {
    if (this.match) {
      this.match.clear();
      this.#commit();
    } else {
      this.pending.cleared = true;
    }
  }

  /** The user's New game. */
  askNewGame() {
    if (this.#outbox.ask("sos-before-new")) this.newGame();
  }

  /** @param {Partial<import("./model/scene.js").Choices>} choices */
  choose(choices) {
    this.choices = { ...this.choices, ...choices };
    this.refresh();
  }

  /** Brings the computer, the view and the host's listeners up to date. */
  refresh() {
    const { match, choices } = this;
    const settings = this.#settings;
    this.#computer.attend(this.#computerTurn());
    if (this.#releaseWorker) {
      const errors = [...this.#errors.values()];
      this.view.show(match && composeScene(match, settings, choices), choices.strings, errors);
    }
    this.#releaseIfAway();
    this.#outbox.send();
  }

  /** @param {Engine} engine */
  #begin(engine) {
    this.#engine = engine;
    this.#settings = readSettings(this.#host);
    for (const [attribute, error] of this.#settings.problems) this.#report(attribute, error);
    this.#openGame();
    const { record, cursor, cleared } = this.pending;
    this.pending = {};
    const loaded = record !== undefined && this.#open(record, "action");
    const match = /** @type {Match} */ (this.match);
    if (cleared) match.clear();
    if (loaded || cleared) this.#save();
    if (cursor !== undefined) match.seek(match.clamp(cursor));
    const { state } = match;
    this.#outbox.add("sos-change", state);
    this.refresh();
    return state;
  }

  #openGame() {
    const opened = this.#open(this.#host.getAttribute("game") ?? DEFAULTS.game, "game");
    if (opened) {
      this.#start = opened.record;
      this.#resume();
    } else if (!this.match) {
      this.#open(DEFAULTS.game, "engine");
    }
  }

  #resume() {
    const key = this.#host.getAttribute("storage-key");
    const record = key && loadRecord(key, this.#start);
    if (record) this.#open(record, "action", this.match?.record);
  }

  #save() {
    const key = this.#host.getAttribute("storage-key");
    // While `game` is wrong, what is stored still belongs to the game that the host meant.
    if (key && this.match && this.#start) saveRecord(key, this.#start, this.match.record);
  }

  /**
   * Builds a match aside, and swaps it in only if it is sound and its record is not `unless`.
   * @param {Source} source
   * @param {string} blame Where a refusal is filed.
   * @param {string} [unless]
   */
  #open(source, blame, unless) {
    try {
      const match = new Match(/** @type {Engine} */ (this.#engine), source);
      this.#report(blame, undefined);
      if (match.record === unless) {
        match.release();
        return undefined;
      }
      this.#computer.attend(undefined);
      this.match?.release();
      this.match = match;
      return match;
    } catch (error) {
      this.#report(blame, /** @type {Error} */ (error));
      return undefined;
    }
  }

  /**
   * @param {number | undefined} target
   * @param {"undoTo" | "redoTo"} step
   */
  #travel(target, step) {
    if (target === undefined) return false;
    this.match?.[step](target);
    this.#commit();
    return true;
  }

  /**
   * Follows a change of the record.
   * @param {MoveResult[]} [results] The moves that made it, if any.
   * @param {MoveSource} [source]
   */
  #commit(results = [], source = undefined) {
    this.#save();
    for (const result of results) this.#outbox.add("sos-move", { ...result, source });
    const state = this.match?.state;
    if (results.length > 0 && state?.over) this.#outbox.add("sos-end", state);
    this.#announceChange(results.length === 1 ? results[0] : undefined, source);
    this.refresh();
  }

  /**
   * @param {MoveResult} [move]
   * @param {MoveSource} [source]
   */
  #announceChange(move, source) {
    // A computer's move may come before anyone has read the message.
    if (source !== "computer") this.#errors.delete("action");
    this.view.news = { move, byUser: source === "human" };
    this.#outbox.add("sos-change", this.match?.state);
  }

  /**
   * @param {string} blame
   * @param {Error | undefined} error
   */
  #report(blame, error) {
    this.#errors.delete(blame);
    if (!error) return;
    this.#errors.set(blame, error);
    this.#outbox.add("sos-error", error);
  }

  #computerTurn() {
    const { match } = this;
    const { seats, seed, paused } = this.#settings;
    if (!match || !this.#releaseWorker || paused || match.rewound) return undefined;
    const level = seats[match.state.mover ?? -1]?.level;
    return level ? { match, level, seed } : undefined;
  }

  /** Nothing tells us when a removed element is dropped, so it holds no engine memory. */
  #releaseIfAway() {
    if (!this.#releaseWorker) this.match?.release();
  }
}

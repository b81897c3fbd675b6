/** Runs one board: takes each change, then updates the computer, the view and the host. */
import { letterAt } from "../common/cells.js";
import { loadEngine } from "../engine/engine.js";
import { SosError } from "../engine/error.js";
import { holdWorker } from "../engine/jobs.js";
import { EventQueue } from "./event-queue.js";
import { Computer } from "./model/computer.js";
import { GameHolder } from "./model/game-holder.js";
import { composeScene } from "./model/scene.js";
import { readSettings } from "./model/settings.js";
import { View } from "./parts/view.js";
import { say } from "./text/strings.js";

/** @import { AnalysisOptions, MoveResult, Source, State } from "../engine/types.js" */
/** @import { Properties } from "./model/scene.js" */
/** @import { Timeline } from "./model/timeline.js" */
/** @typedef {"human" | "computer" | "api"} MoveSource */

/** How long the computer leaves a position that came from another tab to that tab's computer. */
const OTHER_TAB_MS = 3000;

export class Controller {
  #host;
  #events;
  #settings;
  #computer = new Computer(
    (move) => this.#catchUp() || this.play(move, "computer"),
    (error) => {
      this.#report("action", error);
      this.#refresh();
    },
  );
  /** @type {GameHolder | undefined} There once the engine is. */
  #holder;
  /** @type {AbortController | undefined} Set while the board is on a page. */
  #onPage;
  /** @type {Map<string, Error>} By attribute, or "action" for one that the next change clears. */
  #errors = new Map();
  /** @type {State | undefined} The last position that came from another tab. */
  #followed;
  /** @type {Partial<Properties>} Before `ready`, what is missing here follows its attribute. */
  #properties = { letter: "S", strings: {}, spotlit: [] };
  /** @type {{ record?: Source, cursor?: number, cleared?: boolean }} Asked for before `ready`. */
  pending = {};

  /** @param {import("./attributes.js").BoardAttributes} host */
  constructor(host) {
    this.#host = host;
    this.#events = new EventQueue(host);
    this.#settings = readSettings(host);
    this.view = new View(host.attachShadow({ mode: "open" }), this);
    this.ready = loadEngine().then(
      async (engine) => {
        // The parser lets promises settle between making an element and giving it its attributes.
        if (!host.isConnected) await new Promise((resolve) => setTimeout(resolve));
        return this.#begin(new GameHolder(engine, this.#report.bind(this)));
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

  get timeline() {
    return this.#holder?.timeline;
  }

  get properties() {
    const { names, marks } = this.#settings;
    return /** @type {Properties} */ ({ names, marks, ...this.#properties });
  }

  get thinking() {
    return this.#computer.thinking;
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    this.#onPage?.abort();
    this.#onPage = connected ? new AbortController() : undefined;
    const signal = this.#onPage?.signal;
    if (signal) {
      signal.onabort = holdWorker();
      addEventListener("storage", () => this.#catchUp(), { signal });
      this.view.connect(signal);
    }
    if (!this.#catchUp()) this.#refresh();
  }

  /** @type {(attribute: string, was: string | null) => void} */
  attributeChanged(attribute, was) {
    const { game, storageKey } = this.#host;
    const [settings, holder] = [readSettings(this.#host), this.#holder];
    this.#settings = settings;
    if (holder) {
      const before = holder.timeline.state;
      this.#report(attribute, settings.problems.get(attribute));
      // A game that is kept under one key must not spill into the next.
      const restarts = attribute === "game" || (attribute === "storage-key" && was && storageKey);
      if (restarts) holder.startFrom(game, storageKey);
      else if (attribute === "storage-key") holder.storeUnder(storageKey);
      if (attribute === "cursor" || holder.timeline.state !== before) {
        holder.timeline.seek(settings.cursor);
      }
      if (attribute === "names") this.#properties.names = settings.names;
      if (attribute === "marks") this.#properties.marks = settings.marks;
      if (holder.timeline.state !== before) this.#announceChange();
    }
    this.#refresh();
  }

  /** @param {Partial<Properties>} properties */
  set(properties) {
    Object.assign(this.#properties, properties);
    this.#refresh();
  }

  /** @param {Source} source Loaded afresh. A refusal is thrown. */
  load(source) {
    if (this.#holder?.open(source)) this.#commit();
    else this.setRecord(source);
  }

  /** @param {Source} source Loaded if it differs from the record. A refusal is reported. */
  setRecord(source) {
    if (!this.#holder) this.pending = { ...this.pending, record: source, cleared: false };
    else if (this.#holder.tryToOpen(source, "action", this.timeline?.record)) this.#commit();
    else this.#refresh();
  }

  /** @type {(move: string, source: MoveSource) => MoveResult} */
  play(move, source) {
    return this.#advance((timeline) => [timeline.play(move)], source)[0];
  }

  /** @param {Source} record */
  sync(record) {
    return this.#advance((timeline) => timeline.sync(record), "api");
  }

  /**
   * The user's move. Returns false if the cell is taken, or it is not their turn.
   * @type {(cell: string, letter: string) => boolean}
   */
  write(cell, letter) {
    this.#catchUp();
    if (!this.#settings.readonly && !this.#events.ask("sos-cell", { cell, letter })) return true;
    const state = this.timeline?.state;
    if (!state || !this.view.scene?.playable || letterAt(state, cell)) return false;
    const move = letter + cell;
    const allowed = this.#events.ask("sos-before-move", { move });
    // A listener may have moved on to another position.
    if (allowed && this.timeline?.state === state) this.play(move, "human");
    return true;
  }

  /** @param {AnalysisOptions} [options] */
  async hint(options) {
    if (!this.#holder) await this.ready;
    const hint = /** @type {GameHolder} */ (this.#holder).timeline.game.hint(options);
    this.#releaseIfRemoved();
    return hint;
  }

  fill() {
    this.#advance((timeline) => timeline.fill(), "api");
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

  restart() {
    this.#holder?.restart();
    this.timeline?.seek(this.#settings.cursor);
    if (this.timeline) this.#commit();
    else this.pending = { record: this.#host.game };
  }

  /** @param {GameHolder} holder */
  #begin(holder) {
    this.#holder = holder;
    this.#settings = readSettings(this.#host);
    this.#properties = this.properties;
    for (const [attribute, error] of this.#settings.problems) this.#report(attribute, error);
    holder.startFrom(this.#host.game, this.#host.storageKey);
    const { record, cleared, cursor = this.#settings.cursor } = this.pending;
    this.pending = {};
    const loaded = record !== undefined && holder.tryToOpen(record, "action");
    if (cleared) holder.timeline.clear();
    if (loaded || cleared) holder.save();
    holder.timeline.seek(cursor);
    const { state } = holder.timeline;
    this.#events.add("sos-change", state);
    this.#refresh();
    return state;
  }

  /** Follows another tab that plays under the same `storage-key`. Returns whether it had to. */
  #catchUp() {
    if (!this.#holder?.catchUp()) return false;
    this.#followed = this.timeline?.state;
    this.#announceChange();
    this.#refresh();
    return true;
  }

  /**
   * Takes the game forward, and tells of each move and of the end.
   * @param {(timeline: Timeline) => MoveResult[] | undefined} step Gives its moves, unless it did nothing.
   * @param {MoveSource} source
   */
  #advance(step, source) {
    this.#catchUp();
    const { timeline } = this;
    if (!timeline) throw new SosError("not-ready", "The board is not ready: await board.ready.");
    try {
      const results = step(timeline);
      if (!results) return [];
      for (const result of results) this.#events.add("sos-move", { ...result, source });
      if (timeline.state.over) this.#events.add("sos-end", timeline.state);
      this.#commit(results, source);
      return results;
    } finally {
      this.#releaseIfRemoved();
    }
  }

  /**
   * Follows a change of the record.
   * @type {(moves?: MoveResult[], source?: MoveSource) => void}
   */
  #commit(moves = undefined, source = undefined) {
    this.#holder?.save();
    this.#announceChange(moves, source);
    this.#refresh();
  }

  /** @type {(moves?: MoveResult[], source?: MoveSource) => void} */
  #announceChange(moves = undefined, source = undefined) {
    // A computer's move may come before anyone has read the message.
    if (source !== "computer") this.#errors.delete("action");
    this.#properties.spotlit = [];
    this.view.change = { moves, byUser: source === "human" };
    this.#events.add("sos-change", this.timeline?.state);
  }

  /**
   * Shows and fires an error, in place of the last from the same origin.
   * @type {(origin: string, error?: Error) => void}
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
    if (this.#onPage) {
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
    if (!timeline || !this.#onPage || paused || timeline.rewound) return undefined;
    const seat = seats[timeline.state.mover ?? -1];
    const delay = timeline.state === this.#followed ? OTHER_TAB_MS : 0;
    return seat?.kind === "computer" ? { timeline, seat, seed, delay } : undefined;
  }

  /** Nothing tells us when a removed element is dropped, so it holds no engine memory. */
  #releaseIfRemoved() {
    if (!this.#onPage) this.timeline?.release();
  }
}

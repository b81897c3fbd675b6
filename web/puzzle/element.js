/** `<sos-puzzle>`. It drives a `<sos-board>` as any host would. docs/web-developers/puzzle.md is its reference. */
import { letterOf } from "../common/cells.js";
import { adoptEarlyProperties, setAttributes } from "../common/dom.js";
import { lookUp } from "../common/template.js";
import { Attempt } from "./attempt.js";
import { commentOn, nameGoal } from "./commentary.js";
import english from "./locales/en.js";
import { NoPuzzle, proveTask } from "./proof.js";
import { View } from "./view.js";

/** @import { Marks, SosBoard, State } from "../board/index.js" */
/** @import { PuzzleStrings } from "./locales/en.js" */
/** @import { Command } from "./view.js" */

/** @type {typeof HTMLElement} A server has no DOM, and importing there must do no harm. */
const Base = globalThis.HTMLElement ?? class {};

/**
 * The puzzle states its own task, and a page may hold many, none of which the reader has asked for.
 * @type {(board: SosBoard, record: string) => void}
 */
function loadSilently(board, record) {
  board.ariaBusy = "true";
  try {
    board.load(record);
  } finally {
    board.ariaBusy = null;
  }
}

/**
 * A position to solve against best play, with a hint and the refutation of each wrong move.
 *
 * @tag sos-puzzle
 *
 * @attr {string} game - The record of the position. The reader plays the side to move.
 * @attr {number} goal - The least final margin that solves it; by default the best there is.
 * @attr {boolean} one-move - One right move solves it.
 * @attr {boolean} drill - A wrong move that makes no line is taken back, with no reply.
 *
 * @fires {CustomEvent<{ goal: number, record: string }>} sos-solved - The reader has reached the goal.
 * @fires {CustomEvent<{ goal: number, move: string, outcome: number }>} sos-failed - The reader's move cannot reach the goal.
 * @fires {CustomEvent<{ move: string | null }>} sos-hint - The reader was given a clue, or the move.
 * @fires {CustomEvent<Error & { code: string }>} sos-error - The record is wrong, or is no puzzle.
 *
 * @slot task - Words of your own for the first position, in place of the rules.
 * @slot solved - Words of your own for when it is solved.
 * @slot next - A control for when it is solved, in place of "Play again".
 */
export class SosPuzzle extends Base {
  static observedAttributes = ["game", "goal", "one-move", "drill"];

  #view = new View(this.attachShadow({ mode: "open" }), (command) => this.#obey(command));
  /** @type {SosBoard | undefined} */
  #board;
  /** @type {PuzzleStrings} */
  #strings = {};
  /** @type {Marks} */
  #marks = {};
  /** @type {AbortController | undefined} Set while a puzzle is open. */
  #opened;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {Attempt | undefined} */
  #attempt;
  /** @type {Error & { code?: string } | undefined} */
  #error;
  /** @type {"clue" | "move" | undefined} What the reader has asked for in this position. */
  #help;
  /** @type {import("./attempt.js").Mistake | undefined} The last that the host has heard of. */
  #reported;

  /** @type {import("./commentary.js").Say} */
  #say = (key, values) => lookUp(this.#strings, english, key, values);

  constructor() {
    super();
    adoptEarlyProperties(this, SosPuzzle.prototype);
  }

  connectedCallback() {
    if (!this.#opened) this.restart();
  }

  disconnectedCallback() {
    // An element that is only being moved is back by then, and keeps its place in the puzzle.
    queueMicrotask(() => this.isConnected || this.#close());
  }

  /**
   * @param {string} _name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(_name, before, after) {
    if (before !== after && this.#opened) this.restart();
  }

  /** @returns {string} The record of the position. */
  get game() {
    return this.getAttribute("game") ?? "";
  }
  /** @param {string | null} record */
  set game(record) {
    setAttributes(this, { game: record ?? undefined });
  }

  /** @returns {PuzzleStrings} Replacement text by key, for the puzzle and for its board. */
  get strings() {
    return this.#strings;
  }
  set strings(strings) {
    this.#strings = Object.freeze({ ...strings });
    this.#draw();
  }

  /** @returns {Marks} Marks on the first position. */
  get marks() {
    return this.#marks;
  }
  set marks(marks) {
    this.#marks = { ...marks };
    this.#draw();
  }

  /** @returns {SosBoard | undefined} Set it, before the puzzle is shown, to play on a board that stands elsewhere. */
  get board() {
    return this.#board;
  }
  set board(board) {
    if (this.#board?.getRootNode() === this.shadowRoot) this.#board.remove();
    this.#board = board;
    if (this.#opened) this.restart();
  }

  /** @returns {Promise<void> | undefined} Resolves once the task is proved, and rejects if there is none. */
  get ready() {
    return this.#ready;
  }

  /** Goes back to the first position. */
  restart() {
    this.#close();
    const opened = new AbortController();
    this.#opened = opened;
    this.#board ??= this.#view.addBoard();
    this.#draw();
    this.#ready = this.#open(this.#board, opened.signal);
    this.#ready.catch((error) => opened.signal.aborted || this.#fail(error));
  }

  /**
   * Focuses the board.
   * @override
   * @param {FocusOptions} [options]
   */
  focus(options) {
    this.#board?.focus(options);
  }

  #close() {
    this.#opened?.abort();
    this.#attempt?.stop();
    this.#opened = this.#attempt = this.#error = this.#help = undefined;
  }

  /**
   * @param {SosBoard} board
   * @param {AbortSignal} signal
   */
  async #open(board, signal) {
    this.#listenTo(board, signal);
    await customElements.whenDefined("sos-board");
    await board.ready;
    signal.throwIfAborted();
    this.#draw();
    loadSilently(board, this.game);
    const { mover, mode } = /** @type {State} */ (board.state);
    Object.assign(board, {
      // The other side is `remote` because its moves are made here, and cannot be taken back.
      seats: mover ? "remote human" : "human remote",
      inks: mover ? "2 1" : "1 2",
      controls: mode === "general" ? "scores letter" : "letter",
      coordinates: true,
    });
    this.#draw();
    const task = await proveTask(board, this.#readGoal(), signal);
    const options = { oneMove: this.hasAttribute("one-move"), drill: this.hasAttribute("drill") };
    this.#attempt = new Attempt(board, { ...task, ...options }, () => this.#follow());
    this.#draw();
  }

  #readGoal() {
    const goal = this.getAttribute("goal")?.trim();
    if (goal && !/^\+?\d+$/.test(goal)) throw new NoPuzzle("goal");
    return goal ? Number(goal) : undefined;
  }

  /**
   * @param {SosBoard} board
   * @param {AbortSignal} signal
   */
  #listenTo(board, signal) {
    /** @param {Event} event */
    const onBeforeMove = (event) => {
      const phase = this.#attempt?.phase;
      if (phase !== "playing") event.preventDefault();
      // No cell is dead after a mistake: a tap there is as good as "Try again".
      if (phase === "failed") this.#obey("retry");
    };
    /** @param {import("../board/index.js").SosBoardEventMap["sos-move"]} event */
    const onMove = ({ detail }) => {
      if (this.#attempt?.phase === "playing") this.#watch(this.#attempt.judge(detail));
    };
    board.addEventListener("sos-before-move", onBeforeMove, { signal });
    board.addEventListener("sos-move", onMove, { signal });
  }

  /** @param {Command} command */
  #obey(command) {
    const attempt = this.#attempt;
    if (command === "restart") this.restart();
    else if (command === "retry") attempt?.retry();
    else if (command === "rest" && attempt) this.#watch(attempt.playOut());
    else if (attempt) this.#giveHint(attempt);
    // The button that was pressed has gone, and the focus must not go with it.
    if (command === "rest") this.#view.focusWayOn();
    else if (command !== "hint") this.focus({ preventScroll: true });
  }

  /** @param {Attempt} attempt */
  #giveHint(attempt) {
    if (attempt.mistake && attempt.phase !== "judging") attempt.retry();
    if (attempt.phase !== "playing" || !attempt.best || this.#help === "move") return;
    const move = this.#help || attempt.task.drill ? attempt.best.move : null;
    this.#help = move ? "move" : "clue";
    // So that a tap on the marked cell writes the right letter.
    if (move && this.#board) this.#board.letter = letterOf(move);
    this.#draw();
    this.#fire("sos-hint", { move });
  }

  #follow() {
    const attempt = /** @type {Attempt} */ (this.#attempt);
    const { phase, mistake, task, state } = attempt;
    const hasFocus = this.matches(":focus-within") || this.#board?.matches(":focus-within");
    this.#help = undefined;
    this.#draw();
    if (phase === "solved") this.#fire("sos-solved", { goal: task.goal, record: state.record });
    if (mistake && mistake !== this.#reported) {
      this.#reported = mistake;
      this.#fire("sos-failed", { goal: task.goal, move: mistake.move, outcome: mistake.outcome });
    }
    // A listener may have moved on to another puzzle.
    const hasEnded = attempt === this.#attempt && ["solved", "failed"].includes(phase);
    if (hasEnded && hasFocus) this.#view.focusWayOn();
  }

  /** @param {Promise<unknown>} work of the attempt, which rejects when it is stopped */
  #watch(work) {
    work.catch((error) => error.name === "AbortError" || this.#fail(error));
  }

  /** @param {Error} error */
  #fail(error) {
    if (error instanceof NoPuzzle) error.message = this.#say(`puzzle.none.${error.reason}`);
    this.#error = error;
    this.#draw();
    this.#fire("sos-error", error);
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #draw() {
    const scene = this.#compose();
    this.#view.show(this.#say, scene);
    const board = this.#board;
    if (!board || !this.#opened) return;
    setAttributes(this, {
      "data-phase": this.#error ? "refused" : (this.#attempt?.phase ?? "proving"),
    });
    if (!board.state) return;
    // A refused record leaves no position to show.
    board.hidden = Boolean(this.#error && !this.#attempt && !(this.#error instanceof NoPuzzle));
    board.readonly = Boolean(this.#error);
    // A win by too little is no win here, so the verdict is left to the puzzle.
    board.strings = { ...this.#strings, winsYou: "" };
    board.names = board.seats
      .split(" ")
      .map((seat) => (seat === "remote" ? this.#say("puzzle.computer") : ""));
    const ownMarks = this.#attempt?.isAtStart && this.#marks;
    board.marks = { ...ownMarks, ...scene.comment?.marks };
    board.spotlight(scene.comment ? this.#view.message : "");
  }

  /** @returns {Parameters<View["show"]>[1]} */
  #compose() {
    const say = this.#say;
    const attempt = this.#attempt;
    const error = this.#error;
    if (error) {
      const key = error instanceof NoPuzzle ? `puzzle.none.${error.reason}` : `error.${error.code}`;
      const detail = say(key, { ...error, message: error.message });
      // A proof that runs out of time in mid-puzzle still leaves the puzzle itself sound.
      return {
        goal: say("puzzle.none"),
        comment: { detail },
        commands: attempt ? ["restart"] : [],
      };
    }
    if (!attempt) return { goal: say("puzzle.thinking"), comment: { detail: "" }, commands: [] };
    const goal = nameGoal(say, attempt.task.goal);
    /** @type {Record<Attempt["phase"], Command[]>} */
    const commands = {
      playing: ["hint"],
      judging: ["hint"],
      answering: ["hint"],
      refuting: ["hint", "retry"],
      failed: attempt.best ? ["hint", "rest", "retry"] : ["hint", "retry"],
      solved: ["restart"],
    };
    const comment = attempt.phase === "judging" ? undefined : commentOn(say, attempt, this.#help);
    return { goal, comment, commands: commands[attempt.phase] };
  }
}

// The editor: a screen on which a position is set up, and then played, analysed or passed on.

import { letterAt } from "../../common/cells.js";
import { keyOf } from "../../common/keys.js";
import { openShare } from "../dialogs/share.js";
import { showSeats } from "../game/seats.js";
import { fitSeats, seatAfresh } from "../game/series.js";
import { session } from "../game/session.js";
import { openStudy } from "../learn/card.js";
import { ANALYSIS_ACTION, withExercises } from "../learn/index.js";
import { button, setAvailable } from "../ui/buttons.js";
import { adoptStyles, h, setAttributes, setChildren, setText, text } from "../ui/dom.js";
import { boardStrings, describeError, language, t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";
import { Draft } from "./draft.js";
import styles from "./editor.css";
import { playerFields, sizeFields } from "./fields.js";

/** @import { State } from "../../engine/index.js" */
/** @import { Seat } from "../game/seats.js" */

adoptStyles(styles);

/** @type {(seat: Seat) => Seat} */
const asPerson = (seat) => ({ ...seat, kind: "human", strength: undefined });

class Editor {
  #draft;
  #board;
  #signal;
  #size = sizeFields((changes) => this.#edit(() => this.#draft.change(changes)));
  /** @type {ReturnType<typeof playerFields> | undefined} */
  #players;
  /** What the players' fields were made for. */
  #playersFor = "";
  #playersBox = h("div");
  #tip = h("p", { class: "note", role: "status" });
  #undo = button({ label: "board.undo", run: () => this.#edit(() => this.#draft.undo()) });
  /** @type {AbortController | undefined} Set while the solver looks for a puzzle's task. */
  #proof;
  /** @type {string | undefined} The cell that the last change wrote in. */
  #written;
  #dismissWarning = () => {};

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    const shown = /** @type {State} */ (session.board.state);
    const copy = () => this.#edit(() => draft.change(shown));
    const clear = () => this.#edit(() => draft.clear(shown));
    const { lent, signal, remember } = openStudy(
      "editor",
      () => this.#translate(),
      h("div", { class: "head" }, h("div", {}, h("h2", {}, text("editor")), this.#tip)),
      h(
        "div",
        { class: "source" },
        this.#size.element,
        session.allowsHelp && button({ label: "editor.copy", run: copy }, "quiet"),
      ),
      this.#playersBox,
      h(
        "div",
        { class: "actions" },
        button({ label: "editor.play", run: () => this.#play() }, "primary"),
        button({ label: "editor.analyse", run: () => this.#analyse() }),
        button({ label: "share", run: () => this.#share() }),
        button({ label: "editor.puzzle", run: () => this.#makePuzzle() }),
      ),
    );
    this.#board = lent;
    this.#signal = signal;
    remember("#editor");
    Object.assign(lent, { controls: "letter", paused: true });
    for (const control of [this.#undo, button({ label: "editor.clear", run: clear })])
      lent.append(setAttributes(control, { slot: "controls" }));
    this.#listen();
    this.#translate();
    lent.ready.then(() => navigator.userActivation.hasBeenActive && lent.focus());
  }

  /** The players of the game, all at this device. */
  get #seats() {
    return fitSeats(seatAfresh(session.game.seats), this.#draft.position.players);
  }

  #listen() {
    this.#board.addEventListener("sos-cell", (event) => {
      const { cell, letter } = event.detail;
      event.preventDefault();
      this.#edit(() => this.#draft.toggle(cell, letter), cell);
    });
    this.#board.addEventListener("keydown", (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && keyOf(event) === "z";
      if (!isUndo) return;
      event.preventDefault();
      this.#undo.click();
    });
    this.#signal.addEventListener("abort", () => this.#moveOn());
  }

  /** Drops what was said, or was being worked out, about the position as it stood. */
  #moveOn() {
    this.#dismissWarning();
    this.#proof?.abort();
    this.#proof = undefined;
  }

  /**
   * @param {() => unknown} change
   * @param {string} [cell] where it writes
   */
  async #edit(change, cell) {
    this.#moveOn();
    this.#written = cell;
    try {
      await change();
    } catch (error) {
      // The fields allow no other start that the engine refuses.
      const hasLine = Object(error).code === "bad-start";
      this.#dismissWarning = warn(hasLine ? t("editor.line") : describeError(error));
    }
    this.#draw();
  }

  #translate() {
    this.#board.strings = { ...boardStrings(), position: () => this.#describeCell() };
    this.#draw();
  }

  #draw() {
    const { position, record, canUndo } = this.#draft;
    const board = this.#board;
    const seats = this.#seats;
    const wanted = [position.mode, position.bonus, position.players, language()].join();
    if (wanted !== this.#playersFor) {
      this.#playersFor = wanted;
      this.#players = playerFields(position, seats, (changes) =>
        this.#edit(() => this.#draft.change(changes)),
      );
      setChildren(this.#playersBox, this.#players.element);
      showSeats(board, seats);
    }
    this.#players?.show(position);
    this.#size.show(position);
    setAvailable(this.#undo, canUndo);
    setText(this.#tip, t(this.#proof ? "editor.solving" : "editor.tip"));
    board.record = record;
  }

  /** What a screen reader hears in place of the move's number. */
  #describeCell() {
    const [cell, { state }] = [this.#written, this.#board];
    if (!cell || !state) return "";
    const letter = letterAt(state, cell);
    return t(letter ? "board.cellLetter" : "board.cellEmpty", { cell, letter });
  }

  async #play() {
    const { takeBacks, timer } = session.game;
    await session.start(this.#draft.record, { seats: this.#seats, takeBacks, timer });
    session.board.focus();
  }

  /** The user moves for every side, so that no computer changes the position. */
  async #analyse() {
    await session.start(this.#draft.record, { seats: this.#seats.map(asPerson) });
    session.board.focus();
    await ANALYSIS_ACTION.run();
  }

  #share() {
    this.#moveOn();
    this.#draw();
    return openShare(this.#board);
  }

  async #makePuzzle() {
    this.#moveOn();
    this.#proof = new AbortController();
    const { signal } = this.#proof;
    this.#draw();
    await withExercises((part) => part.openAsPuzzle(this.#draft.record, signal)).catch((error) => {
      if (!signal.aborted) this.#dismissWarning = warn(describeError(error));
    });
    if (signal.aborted) return;
    this.#proof = undefined;
    this.#draw();
  }
}

export async function openEditor() {
  new Editor(await Draft.open(session.state));
}

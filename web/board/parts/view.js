/** Builds the shadow tree, and hands each scene to its parts. */
import { cellOf } from "../../common/cells.js";
import { h, setText } from "../../common/dom.js";
import { beatsOf } from "../../common/rhythm.js";
import { Painter } from "../canvas/painter.js";
import { adoptStyles } from "../styles/index.js";
import { announcement } from "../text/sentences.js";
import { cheer } from "./cheer.js";
import { Controls } from "./controls.js";
import { Grid } from "./grid.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { setInk } from "./looks.js";
import { Scores } from "./scores.js";
import { Status } from "./status.js";
import { Viewport } from "./viewport.js";

/** @import { MoveResult } from "../../engine/types.js" */
/** @import { Scene } from "../model/scene.js" */
/** @typedef {{ moves?: MoveResult[], byUser: boolean }} Change A jump has no `moves`. */
/**
 * @typedef {object} Actions What the user can ask of the board.
 * @property {(cell: string, letter: string) => boolean} write
 * @property {(properties: { letter: "S" | "O" }) => void} set
 * @property {(cursor: number) => void} seek
 * @property {(direction: 1 | -1) => void} travel
 * @property {() => void} askNewGame
 * @property {() => void} restart
 * @property {() => void} fill
 */

/** Enough for a screen reader to fall behind a chain of moves and lose none that matter. */
const SPOKEN_LINES_KEPT = 12;

export class View {
  #root;
  #controls;
  #sheet;
  #field;
  #layout;
  #scores = new Scores();
  #error = h("p", { part: "error", role: "alert" });
  #speech = h("div", { class: "speech", "aria-live": "polite" });
  // The engine starts within a frame or two, and laying out a placeholder would only delay it.
  frame = h("div", { part: "frame", hidden: true });
  grid = new Grid();
  painter = new Painter(this.frame);
  /** @type {Scene | undefined} */
  scene;
  /** @type {Change | undefined} What led to the next scene. */
  change;

  /**
   * @param {ShadowRoot} root
   * @param {Actions} actions
   */
  constructor(root, actions) {
    const { frame, grid, painter } = this;
    this.#root = root;
    this.#controls = new Controls(actions, () => {
      if (this.viewport.overview) this.zoomIn(cellOf(this.scene?.state.moves.at(-1) ?? "Sa1"));
      else this.viewport.setOverview("chosen");
    });
    this.status = new Status(() => {
      // The button is about to go, and would take the focus with it.
      grid.focus({ preventScroll: true });
      actions.fill();
    });
    this.#field = h("div", { class: "field" }, painter.canvas, grid.element);
    this.#sheet = h("div", { part: "board" }, grid.columnLabels, grid.rowLabels, this.#field);
    this.viewport = new Viewport(this.#sheet, grid.element, (zoom) =>
      this.#controls.showZoom(zoom),
    );
    this.#layout = h(
      "div",
      { class: "layout" },
      this.#scores.element,
      this.status.element,
      this.#error,
      this.viewport.element,
      this.#controls.element,
    );
    frame.append(this.#layout, grid.help, this.#speech, painter.palette.element);
    root.append(frame);
    listenToPointer(this, actions);
    listenToKeys(this, actions);
  }

  /** @param {AbortSignal} signal Aborted when the board leaves the page. */
  connect(signal) {
    adoptStyles(this.#root);
    this.scene = this.change = undefined;
    this.painter.connect(signal);
    this.viewport.connect(signal);
  }

  /**
   * @param {Scene | undefined} scene
   * @param {string[]} errors
   */
  show(scene, errors) {
    const { frame, scene: before, change } = this;
    this.scene = scene;
    this.change = undefined;
    setText(this.#error, errors.join("\n"));
    frame.hidden = !scene && errors.length === 0;
    frame.classList.toggle("no-game", !scene);
    if (!scene) return;
    const { state, players, mover } = scene;
    frame.classList.toggle("coordinates", scene.coordinates);
    this.#layout.classList.toggle("bare", !Object.values(scene.shows).includes(true));
    frame.style.setProperty("--_columns", `${state.columns}`);
    frame.style.setProperty("--_rows", `${state.rows}`);
    // The ink is set on each part, since one on the frame would restyle every cell each turn.
    const winner = state.draw ? undefined : players[state.winners[0]];
    const writer = mover?.kind === "human" ? mover : players.find(({ kind }) => kind === "human");
    setInk(this.status.element, (mover ?? winner)?.ink);
    setInk(this.#controls.element, writer?.ink);
    setInk(this.#sheet, winner?.ink);
    this.#sheet.classList.toggle("won", winner !== undefined);

    // The switch goes at the end, and would take the focus with it.
    if (state.over && this.#controls.switchHasFocus) this.grid.focus({ preventScroll: true });
    this.#scores.show(scene);
    this.status.show(scene, this.#root.host.closest("[lang]")?.getAttribute("lang") ?? undefined);
    this.#controls.show(scene);
    this.grid.show(scene);
    this.painter.show(scene);
    if (change) this.#tell(scene, change);
    this.#bringIntoView(scene, before, change);
  }

  /** @param {string} text */
  speak(text) {
    this.#speech.append(h("p", {}, text));
    if (this.#speech.childElementCount > SPOKEN_LINES_KEPT) this.#speech.firstChild?.remove();
  }

  /** @param {string} cell Leaves the overview, for the part of the board round this cell. */
  zoomIn(cell) {
    this.viewport.setOverview(undefined);
    this.viewport.scrollTo([cell]);
  }

  /** @type {(scene: Scene, change: Change) => void} */
  #tell(scene, { moves, byUser }) {
    const { painter } = this;
    if (this.#root.host.ariaBusy !== "true")
      this.speak(announcement(scene, moves, this.status.text));
    if (!moves || !painter.lively) return painter.motion.stop();
    const beats = beatsOf(scene.history, moves.length);
    painter.motion.play(beats, scene.state, byUser);
    const scoring = beats.findLast(({ result }) => result.lines.length > 0);
    if (!scoring) return;
    const { player } = scoring.result;
    const celebrate = () => {
      cheer(this.#field, scoring, scene.players[player].ink);
      this.#scores.cheer(player);
    };
    // Starting an animation would hold up the frame that answers the tap.
    if (byUser) requestAnimationFrame(() => requestAnimationFrame(celebrate));
    else celebrate();
  }

  /**
   * On a board that scrolls, shows what is new: of moves, marks and spotlight, the last that is.
   * @type {(scene: Scene, before: Scene | undefined, change: Change | undefined) => void}
   */
  #bringIntoView({ state, recent, scorers, playable, marks, spotlit }, before, change) {
    const { viewport, grid } = this;
    /** @type {(cells: readonly string[], chief?: string) => void} */
    const reveal = (cells, chief = "") =>
      viewport.reveal(
        cells.filter((cell) => grid.has(cell)),
        () => grid.has(chief) && viewport.scrollTo([chief]),
      );

    const resized = before?.state.columns !== state.columns || before.state.rows !== state.rows;
    const zoomsIn = resized || (change && viewport.overview === "passing");
    if (zoomsIn) viewport.setOverview(undefined);
    // The user is looking at their own move already.
    if (zoomsIn || (state !== before.state && !change?.byUser)) {
      const cells = recent.flat().map(({ move }) => cellOf(move));
      const played = [
        ...cells,
        ...recent.flat().flatMap(({ lines }) => lines.flatMap((line) => line.cells)),
      ];
      // Where points were scored too far apart to be seen together, only the whole board shows them.
      const missedPoints = playable && scorers.length > 0 && change?.moves?.length;
      if (missedPoints) viewport.reveal(played, () => viewport.setOverview("passing"));
      else reveal(played, cells.at(-1));
    }
    const marked = marks === before?.marks ? [] : Object.keys(marks);
    reveal(
      marked,
      marked.find((cell) => marks[cell].letter),
    );
    if (spotlit !== before?.spotlit) reveal(spotlit, spotlit[0]);
  }
}

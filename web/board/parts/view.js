/** Builds the shadow tree, and hands each scene to its parts. */
import { cellOf } from "../../common/cells.js";
import { h, setText } from "../../common/dom.js";
import { Painter } from "../canvas/painter.js";
import base from "../styles/base.css";
import buttons from "../styles/controls.css";
import panels from "../styles/panels.css";
import paper from "../styles/sheet.css";
import { announcement } from "../text/sentences.js";
import { Controls } from "./controls.js";
import { Grid } from "./grid.js";
import { setInk } from "./ink.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { Scores } from "./scores.js";
import { Status } from "./status.js";

/** @typedef {import("../model/scene.js").Scene} Scene */
/**
 * @typedef {object} Actions What the user can ask of the board.
 * @property {(cell: string, letter: string) => void} write
 * @property {(properties: { letter: "S" | "O" }) => void} set
 * @property {(cursor: number) => void} seek
 * @property {(direction: 1 | -1) => void} travel
 * @property {() => void} askNewGame
 * @property {() => void} fill
 */

/** Enough for a screen reader to fall behind a chain of moves and lose none that matter. */
const SPOKEN_LINES_KEPT = 12;

/** @type {WeakMap<Document, CSSStyleSheet>} A sheet serves only the document that it was made in. */
const sheets = new WeakMap();

/** @param {ShadowRoot} root */
function adoptStyles(root) {
  const { ownerDocument } = root;
  let sheet = sheets.get(ownerDocument);
  if (!sheet && ownerDocument.defaultView) {
    sheet = new ownerDocument.defaultView.CSSStyleSheet();
    // The base comes last, so that its rules for forced colours and motion win.
    sheet.replaceSync(panels + paper + buttons + base);
    sheets.set(ownerDocument, sheet);
  }
  if (sheet && !root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
  }
}

export class View {
  #root;
  #controls;
  #stage;
  #layout;
  #scores = new Scores();
  #error = h("p", { part: "error", role: "alert" });
  #speech = h("div", { class: "speech", "aria-live": "polite" });
  #revealing = 0;
  grid = new Grid();
  painter = new Painter();
  /** @type {Scene | undefined} */
  scene;
  /** @type {{ move?: import("../../engine/types.js").MoveResult, byUser: boolean } | undefined} What led to the next scene. */
  change;

  /**
   * @param {ShadowRoot} root
   * @param {Actions} actions
   */
  constructor(root, actions) {
    const { grid, painter } = this;
    this.#root = root;
    this.#controls = new Controls(actions);
    this.status = new Status(() => {
      // The button is about to go, and would take the focus with it.
      grid.focus({ preventScroll: true });
      actions.fill();
    });
    const field = h("div", { class: "field" }, painter.canvas, grid.element);
    const sheet = h("div", { part: "board" }, grid.columnLabels, grid.rowLabels, field);
    this.#stage = h("div", { class: "stage", dir: "ltr", tabindex: -1 }, sheet);
    this.#layout = h(
      "div",
      { class: "layout" },
      this.#scores.element,
      this.status.element,
      this.#error,
      this.#stage,
      this.#controls.element,
    );
    const unseen = [grid.help, this.#speech, painter.palette.element];
    // The engine starts within a frame or two, and laying out a placeholder would only delay it.
    this.frame = h("div", { part: "frame", class: "no-game", hidden: "" }, this.#layout);
    this.frame.append(...unseen);
    root.append(this.frame);
    listenToPointer(this, actions);
    listenToKeys(this, actions);
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    if (connected) adoptStyles(this.#root);
    this.change = undefined;
    this.painter.setConnected(connected);
  }

  /**
   * @param {Scene | undefined} scene
   * @param {string[]} errors
   */
  show(scene, errors) {
    setText(this.#error, errors.join("\n"));
    this.scene = scene;
    this.frame.hidden = !scene && errors.length === 0;
    if (!scene) return;
    const { state, players, mover } = scene;
    const { frame } = this;
    frame.className = scene.coordinates ? "coordinates" : "";
    this.#layout.classList.toggle("bare", !Object.values(scene.shows).includes(true));
    frame.style.setProperty("--_columns", `${state.columns}`);
    frame.style.setProperty("--_rows", `${state.rows}`);
    // Set on these two alone, since a variable on the frame would restyle every cell each turn.
    const leader = mover ?? (state.draw ? undefined : players[state.winners[0] ?? -1]);
    const writer = mover?.kind === "human" ? mover : players.find(({ kind }) => kind === "human");
    setInk(this.status.element, leader?.ink);
    setInk(this.#controls.element, writer?.ink);

    this.#scores.show(scene);
    this.status.show(scene, this.#root.host.closest("[lang]")?.getAttribute("lang") ?? undefined);
    this.#controls.show(scene);
    this.grid.show(scene);
    this.painter.show(scene);
    this.#tellChange(scene);
  }

  /** @param {string} text */
  speak(text) {
    this.#speech.append(h("p", {}, text));
    if (this.#speech.childElementCount > SPOKEN_LINES_KEPT) this.#speech.firstChild?.remove();
  }

  /** @param {Scene} scene */
  #tellChange(scene) {
    if (!this.change) return;
    const { move, byUser } = this.change;
    this.change = undefined;
    this.speak(announcement(scene, move, this.status.text));
    if (move) this.painter.animate(move, byUser);
    if (move?.lines.length) {
      const cheer = () => this.#scores.cheer(move.player);
      // Starting an animation would hold up the frame that answers the tap.
      if (byUser) requestAnimationFrame(() => requestAnimationFrame(cheer));
      else cheer();
    }
    const last = scene.state.moves.at(-1);
    if (last && !byUser) this.#revealSoon(cellOf(last));
  }

  /**
   * Waits for the frame, since measuring now would force a layout for every move of a script.
   * @param {string} cell
   */
  #revealSoon(cell) {
    cancelAnimationFrame(this.#revealing);
    this.#revealing = requestAnimationFrame(() => this.grid.reveal(cell, this.#stage));
  }
}

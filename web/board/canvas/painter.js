/** Keeps the canvas up to date: at most once a frame, only where it changed, never while idle. */

import { cellOf, placeOf } from "../../common/cells.js";
import { h } from "../../common/dom.js";
import { blockOf, joinBlocks } from "./blocks.js";
import { drawBlock } from "./drawing.js";
import { Palette } from "./palette.js";
import { cellIn, composePicture, differences, strokeKey } from "./picture.js";

/** @typedef {import("./blocks.js").Block} Block */
/** @typedef {import("./drawing.js").Picture} Picture */
/**
 * @typedef {object} Motion A letter or a stroke that is being drawn.
 * @property {(picture: Picture) => { progress?: number } | undefined} find
 * @property {Block} block
 * @property {number} start
 * @property {number} duration
 */

const LETTER_MS = 170;
const STROKE_MS = 240;
const STROKE_GAP_MS = 90;
/** Past this many blocks, one pass over the board is cheaper. */
const MOST_BLOCKS = 24;

export const motionAllowed = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Painter {
  canvas = h("canvas", { "aria-hidden": true });
  palette = new Palette(() => this.#restyle());
  #resizes = new ResizeObserver((entries) => {
    this.#size = entries.find(({ target }) => target === this.canvas)?.contentRect ?? this.#size;
    this.#restyle();
    // Observers run just before the browser paints; waiting a frame would show a stretched bitmap.
    this.#paint();
  });
  #size = { width: 0, height: 0 };
  /** @type {MediaQueryList | undefined} */
  #resolution;
  /** @type {import("./palette.js").Look | undefined} */
  #look;
  /** @type {import("../model/scene.js").Scene | undefined} */
  #scene;
  /** @type {string | undefined} */
  #pointed;
  /** @type {Picture | undefined} What the canvas holds. */
  #painted;
  /** @type {Motion[]} */
  #motions = [];
  #frame = 0;

  constructor() {
    this.canvas.addEventListener("contextrestored", () => this.#restyle());
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    this.#resizes.disconnect();
    this.#watchResolution(connected);
    if (connected) {
      this.#resizes.observe(this.canvas);
      this.#resizes.observe(this.palette.specimen);
    } else {
      this.#size = { width: 0, height: 0 };
    }
  }

  /** @param {import("../model/scene.js").Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.#schedule();
  }

  /** @param {string | undefined} cell */
  pointAt(cell) {
    if (cell === this.#pointed) return;
    this.#pointed = cell;
    this.#schedule();
  }

  /**
   * Draws a move as a pen would. The user's own letter appears whole and in a frame of its own, to
   * answer the tap at once.
   * @param {import("../../engine/types.js").MoveResult} result
   * @param {boolean} byUser
   */
  animate({ move, lines }, byUser) {
    // Frames stop in a hidden tab or box, where motions would only pile up.
    if (!motionAllowed() || document.hidden || !this.#size.width) return;
    let start = performance.now();
    if (!byUser) {
      const block = blockOf(placeOf(cellOf(move)));
      const find = (/** @type {Picture} */ picture) => cellIn(picture, cellOf(move));
      this.#motions.push({ find, block, start, duration: LETTER_MS });
    }
    start += byUser ? STROKE_GAP_MS : LETTER_MS;
    for (const line of lines) {
      const block = blockOf(placeOf(line.cells[0] ?? ""), placeOf(line.cells[2] ?? ""));
      const find = (/** @type {Picture} */ picture) => picture.strokes.get(strokeKey(line));
      this.#motions.push({ find, block, start, duration: STROKE_MS });
      start += STROKE_GAP_MS;
    }
  }

  /** @param {boolean} watch */
  #watchResolution(watch) {
    if (this.#resolution) this.#resolution.onchange = null;
    if (!watch) return;
    this.#resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#resolution.onchange = () => {
      this.#watchResolution(true);
      this.#restyle();
    };
  }

  #restyle() {
    this.#look = this.#painted = undefined;
    this.#schedule();
  }

  #schedule() {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { canvas } = this;
    const width = Math.round(this.#size.width * devicePixelRatio);
    const height = Math.round(this.#size.height * devicePixelRatio);
    const context = this.#scene && width && height && canvas.getContext("2d");
    if (!this.#scene || !context) return;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#painted = undefined;
    }
    this.#look ??= this.palette.read();
    const picture = composePicture(this.#scene, this.#pointed);
    for (const block of this.#staleBlocks(picture, this.#advance(picture))) {
      drawBlock(context, picture, this.#look, block, devicePixelRatio);
    }
    this.#painted = picture;
    if (this.#motions.length > 0) this.#schedule();
  }

  /**
   * Sets how far each motion has come, and returns the blocks of those that have begun.
   * @param {Picture} picture
   */
  #advance(picture) {
    const now = performance.now();
    const blocks = this.#motions.filter(({ start }) => start <= now).map(({ block }) => block);
    this.#motions = this.#motions.filter(({ find, start, duration }) => {
      const shape = find(picture);
      const time = Math.max(0, now - start) / duration;
      if (!shape || time >= 1) return false;
      shape.progress = 1 - (1 - time) ** 2;
      return true;
    });
    return blocks;
  }

  /**
   * @param {Picture} picture
   * @param {Block[]} moving
   */
  #staleBlocks(picture, moving) {
    const { columns, rows } = picture;
    const painted = this.#painted;
    if (painted?.columns === columns && painted.rows === rows) {
      const blocks = [...differences(painted, picture), ...moving];
      if (blocks.length <= MOST_BLOCKS) return joinBlocks(blocks);
    }
    return [{ left: 0, top: 0, right: columns - 1, bottom: rows - 1 }];
  }
}

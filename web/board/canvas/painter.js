/** Keeps the canvas up to date: at most once a frame, only where it changed, never while idle. */

import { cellOf, placeOf } from "../../common/cells.js";
import { h } from "../../common/dom.js";
import { blockOf, joinBlocks, wholeBlock } from "./blocks.js";
import { drawBlock } from "./drawing.js";
import { Palette } from "./palette.js";
import { cellIn, composePicture, differences, strokeKey } from "./picture.js";
import { drawSnapshot } from "./snapshot.js";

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
/** The longer side of the bitmap for a printer, whose layout is not known when it is drawn. */
const PRINT_PIXELS = 1500;

export const motionAllowed = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Painter {
  canvas = h("canvas", { "aria-hidden": true });
  #size = { width: 0, height: 0 };
  #inSight = false;
  #printing = false;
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

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.palette = new Palette(frame, () => this.#restyle());
    this.canvas.addEventListener("contextrestored", () => this.#restyle());
  }

  /** @param {AbortSignal} signal Aborted when the board leaves the page. */
  connect(signal) {
    const { canvas } = this;
    const resizes = new ResizeObserver((entries) => {
      this.#size = entries.find(({ target }) => target === canvas)?.contentRect ?? this.#size;
      // The other observer speaks only after the frame, which would be shown blank.
      const { top, bottom } = canvas.getBoundingClientRect();
      this.#inSight ||= top < innerHeight && bottom > 0;
      this.#restyle();
    });
    const sightings = new IntersectionObserver(
      (entries) => {
        for (const { isIntersecting } of entries) this.#inSight = isIntersecting;
        this.#paint();
      },
      { rootMargin: "50%" },
    );
    resizes.observe(canvas);
    resizes.observe(this.palette.specimen);
    sightings.observe(canvas);
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      sightings.disconnect();
      this.#inSight = this.#printing = false;
      this.#schedule();
    });
    this.#watchResolution(signal);
    this.#watchPrinting(signal);
  }

  /** @param {number} length Of the picture's longer side, in pixels. */
  snapshot(length) {
    const canvas = this.#scene && drawSnapshot(this.#scene, this.palette.apply(true), length);
    this.palette.apply(this.#printing);
    return canvas;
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
    if (!motionAllowed() || document.hidden || !this.#inSight) return;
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

  /** @param {AbortSignal} signal */
  #watchResolution(signal) {
    const onChange = () => {
      this.#watchResolution(signal);
      this.#restyle();
    };
    const resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    resolution.addEventListener("change", onChange, { signal, once: true });
  }

  /** @param {AbortSignal} signal */
  #watchPrinting(signal) {
    const print = matchMedia("print");
    /** @param {boolean} printing */
    const setPrinting = (printing) => {
      this.#printing = printing;
      this.#motions = [];
      this.#restyle();
    };
    this.#printing = print.matches;
    print.addEventListener("change", () => setPrinting(print.matches), { signal });
    addEventListener("beforeprint", () => setPrinting(true), { signal });
    addEventListener("afterprint", () => setPrinting(print.matches), { signal });
  }

  /** Paints at once: waiting a frame would show a stretched bitmap, or print the old one. */
  #restyle() {
    this.#look = this.palette.apply(this.#printing);
    this.#painted = undefined;
    this.#paint();
  }

  #schedule() {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { canvas } = this;
    const [width, height] = this.#bitmapSize();
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#painted = undefined;
    }
    const context = width && height && canvas.getContext("2d");
    if (!this.#scene || !this.#look || !context) return;
    const picture = composePicture(this.#scene, this.#printing ? undefined : this.#pointed);
    const ratio = this.#printing ? 2 : devicePixelRatio;
    for (const block of this.#staleBlocks(picture, this.#advance(picture))) {
      drawBlock(context, picture, this.#look, block, ratio);
    }
    this.#painted = picture;
    if (this.#motions.length > 0) this.#schedule();
  }

  /** A board that is out of sight holds no pixels. */
  #bitmapSize() {
    if (this.#printing && this.#scene) {
      const { columns, rows } = this.#scene.state;
      const side = Math.min(160, Math.round(PRINT_PIXELS / Math.max(columns, rows)));
      return [columns * side, rows * side];
    }
    const ratio = this.#inSight ? devicePixelRatio : 0;
    return [this.#size.width, this.#size.height].map((length) => Math.round(length * ratio));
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
    return [wholeBlock(picture)];
  }
}

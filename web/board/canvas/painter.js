/** Keeps the canvas up to date: at most once a frame, only where it changed, never while idle. */

import { h } from "../../common/dom.js";
import { outermost, wholeBlock } from "./blocks.js";
import { drawBlock } from "./drawing.js";
import { Motion } from "./motion.js";
import { Palette } from "./palette.js";
import { composePicture, differences } from "./picture.js";
import { drawSnapshot } from "./snapshot.js";

/** @import { Picture } from "./picture.js" */

/** Past this many blocks, one pass over the board is cheaper. */
const MOST_BLOCKS = 24;
/** The longer side of the bitmap for a printer, whose layout is not known when it is drawn. */
const PRINT_PIXELS = 1500;

export class Painter {
  canvas = h("canvas", { "aria-hidden": true });
  motion = new Motion();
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

  /** Whether anything may move. Frames stop in a hidden tab, where motion would only pile up. */
  get lively() {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return this.#inSight && !document.hidden && !still;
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
      this.motion.stop();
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
    const progress = this.motion.progress();
    const picture = composePicture(
      this.#scene,
      this.#printing ? undefined : this.#pointed,
      progress,
    );
    const ratio = this.#printing ? 2 : devicePixelRatio;
    for (const block of this.#staleBlocks(picture)) {
      drawBlock(context, picture, this.#look, block, ratio);
    }
    this.#painted = picture;
    if (progress.size > 0) this.#schedule();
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

  /** @param {Picture} picture */
  #staleBlocks(picture) {
    const { columns, rows } = picture;
    const painted = this.#painted;
    if (painted?.columns === columns && painted.rows === rows) {
      const blocks = differences(painted, picture);
      if (blocks.length <= MOST_BLOCKS) return outermost(blocks);
    }
    return [wholeBlock(picture)];
  }
}

/**
 * Hands the style sheet's colours to the canvas. Each colour is worn by a hidden swatch with a 1 ms
 * transition, so the browser tells us of any change, whatever its cause, and nothing is polled.
 */
import { h } from "../../common/dom.js";
import { INKS } from "../../common/seats.js";

/** @typedef {{ colours: Record<string, string>, font: string | undefined }} Look */

const COLOURS = ["paper", "grid", "text", "muted", "good", "bad", "warn", "info"];
/** The size of the specimen when the host has given the letters a font. */
const WITH_FONT = "100px";

export class Palette {
  #swatches = [...COLOURS, ...INKS.map((ink) => `ink-${ink}`)].map((name) => {
    const swatch = h("i");
    swatch.style.color = `var(--_${name})`;
    return { name, swatch };
  });
  /** Changes size when the letters' font is changed, or has loaded. */
  specimen = h("b", {}, "SO");
  element = h(
    "div",
    { class: "palette", "aria-hidden": true },
    this.specimen,
    ...this.#swatches.map(({ swatch }) => swatch),
  );

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.element.addEventListener("transitionend", onChange);
  }

  /** @returns {Look} */
  read() {
    const { fontFamily, fontSize } = getComputedStyle(this.specimen);
    const pairs = this.#swatches.map(({ name, swatch }) => [name, getComputedStyle(swatch).color]);
    return {
      colours: Object.fromEntries(pairs),
      font: fontSize === WITH_FONT ? fontFamily : undefined,
    };
  }
}

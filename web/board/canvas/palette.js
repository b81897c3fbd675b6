/**
 * Hands the style sheet's colours to the canvas. Each colour is worn by a hidden swatch with a 1 ms
 * transition, so the browser tells us of any change, whatever its cause, and nothing is polled.
 */
import { h } from "../../common/dom.js";
import { INKS } from "../../common/seats.js";

/** @typedef {{ colours: Record<string, string>, font: string | undefined, textFont: string }} Look */

const COLOURS = ["paper", "grid", "text", "muted", "faint", "good", "bad", "warn", "info"];
/** The size of the specimen when the host has given the letters a font. */
const WITH_FONT = "100px";

/** @param {string} colour */
function makeSwatch(colour) {
  const swatch = h("i");
  // The second is the one that is read: it has no transition to lag, and Dark Reader leaves it be.
  swatch.style.color = swatch.style.columnRuleColor = colour;
  return swatch;
}

export class Palette {
  #frame;
  #swatches = new Map(
    [...COLOURS, ...INKS.map((ink) => `ink-${ink}`)].map((name) => [
      name,
      makeSwatch(`var(--_${name})`),
    ]),
  );
  /** This colour follows `color-scheme`, also in browsers that have no `light-dark()`. */
  #scheme = makeSwatch("CanvasText");
  /** This one is in a light scheme, unless the browser darkens pages by force. */
  #forced = makeSwatch("CanvasText");
  /** Changes size when the letters' font is changed, or has loaded. */
  specimen = h("b", {}, "SO");
  element = h(
    "div",
    { class: "palette", "aria-hidden": true },
    this.specimen,
    this.#scheme,
    this.#forced,
    ...this.#swatches.values(),
  );

  /**
   * @param {HTMLElement} frame It is given the class of the theme.
   * @param {() => void} onChange
   */
  constructor(frame, onChange) {
    this.#frame = frame;
    this.#forced.style.colorScheme = "light";
    this.element.addEventListener("transitionend", onChange);
  }

  /**
   * Puts the theme on the frame, and reads the colours that follow from it.
   * @param {boolean} onPaper Dark on white, whatever the theme and the host's colours.
   * @returns {Look}
   */
  apply(onPaper) {
    const [dark, darkened] = [this.#scheme, this.#forced].map(
      (swatch) => Number(getComputedStyle(swatch).columnRuleColor.match(/\d+/)) > 127,
    );
    this.#frame.classList.toggle("dark", dark && !onPaper);
    this.#frame.classList.toggle("darkened", dark && darkened);
    this.#frame.classList.toggle("on-paper", onPaper);
    const { fontFamily, fontSize } = getComputedStyle(this.specimen);
    const pairs = [...this.#swatches].map(([name, swatch]) => [
      name,
      getComputedStyle(swatch).columnRuleColor,
    ]);
    return {
      colours: Object.fromEntries(pairs),
      font: fontSize === WITH_FONT ? fontFamily : undefined,
      textFont: getComputedStyle(this.#frame).fontFamily,
    };
  }
}

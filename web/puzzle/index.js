/** Importing this defines `<sos-puzzle>`. It works once `<sos-board>` is defined too. */
import { SosPuzzle } from "./element.js";

export { SosPuzzle };

/** @typedef {import("./events.js").SosPuzzleEventMap} SosPuzzleEventMap */
/** @typedef {import("./jsx.js").SosPuzzleProps} SosPuzzleProps */
/** @typedef {import("./locales/en.js").PuzzleStrings} PuzzleStrings */

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("sos-puzzle")) {
  customElements.define("sos-puzzle", SosPuzzle);
}

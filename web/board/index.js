/** The package's main entry: importing it defines `<sos-board>`. */
import { isTooOld } from "../common/too-old.js";
import { SosBoard } from "./element.js";
import { standIn } from "./too-old.js";

export { createGame } from "../engine/engine.js";
export { SosBoard };

/** @typedef {import("./events.js").SosBoardEventMap} SosBoardEventMap */
/** @typedef {import("./jsx.js").SosBoardProps} SosBoardProps */
/** @typedef {import("./model/marks.js").Mark} Mark */
/** @typedef {import("./model/marks.js").Marks} Marks */
/** @typedef {import("./locales/en.js").Strings} Strings */
/** @typedef {import("./locales/en.js").StringKey} StringKey */
/** @typedef {import("../engine/error.js").SosError} SosError */
/** @typedef {import("../engine/game.js").Game} Game */
/** @typedef {import("../engine/types.js").Hint} Hint */
/** @typedef {import("../engine/types.js").MoveResult} MoveResult */
/** @typedef {import("../engine/types.js").State} State */

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("sos-board")) {
  customElements.define("sos-board", isTooOld() ? standIn() : SosBoard);
}

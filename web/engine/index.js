// `sos-board/engine`: the rules and the computer player, with no DOM.

export { createGame, ratings } from "./engine.js";
export { deal, findLink, recordOf, writeLink } from "./records.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./error.js").SosError} SosError */
/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").Rules} Rules */
/** @typedef {import("./types.js").Start} Start */
/** @typedef {import("./types.js").Link} Link */
/** @typedef {import("./types.js").Line} Line */
/** @typedef {import("./types.js").MoveResult} MoveResult */
/** @typedef {import("./types.js").BestMoveOptions} BestMoveOptions */
/** @typedef {import("./types.js").SolveOptions} SolveOptions */
/** @typedef {import("./types.js").Solution} Solution */
/** @typedef {import("./types.js").AnalysisOptions} AnalysisOptions */
/** @typedef {import("./types.js").Hint} Hint */
/** @typedef {import("./types.js").Reason} Reason */
/** @typedef {import("./types.js").Analysis} Analysis */
/** @typedef {import("./types.js").Effect} Effect */
/** @typedef {import("./types.js").ReviewOptions} ReviewOptions */
/** @typedef {import("./types.js").Review} Review */
/** @typedef {import("./types.js").Mistake} Mistake */
/** @typedef {import("./types.js").Finding} Finding */
/** @typedef {import("./types.js").Fault} Fault */
/** @typedef {import("./types.js").Step} Step */
/** @typedef {import("./types.js").Explanation} Explanation */
/** @typedef {import("./types.js").Praise} Praise */
/** @typedef {import("./types.js").Performance} Performance */

// The types that JSDoc cannot state. The events bubble, so they are known on every target.

import type { SosError } from "../engine/error.js";
import type { MoveResult, State } from "../engine/types.js";
import type { SosBoard } from "./element.js";

export interface SosBoardEventMap {
  "sos-cell": CustomEvent<{ cell: string; letter: "S" | "O" }>;
  "sos-before-move": CustomEvent<{ move: string }>;
  "sos-before-new": CustomEvent<null>;
  "sos-move": CustomEvent<MoveResult & { source: "human" | "computer" | "api" }>;
  "sos-end": CustomEvent<State>;
  "sos-change": CustomEvent<State>;
  "sos-error": CustomEvent<SosError & { attribute?: string }>;
}

declare global {
  interface GlobalEventHandlersEventMap extends SosBoardEventMap {}

  interface HTMLElementTagNameMap {
    "sos-board": SosBoard;
  }
}

// The types that JSDoc cannot state. The events bubble, so they are known on every target.

import type { SosPuzzle } from "./element.js";

export interface SosPuzzleEventMap {
  "sos-solved": CustomEvent<{ goal: number; record: string }>;
  "sos-failed": CustomEvent<{ goal: number; move: string; outcome: number }>;
  "sos-hint": CustomEvent<{ move: string | null }>;
}

declare global {
  interface GlobalEventHandlersEventMap extends SosPuzzleEventMap {}

  interface HTMLElementTagNameMap {
    "sos-puzzle": SosPuzzle;
  }
}

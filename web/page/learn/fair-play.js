import { currentGame, isOver } from "../game/session.js";

/** A game played as on paper gets no help until it is over. */
export function allowsHelp() {
  return isOver() || currentGame().takeBacks;
}

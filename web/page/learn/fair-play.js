import { currentGame } from "../table.js";

/** A game played as on paper gets no help until it is over. */
export function allowsHelp() {
  const { stage, takeBacks } = currentGame();
  return stage === "over" || takeBacks;
}

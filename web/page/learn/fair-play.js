import { currentGame } from "../table.js";

/** A game played as on paper, or against a friend by link, gets no help until it is over. */
export function allowsHelp() {
  const { stage, takeBacks, linkAt } = currentGame();
  return stage === "over" || (takeBacks && linkAt === null);
}

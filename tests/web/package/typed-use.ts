// Compiled against the installed package. Each expected error shows that a type is not `any`.

import "sos-board";
import { createGame, type Game, type SosError, type State } from "sos-board/engine";

const game: Game = await createGame(new Uint8Array());
const state: State = game.state;
const move: string = await game.bestMove({ strength: 8, signal: AbortSignal.timeout(100) });
const value: number | undefined = (await game.solve({ all: true }))?.values?.[move];
(await game.analyse({ ms: 0 })).moves[move].outcome satisfies number | null;
await game.review({ onProgress: ({ turningPoint }) => turningPoint?.better.cells.length });
// @ts-expect-error
game.play(7);
// @ts-expect-error
game.state.scores[0] = 1;

const board = document.createElement("sos-board");
board.seats = "human strength:8";
const cells: readonly string[] = board.play("Sa1").lines[0].cells;
// @ts-expect-error
(await board.hint()).reason satisfies number;
// @ts-expect-error
board.play();
board.addEventListener("sos-move", ({ detail }) => {
  detail.source satisfies "human" | "computer" | "api";
  // @ts-expect-error
  detail.number satisfies string;
});
board.addEventListener("sos-end", ({ detail }) => detail satisfies State);
board.addEventListener("sos-error", ({ detail }) => detail.code satisfies SosError["code"]);

export { cells, state, value };

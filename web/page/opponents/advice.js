// Shows the guide's sentences during a newcomer's first game.

import { partsOf } from "../../common/cells.js";
import { askEngine } from "../game/records.js";
import { duelOf } from "../game/results.js";
import { session } from "../game/session.js";
import { setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { opponentName } from "./cast.js";
import { guidance } from "./guide.js";

/** @param {HTMLElement} note */
export async function showAdvice(note) {
  const { game, state, board } = session;
  const duel = duelOf(game);
  if (!duel || state.over || session.isRewound) return setText(note, "");
  // A sentence stays while the opponent moves, or there would be no time to read it.
  if (state.mover !== duel.player) return;
  const { moves } = await askEngine(state.record, (position) => position.analyse({ ms: 0 }));
  if (session.state !== state) return;
  const { key, move = "" } = guidance(board.history, duel.player, moves) ?? {};
  const values = { word: state.word, ...partsOf(move) };
  setText(note, key ? t(key, { ...values, name: opponentName(duel.strength) }) : "");
  if (move) board.spotlight(move);
}

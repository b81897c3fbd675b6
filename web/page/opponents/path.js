// Leads a player on: the rule during the first game, and one next step at the end of each.

import { askEngine } from "../game/records.js";
import { duelOf } from "../game/results.js";
import { session } from "../game/session.js";
import { lessonAfterLoss, REVIEW_ACTION } from "../learn/index.js";
import { adoptStyles, byId, h, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { opponentName, portrait } from "./cast.js";
import { challenge } from "./gallery.js";
import { guidance } from "./guide.js";
import { nextStep } from "./next-step.js";
import styles from "./opponents.css";
import { isFirstGame, loadResults } from "./results.js";

export { openGallery } from "./gallery.js";

/** @import { Step } from "./next-step.js" */

adoptStyles(styles);

/** @type {{ game?: unknown, step?: Step, label?: string, button?: HTMLElement }} */
let shown = {};

/** @type {Awaited<ReturnType<typeof loadResults>> | undefined} Read when a game first ends. */
let results;

function findStep() {
  const { game, state } = session;
  const duel = duelOf(game);
  if (!duel || !state.over || !results) return undefined;
  const own = results.get(game.origin);
  const earlier = [...results.values()]
    .filter((result) => result !== own)
    .filter(({ ended }) => ended <= (own?.ended ?? Infinity))
    .sort((a, b) => b.ended - a.ended);
  return nextStep(state, duel, earlier);
}

/** @param {Step} [step] */
function actionFor(step) {
  const strength = step?.strength;
  if (strength) {
    const label = t("opponents.play", { name: opponentName(strength) });
    return { label, picture: portrait(strength), run: () => challenge(strength) };
  }
  if (step?.kind === "review") return { label: t("step.openReview"), run: REVIEW_ACTION.run };
  if (step?.kind !== "lesson") return undefined;
  const run = () => lessonAfterLoss(session.game.record, duelOf(session.game)?.player ?? 0);
  return { label: t("step.openLesson"), run };
}

/** Keeps the button for the next step beside Rematch, for as long as a game is over. */
export function showStep() {
  const { game } = session;
  if (session.isOver && !results) {
    loadResults().then((loaded) => {
      results = loaded;
      session.refresh();
    });
    return;
  }
  const step = shown.game === game ? shown.step : findStep();
  const action = actionFor(step);
  let { button } = shown;
  if (action?.label !== shown.label) {
    button?.remove();
    const attributes = { type: "button", class: "button primary next-step", onclick: action?.run };
    button = action && h("button", attributes, action.picture, action.label);
    if (button) byId("offers").append(button);
  }
  shown = { game, step, label: action?.label, button };
}

/**
 * Gives the reason for the next step, or what a newcomer needs to know just now.
 * @param {HTMLElement} note
 */
export async function showAdvice(note) {
  const { game, state, board } = session;
  const duel = duelOf(game);
  const { step } = shown;
  if (step)
    return setText(note, t(`step.${step.kind}`, { name: opponentName(step.strength ?? 1) }));
  if (!duel || state.over || session.isRewound || !isFirstGame(game, state)) {
    return setText(note, "");
  }
  // A sentence stays while the opponent moves, or there would be no time to read it.
  if (state.mover !== duel.player) return;
  const { moves } = await askEngine(state.record, (position) => position.analyse({ ms: 0 }));
  if (session.state !== state) return;
  const { key, move = "" } = guidance(board.history, duel.player, moves) ?? {};
  const values = { word: state.word, letter: move.charAt(0), cell: move.slice(1) };
  setText(note, key ? t(key, { ...values, name: opponentName(duel.strength) }) : "");
  if (move) board.spotlight(move);
}

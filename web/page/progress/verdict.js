// What there is to say of a finished game, for its card and for the picture of that card.

import { duelOf, outcomeOf } from "../game/results.js";
import { namesOf, whoResigned } from "../game/seats.js";
import { howBeaten } from "../opponents/results.js";
import { listOf, t } from "../ui/i18n.js";
import { nextOpponent, nextStep } from "./next-step.js";
import { whyUnrated } from "./rating.js";
import { bestChain, standingOf } from "./standing.js";

/** @import { State } from "../../engine/index.js" */
/** @import { Game, Keeper } from "../game/keeper.js" */
/** @import { Result } from "../store/kinds/result.js" */
/** @import { Scale } from "./rating.js" */
/** @import { Standing } from "./standing.js" */

/**
 * @typedef {object} Verdict
 * @property {boolean} isWin whether a person at this device has won
 * @property {string} title who beat whom, as it is said to the player
 * @property {string} boast the same, as the player says it to others
 * @property {string} score such as "7–3", for two players
 * @property {string} detail who resigned, or the scores of more than two
 * @property {string} [quote] the opponent's last words
 * @property {{ value: number, change?: number }} [rating] there is no change in the first one
 * @property {string} [caveat] why the rating has not moved
 * @property {string[]} feats what the player has not done before
 * @property {import("./next-step.js").Step} [step]
 */

/** A shorter chain is no feat, even if it is the longest so far. */
const NOTABLE_CHAIN = 3;

/**
 * @param {State} state
 * @param {string[]} names
 * @param {number | undefined} you the one person on this device
 * @param {"you" | "me"} voice
 */
function titleOf({ winners, players, draw }, names, you, voice) {
  const [winner] = winners;
  if (players === 2 && you !== undefined) {
    return t(`result.${outcomeOf({ winners }, you)}.${voice}`, { name: names[1 - you] });
  }
  if (winners.length === players) return t("result.draw");
  if (draw) return t("result.tie", { names: listOf(winners.map((player) => names[player])) });
  if (players === 2) return t("result.beat", { name: names[winner], other: names[1 - winner] });
  return t(winner === you ? `result.first.${voice}` : "result.first", { name: names[winner] });
}

/** @type {(state: State, seats: Game["seats"]) => Pick<Verdict, "score" | "detail">} */
function scoresOf({ scores, winners, resigned }, seats) {
  if (scores.length > 2) {
    const names = namesOf(seats);
    const ranked = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
    return { score: "", detail: ranked.map((at) => `${names[at]}\u00a0${scores[at]}`).join(" · ") };
  }
  const score = `${scores[winners[0]]}–${scores[1 - winners[0]]}`;
  if (resigned === null) return { score, detail: "" };
  // The score did not decide it, and beside the title it would read as if it had.
  const who = whoResigned(seats, resigned);
  return { score: "", detail: t("result.resigned", { who, score: scores.join("–") }) };
}

/** @type {(own: Result, standing: Standing) => Pick<Verdict, "rating" | "caveat" | "feats">} */
function changesBy(own, { results, rated, scale }) {
  const earlier = results.slice(0, -1);
  const { chain = 0, helped, outcome, strength } = own;
  const isFirstWin = outcome === "won" && !helped && howBeaten(earlier, strength) !== "alone";
  const isBestChain = !helped && chain >= NOTABLE_CHAIN && chain > bestChain(earlier);
  const feats = [
    ...(isFirstWin ? [t("result.firstWin")] : []),
    ...(isBestChain ? [t("result.bestChain", { count: chain })] : []),
  ];
  const reason = whyUnrated(own, scale);
  if (reason) return { caveat: t(`unrated.${reason}`), feats };
  const [after, before] = rated.slice(-2).reverse();
  return { rating: { value: after.rating, change: before && after.rating - before.rating }, feats };
}

/**
 * A game that is opened later is judged by what was known when it ended.
 * @param {Pick<Keeper, "game" | "countedWinners">} keeper
 * @param {State} state
 * @param {ReadonlyMap<string, Result>} results by the origins of their games
 * @param {Scale} scale
 * @returns {Verdict}
 */
export function verdictOf({ game, countedWinners }, state, results, scale) {
  const names = namesOf(game.seats);
  const people = [...game.seats.keys()].filter((at) => game.seats[at].kind === "human");
  const you = people.length === 1 ? people[0] : undefined;
  const told = {
    isWin: !state.draw && people.includes(state.winners[0]),
    title: titleOf(state, names, you, "you"),
    boast: titleOf(state, names, you, "me"),
    ...scoresOf(state, game.seats),
    feats: [],
  };
  if (game.uncounted === "late") return { ...told, isWin: false, caveat: t("uncounted.late") };
  const duel = duelOf(game);
  if (!duel) return told;

  const outcome = outcomeOf(state, duel.player);
  const isReplayed = countedWinners.join() !== game.winners.join();
  const stored = results.get(game.origin);
  const own = game.uncounted || isReplayed || stored?.outcome !== outcome ? undefined : stored;
  // An ending that does not count still leads on, as one with help does.
  const last = own ?? { strength: duel.strength, outcome, helped: true, ended: game.updated };
  const earlier = [...results.values()].filter((it) => it !== stored && it.ended <= last.ended);
  const standing = standingOf([...earlier, last], scale);
  const uncounted = game.uncounted ?? (stored ? "replayed" : "unknown");
  const words = { won: "loses", lost: "wins", drawn: undefined }[outcome];
  return {
    ...told,
    quote: words ? t(`opponent.${duel.strength}.${words}`) : t("opponents.draws"),
    ...(own ? changesBy(own, standing) : { caveat: t(`uncounted.${uncounted}`) }),
    step: nextStep(state, duel, nextOpponent(standing)),
  };
}

// What a review says and marks at each position.

import { t } from "../../ui/i18n.js";
import { ghost, hintMarks, markAll } from "../marks.js";
import { certainty, explain, lead, nameMove, nameResult, note } from "../wording.js";
import { summarise } from "./summary.js";

/** @import { Finding, Mistake, MoveResult, Praise, Review, State } from "../../../engine/index.js" */
/** @import { Comment } from "../study/desk.js" */

/**
 * @typedef {object} Moment The position on the board is the one before the move that is spoken of.
 * @property {Review} review
 * @property {State} state
 * @property {readonly MoveResult[]} history of the whole game
 * @property {string[]} names
 * @property {number | null} resigned
 * @property {number} [startOutcome] for the first player, if the start is a solved position
 * @property {boolean} showsBetter Whether the better move has been asked for.
 */

/** @type {(played: MoveResult, words: string, moment: Moment) => HTMLElement} */
const aboutMove = ({ number, player }, words, { names }) =>
  lead(t("learn.review.move", { number, name: names[player], words }));

/** @type {(outcome: number, moment: Moment) => string} */
const resultAt = (outcome, { state, names }) => nameResult(outcome, state, names);

/** @type {(finding: Finding, played: MoveResult, loss: number) => number} */
const outcomeAfter = ({ outcome }, { player }, loss) => outcome + (player ? loss : -loss);

/**
 * The scoring moves that followed a mistake, if they are the chain that the engine speaks of.
 * @param {Mistake} mistake
 * @param {readonly MoveResult[]} history
 */
function chainTaken({ number, value }, history) {
  const later = history.slice(number).map(({ move, lines }) => ({ move, points: lines.length }));
  const end = later.findIndex(({ points }) => !points);
  const steps = end < 0 ? later : later.slice(0, end);
  return steps.reduce((sum, { points }) => sum + points, 0) === value ? steps : undefined;
}

/**
 * An offer may lose though its points must not be taken, and then they are not the lesson.
 * @type {(mistake: Mistake, moment: Moment) => string | undefined}
 */
function nameRefusal({ fault, number }, { review, history }) {
  const [answer, finding] = [history[number], review.positions[number]];
  if (fault !== "opens-chain" || !answer || answer.lines.length > 0) return undefined;
  if (!finding?.exact || finding.cost > 0) return undefined;
  return t("learn.review.declined", { reply: nameMove(answer.move) });
}

/**
 * @param {Mistake} mistake
 * @param {MoveResult} played
 * @param {Finding} finding
 * @param {Moment} moment
 * @returns {Comment}
 */
function commentOnMistake(mistake, played, finding, moment) {
  const { fault, value, cells, better } = mistake;
  const { review, state, history } = moment;
  const { record } = state;
  const swing = certainty(
    finding.exact,
    t("learn.review.swing", {
      better: resultAt(finding.outcome, moment),
      played: resultAt(outcomeAfter(finding, played, finding.cost), moment),
    }),
  );
  if (moment.showsBetter) {
    return {
      lines: [lead(t("learn.review.better", { move: explain(better, state) })), swing],
      marks: hintMarks(better),
      claim: { record, move: better.move, kind: better.reason },
    };
  }
  const reply = (fault === "quiet" && review.positions[played.number]?.best) || "";
  const size = state.mode === "simple" ? ".simple" : value === 1 && ".one";
  /** @type {string} */
  const variant = (fault.endsWith("chain") && size) || "";
  const values = { move: nameMove(played.move), count: value, reply: reply && nameMove(reply) };
  const did = t(`learn.fault.${reply ? "allows" : fault}${variant}`, values);
  const turned = review.turningPoint?.number === played.number;
  const provedBlame = outcomeAfter(finding, played, finding.cost) === 0 ? "threwWin" : "threw";
  const blame = turned && t(`learn.review.${finding.exact ? provedBlame : "mayHaveThrown"}`);
  const words = [did, blame, nameRefusal(mistake, moment)].filter(Boolean).join(" ");
  const move = fault === "misses-chain" ? better.move : played.move;
  return {
    lines: [aboutMove(played, words, moment), swing],
    marks: {
      ...markAll(cells, { tone: "info" }),
      ...(reply && ghost(reply, "neutral", "learn.review.reply")),
      ...ghost(played.move, "bad", "learn.review.mark"),
    },
    claim: { record, move, kind: fault, chain: chainTaken(mistake, history) },
  };
}

/**
 * @param {Praise} praise
 * @param {MoveResult} played
 * @param {Finding} finding
 * @param {Moment} moment
 * @returns {Comment}
 */
function commentOnPraise(praise, played, finding, moment) {
  const { move, reason, rival, gain } = praise;
  const { state } = moment;
  const result = resultAt(finding.outcome, moment);
  const worse = resultAt(outcomeAfter(finding, played, gain), moment);
  const words = rival
    ? t("learn.review.rival", { result, rival: nameMove(rival), worse })
    : t("learn.review.prospects", { result });
  const headline = aboutMove(
    played,
    `${t("learn.review.praise")} ${explain(praise, state)}`,
    moment,
  );
  return {
    lines: [headline, certainty(true, words)],
    marks: { ...hintMarks(praise), ...ghost(move, "good", "learn.review.mark") },
    claim: { record: state.record, move, kind: reason },
  };
}

/**
 * @param {Moment} moment
 * @returns {Comment}
 */
export function commentOn(moment) {
  const { review, state, history, startOutcome } = moment;
  const next = history[state.moves.length];
  if (!next) return { lines: summarise(moment) };
  const finding = review.positions[next.number - 1];
  const mistake = review.mistakes.find(({ number }) => number === next.number);
  const praise = review.players[next.player]?.finest;
  if (finding && mistake) return commentOnMistake(mistake, next, finding, moment);
  if (finding && praise?.number === next.number) {
    return commentOnPraise(praise, next, finding, moment);
  }
  const lines = [aboutMove(next, `${nameMove(next.move)}.`, moment)];
  const isSolved = next.number === 1 && startOutcome !== undefined;
  const prospects = isSolved ? { outcome: startOutcome, exact: true } : finding;
  if (prospects) {
    const result = resultAt(prospects.outcome, moment);
    lines.push(certainty(prospects.exact, t("learn.review.prospects", { result })));
  }
  lines.push(note(t("learn.line.how")));
  return { lines, marks: ghost(next.move, "neutral", "learn.review.mark") };
}

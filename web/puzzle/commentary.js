/** What a puzzle says, and marks on the board, at each point of an attempt. */
import { cellOf, letterOf, partsOf } from "../common/cells.js";
import { puzzle as english } from "./locales/en.js";

/** @import { Hint, Marks, State } from "../board/index.js" */
/** @import { Attempt, Mistake } from "./attempt.js" */
/** @typedef {(key: string, values?: Record<string, any>) => string} Say */

/**
 * @typedef {object} Comment
 * @property {string} [verdict] The line that matters most.
 * @property {"good" | "bad"} [tone] Of the verdict.
 * @property {string} detail
 * @property {"task" | "solved"} [slot] Where the host's own words may replace the detail.
 * @property {Marks} [marks]
 */

/** @type {(say: Say, move: string) => string} */
const nameMove = (say, move) => say("puzzle.move", partsOf(move));

/** @type {(say: Say, goal: number) => string} */
export const nameGoal = (say, goal) =>
  say(`puzzle.goal.${["draw", "win"][goal] ?? "winBy"}`, { count: goal });

/** @type {(say: Say, state: State) => string} */
const nameTurns = (say, { turns }) => (turns > 1 ? say("puzzle.turns", { count: turns }) : "");

/** @type {(...sentences: (string | false | undefined)[]) => string} */
const paragraph = (...sentences) => sentences.filter(Boolean).join(" ");

/** @type {(say: Say, state: State) => string} */
export function describeRules(say, state) {
  const { mode, bonus, word, diagonals } = state;
  return paragraph(
    say(`puzzle.rules.${mode === "simple" ? mode : bonus}`),
    word === "OSO" && say("puzzle.rules.OSO"),
    !diagonals && say("puzzle.rules.noDiagonals"),
    nameTurns(say, state),
  );
}

/**
 * The kind of move to look for. The reasons that have no clue of their own are all for quiet moves.
 * @type {(say: Say, best: Hint) => string}
 */
function clueTo(say, { reason }) {
  const key = `puzzle.clue.${reason}`;
  return say(key in english ? key : "puzzle.clue.quiet");
}

/** @type {(say: Say, outcome: number, attempt: Attempt) => string} */
function describeShortfall(say, outcome, { state, task: { goal } }) {
  const values = { count: Math.abs(outcome), goal };
  if (outcome > 0) return say("puzzle.short", values);
  if (outcome === 0) return say("puzzle.draws");
  return say(state.mode === "simple" ? "puzzle.loses" : "puzzle.losesBy", values);
}

/** @type {(say: Say, mistake: Mistake, attempt: Attempt) => Comment} */
function commentOnMistake(say, { move, outcome, miss, extra = [], reply }, attempt) {
  const { over, mode, moves, word } = attempt.state;
  const values = { move: nameMove(say, move), word: [...word].join("-") };
  /** @type {Marks} */
  const marks = { [cellOf(move)]: { tone: "bad", speech: say("puzzle.mistake") } };
  if (miss) {
    const verdict = say(`puzzle.miss.${miss}`, values);
    const letter = letterOf(move) === "S" ? "O" : "S";
    const detail = say(`puzzle.miss.${miss}.how`, { ...values, letter });
    return { verdict, tone: "bad", detail, marks: miss === "cell" ? marks : {} };
  }
  const lastExtra = extra.at(-1);
  if (lastExtra) marks[cellOf(lastExtra)] = { tone: "info" };
  if (reply) marks[cellOf(reply)] = { tone: "info", speech: say("puzzle.reply") };
  const isBeaten = over && mode === "simple" && moves.at(-1) === reply && outcome < 0;
  const answer = isBeaten ? "puzzle.beaten" : "puzzle.answers";
  const detail = paragraph(
    lastExtra && say("puzzle.extra", { move: nameMove(say, lastExtra) }),
    !isBeaten && describeShortfall(say, outcome, attempt),
    reply && say(answer, { ...values, move: nameMove(say, reply) }),
  );
  return { verdict: say("puzzle.wrong", values), tone: "bad", detail, marks };
}

/**
 * @param {Say} say
 * @param {Attempt} attempt
 * @param {"clue" | "move"} [help] What the reader has asked for in this position.
 * @returns {Comment}
 */
export function commentOn(say, attempt, help) {
  const { phase, best, mistake, state } = attempt;
  if (best && help === "clue") return { detail: clueTo(say, best) };
  if (best && help === "move") {
    const letter = letterOf(best.move);
    const speech = say("puzzle.suggested", { letter });
    return {
      verdict: say("puzzle.try", { move: nameMove(say, best.move) }),
      detail: say("puzzle.try.how"),
      marks: { [cellOf(best.move)]: { tone: "good", letter, speech } },
    };
  }
  if (mistake) return commentOnMistake(say, mistake, attempt);
  if (phase === "solved") {
    const kind = attempt.task.oneMove ? "move" : attempt.task.goal ? "win" : "draw";
    const detail = say(`puzzle.solved.${kind}`);
    return { verdict: say("puzzle.solved"), tone: "good", detail, slot: "solved" };
  }
  if (attempt.isAtStart) return { detail: describeRules(say, state), slot: "task" };
  const ownTurn = state.extraTurn ? "puzzle.again" : "puzzle.goOn";
  const detail =
    phase === "playing" ? paragraph(say(ownTurn), nameTurns(say, state)) : say("puzzle.answering");
  return { verdict: say("puzzle.right"), tone: "good", detail };
}

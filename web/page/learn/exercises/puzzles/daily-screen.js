// Playing a day's puzzle, and sharing how it went.

import { addressOf } from "../../../app/links.js";
import { openPuzzleShare, shareLink } from "../../../dialogs/share.js";
import { button } from "../../../ui/buttons.js";
import { h, setAttributes } from "../../../ui/dom.js";
import { t } from "../../../ui/i18n.js";
import { warn } from "../../../ui/notices.js";
import { nextButton } from "../exercise.js";
import { solvedPuzzles } from "../progress.js";
import { puzzleOn, stillCounts } from "./calendar.js";
import { addToResult, dayOf, nameDay, resultOf, streakOn } from "./daily.js";
import { showPuzzle } from "./puzzle-screen.js";

/**
 * Such as "Streak: 3 days", or "" if there is none.
 * @param {number} day
 */
export function nameStreak(day) {
  const count = streakOn(day);
  return count > 0 ? t("learn.daily.streak", { count }) : "";
}

/**
 * Such as "Solved on try 2, with no hints. Streak: 3 days."
 * @param {number} day
 */
function describeResult(day) {
  const { mistakes = 0, hints = 0 } = resultOf(day) ?? {};
  const help = t(hints ? "learn.daily.hints" : "learn.daily.noHints", { count: hints });
  const key = mistakes ? "learn.daily.onTry" : "learn.daily.firstTry";
  return `${t(key, { number: mistakes + 1, help })} ${nameStreak(day)}.`;
}

/**
 * It names no move and no clue, and its link opens whatever puzzle the reader's own day has.
 * @param {number} day
 */
async function shareResult(day) {
  const date = nameDay(day, { dateStyle: "medium" });
  const text = `${t("learn.daily.shared", { date })}\n${describeResult(day)}`;
  const url = addressOf("#puzzle");
  if (!(await shareLink(url, text))) warn(t("learn.copyByHand", { text: `${text} ${url}` }));
}

/**
 * @param {number} day
 * @param {import("./library.js").Puzzle} puzzle
 * @param {{ openList: () => unknown, openToday: () => unknown, openNext: () => unknown }} ways
 */
export function showDaily(day, puzzle, { openList, openToday, openNext }) {
  const counts = stillCounts(day);
  const isStarter = puzzle.record !== puzzleOn(day).record;
  const hasResult = () => Boolean(resultOf(day)?.solved) && solvedPuzzles.has(puzzle.record);
  const share = () => (hasResult() ? shareResult(day) : openPuzzleShare(puzzle));

  function heading() {
    if (day === dayOf()) {
      const grade = t(isStarter ? "learn.daily.first" : `learn.grade.${puzzle.grade ?? "easy"}`);
      // A result has the streak in it.
      return { name: t("learn.daily"), note: (!hasResult() && nameStreak(day)) || grade };
    }
    const date = nameDay(day, { month: "short", day: "numeric" });
    const way = button({ label: "learn.daily.today", run: openToday }, "quiet");
    return { name: t("learn.daily.dated", { date }), way };
  }

  function slots() {
    if (!hasResult()) return [];
    const result = (/** @type {string} */ slot) => h("span", { slot }, describeResult(day));
    return [
      result("task"),
      result("solved"),
      nextButton({ label: "learn.daily.share", run: share }),
      setAttributes(button({ label: "learn.nextPuzzle", run: openNext }), { slot: "next" }),
    ];
  }

  /** @param {Parameters<typeof addToResult>[1]} [news] */
  const record = (news) => counts && addToResult(day, news);
  record();
  const { element, redraw, signal } = showPuzzle(puzzle, { heading, share, slots, openList });
  element.addEventListener("sos-failed", () => record({ mistakes: 1 }));
  element.addEventListener("sos-hint", () => record({ hints: 1 }));
  element.addEventListener("sos-solved", () => {
    record({ solved: Date.now() });
    redraw();
  });
  // A phone that is unlocked the next morning must not go on calling it today's.
  document.addEventListener("visibilitychange", redraw, { signal });
  return element;
}

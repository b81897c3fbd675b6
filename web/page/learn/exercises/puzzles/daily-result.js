// A day's result in words, and sharing it.

import { shareLink } from "../../../dialogs/share.js";
import { language, t } from "../../../ui/i18n.js";
import { warn } from "../../../ui/notices.js";
import { dateOf, resultOf, streakOn } from "./daily.js";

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
export function describeResult(day) {
  const { mistakes = 0, hints = 0, solved } = resultOf(day) ?? {};
  const help = t(hints ? "learn.daily.hints" : "learn.daily.noHints", { count: hints });
  const key = mistakes ? "learn.daily.onTry" : "learn.daily.firstTry";
  return `${t(solved ? key : "learn.daily.solved", { number: mistakes + 1, help })} ${nameStreak(day)}.`;
}

/**
 * It names no move and no clue, and its link opens whatever puzzle the reader's own day has.
 * @param {number} day
 */
export async function shareResult(day) {
  const date = dateOf(day).toLocaleDateString(language(), { dateStyle: "medium", timeZone: "UTC" });
  const text = `${t("learn.daily.shared", { date })}\n${describeResult(day)}`;
  const url = new URL(`${location.pathname}#puzzle`, location.href).href;
  if (!(await shareLink(url, text))) warn(t("learn.copyByHand", { text: `${text} ${url}` }));
}

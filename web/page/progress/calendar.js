// The days on which the daily puzzle was solved, in weeks from Monday, as the puzzles themselves run.

import { dateOf, dayOf, daysSolved, nameDay } from "../learn/exercises/puzzles/daily.js";
import { adoptStyles, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import styles from "./calendar.css";

adoptStyles(styles);

/** @param {number} monday */
const weekFrom = (monday) => Array.from({ length: 7 }, (_, at) => monday + at);

/** @param {number} weeks how many, of which the last is this one */
export function calendar(weeks) {
  const today = dayOf();
  const solved = daysSolved();
  const monday = today - ((dateOf(today).getUTCDay() + 6) % 7);
  /** @param {number} day */
  const heading = (day) =>
    h("th", { scope: "col" }, nameDay(day, { weekday: weeks > 1 ? "short" : "narrow" }));
  /** @param {number} day */
  const cell = (day) => {
    const date = nameDay(day, { day: "numeric", month: "long" });
    const attributes = {
      class: solved.has(day) ? "solved" : day > today && "future",
      "aria-current": day === today && "date",
      "aria-label": solved.has(day) ? t("progress.solvedOn", { date }) : date,
    };
    return h("td", attributes, h("span", {}, nameDay(day, { day: "numeric" })));
  };
  const mondays = Array.from({ length: weeks }, (_, at) => monday - 7 * (weeks - 1 - at));
  return h(
    "table",
    { class: "calendar", "aria-label": t("learn.daily") },
    h("tr", {}, ...weekFrom(monday).map(heading)),
    ...mondays.map((first) => h("tr", {}, ...weekFrom(first).map(cell))),
  );
}

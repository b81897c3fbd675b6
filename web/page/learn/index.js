// The ways into hints, overlays, reviews, lessons and puzzles. All the rest loads on demand.

import { addRoute } from "../app/arrivals.js";
import { onDemand } from "../app/on-demand.js";
import { isScreenOpen } from "../app/screen.js";
import { addMenuEntry, addPlace, addTool } from "../app/shell.js";
import { session } from "../game/session.js";
import { LEARN_ICONS } from "./icons.js";

const withCoach = onDemand(() => import("./coach/coach.js"));
const withReview = onDemand(() => import("./review/review.js"));
export const withExercises = onDemand(() => import("./exercises/index.js"));

/**
 * @param {Exclude<keyof typeof LEARN_ICONS, "playOn" | "line">} name
 * @param {() => Promise<unknown>} run
 * @returns {Required<import("../ui/buttons.js").Action>}
 */
const action = (name, run) => ({ label: `learn.${name}`, icon: LEARN_ICONS[name], run });

const HINT = action("hint", () => withCoach((coach) => coach.showHint()));
const PUZZLES = action("puzzles", () => withExercises((part) => part.openPuzzles()));
export const DAILY_ACTION = action("daily", () => withExercises((part) => part.openDaily()));
export const ANALYSIS_ACTION = action("overlays", () => withCoach((coach) => coach.showOverlays()));
export const LESSONS_ACTION = action("lessons", () => withExercises((part) => part.openLessons()));
export const REVIEW_ACTION = action("review", () => withReview((review) => review.openReview()));

/**
 * Opens the lesson that matches how a game was lost.
 * @param {string} record
 * @param {number} player who lost it
 */
export const lessonAfterLoss = (record, player) =>
  withExercises((part) => part.openLessonFor(record, player));

export function installLearn() {
  addTool({ ...HINT, when: () => session.allowsHelp && !session.isOver });
  addTool({ ...REVIEW_ACTION, when: () => session.isOver });
  addPlace(DAILY_ACTION, "learn.daily.short");
  addMenuEntry("learn", LESSONS_ACTION);
  addMenuEntry("learn", PUZZLES);
  addMenuEntry("learn", { ...ANALYSIS_ACTION, when: () => session.allowsHelp && !isScreenOpen() });
  addRoute("review", (link) => withReview((review) => review.openReview(link)));
  addRoute("puzzle", (link) => withExercises((part) => part.openPuzzleLink(link)));
  addRoute("lessons", (link) => withExercises((part) => part.openLessonLink(link)));
}

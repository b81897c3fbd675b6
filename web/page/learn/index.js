// The ways into hints, overlays, reviews, lessons and puzzles. All the rest loads on demand.

import { addRoute } from "../app/arrivals.js";
import { isScreenOpen } from "../app/screen.js";
import { addMenuEntry, addOffer, addTool } from "../app/shell.js";
import { session } from "../game/session.js";
import { addCatalogues, t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";
import { LEARN_ICONS } from "./icons.js";

/**
 * @template Part
 * @param {() => Promise<Part>} code
 * @param {import("../ui/i18n.js").Loaders} catalogues
 */
const part = (code, catalogues) => async () =>
  (await Promise.all([code(), addCatalogues(catalogues)]))[0];

const loadCoach = part(() => import("./coach/coach.js"), {
  en: () => import("./locales/en.js"),
  es: () => import("./locales/es.js"),
  tr: () => import("./locales/tr.js"),
  id: () => import("./locales/id.js"),
});
const loadReview = part(() => import("./review/review.js"), {
  en: () => import("./review/locales/en.js"),
  es: () => import("./review/locales/es.js"),
  tr: () => import("./review/locales/tr.js"),
  id: () => import("./review/locales/id.js"),
});
export const loadExercises = part(() => import("./exercises/index.js"), {
  en: () => import("./exercises/locales/en.js"),
  es: () => import("./exercises/locales/es.js"),
  tr: () => import("./exercises/locales/tr.js"),
  id: () => import("./exercises/locales/id.js"),
});

/**
 * @template Part
 * @param {keyof typeof LEARN_ICONS} name
 * @param {() => Promise<Part>} load
 * @param {(part: Part) => unknown} use
 */
function action(name, load, use) {
  const run = () => load().then(use, () => warn(t("learn.failed")));
  return { label: `learn.${name}`, icon: LEARN_ICONS[name], run };
}

const HINT = action("hint", loadCoach, (coach) => coach.showHint());
export const ANALYSIS_ACTION = action("overlays", loadCoach, (coach) => coach.showOverlays());
const PUZZLES = action("puzzles", loadExercises, (exercises) => exercises.openPuzzles());
export const LESSONS_ACTION = action("lessons", loadExercises, (exercises) =>
  exercises.openLessons(),
);
export const REVIEW_ACTION = action("review", loadReview, (review) => review.openReview());

export function installLearn() {
  addTool({ ...HINT, when: () => session.allowsHelp && !session.isOver });
  addOffer({ ...REVIEW_ACTION, when: () => session.isOver });
  addMenuEntry("learn", LESSONS_ACTION);
  addMenuEntry("learn", PUZZLES);
  addMenuEntry("learn", { ...ANALYSIS_ACTION, when: () => session.allowsHelp && !isScreenOpen() });
  addRoute("puzzle", async (link) => (await loadExercises()).openPuzzleLink(link));
  addRoute("lessons", async () => (await loadExercises()).openLessons());
}

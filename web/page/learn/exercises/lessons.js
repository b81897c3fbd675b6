// The list of lessons, and going through one.

import { button } from "../../ui/buttons.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h, text } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { hintMarks, trapMark } from "../marks.js";
import { LESSONS } from "./course.js";
import { lessonFor } from "./diagnosis.js";
import { nextButton, openExercise } from "./exercise.js";
import { finishedLessons } from "./progress.js";
import { openPuzzles } from "./puzzles/puzzles.js";
import { pictureTile, progressLine } from "./tiles.js";

/** @import { Lesson, Step } from "./course.js" */

/** @param {Lesson} lesson */
const titleOf = (lesson) => t(`learn.lesson.${lesson.id}`);

/**
 * @param {Step} step
 * @returns {import("../../../board/index.js").Marks}
 */
function marksOf({ shows, traps = [], safe = [] }) {
  return Object.fromEntries([
    ...traps.map((cell) => [cell, trapMark()]),
    ...safe.map((cell, at) => [cell, { tone: "neutral", label: String(at + 1) }]),
    ...Object.entries(shows ? hintMarks({ move: shows }) : {}),
  ]);
}

/**
 * What comes after a step.
 * @param {Lesson} lesson
 * @param {number} index
 * @returns {import("../../ui/buttons.js").Action}
 */
function sequelTo(lesson, index) {
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  if (lesson.steps[index + 1]) {
    return { label: "learn.next", run: () => openStep(lesson, index + 1) };
  }
  if (following) return { label: "learn.nextLesson", run: () => openStep(following, 0) };
  return { label: "learn.toPuzzles", run: openPuzzles };
}

/**
 * @param {Lesson} lesson
 * @param {number} index
 */
function openStep(lesson, index) {
  const { id, steps } = lesson;
  const { record, goal, oneMove, drill } = steps[index];
  const key = `learn.lesson.${id}.${index + 1}`;
  const dots = () =>
    h(
      "span",
      {
        class: "dots",
        role: "img",
        "aria-label": t("learn.step", { number: index + 1, total: steps.length }),
      },
      ...steps.map((_, at) => h("i", { class: at <= index && "reached" })),
    );
  const onSolved = () => index === steps.length - 1 && finishedLessons.add(id);
  openExercise({
    address: `#lessons=${id},${index + 1}`,
    list: { label: "learn.lessons", run: openLessons },
    heading: () => [h("h2", {}, titleOf(lesson)), dots()],
    attributes: { game: record, goal, "one-move": oneMove, drill, "onsos-solved": onSolved },
    slots: () => [
      h("span", { slot: "task" }, t(key)),
      h("span", { slot: "solved" }, t(`${key}.done`)),
      nextButton(sequelTo(lesson, index)),
    ],
    marks: () => marksOf(steps[index]),
  });
}

/**
 * Opens the list, if there is no such lesson.
 * @param {string} [id]
 * @param {number} [step] from 1
 */
async function openLesson(id, step = 1) {
  const lesson = LESSONS.find((candidate) => candidate.id === id);
  if (lesson) openStep(lesson, lesson.steps[step - 1] ? step - 1 : 0);
  else await openLessons();
}

/** @param {string} link such as "#lessons", "#lessons=trap" or "#lessons=trap,2" */
export function openLessonLink(link) {
  const [, id, step] = /=([a-z]+)(?:(?:,|%2C)(\d+))?/.exec(link.slice(link.lastIndexOf("#"))) ?? [];
  return openLesson(id, Number(step));
}

/**
 * Someone who has finished the matching lesson gets the list, which leads to the next.
 * @param {string} record of a game that was lost
 * @param {number} player who lost it
 */
export async function openLessonFor(record, player) {
  const id = await lessonFor(record, player);
  await (finishedLessons.has(id) ? openLessons() : openLesson(id));
}

export async function openLessons() {
  const unfinished = LESSONS.filter(({ id }) => !finishedLessons.has(id));
  const tiles = LESSONS.map(async (lesson, index) => {
    const tile = await pictureTile({
      record: lesson.picture,
      title: `${index + 1}. ${titleOf(lesson)}`,
      note: t(`learn.lesson.${lesson.id}.note`),
      isDone: !unfinished.includes(lesson),
      run: () => openStep(lesson, 0),
    });
    tile.classList.toggle("featured", lesson === unfinished[0]);
    return h("li", {}, tile);
  });
  const content = [
    h("p", {}, text("learn.lessons.note")),
    h("ol", { class: "stack" }, ...(await Promise.all(tiles))),
    progressLine(LESSONS.length - unfinished.length, LESSONS.length),
  ];
  const begin = () => {
    closeDialog();
    openStep(unfinished[0], 0);
  };
  const label = unfinished.length < LESSONS.length ? "learn.continue" : "setup.start";
  /** @type {import("../../ui/buttons.js").Action} */
  const action = unfinished[0]
    ? { label, run: begin }
    : { label: "learn.toPuzzles", run: openPuzzles };
  openDialog("learn.lessons", content, button(action, "primary"));
}

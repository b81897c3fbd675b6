// The list of puzzles, and playing one.

import { nameGoal } from "../../../../puzzle/commentary.js";
import { closeCard } from "../../../app/screen.js";
import { openPuzzleShare } from "../../../dialogs/share.js";
import { readRecord } from "../../../game/records.js";
import { button, ICONS, iconButton } from "../../../ui/buttons.js";
import { closeDialog, openDialog } from "../../../ui/dialog.js";
import { h, setChildren, text } from "../../../ui/dom.js";
import { choice } from "../../../ui/fields.js";
import { t } from "../../../ui/i18n.js";
import { nextButton, openExercise } from "../exercise.js";
import { solvedPuzzles } from "../progress.js";
import { opens, pictureTile, progressLine } from "../tiles.js";
import { nameOf, puzzleAsText } from "./as-text.js";
import { addToResult, dayFor, dayOf, isSolvedOn, puzzleOf } from "./daily.js";
import { describeResult, nameStreak, shareResult } from "./daily-result.js";
import { GRADES, PUZZLES } from "./library.js";
import { openWorksheet } from "./worksheet.js";

/** @import { Child } from "../../../ui/dom.js" */
/** @import { Puzzle } from "./library.js" */

/** The grade that the list shows. */
let shownGrade = GRADES[0];

/** @param {Puzzle} puzzle */
const isSolved = ({ record }) => solvedPuzzles.has(record);

/**
 * The first unsolved puzzle from `index` on, going round.
 * @param {number} index
 */
function unsolvedFrom(index) {
  const rest = [...PUZZLES.slice(index), ...PUZZLES.slice(0, index)];
  return rest.find((puzzle) => !isSolved(puzzle)) ?? rest[0];
}

/**
 * @param {Puzzle} puzzle
 * @param {() => string[]} title its name, and a note
 * @param {() => unknown} share
 * @param {() => Child[]} slots
 */
function show({ record, goal }, title, share, slots) {
  const heading = () => {
    const [name, note] = title();
    return [
      h("h2", {}, name, " ", h("span", { class: "note" }, note)),
      iconButton({ label: "learn.share", icon: ICONS.share, run: share }),
    ];
  };
  return openExercise({
    address: `#puzzle=${record.replaceAll(" ", ",")}`,
    list: { label: "learn.puzzles", run: openPuzzles },
    heading,
    attributes: { game: record, goal, "onsos-solved": () => solvedPuzzles.add(record) },
    slots,
  });
}

/** @param {number} [day] */
export function openDaily(day = dayOf()) {
  const puzzle = puzzleOf(day);
  const title = () => [t("learn.daily"), nameStreak(day) || nameOf(puzzle)];
  const share = () => (isSolvedOn(day) ? shareResult(day) : openPuzzleShare(puzzle));
  const result = (/** @type {string} */ slot) => h("span", { slot }, describeResult(day));
  const slots = () =>
    isSolvedOn(day)
      ? [result("task"), result("solved"), nextButton({ label: "learn.daily.share", run: share })]
      : [];
  addToResult(day);
  const { puzzle: element, redraw } = show(puzzle, title, share, slots);
  element.addEventListener("sos-failed", () => addToResult(day, { mistakes: 1 }));
  element.addEventListener("sos-hint", () => addToResult(day, { hints: 1 }));
  element.addEventListener("sos-solved", () => {
    addToResult(day, { solved: Date.now() });
    redraw();
  });
  return element;
}

/**
 * The puzzle of the day opens as such, whichever way led to it.
 * @param {Puzzle} puzzle
 */
function openPuzzle(puzzle) {
  const day = dayFor(puzzle.record);
  if (day !== undefined) return openDaily(day);
  shownGrade = puzzle.grade ?? shownGrade;
  const place = PUZZLES.findIndex(({ record }) => record === puzzle.record);
  /** @type {import("../../../ui/buttons.js").Action} */
  const next = { label: "learn.nextPuzzle", run: () => openPuzzle(unsolvedFrom(place + 1)) };
  const title = () => [t("learn.puzzle"), nameOf(puzzle)];
  return show(
    puzzle,
    title,
    () => openPuzzleShare(puzzle),
    () => [nextButton(next)],
  ).puzzle;
}

/** @param {string} grade */
function shelfOf(grade) {
  const puzzles = PUZZLES.filter((puzzle) => puzzle.grade === grade);
  const tiles = puzzles.map((puzzle) => {
    const isDone = isSolved(puzzle);
    const label = isDone ? `${nameOf(puzzle)}, ${t("learn.done")}` : nameOf(puzzle);
    const attributes = opens(isDone ? "done" : "", () => openPuzzle(puzzle));
    return h("li", {}, h("button", { ...attributes, "aria-label": label }, String(puzzle.number)));
  });
  return [
    progressLine(puzzles.filter(isSolved).length, puzzles.length),
    h("ol", { class: "shelf" }, ...tiles),
  ];
}

export async function openPuzzles() {
  const today = dayOf();
  const daily = puzzleOf(today);
  const dailyTile = await pictureTile({
    record: daily.record,
    title: t("learn.daily"),
    note: `${nameOf(daily)} · ${nameStreak(today) || nameGoal(t, daily.goal)}`,
    isDone: isSolvedOn(today),
    run: () => openDaily(today),
  });
  dailyTile.classList.add("featured");
  const shelf = h("div", { class: "stack" }, ...shelfOf(shownGrade));
  const grades = choice({
    label: "learn.grade",
    options: GRADES.map((value) => ({
      value,
      label: text(`learn.grade.${value}`),
      note: () => t(`learn.grade.${value}.note`),
    })),
    value: shownGrade,
    onChange: (grade) => {
      shownGrade = grade;
      setChildren(shelf, ...shelfOf(grade));
    },
  });
  const run = () => {
    closeDialog();
    openPuzzle(unsolvedFrom(PUZZLES.findIndex(({ grade }) => grade === shownGrade)));
  };
  const footer = button({ label: "learn.nextPuzzle", run }, "primary");
  const paper = button({ label: "learn.sheet", run: () => openWorksheet(shownGrade) }, "quiet");
  openDialog("learn.puzzles", [dailyTile, grades, shelf, paper], footer);
}

/**
 * A puzzle of the collection, or else the record alone. Any position that the solver can prove is a
 * puzzle, so links outlast changes to the collection.
 * @param {string} source a record or a link
 * @returns {Promise<Puzzle>}
 */
async function readPuzzle(source) {
  const { record } = await readRecord(source);
  return PUZZLES.find((puzzle) => puzzle.record === record) ?? { record };
}

/**
 * Shows the position at once, and goes back to the game if it turns out to be no puzzle.
 * @param {string} link with a record, or else just "#puzzle" for the puzzle of the day
 */
export async function openPuzzleLink(link) {
  const isDaily = /#puzzle=?(?![\w=%-])/i.test(link);
  const element = isDaily ? openDaily() : openPuzzle(await readPuzzle(link));
  await element.ready?.catch((error) => {
    if (error.name === "AbortError") return; // the player has left meanwhile
    closeCard();
    throw error;
  });
}

/**
 * Rejects with the cause, and changes nothing, if the record is no puzzle.
 * @param {string} record
 * @param {AbortSignal} signal
 */
export async function openAsPuzzle(record, signal) {
  const puzzle = await readPuzzle(record);
  openPuzzle({ ...puzzle, goal: (await puzzleAsText(puzzle, signal)).goal });
}

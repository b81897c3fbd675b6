// The list of puzzles, and playing one.

import { nameGoal } from "../../../../puzzle/commentary.js";
import { closeCard } from "../../../app/screen.js";
import { openPuzzleShare } from "../../../dialogs/share.js";
import { readRecord } from "../../../game/records.js";
import { button } from "../../../ui/buttons.js";
import { closeDialog, openDialog } from "../../../ui/dialog.js";
import { h, setChildren, text } from "../../../ui/dom.js";
import { choice } from "../../../ui/fields.js";
import { t } from "../../../ui/i18n.js";
import { nextButton } from "../exercise.js";
import { solvedPuzzles } from "../progress.js";
import { opens, pictureTile, progressLine } from "../tiles.js";
import { nameOf, puzzleAsText } from "./as-text.js";
import { dayWith, puzzleOfTheDay, puzzleOn } from "./calendar.js";
import { dayOf, isSolvedOn } from "./daily.js";
import { nameStreak, showDaily } from "./daily-screen.js";
import { GRADES, PUZZLES } from "./library.js";
import { showPuzzle } from "./puzzle-screen.js";
import { openWorksheet } from "./worksheet.js";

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
 * @param {number} [day]
 * @param {Puzzle} [puzzle] in place of the player's own of that day
 * @returns {ReturnType<typeof showPuzzle>["element"]}
 */
export const openDaily = (day = dayOf(), puzzle = puzzleOfTheDay(day)) =>
  showDaily(day, puzzle, {
    openList: openPuzzles,
    openToday: () => openDaily(),
    openNext: () => openPuzzle(unsolvedFrom(0)),
  });

/**
 * A day's puzzle opens as such, whichever way led to it.
 * @param {Puzzle} puzzle
 */
function openPuzzle(puzzle) {
  const day = dayWith(puzzle.record);
  if (day !== undefined) {
    const own = puzzleOfTheDay(day);
    return openDaily(day, own.record === puzzle.record ? own : puzzleOn(day));
  }
  shownGrade = puzzle.grade ?? shownGrade;
  const place = PUZZLES.findIndex(({ record }) => record === puzzle.record);
  const run = () => openPuzzle(unsolvedFrom(place + 1));
  return showPuzzle(puzzle, {
    heading: () => ({ name: t("learn.puzzle"), note: nameOf(puzzle) }),
    share: () => openPuzzleShare(puzzle),
    slots: () => [nextButton({ label: "learn.nextPuzzle", run })],
    openList: openPuzzles,
  }).element;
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
  const daily = puzzleOfTheDay(today);
  const dailyTile = await pictureTile({
    record: daily.record,
    title: t("learn.daily"),
    note: `${t(`learn.grade.${daily.grade}`)} · ${nameStreak(today) || nameGoal(t, daily.goal)}`,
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
  await puzzleAsText(puzzle, signal);
  openPuzzle(puzzle);
}

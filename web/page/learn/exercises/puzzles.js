// The list of puzzles, and playing one.

import { linkTo } from "../../app/links.js";
import { shareLink } from "../../dialogs/share.js";
import { readRecord } from "../../game/records.js";
import { button, ICONS, iconButton } from "../../ui/buttons.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h, setChildren, text } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { warn } from "../../ui/notices.js";
import { lead, nameGoal } from "../wording.js";
import { openExercise } from "./exercise.js";
import { GRADES, PUZZLES, puzzleOfTheDay } from "./library.js";
import { solvedPuzzles } from "./progress.js";
import { opens, pictureTile, progressLine } from "./tiles.js";
import { provePuzzle } from "./unlisted.js";

/** @import { Puzzle } from "./library.js" */

/** The grade that the list shows. */
let shownGrade = GRADES[0];

/** @param {Puzzle} puzzle */
const isSolved = ({ record }) => solvedPuzzles.has(record);

/** @param {Puzzle} puzzle */
const nameOf = ({ grade, number }) => (grade ? `${t(`learn.grade.${grade}`)} ${number}` : "");

/**
 * The first unsolved puzzle from `index` on, going round.
 * @param {number} index
 */
function unsolvedFrom(index) {
  const rest = [...PUZZLES.slice(index), ...PUZZLES.slice(0, index)];
  return rest.find((puzzle) => !isSolved(puzzle)) ?? rest[0];
}

/** @param {Puzzle} puzzle */
async function share({ record }) {
  const url = linkTo(`puzzle=${record}`);
  if (!(await shareLink(url))) warn(t("learn.copyByHand", { url }));
}

/** @param {import("../../../engine/index.js").State} state */
function describeRules({ mode, bonus, word, diagonals }) {
  const keys = [`learn.rules.${mode === "simple" ? mode : bonus}`];
  if (word === "OSO") keys.push("setup.oso.note");
  if (!diagonals) keys.push("setup.noDiagonals.note");
  return keys.map((key) => t(key)).join(" ");
}

/** @param {Puzzle} puzzle */
function openPuzzle(puzzle) {
  shownGrade = puzzle.grade ?? shownGrade;
  const next = () => openPuzzle(unsolvedFrom(PUZZLES.indexOf(puzzle) + 1));
  const title = puzzle === puzzleOfTheDay(new Date()) ? "learn.daily" : "learn.puzzle";
  openExercise(puzzle, {
    heading: () => [
      h("h2", {}, t(title), " ", h("span", { class: "note" }, nameOf(puzzle))),
      iconButton({ label: "learn.share", icon: ICONS.share, run: () => share(puzzle) }),
    ],
    task: (state) => [lead(nameGoal(puzzle.goal)), h("p", {}, describeRules(state))],
    reminder: () => nameGoal(puzzle.goal),
    clue: puzzle.theme ? () => t(`learn.clue.${puzzle.theme}`) : undefined,
    praise: () => t(puzzle.goal ? "learn.praise.win" : "learn.praise.draw"),
    onSolved: () => solvedPuzzles.add(puzzle.record),
    list: { label: "learn.puzzles", icon: ICONS.list, run: openPuzzles },
    next: { label: "learn.nextPuzzle", run: next },
  });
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
  const daily = puzzleOfTheDay(new Date());
  const dailyTile = await pictureTile({
    record: daily.record,
    title: t("learn.daily"),
    note: `${nameOf(daily)} · ${nameGoal(daily.goal)}`,
    isDone: isSolved(daily),
    run: () => openPuzzle(daily),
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
  openDialog("learn.puzzles", [dailyTile, grades, shelf], footer);
}

/** @param {string} value from a link: a puzzle's record, or "" for the puzzle of the day */
export async function openPuzzleLink(value) {
  if (/#puzzle$/.test(value)) return openPuzzle(puzzleOfTheDay(new Date()));
  const state = await readRecord(value);
  const { record } = state;
  const listed = PUZZLES.find((candidate) => candidate.record === record);
  const puzzle = listed ?? (await provePuzzle(record, state));
  if (puzzle) openPuzzle(puzzle);
}

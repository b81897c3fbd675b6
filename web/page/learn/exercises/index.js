// Lessons and puzzles: what loads on demand for them.

import { adoptStyles } from "../../ui/dom.js";
import card from "./exercise.css";
import lists from "./lists.css";
import worksheet from "./puzzles/worksheet.css";

export { openLessonFor, openLessonLink, openLessons } from "./lessons.js";
export { openAsPuzzle, openDaily, openPuzzleLink, openPuzzles } from "./puzzles/puzzles.js";

adoptStyles(card + lists + worksheet);

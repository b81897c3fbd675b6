// Lessons and puzzles: what loads on demand for them.

import { adoptStyles } from "../card.js";
import styles from "./lists.css";

export { openLessons } from "./lessons.js";
export { openPuzzleLink, openPuzzles } from "./puzzles.js";

adoptStyles(styles);

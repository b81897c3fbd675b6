// What loads on demand, in one piece.

import graph from "./graph.css";
import cards from "./learn.css";
import lists from "./lists.css";

export { showHint as hint, showOverlays as overlays } from "./coach.js";
export { openLessons as lessons } from "./lessons.js";
export { openPuzzleLink as puzzleLink, openPuzzles as puzzles } from "./puzzles.js";
export { openReview as review } from "./review.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(graph + lists + cards);
document.adoptedStyleSheets.push(sheet);

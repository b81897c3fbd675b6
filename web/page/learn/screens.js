// What loads on demand, in one piece.

import cards from "./card.css";
import lists from "./exercises/lists.css";
import graph from "./review/review.css";

export { showHint as hint, showOverlays as overlays } from "./coach/coach.js";
export { openLessons as lessons } from "./exercises/lessons.js";
export { openPuzzleLink as puzzleLink, openPuzzles as puzzles } from "./exercises/puzzles.js";
export { openReview as review } from "./review/review.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(graph + lists + cards);
document.adoptedStyleSheets.push(sheet);

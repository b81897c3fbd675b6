// What loads on demand, in one piece.

export { showHint as hint, showOverlays as overlays } from "./coach.js";
export { openLessons as lessons } from "./lessons.js";
export { openPuzzleLink as puzzleLink, openPuzzles as puzzles } from "./puzzles.js";
export { openReview as review } from "./review.js";

import { ICONS } from "../ui/buttons.js";

/** Pen strokes on a 24 x 24 square. */
export const LEARN_ICONS = {
  hint: "M9.5 21h5M9 17.5h6c0-3 3.5-3.8 3.5-8a6.5 6.5 0 00-13 0c0 4.2 3.5 5 3.5 8",
  overlays: "M2.5 12c4.5-9 14.5-9 19 0-4.5 9-14.5 9-19 0M12 9a3 3 0 100 6 3 3 0 000-6",
  review: ICONS.graph,
  lessons: "M12 4.5L2 9.5l10 5 10-5zM6 12v5c3.5 3 8.5 3 12 0v-5M22 9.5V15",
  puzzles: "M4 8h4.5a2.7 2.7 0 113 0H16v4.5a2.7 2.7 0 110 3V20H4v-4.5a2.3 2.3 0 100-3z",
  daily: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M12 15.2v.1",
  line: "M7 4v16M7 15c0-5 10-2 10-8M14 9.5L17 6l3 3.5",
  playOn: "M8 5l11 7-11 7z",
};

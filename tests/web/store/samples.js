// What the two releases with format 1 stored, when they were played in a browser.

import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");

export const OLD_BACKUP = read("2152ae0-backup.txt");

/** `rows` is what Recent games lists for each, in order and without the dates. */
export const RELEASES = {
  "4a2ae35": {
    ...JSON.parse(read("4a2ae35.json")),
    record: "5x5 general once Sc3 Oa4",
    seats: "human strength:6",
    rows: [
      "You: 0 Kiko: 0 5×5 · 2 moves",
      "Player 1: 0 Player 2: 0 4×4 · 2 moves",
      "Budi: 0 Çağla: 0 3×1 · 1 move",
      "You: 0 Vera: 0 3×3 · 9 moves",
      "Çağla: 1 Budi: 0 3×1 · 3 moves",
    ],
  },
  "2152ae0": {
    ...JSON.parse(read("2152ae0.json")),
    record: "5x5 general once Sc3 Sa4",
    seats: "human strength:7",
    rows: [
      "You: 0 Nina: 0 5×5 · 2 moves",
      "Ben: 0 Ana: 0 3×2 · 2 moves",
      "Budi: 0 Çağla: 0 3×1 · 1 move",
      "Ana: 0 Ben: 1 3×2 · 6 moves",
      "You: 2 Finn: 0 3×3 · 9 moves",
      "Çağla: 1 Budi: 0 3×1 · 3 moves",
    ],
  },
};

/** In the page, with Recent games open: its rows, without their dates. */
export const rowsShown = () =>
  [...document.querySelectorAll("dialog .games .summary")].map(({ textContent }) =>
    textContent.replace(/ · [^·]*$/, ""),
  );

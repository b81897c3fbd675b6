// The card of a puzzle, whether it is for practice, a day's or a link's.

import { ICONS, iconButton } from "../../../ui/buttons.js";
import { h } from "../../../ui/dom.js";
import { openExercise } from "../exercise.js";
import { solvedPuzzles } from "../progress.js";

/**
 * @param {import("./library.js").Puzzle} puzzle
 * @param {object} parts Functions, so that they follow the language.
 * @param {() => { name: string, note?: string, way?: HTMLElement }} parts.heading
 * @param {() => unknown} parts.share
 * @param {() => import("../../../ui/dom.js").Child[]} parts.slots
 * @param {() => unknown} parts.openList
 */
export function showPuzzle({ record, goal }, { heading, share, slots, openList }) {
  const title = () => {
    const { name, note, way } = heading();
    return [
      h("h2", {}, name, note && " ", note && h("span", { class: "note" }, note)),
      way ?? iconButton({ label: "learn.share", icon: ICONS.share, run: share }),
    ];
  };
  return openExercise({
    address: `#puzzle=${record.replaceAll(" ", ",")}`,
    list: { label: "learn.puzzles", run: openList },
    heading: title,
    attributes: { game: record, goal, "onsos-solved": () => solvedPuzzles.add(record) },
    slots,
  });
}

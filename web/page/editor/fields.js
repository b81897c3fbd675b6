// The editor's fields: the size, who moves, the scores and the turns in hand.

import { LONGEST_SIDE } from "../../common/cells.js";
import { inkClass, namesOf } from "../game/seats.js";
import { h, named, text } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { t } from "../ui/i18n.js";

/** @import { Position } from "./draft.js" */
/** @typedef {(changes: Partial<Position>) => void} OnChange */

const LARGEST_COUNT = 9999;

/** @param {OnChange} onChange */
export function sizeFields(onChange) {
  /** @type {[string, string][]} */
  const lengths = Array.from({ length: LONGEST_SIDE }, (_, at) => [`${at + 1}`, `${at + 1}`]);
  const [columns, rows] = ["columns", "rows"].map((side) =>
    select(named(`setup.${side}`), lengths, "", (length) => onChange({ [side]: Number(length) })),
  );
  return {
    element: h("div", { class: "size" }, columns, "×", rows),
    /** @param {Position} position */
    show(position) {
      columns.value = String(position.columns);
      rows.value = String(position.rows);
    },
  };
}

/**
 * @param {number} least also what an empty field means
 * @param {(count: number) => void} onChange
 */
function countField(least, onChange) {
  const typed = () => Number(element.value || least);
  /** @type {HTMLInputElement} */
  const element = h("input", {
    type: "number",
    inputmode: "numeric",
    min: least,
    max: LARGEST_COUNT,
    placeholder: least,
    onfocus: () => element.select(),
    oninput: () => element.reportValidity() && onChange(typed()),
  });
  /** @param {number} count */
  const show = (count) => {
    if (typed() !== count || !element.validity.valid) element.value = String(count);
  };
  return { element, show };
}

/**
 * Fields for the rules of one position. Other rules need new fields.
 * @param {Position} rules
 * @param {import("../game/seats.js").Seat[]} seats
 * @param {OnChange} onChange
 */
export function playerFields(rules, seats, onChange) {
  let { scores } = rules;
  const hasScores = rules.mode === "general";
  const players = namesOf(seats).map((name, player) => {
    const radio = h("input", {
      type: "radio",
      name: "mover",
      onchange: () => onChange({ mover: player }),
    });
    const score = countField(0, (count) =>
      onChange({ scores: seats.map((_, at) => (at === player ? count : (scores[at] ?? 0))) }),
    );
    score.element.ariaLabel = t("editor.score", { name });
    const label = h("label", {}, radio, h("span", {}, name));
    const attributes = { class: `player ${inkClass(seats[player])}` };
    return { radio, score, element: h("div", attributes, label, hasScores && score.element) };
  });
  const turns = countField(1, (count) => onChange({ turns: count }));
  const turnsField = h("label", { class: "turns" }, text("editor.turns"), turns.element);
  return {
    element: h(
      "fieldset",
      {},
      h("legend", { class: "note" }, text(hasScores ? "editor.players" : "editor.mover")),
      ...players.map(({ element }) => element),
      hasScores && rules.bonus === "per-line" && turnsField,
    ),
    /** @param {Position} position */
    show(position) {
      scores = position.scores;
      const mover = Math.min(position.mover ?? 0, players.length - 1);
      for (const [player, { radio, score }] of players.entries()) {
        radio.checked = player === mover;
        score.show(scores[player] ?? 0);
      }
      turns.show(position.turns || 1);
    },
  };
}

// The New game dialog. It starts as the present game is, so the same again takes two taps.

import { startGame } from "../game/open.js";
import { allPeople } from "../game/series.js";
import { board, currentGame } from "../game/session.js";
import { closeDialog, openForm } from "../ui/dialog.js";
import { h, text } from "../ui/dom.js";
import { choice, toggle } from "../ui/fields.js";
import { describeError, t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";
import { seatEditor } from "./seats.js";

/**
 * @typedef {object} Setup
 * @property {number} columns
 * @property {number} rows
 * @property {string} mode
 * @property {string} bonus
 * @property {string} word
 * @property {boolean} diagonals
 * @property {boolean} takeBacks
 * @property {boolean} byLink
 * @property {import("../game/series.js").Seat[]} seats
 */

const PRESET_SIDES = [4, 5, 6, 8, 10];
const LONGEST_SIDE = 26;

/** @param {Setup} setup */
function recordOf({ columns, rows, mode, bonus, seats, word, diagonals }) {
  const turns = mode === "simple" ? "" : bonus;
  const house = `players=${seats.length} word=${word} diagonals=${diagonals ? "on" : "off"}`;
  return `${columns}x${rows} ${mode} ${turns} ${house}`;
}

/**
 * @param {Setup} setup
 * @param {"columns" | "rows"} side
 */
function sideInput(setup, side) {
  const oninput = () => {
    setup[side] = input.valueAsNumber;
  };
  const limits = { min: 1, max: LONGEST_SIDE, required: true };
  const input = h("input", { type: "number", inputmode: "numeric", ...limits, oninput });
  return input;
}

/** @param {Setup} setup */
function sizeField(setup) {
  const columns = sideInput(setup, "columns");
  const rows = sideInput(setup, "rows");
  const custom = h(
    "div",
    { class: "custom-size" },
    h("label", {}, text("setup.columns"), columns),
    h("label", {}, text("setup.rows"), rows),
  );
  /** @param {string} size */
  const onChange = (size) => {
    custom.hidden = size !== "custom";
    if (custom.hidden) setup.columns = setup.rows = Number(size);
    columns.value = String(setup.columns);
    rows.value = String(setup.rows);
  };
  const options = [
    ...PRESET_SIDES.map((side) => ({ value: String(side), label: `${side}×${side}` })),
    { value: "custom", label: t("setup.custom") },
  ].map((option) => ({ ...option, note: () => t(`setup.size.${option.value}.note`) }));
  const isPreset = setup.columns === setup.rows && PRESET_SIDES.includes(setup.rows);
  const value = isPreset ? String(setup.rows) : "custom";
  onChange(value);
  const field = choice({ label: "setup.size", options, value, onChange });
  field.append(custom);
  return field;
}

/**
 * @param {Setup} setup
 * @param {"mode" | "bonus"} rule
 * @param {string[]} values
 * @param {() => void} [afterChange]
 */
function ruleField(setup, rule, values, afterChange) {
  const options = values.map((value) => ({
    value,
    label: t(`setup.${value}`),
    note: () => t(`setup.${value}.note`),
  }));
  /** @param {string} value */
  const onChange = (value) => {
    setup[rule] = value;
    afterChange?.();
  };
  const field = choice({ label: `setup.${rule}`, options, value: setup[rule], onChange });
  field.classList.add("rule");
  return field;
}

/** @param {Setup} setup */
function houseRules(setup) {
  const isInUse = setup.word === "OSO" || !setup.diagonals || !setup.takeBacks;
  return h(
    "details",
    { open: isInUse },
    h("summary", {}, text("setup.house")),
    toggle("setup.oso", setup.word === "OSO", (on) => {
      setup.word = on ? "OSO" : "SOS";
    }),
    toggle("setup.noDiagonals", !setup.diagonals, (on) => {
      setup.diagonals = !on;
    }),
    toggle("setup.noTakeBacks", !setup.takeBacks, (on) => {
      setup.takeBacks = !on;
    }),
  );
}

/** @param {Setup} setup */
async function start(setup) {
  const seats = setup.seats.map((seat) => ({ ...seat, wins: 0 }));
  const linkAt = setup.byLink && allPeople(seats) ? 0 : null;
  try {
    await startGame(recordOf(setup), { seats, takeBacks: setup.takeBacks, linkAt });
  } catch (error) {
    warn(describeError(error));
    return;
  }
  closeDialog();
  board.focus();
}

export function openSetup() {
  if (!board.state) return;
  const { seats, takeBacks, linkAt } = currentGame();
  /** @type {Setup} */
  const setup = { ...board.state, seats, takeBacks, byLink: linkAt !== null };

  const bonus = ruleField(setup, "bonus", ["once", "per-line"]);
  const showBonus = () => {
    bonus.hidden = setup.mode === "simple";
  };
  showBonus();
  const byLink = toggle("setup.byLink", setup.byLink, (on) => {
    setup.byLink = on;
  });
  const players = seatEditor(seats, true, (edited) => {
    setup.seats = edited;
    byLink.hidden = !allPeople(edited);
  });
  players.append(byLink);

  const mode = ruleField(setup, "mode", ["general", "simple"], showBonus);
  const fields = [sizeField(setup), players, mode, bonus, houseRules(setup)];
  openForm("setup", fields, "setup.start", () => start(setup)).classList.add("setup");
}

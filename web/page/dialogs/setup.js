// The New game dialog. It starts as the present game is, so the same again takes two taps.

import { LONGEST_SIDE } from "../../common/cells.js";
import { deal, recordOf } from "../../engine/index.js";
import { fitSeats } from "../game/series.js";
import { session } from "../game/session.js";
import { closeDialog, openForm } from "../ui/dialog.js";
import { h, text } from "../ui/dom.js";
import { choice, fold, toggle } from "../ui/fields.js";
import { describeError, t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";
import { seatEditor } from "./seats.js";

/** @import { State } from "../../engine/index.js" */
/** @typedef {Pick<State, "columns" | "rows" | "mode" | "bonus" | "word" | "diagonals">} Rules */
/** @typedef {Rules & import("../game/keeper.js").Setup} Setup */

/** On 4x4 most careful games end 0-0, so it is only under Other. */
const PRESET_SIDES = [5, 6, 8, 10];
const TIMER_SECONDS = [0, 5, 10, 30, 60];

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
    Object.assign(setup, { [rule]: value });
    afterChange?.();
  };
  return choice({ label: `setup.${rule}`, options, value: setup[rule], onChange });
}

/** @param {Setup} setup */
function timerField(setup) {
  const options = TIMER_SECONDS.map((count) => ({
    value: String(count),
    label: t(count ? "setup.timer.seconds" : "setup.timer.off", { count }),
    note: () => (count ? t("setup.timer.note") : ""),
  }));
  /** @param {string} value */
  const onChange = (value) => {
    setup.timer = Number(value);
  };
  return choice({ label: "setup.timer", options, value: String(setup.timer), onChange });
}

/** @param {Setup} setup */
const lineRules = (setup) => [
  toggle("setup.oso", setup.word === "OSO", (on) => {
    setup.word = on ? "OSO" : "SOS";
  }),
  toggle("setup.noDiagonals", !setup.diagonals, (on) => {
    setup.diagonals = !on;
  }),
];

/**
 * Nobody should start a game under a rule that is folded away.
 * @param {Setup} setup
 */
const isUnusual = ({ quick, bonus, timer, word, diagonals, takeBacks }) =>
  Boolean(quick || timer) || bonus !== "once" || word !== "SOS" || !diagonals || !takeBacks;

/**
 * The fields that set up a game, and a way to read them, which rejects if the engine refuses it.
 * @param {State} [rules] those that the fields start with
 * @param {Partial<Setup>} [house] likewise, where they are not those of the last game
 */
export function setupForm(rules = session.state, house = {}) {
  const { takeBacks, timer, quick = false } = { ...session.setup, ...house };
  const seats = fitSeats(session.setup.seats, rules.players);
  /** @type {Setup} */
  const setup = { ...rules, seats, takeBacks, timer, quick };
  const bonus = ruleField(setup, "bonus", ["once", "per-line"]);
  const showBonus = () => {
    bonus.hidden = setup.mode === "simple";
  };
  showBonus();
  const fields = {
    size: sizeField(setup),
    seats: seatEditor(seats, true, (edited) => {
      setup.seats = edited;
    }),
    mode: ruleField(setup, "mode", ["general", "simple"], showBonus),
    bonus,
    timer: timerField(setup),
    quick: toggle("setup.quick", quick, (on) => {
      setup.quick = on;
    }),
    noTakeBacks: toggle("setup.noTakeBacks", !takeBacks, (on) => {
      setup.takeBacks = !on;
    }),
  };
  const read = async (players = setup.seats.length, isDealt = setup.quick) => ({
    record: await (isDealt ? deal : recordOf)({
      ...setup,
      players,
      bonus: bonus.hidden ? "once" : setup.bonus,
    }),
    seats: setup.seats,
    takeBacks: setup.takeBacks,
    timer: setup.timer,
    quick: setup.quick,
  });
  return { fields, lineRules: lineRules(setup), isUnusual: isUnusual(setup), read };
}

export function openSetup() {
  const { fields, lineRules, isUnusual, read } = setupForm();
  const { size, seats, mode, quick, bonus, timer, noTakeBacks } = fields;
  const more = fold("setup.more", quick, timer, bonus, ...lineRules, noTakeBacks);
  more.open = isUnusual;
  const start = async () => {
    const game = await read();
    if (!size.isConnected) return; // the dialog was closed during a deal
    await session.start(game.record, game);
    closeDialog();
    session.board.focus();
  };
  const submit = () => start().catch((error) => warn(describeError(error)));
  openForm("setup", [size, seats, mode, more], "setup.start", submit);
}

// The editor of seats, and the dialog that uses it in mid-game.

import { inkClass, MAX_SEATS, MIN_SEATS, namesOf } from "../game/seats.js";
import { fitSeats } from "../game/series.js";
import { session } from "../game/session.js";
import { face, opponentName, STRENGTHS } from "../opponents/cast.js";
import { wearColours } from "../opponents/colours.js";
import { button, ICONS, icon } from "../ui/buttons.js";
import { closeDialog, openForm } from "../ui/dialog.js";
import { h, setChildren, text } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { t } from "../ui/i18n.js";

/** @typedef {import("../game/seats.js").Seat} Seat */

const LONGEST_NAME = 24;

/**
 * @param {Seat} seat edited in place
 * @param {number} number
 * @param {() => void} onChange
 * @param {() => void} [onRemove]
 */
function seatRow(seat, number, onChange, onRemove) {
  let isNameTyped = false;
  const name = h("input", {
    type: "text",
    value: seat.name,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    "aria-label": t("seats.name", { number }),
    oninput: () => {
      seat.name = name.value.trim();
      isNameTyped = true;
    },
  });
  const note = h("p", { class: "note", id: `seat-${number}-note` });
  /** @type {[string, string][]} */
  const kinds = STRENGTHS.map((rank) => [String(rank), `${rank} · ${opponentName(rank)}`]);
  kinds.unshift(["0", t("seats.person")]);
  const attributes = { "aria-label": t("seats.kind", { number }), "aria-describedby": note.id };
  const kind = select(attributes, kinds, String(seat.strength ?? 0), (strength) => {
    seat.strength = Number(strength) || undefined;
    seat.kind = seat.strength ? "computer" : "human";
    // The name belonged to whoever sat here before.
    if (!isNameTyped) seat.name = name.value = "";
    onChange();
  });
  const remove =
    onRemove &&
    h(
      "button",
      {
        type: "button",
        class: "button quiet square",
        "aria-label": t("seats.remove", { number }),
        onclick: onRemove,
      },
      icon(ICONS.close),
    );
  const badge = h("span", { class: "seat-number", "aria-hidden": "true" }, String(number));
  return {
    element: h("li", { class: inkClass(seat) }, badge, name, kind, remove, note),
    /** @param {string} defaultName */
    describe(defaultName) {
      name.placeholder = defaultName;
      const { strength } = seat;
      setChildren(note, ...(strength ? [face(strength), t(`opponent.${strength}`)] : []));
    },
  };
}

/**
 * @param {Seat[]} initial
 * @param {boolean} canResize whether seats can be added and removed
 * @param {(seats: Seat[]) => void} onChange also called at once
 */
export function seatEditor(initial, canResize, onChange) {
  const list = h("ol", { class: "seats" });
  let seats = structuredClone(initial);

  /** @param {Seat[]} resized */
  const resize = (resized) => {
    seats = resized;
    render();
    list.lastElementChild?.querySelector("select")?.focus();
  };
  const add = button(
    { label: "seats.add", icon: ICONS.add, run: () => resize(fitSeats(seats, seats.length + 1)) },
    "quiet",
  );

  function render() {
    const canRemove = canResize && seats.length > MIN_SEATS;
    const rows = seats.map((seat, index) => {
      const remove = () => resize(seats.filter((other) => other !== seat));
      return seatRow(seat, index + 1, changed, canRemove ? remove : undefined);
    });
    function changed() {
      const defaults = namesOf(seats.map((seat) => ({ ...seat, name: "" })));
      for (const [index, row] of rows.entries()) row.describe(defaults[index]);
      wearColours(list, seats);
      onChange(seats);
    }
    setChildren(list, ...rows.map((row) => row.element));
    add.hidden = !canResize || seats.length >= MAX_SEATS;
    changed();
  }

  render();
  return h("fieldset", {}, h("legend", {}, text("seats")), list, add);
}

export function openPlayers() {
  let { seats } = session.setup;
  const editor = seatEditor(seats, false, (edited) => {
    seats = edited;
  });
  const note = text(session.isOver ? "players.next" : "players.note");
  openForm("players", [h("p", {}, note), editor], "players.save", () => {
    session.update({ seats });
    closeDialog();
  });
}

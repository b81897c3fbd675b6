/** Mouse, touch and keyboard. Every listener is inside the shadow root, and goes away with it. */
import { cellName, letterAt, placeOf } from "../../common/cells.js";
import { keyOf } from "../../common/keys.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Actions} Actions */

const PAGE_ROWS = 5;
const DOUBLE_TAP_MS = 400;

/** Keeps a key that the board has used from the browser, and from a host such as a slide deck. */
function consume(/** @type {Event} */ event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @type {(event: Event) => string | undefined} */
const cellUnder = ({ target }) => /** @type {HTMLElement} */ (target).dataset.cell;

/**
 * The letter that a key writes, if any.
 * @type {(event: KeyboardEvent) => "S" | "O" | undefined}
 */
export function letterOfKey(event) {
  const letter = event.ctrlKey || event.metaKey || event.altKey ? "" : keyOf(event).toUpperCase();
  return letter === "S" || letter === "O" ? letter : undefined;
}

/**
 * Where a key moves the focus, if it does.
 * @param {KeyboardEvent} event
 * @param {string} cell
 * @param {{ columns: number, rows: number }} size
 */
function destination({ key, ctrlKey, metaKey, altKey }, cell, { columns, rows }) {
  const corner = ctrlKey || metaKey ? rows : 0;
  /** @type {Record<string, [number, number]>} */
  const steps = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    PageUp: [0, -PAGE_ROWS],
    PageDown: [0, PAGE_ROWS],
    Home: [-columns, -corner],
    End: [columns, corner],
  };
  const step = steps[key];
  // With these modifiers the other keys are the browser's: back, forward, next tab.
  if (!step || altKey || (corner && key !== "Home" && key !== "End")) return undefined;
  const { column, row } = placeOf(cell);
  /** @type {(value: number, count: number) => number} */
  const within = (value, count) => Math.max(0, Math.min(value, count - 1));
  return cellName(within(column + step[0], columns), within(row + step[1], rows));
}

/** @type {(view: View, actions: Actions) => void} */
export function listenToPointer(view, actions) {
  const { grid, painter } = view;
  const { element } = grid;
  // A long press and the menu key also fire `contextmenu`; only a mouse means "the other letter".
  let byMouse = false;
  let byFinger = false;
  element.addEventListener("pointerdown", ({ pointerType }) => {
    byMouse = pointerType === "mouse";
    byFinger = pointerType === "touch";
  });
  element.addEventListener("keydown", ({ ctrlKey }) => {
    byMouse &&= ctrlKey;
  });
  /** @type {string | undefined} */
  let clicked;
  let zoomedAt = -Infinity;
  element.addEventListener("click", (event) => {
    const cell = cellUnder(event);
    // The first half of a double click may have closed a dialog over this cell, or moved the board.
    const stray = byMouse && event.detail === 2 && cell !== clicked;
    clicked = cell;
    if (!cell || stray || event.timeStamp - zoomedAt < DOUBLE_TAP_MS) return;
    // The overview's cells are too small for a finger, so a tap only goes there.
    if (view.viewport.overview && byFinger) {
      zoomedAt = event.timeStamp;
      view.zoomIn(cell);
    } else {
      actions.write(cell, view.scene?.letter ?? "S");
    }
  });
  element.addEventListener("contextmenu", (event) => {
    const cell = cellUnder(event);
    if (!cell || element.ariaReadOnly) return;
    event.preventDefault();
    if (byMouse) actions.write(cell, view.scene?.letter === "S" ? "O" : "S");
  });
  element.addEventListener("pointermove", (event) => {
    painter.pointAt(event.pointerType === "touch" ? undefined : cellUnder(event));
  });
  element.addEventListener("pointerleave", () => painter.pointAt(undefined));
}

/** @type {(view: View, actions: Actions) => void} */
export function listenToKeys(view, actions) {
  const { grid } = view;
  grid.element.addEventListener("focusin", (event) => grid.select(cellUnder(event) ?? ""));
  grid.element.addEventListener("keydown", (event) => {
    const { scene } = view;
    if (!scene) return;
    const cell = grid.current;
    const next = destination(event, cell, scene.state);
    const confirms = event.key === "Enter" || event.key === " ";
    const letter = confirms ? scene.letter : letterOfKey(event);
    if (next) {
      consume(event);
      grid.select(next);
      grid.focus();
    } else if (letter && !scene.readonly) {
      consume(event);
      if (event.repeat || actions.write(cell, letter)) return;
      if (letterAt(scene.state, cell)) view.speak(scene.say("taken", { cell, letter }));
      else view.speak(view.status.text);
    }
  });
  view.frame.addEventListener("keydown", (event) => {
    const shortcut = (event.ctrlKey || event.metaKey) && keyOf(event) === "z";
    // Keys in the host's slotted controls bubble through here too, and are not ours.
    const ours = view.frame.contains(/** @type {Node} */ (event.target));
    if (!ours) return;
    const pressesButton = /^( |Enter)$/.test(event.key) && !cellUnder(event);
    if (pressesButton) event.stopPropagation();
    if (!shortcut || !view.scene?.shows.undo) return;
    consume(event);
    actions.travel(event.shiftKey ? 1 : -1);
  });
}

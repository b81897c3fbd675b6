// Makes a double tap one action. When the first tap closes, replaces or covers what it pressed, the
// second would land on something that the player has not yet seen, so it is dropped.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 40;

/** @type {{ control: Element, x: number, y: number, time: number } | undefined} */
let last;
/** @type {boolean | undefined} Undefined for a mouse. */
let isQuickTouch;
let isStray = false;

/** Whether the last tap would now press something else. */
function hasChanged() {
  if (!last) return false;
  const { control, x, y } = last;
  const root = /** @type {Document | ShadowRoot} */ (control.getRootNode());
  return !control.isConnected || !control.contains(root.elementFromPoint(x, y));
}

/** @param {MouseEvent} event */
function remember(event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  const control = target.closest("button, label, summary") ?? target;
  last = { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
}

/** @param {PointerEvent} event */
const followsLastTap = ({ clientX, clientY, timeStamp }) =>
  last !== undefined &&
  timeStamp - last.time < DOUBLE_TAP_MS &&
  Math.hypot(clientX - last.x, clientY - last.y) < FINGER_PX;

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function notePress(event) {
  isQuickTouch = event.pointerType === "mouse" ? undefined : followsLastTap(event);
}

/**
 * A tap fires "mousedown" too. That is what moves the focus and opens a select, and for a mouse it
 * has the system's own count of clicks.
 * @param {MouseEvent} event
 */
function judgePress(event) {
  isStray = (isQuickTouch ?? event.detail > 1) && hasChanged();
  if (isStray) drop(event);
}

/** @param {MouseEvent} event */
function judgeClick(event) {
  // A key also makes a click, but with no press behind it.
  if (event.detail === 0) return;
  if (isStray) drop(event);
  else remember(event);
}

export function guardTaps() {
  document.addEventListener("pointerdown", notePress, true);
  document.addEventListener("mousedown", judgePress, true);
  document.addEventListener("click", judgeClick, true);
}

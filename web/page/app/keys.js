import { keyOf } from "../../common/keys.js";

/** With the focus nowhere, as when the page opens, the board's keys go to the board. */
export function passKeysToBoard() {
  document.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey;
    const isForBoard = (isShortcut ? /^z$/ : /^(s|o|arrow.+)$/).test(keyOf(event)) && !event.altKey;
    if (!isForBoard || event.target !== document.body || document.querySelector("dialog")) return;
    event.preventDefault();
    const board = document.querySelector("sos-board");
    board?.focus();
    board?.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
  });
}

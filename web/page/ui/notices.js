// Short messages. They show in the open dialog if there is one, since the rest is then inert.

import { button, ICONS, iconButton } from "./buttons.js";
import { byId, h } from "./dom.js";

const NEWS_SHOWN_MS = 4000;

/**
 * @param {string} message
 * @param {string} kind
 * @param {import("./buttons.js").Action} [action]
 * @param {Element | null} [inDialog] where it goes in place of the tray
 */
function show(message, kind, action, inDialog = document.querySelector("dialog[open] .notices")) {
  const region = inDialog ?? byId("notices");
  const dismiss = () => {
    const hadFocus = notice.contains(document.activeElement);
    notice.remove();
    if (hadFocus) document.getElementById("dialog-title")?.focus();
  };
  const run = () => {
    dismiss();
    action?.run();
  };
  const notice = h(
    "div",
    { class: `notice ${kind}`, role: kind === "warning" && "alert" },
    h("p", {}, message),
    action && button({ ...action, run }, "quiet"),
    iconButton({ label: "dismiss", icon: ICONS.close, run: dismiss }),
  );
  for (const earlier of [...region.children]) {
    if (earlier.matches(".news") || earlier.firstChild?.textContent === message) earlier.remove();
  }
  region.append(notice);
  return dismiss;
}

/**
 * Says that something worked. It goes by itself unless it offers an action.
 * @param {string} message
 * @param {import("./buttons.js").Action} [action]
 * @returns {() => void} dismisses it
 */
export function tell(message, action) {
  const dismiss = show(message, action ? "news lasting" : "news", action);
  if (!action) setTimeout(dismiss, NEWS_SHOWN_MS);
  return dismiss;
}

/**
 * Says what the player must not miss. Neither other news nor a closing dialog takes it away.
 * @param {string} message
 * @param {import("./buttons.js").Action} [action]
 * @returns {() => void} dismisses it
 */
export const tellUntilRead = (message, action) => show(message, "lasting", action, null);

/**
 * Says that something failed. It stays until dismissed.
 * @param {string} message
 * @returns {() => void} dismisses it
 */
export function warn(message) {
  return show(message, "warning");
}

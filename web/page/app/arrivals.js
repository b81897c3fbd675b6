// Games and other links that arrive from outside: in the address, by paste, or as a file.

import { receiveGame, resumeAnswered } from "../game/open.js";
import { onGamePut } from "../game/session.js";
import { closeDialog } from "../ui/dialog.js";
import { describeError, t } from "../ui/i18n.js";
import { tell, warn } from "../ui/notices.js";
import { textOfFragment } from "./links.js";

/** Well over the engine's limit, so that it refuses a huge file without the page reading it all. */
const MOST_BYTES_READ = 1 << 20;

/** @type {Map<string, (value: string) => unknown>} */
const routes = new Map();
let dismissNotice = () => {};

/**
 * Sends links of the form `#name=value`, or `#name`, to `open`.
 * @param {string} name
 * @param {(value: string) => unknown} open gets the value still percent-encoded; may reject
 */
export function addRoute(name, open) {
  routes.set(name, open);
}

/**
 * What opens `link`, if a route does.
 * @param {string} link
 */
function routeOf(link) {
  const [, name = "", value = ""] = /^[^#\s]*#([a-z]+)(?:=(\S*))?$/.exec(link) ?? [];
  return routes.get(name)?.bind(null, value);
}

/**
 * @param {string} failure the key of the message that introduces an error
 * @param {() => unknown} open
 */
async function attempt(failure, open) {
  const dialog = document.querySelector("dialog");
  dismissNotice();
  try {
    await open();
    if (dialog?.isConnected) closeDialog();
  } catch (error) {
    dismissNotice = warn(t(failure, { cause: describeError(error) }));
  }
}

/** @param {string} link */
async function receiveLink(link) {
  const receive = () => receiveGame(link, true);
  if (!(await resumeAnswered(link))) return receive();
  closeDialog(); // or the notice would go with it
  // Another friend may have opened with the same moves.
  dismissNotice = tell(t("link.answered"), { label: "link.asNew", run: receive });
}

/** Opens the address's `#` part and clears it, so that a reload shows the game as it has gone on. */
export async function openAddress() {
  const { hash, pathname, search } = location;
  if (!hash) return;
  history.replaceState(null, "", pathname + search);
  await attempt("open.badLink", routeOf(hash) ?? (() => receiveLink(textOfFragment(hash))));
}

/** @param {string} text a record or a link */
export function openText(text) {
  const route = routeOf(text.trim());
  const isLink = route !== undefined || /https?(:|%3A)\S*(#|%23)|^\s*#\d+x/i.test(text);
  return attempt(
    isLink ? "open.badLink" : "open.badRecord",
    route ?? (() => (isLink ? receiveLink(text) : receiveGame(text, false))),
  );
}

/** @param {File} file */
export function openFile(file) {
  return attempt("open.badRecord", async () => {
    const bytes = await file.slice(0, MOST_BYTES_READ).arrayBuffer();
    await receiveGame(new Uint8Array(bytes), false);
  });
}

export function watchArrivals() {
  onGamePut(() => dismissNotice());
  addEventListener("hashchange", openAddress);
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && !document.querySelector("dialog")) openText(text);
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });
}

// The page's side of working offline and of updates. docs/engineers/updates.md describes the mechanism.

import { session } from "../game/session.js";
import { store } from "../store/index.js";
import { t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";
import { isScreenOpen } from "./screen.js";

const { version } = document.documentElement.dataset;

/** Whether a reload would lose nothing and interrupt nobody. */
const isIdle = () =>
  session.game.stage !== "playing" &&
  !store.isFailing &&
  !isScreenOpen() &&
  !document.querySelector("dialog");

/**
 * Installs the service worker, and lets a new version in as the page opens or as a game starts.
 * Where there can be no worker, the page simply needs the network.
 */
export async function keepUpToDate() {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return;
  }
  /** Whether another version has taken over, so that a reload is all that is left to do. */
  let isOutdated = false;
  const updateIfIdle = () => {
    if (!isIdle()) return;
    if (isOutdated) location.reload();
    else registration?.waiting?.postMessage({ takeOverFrom: version });
  };
  navigator.serviceWorker.onmessage = ({ data }) => {
    isOutdated = data.version !== version;
    if (isOutdated) updateIfIdle();
  };
  // An installed app can stay open for weeks with no navigation to prompt a check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
  // The dialog that started the game closes later in the same task.
  session.on("open", () => session.game.stage === "empty" && setTimeout(updateIfIdle));
  updateIfIdle();
}

/**
 * For a link to a page that is not kept offline: says so, in place of the browser's error page.
 * @param {MouseEvent} event
 */
export function followIfOnline(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { href } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  fetch(href, { method: "HEAD", cache: "no-store" }).then(
    () => location.assign(href),
    () => warn(t("menu.offline")),
  );
}

// Keeping games safe: opening the store, saying when it cannot save or may be erased, and backups.

import { loadEngine } from "../../engine/engine.js";
import { session } from "../game/session.js";
import { store } from "../store/index.js";
import { GAME } from "../store/kinds/game.js";
import { DAILY, LESSON, PUZZLE } from "../store/kinds/progress.js";
import { askForLastingStorage } from "../store/lasting.js";
import { followOldTabs, migrate } from "../store/migration.js";
import { changeSettings, readSettings } from "../store/settings.js";
import { attempt } from "../store/web-storage.js";
import { button } from "../ui/buttons.js";
import { byId, h, setChildren, text } from "../ui/dom.js";
import { chooseFile } from "../ui/files.js";
import { t } from "../ui/i18n.js";
import { tell } from "../ui/notices.js";
import { onDemand } from "./on-demand.js";

const RETRY_MS = 3000;

/** So many games, lessons and puzzles would be missed. */
const WORTH_KEEPING = 3;

const withBackups = onDemand(() => import("./backups.js"));

export const SAVE_ACTION = /** @type {const} */ ({
  label: "backup.save",
  run: () => withBackups((backups) => backups.saveFile()),
});

/** @param {Blob} file */
export const restoreFile = (file) => withBackups((backups) => backups.restoreFile(file));

const RESTORE_ACTION = /** @type {const} */ ({
  label: "backup.restore",
  run: () => chooseFile(restoreFile),
});

/** There an app on the Home Screen has storage of its own, which starts empty. */
export const isIphone = () =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  ("standalone" in navigator && navigator.maxTouchPoints > 0);

export const isHomeScreenApp = () => isIphone() && Boolean(Reflect.get(navigator, "standalone"));

/** Resolves with whether it has all that earlier versions stored. */
export async function openStore() {
  // Where storage is blocked, Firefox refuses a channel too.
  const otherTabs = attempt(() => new BroadcastChannel("sos"));
  window.addEventListener("pagehide", () => store.sleep());
  window.addEventListener("pageshow", ({ persisted }) => persisted && store.wake());
  const [engine] = await Promise.all([loadEngine(), store.open(otherTabs)]);
  // If its code cannot be fetched, the old entries wait for the next visit.
  const [{ status }] = await Promise.allSettled([migrate(store, engine)]);
  followOldTabs(store, engine);
  return status === "fulfilled";
}

/** Up to `WORTH_KEEPING`. */
async function countKept() {
  const solved = [LESSON, PUZZLE].map((kind) => store.peekAll(kind).size);
  const days = [...store.peekAll(DAILY).values()].filter((day) => day.solved).length;
  let count = solved[0] + Math.max(solved[1], days);
  for await (const _ of store.shelf(GAME, "over")) if (++count >= WORTH_KEEPING) break;
  return count;
}

/** Says, once, that the browser may erase it all, or how to bring it into an empty app. */
async function adviseOnce() {
  if (readSettings().toldToSave || store.isFailing) return;
  const count = await countKept();
  const isNewApp = isHomeScreenApp() && count === 0;
  if (!isNewApp && (count < WORTH_KEEPING || (await navigator.storage?.persisted()))) return;
  // It would go unread: a dialog takes its notices with it, and a card or a result hides them.
  if (session.isOver || document.querySelector("dialog, #panel > *")) return;
  changeSettings({ toldToSave: true });
  if (isNewApp) tell(t("backup.intoApp"), RESTORE_ACTION);
  else
    tell(
      t(isIphone() && !isHomeScreenApp() ? "backup.advice.iphone" : "backup.advice"),
      SAVE_ACTION,
    );
}

export function installKeeping() {
  // Unlike other notices it cannot be dismissed, and it stands on every screen.
  const warning = h("div", { class: "notice warning" });
  /** @type {number | undefined} */
  let retries;
  store.on("status", () => {
    clearInterval(retries);
    if (!store.isFailing) return warning.remove();
    setChildren(warning, h("p", {}, text("storage.failed")), button(SAVE_ACTION, "quiet"));
    byId("notices").prepend(warning);
    retries = window.setInterval(() => store.flush(), RETRY_MS);
  });
  addEventListener("sos-move", askForLastingStorage, { once: true });
  // The dialog that opened the game closes later in the same task.
  session.on("open", () => setTimeout(adviseOnce));
}

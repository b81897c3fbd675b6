import { changeSettings, readSettings } from "./settings.js";

/** Firefox puts the question to the player. Others decide alone, and may change their answer. */
const ASK_AGAIN_MS = 7 * 24 * 60 * 60 * 1000;

/** Asks the browser not to erase what is stored, as it may when the site is idle or room is short. */
export function askForLastingStorage() {
  if (Date.now() - readSettings().askedToKeep < ASK_AGAIN_MS) return;
  changeSettings({ askedToKeep: Date.now() });
  // A page on plain HTTP has no storage manager.
  navigator.storage?.persist().catch(() => {});
}

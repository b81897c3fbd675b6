// Saving everything to a file, and restoring it.

import { loadEngine } from "../../engine/engine.js";
import { session } from "../game/session.js";
import { restoreBackup, writeBackup } from "../store/backup.js";
import { store } from "../store/index.js";
import { askForLastingStorage } from "../store/lasting.js";
import { changeSettings } from "../store/settings.js";
import { download, isJson, readText, today } from "../ui/files.js";
import { listOf, t } from "../ui/i18n.js";
import { tell, warn } from "../ui/notices.js";

let dismissWarning = () => {};

export async function saveFile() {
  const backup = await writeBackup(store, await loadEngine());
  download(`sos-backup-${today()}.json`, new Blob([backup], { type: "application/json" }));
  changeSettings({ toldToSave: true });
}

/** @param {Blob} file */
export async function restoreFile(file) {
  dismissWarning();
  try {
    // A film that was chosen by mistake is not read whole.
    const text = (await isJson(file)) ? await readText(file) : "";
    const report = await restoreBackup(store, await loadEngine(), text);
    const added = /** @type {const} */ (["games", "results", "progress"])
      .filter((part) => report[part] > 0)
      .map((part) => t(`backup.${part}`, { count: report[part] }));
    tell(added.length > 0 ? t("backup.added", { list: listOf(added) }) : t("backup.nothing"));
    const faults = [
      report.skipped > 0 && t("backup.skipped", { count: report.skipped }),
      store.isFailing && t("backup.no-room"),
    ].filter(Boolean);
    if (faults.length > 0) dismissWarning = warn(faults.join(" "));
    askForLastingStorage();
    session.refresh();
  } catch (error) {
    dismissWarning = warn(t(Object(error).code === "newer" ? "backup.newer" : "backup.not-backup"));
  }
}

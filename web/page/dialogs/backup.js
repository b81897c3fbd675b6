// The part of Settings that saves everything to a file, and restores it.

import { restoreBackup, writeBackup } from "../game/backup.js";
import { session } from "../game/session.js";
import { askForLastingStorage } from "../store/lasting.js";
import { button, ICONS } from "../ui/buttons.js";
import { h, text } from "../ui/dom.js";
import { download, filePicker } from "../ui/files.js";
import { t } from "../ui/i18n.js";
import { tell, warn } from "../ui/notices.js";

let dismissWarning = () => {};

function save() {
  const day = new Date().toISOString().slice(0, "2000-01-01".length);
  download(`sos-backup-${day}.json`, new Blob([writeBackup()], { type: "application/json" }));
}

/** @param {File} file */
async function restore(file) {
  dismissWarning();
  try {
    const { added, skipped } = await restoreBackup(file);
    tell(t(added ? "backup.added" : "backup.nothing", { count: added }));
    if (skipped) dismissWarning = warn(t("backup.skipped", { count: skipped }));
    askForLastingStorage();
    session.refresh();
  } catch (error) {
    // A file that the browser cannot read fails with a code of the browser's, which is a number.
    const { code } = Object(error);
    dismissWarning = warn(t(`backup.${typeof code === "string" ? code : "not-backup"}`));
  }
}

export function backupSection() {
  return h(
    "section",
    { class: "share" },
    h("h3", {}, text("backup")),
    h("p", { class: "note" }, text("backup.note")),
    h(
      "div",
      { class: "row" },
      button({ label: "backup.save", icon: ICONS.download, run: save }),
      ...filePicker("backup.restore", restore),
    ),
  );
}

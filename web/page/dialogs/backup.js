// The part of Settings that saves everything to a file, and restores it.

import { isHomeScreenApp, isIphone, restoreFile, SAVE_ACTION } from "../app/keeping.js";
import { button, ICONS } from "../ui/buttons.js";
import { h, text } from "../ui/dom.js";
import { filePicker } from "../ui/files.js";

export function backupSection() {
  return h(
    "section",
    { class: "share" },
    h("h3", {}, text("backup")),
    h("p", { class: "note" }, text("backup.note")),
    isIphone() &&
      h("p", { class: "note" }, text(isHomeScreenApp() ? "backup.intoApp" : "backup.iphone")),
    h(
      "div",
      { class: "row" },
      button({ ...SAVE_ACTION, icon: ICONS.download }),
      ...filePicker("backup.restore", restoreFile),
    ),
  );
}

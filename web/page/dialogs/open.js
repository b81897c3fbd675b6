// The dialog that opens a pasted record or link, or a file.

import { openFile, openText } from "../app/arrivals.js";
import { openForm } from "../ui/dialog.js";
import { h, text } from "../ui/dom.js";
import { filePicker } from "../ui/files.js";

export function openOpen() {
  const pasted = h("textarea", {
    rows: 4,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "6x6 general once Sa1 Oc3 Sd1",
  });
  const content = [
    h("label", { class: "stack" }, text("open.paste"), pasted),
    h("div", { class: "row" }, ...filePicker("open.file", openFile)),
    h("p", { class: "note" }, text("open.note")),
  ];
  openForm("open", content, "open.submit", () => openText(pasted.value));
}

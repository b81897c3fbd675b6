// The dialog that opens a pasted record or link, or a file.

import { openFile, openText } from "../app/arrivals.js";
import { button, ICONS } from "../ui/buttons.js";
import { openForm } from "../ui/dialog.js";
import { h, text } from "../ui/dom.js";

export function openOpen() {
  const pasted = h("textarea", {
    rows: 4,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "6x6 general once Sa1 Oc3 Sd1",
  });
  const picker = h("input", {
    type: "file",
    hidden: true,
    onchange: async () => {
      const [file] = picker.files ?? [];
      if (file) await openFile(file);
      // Without this, choosing the same file again after mending it would do nothing.
      picker.value = "";
    },
  });
  const content = [
    h("label", { class: "stack" }, text("open.paste"), pasted),
    h(
      "div",
      { class: "row" },
      button({ label: "open.file", icon: ICONS.open, run: () => picker.click() }),
      picker,
    ),
    h("p", { class: "note" }, text("open.note")),
  ];
  openForm("open", content, "open.submit", () => openText(pasted.value));
}

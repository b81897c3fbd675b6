// Giving the player a file, and taking one.

import { button, ICONS } from "./buttons.js";
import { h } from "./dom.js";

/** @import { Key } from "./i18n.js" */

/** The browser reads the content in its own time, and does not say when it is done. */
const KEPT_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/**
 * A button that asks for a file, and the hidden input behind it.
 * @param {Key} label
 * @param {(file: File) => Promise<unknown>} take
 */
export function filePicker(label, take) {
  const onchange = async () => {
    const [file] = input.files ?? [];
    if (file) await take(file);
    // Without this, choosing the same file again after mending it would do nothing.
    input.value = "";
  };
  const input = h("input", { type: "file", hidden: true, onchange });
  return [button({ label, icon: ICONS.open, run: () => input.click() }), input];
}

// Giving the player a file, and taking one.

import { button, ICONS } from "./buttons.js";
import { h } from "./dom.js";

/** @import { Key } from "./i18n.js" */

/** The browser reads the content in its own time, and does not say when it is done. */
const KEPT_MS = 60_000;

/** The local date, such as "2026-03-09", for a file's name. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((number) => String(number).padStart(2, "0")).join("-");
}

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
 * Unlike `file.text()`, this honours a byte order mark.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @param {Blob} file A backup starts as JSON does, and no record or link does. */
export const isJson = (file) =>
  readText(file.slice(0, 1024)).then(
    (start) => /^\s*\{/.test(start),
    () => false,
  );

/**
 * Asks for a file. It must be called in a tap.
 * @param {(file: File) => Promise<unknown>} take
 */
export function chooseFile(take) {
  const input = fileInput(take);
  document.body.appendChild(input).click();
}

/** @param {(file: File) => Promise<unknown>} take */
function fileInput(take) {
  const onchange = async () => {
    const [file] = input.files ?? [];
    if (file) await take(file);
    // Without this, choosing the same file again after mending it would do nothing.
    input.value = "";
  };
  const input = h("input", { type: "file", hidden: true, onchange });
  return input;
}

/**
 * A button that asks for a file, and the hidden input behind it.
 * @param {Key} label
 * @param {(file: File) => Promise<unknown>} take
 */
export function filePicker(label, take) {
  const input = fileInput(take);
  return [button({ label, icon: ICONS.open, run: () => input.click() }), input];
}

// What the lists of lessons and puzzles share.

import { readRecord } from "../../game/records.js";
import { thumbnail } from "../../panels/thumbnail.js";
import { ICONS, icon } from "../../ui/buttons.js";
import { closeDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";

/**
 * The attributes of a button in a list, which closes the list.
 * @param {string} kind its class
 * @param {() => unknown} run
 */
export function opens(kind, run) {
  const onclick = () => {
    closeDialog();
    run();
  };
  return { type: "button", class: `card ${kind}`, onclick };
}

/**
 * A wide button with a picture of a position.
 * @param {{ record: string, title: string, note: string, isDone: boolean, run: () => unknown }} tile
 */
export async function pictureTile({ record, title, note, isDone, run }) {
  const state = await readRecord(record);
  const status = isDone ? { role: "img", "aria-label": t("learn.done") } : {};
  return h(
    "button",
    opens(isDone ? "tile done" : "tile", run),
    thumbnail(state),
    h("span", { class: "words" }, h("strong", {}, title), h("span", { class: "note" }, note)),
    h("span", { class: "tick", ...status }, icon(isDone ? ICONS.tick : ICONS.forward)),
  );
}

/**
 * @param {number} done
 * @param {number} total
 */
export function progressLine(done, total) {
  const words = t("learn.progress", { done, total });
  const bar = h("progress", { value: done, max: total, "aria-label": words });
  return h("p", { class: "progress-line note" }, bar, h("span", { "aria-hidden": "true" }, words));
}

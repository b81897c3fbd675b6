/** A host's mark on a cell, as it is spoken and shown. */
import { h } from "../../common/dom.js";
import { tagsOf } from "../model/marks.js";
import { fitText } from "./looks.js";

/** @import { Mark } from "../model/marks.js" */

/** @type {(mark: Mark, empty: boolean) => string[]} */
export function markSpeech(mark, empty) {
  if (mark.speech) return [mark.speech];
  const tags = empty ? tagsOf(mark).map(({ letter, label }) => `${letter} ${label}`) : [];
  return mark.label ? [mark.label, ...tags] : tags;
}

/** @type {(mark: Mark, empty: boolean) => HTMLElement} */
export function markElement(mark, empty) {
  const tags = (empty ? tagsOf(mark) : []).map(({ letter, label, tone }) =>
    h("span", { class: `tag ${letter}`, "data-tone": tone }, h("b", {}, letter), `${label}`),
  );
  const bare = empty && !mark.letter && tags.length === 0;
  const label = h("span", { class: bare ? "label" : "label corner" }, `${mark.label}`);
  const attributes = { class: "mark", "data-tone": mark.tone, "aria-hidden": true };
  return h(
    "div",
    attributes,
    ...(mark.label ? [...tags, label] : tags).map((text) => fitText(text)),
  );
}

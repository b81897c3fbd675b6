// The shared DOM helper, and text that follows a change of language.

import { h } from "../../common/dom.js";
import { t } from "./i18n.js";

/** @import { Known } from "./i18n.js" */

export * from "../../common/dom.js";

/**
 * An element of index.html.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}.`);
  return element;
}

/**
 * Text that follows a change of language.
 * @template {string} Given
 * @param {Known<Given>} key
 */
export function text(key) {
  return h("span", { "data-text": key }, t(key));
}

/**
 * Attributes that name an element, and follow a change of language.
 * @template {string} Given
 * @param {Known<Given>} key
 */
export function named(key) {
  return { "data-label": key, "aria-label": t(key) };
}

export function translateDocument() {
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = t(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element.hasAttribute("title")) element.setAttribute("title", label);
  }
}

/**
 * Leaves a part alone if its words would stay the same. A live region speaks whenever it is written
 * to, and a control that is replaced loses the focus.
 * @param {Element} part
 * @param {import("../../common/dom.js").Child[]} content
 */
export function update(part, ...content) {
  const fresh = h("div", {}, ...content);
  if (fresh.textContent !== part.textContent) part.replaceChildren(...fresh.childNodes);
}

/** @param {string} css of a part that loads on demand */
export function adoptStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}

// What the hall's parts share.

import { setChildren } from "../../ui/dom.js";
import { language } from "../../ui/i18n.js";

/** @import { Child } from "../../ui/dom.js" */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Draws an element's children anew, but only if what they show has changed: a move on one of
 * twenty boards should not take the focus, or a press, from anything else.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} draw
 */
export function redraw(element, facts, draw) {
  const stamp = JSON.stringify([facts, language()]);
  if (drawn.get(element) === stamp) return;
  drawn.set(element, stamp);
  setChildren(element, ...draw());
}

/**
 * Puts elements in order, and moves none that is in its place already.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

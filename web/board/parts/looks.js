/** What the parts share of their looks. */
import { setAttributes, svg } from "../../common/dom.js";

/**
 * A stroked path, as decoration.
 * @type {(viewBox: string, path: import("../../common/dom.js").Attributes) => SVGElement}
 */
export const icon = (viewBox, path) =>
  svg("svg", { viewBox, "aria-hidden": true }, svg("path", path));

/**
 * An attribute, since Dark Reader loses a variable that is set in an element's own style.
 * @type {(element: HTMLElement, ink: number | undefined) => HTMLElement}
 */
export const setInk = (element, ink) => setAttributes(element, { "data-ink": ink ?? "" });

/**
 * Tells the style sheet how many letters must fit on a line, so that it can make them smaller.
 * @type {(element: HTMLElement, letters?: number) => HTMLElement}
 */
export function fitText(element, letters = element.textContent?.length) {
  element.style.setProperty("--_letters", `${letters || 1}`);
  return element;
}

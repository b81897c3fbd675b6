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

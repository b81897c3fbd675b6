/** What the parts share of their looks. */
import { svg } from "../../common/dom.js";

/**
 * A stroked path, as decoration.
 * @type {(viewBox: string, path: import("../../common/dom.js").Attributes) => SVGElement}
 */
export const icon = (viewBox, path) =>
  svg("svg", { viewBox, "aria-hidden": true }, svg("path", path));

/** @type {(element: HTMLElement, ink: number | undefined) => void} */
export const setInk = (element, ink) =>
  element.style.setProperty("--_ink", ink ? `var(--_ink-${ink})` : "var(--_text)");

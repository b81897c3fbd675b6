/** Small DOM helpers. Nothing in the element parses HTML, so text always stays text. */

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * Sets each attribute that differs; `undefined` removes one.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, `${value}`);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * A stroked path, as decoration.
 * @param {string} viewBox
 * @param {Attributes} path
 */
export function drawing(viewBox, path) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = set(document.createElementNS(namespace, "svg"), { viewBox, "aria-hidden": true });
  svg.append(set(document.createElementNS(namespace, "path"), path));
  return svg;
}

/** @type {(element: Element, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(element: HTMLElement, ink: number | undefined) => void} */
export const setInk = (element, ink) =>
  element.style.setProperty("--_ink", ink ? `var(--_ink-${ink})` : "var(--_text)");

export const motionAllowed = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Builds and updates DOM. Nothing here parses HTML, so text always stays text. */

/** @typedef {Node | string | false | null | undefined} Child One that is falsy is left out. */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Sets each attribute that differs. `false` or `undefined` removes one, and a function listens to
 * the event of its name, as in `{ onclick }`.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true && !name.startsWith("aria-") ? "" : String(value);
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/**
 * @template {Element} E
 * @param {E} parent
 * @param {Child[]} children
 */
export function setChildren(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return parent;
}

/**
 * Leaves equal text alone, so that a screen reader does not hear it again.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Makes an HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  setChildren(setAttributes(document.createElement(tag), attributes), ...children);

/**
 * Makes an SVG element.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return setChildren(setAttributes(element, attributes), ...children);
}

/**
 * What a host set on an element before it was defined hides its accessors. This passes it through them.
 * @param {HTMLElement} element
 * @param {object} prototype
 */
export function adoptEarlyProperties(element, prototype) {
  for (const [name, value] of Object.entries(element)) {
    if (!(name in prototype)) continue;
    Reflect.deleteProperty(element, name);
    try {
      Reflect.set(element, name, value);
    } catch (error) {
      reportError(error);
    }
  }
}

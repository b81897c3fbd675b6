import { h, named, svg, text } from "./dom.js";
import { t } from "./i18n.js";

/** @import { Key } from "./i18n.js" */

/** Pen strokes on a 24 x 24 square. */
export const ICONS = {
  add: "M12 5v14M5 12h14",
  back: "M14.5 6l-6 6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  first: "M7 6v12M17 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  graph: "M4 4v16h16M8 15l4-5 3 3 5-7",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 113.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.1",
  install:
    "M8 3h8a2 2 0 012 2v14a2 2 0 01-2 2H8a2 2 0 01-2-2V5a2 2 0 012-2M12 8v7M9.5 12.5L12 15l2.5-2.5",
  last: "M17 6v12M7 6l6 6-6 6",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  open: "M3 7a2 2 0 012-2h4l2 3h8a2 2 0 012 2v7a2 2 0 01-2 2H5a2 2 0 01-2-2z",
  people:
    "M9 5a3.2 3.2 0 100 6.4A3.2 3.2 0 009 5M3 20a6 5.5 0 0112 0M16 5.5a3 3 0 010 5.5M18 15a5.5 5.5 0 013 5",
  recent: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  send: "M21 3L3 10.5l7 3.5 3.5 7zM21 3L10 14",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6M8 14a3 3 0 100 6 3 3 0 000-6",
  share: "M12 15V4M8 7.5L12 3.5l4 4M7 11H5v9h14v-9h-2",
  tick: "M5 12.5l5 5 9-11",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
};

/** @param {string} path one of `ICONS`, or a path like them */
export function icon(path) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: path }),
  );
}

/**
 * @typedef {object} Action
 * @property {Key} label
 * @property {string} [icon]
 * @property {() => unknown} run
 */

/**
 * @param {Action} action
 * @param {string} [style] "primary", "quiet", or "inline" for one that looks like a link
 */
export function button(action, style = "") {
  const attributes = { type: "button", class: `button ${style}`, onclick: () => action.run() };
  return h("button", attributes, action.icon && icon(action.icon), text(action.label));
}

/** @param {Required<Action>} action */
export function iconButton(action) {
  const attributes = { type: "button", class: "button quiet square", title: t(action.label) };
  return h(
    "button",
    { ...attributes, ...named(action.label), onclick: () => action.run() },
    icon(action.icon),
  );
}

/**
 * Unlike `disabled`, this lets a button keep the focus when it runs out of things to do.
 * @param {HTMLElement} control
 * @param {boolean} isAvailable
 */
export function setAvailable(control, isAvailable) {
  control.setAttribute("aria-disabled", String(!isAvailable));
}

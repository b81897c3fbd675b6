// The places round the board where parts of the page put their buttons.

import { session } from "../game/session.js";
import { button } from "../ui/buttons.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { byId, h, named, setAttributes, text } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { isScreenOpen } from "./screen.js";

/** @import { Action } from "../ui/buttons.js" */
/** @import { Key } from "../ui/i18n.js" */

/**
 * `when` is asked again after every change of the session.
 * @typedef {Action & { when?: () => boolean }} Entry
 */

/** @type {Record<"game" | "learn" | "page", Entry[]>} */
const menu = { game: [], learn: [], page: [] };

/** @type {Map<HTMLElement, Entry>} */
const buttons = new Map();

/**
 * @param {keyof typeof menu} group
 * @param {Entry} entry
 */
export function addMenuEntry(group, entry) {
  menu[group].push(entry);
}

/** @param {Node} footer */
export function openMenu(footer) {
  /** @param {Entry} entry */
  const item = (entry) => {
    const run = () => {
      closeDialog();
      return entry.run();
    };
    return h("li", {}, button({ ...entry, run }, "quiet"));
  };
  const lists = Object.values(menu)
    .map((entries) => entries.filter((entry) => entry.when?.() ?? true))
    .filter((entries) => entries.length > 0)
    .map((entries) => h("ul", { class: "menu" }, ...entries.map(item)));
  openDialog("menu", lists, footer).classList.add("narrow");
}

/**
 * Adds a button to the row of places. Where room is short it shows its icon and the text `short`.
 * @param {Required<Action>} action
 * @param {Key} short
 */
export function addPlace(action, short) {
  const control = setAttributes(button(action, "quiet"), named(action.label));
  control.lastElementChild?.classList.add("full");
  control.append(setAttributes(text(short), { class: "short" }));
  byId("places").append(control);
}

/**
 * Adds an action on the game, such as Share, to the bar by the board. A phone has room for two.
 * @param {Entry} entry with an icon
 */
export function addTool(entry) {
  const names = { ...named(entry.label), title: t(entry.label) };
  return place("tools", setAttributes(button(entry, "quiet"), names), entry);
}

/**
 * Adds a prominent button under the board for what to do next, such as Rematch.
 * @param {Entry} entry
 * @param {string} [style]
 */
export function addOffer(entry, style) {
  return place("offers", button(entry, style), entry);
}

/** Adds a line of text near the board, which is spoken when it changes. It is empty at first. */
export function addNote() {
  return byId("notes").appendChild(h("p", { role: "status" }));
}

/**
 * @param {string} id
 * @param {HTMLElement} control
 * @param {Entry} entry
 */
function place(id, control, entry) {
  control.hidden = true;
  buttons.set(control, entry);
  byId(id).append(control);
  return control;
}

session.on("change", () => {
  const { columns = 1, rows = 1, players = 2 } = isScreenOpen() ? {} : session.state;
  for (const [name, count] of Object.entries({ columns, rows, players })) {
    document.body.style.setProperty(`--${name}`, String(count));
  }
  document.body.classList.toggle("screen-open", isScreenOpen());
  document.body.classList.toggle("over", session.isOver && !session.isRewound);
  for (const [control, entry] of buttons) control.hidden = !(entry.when?.() ?? true);
});

import { Slot } from "./web-storage.js";

/**
 * @typedef {object} Settings
 * @property {string} language a language's code, or "auto" to follow the browser
 * @property {string} theme "light", "dark" or "auto"
 * @property {boolean} sound
 * @property {boolean} vibration
 * @property {boolean} coordinates
 * @property {boolean} reactions whether those of friends in a live game are shown
 * @property {number} askedToKeep when lasting storage was last asked for, in ms since 1970
 * @property {boolean} toldToSave whether the page has advised a backup, or one was saved
 */

/** @type {Settings} */
const DEFAULTS = {
  language: "auto",
  theme: "auto",
  sound: false,
  vibration: true,
  coordinates: false,
  reactions: true,
  askedToKeep: 0,
  toldToSave: false,
};

/** @type {Slot<Partial<Settings>>} */
const stored = new Slot("settings:page", (data) =>
  Object.entries(DEFAULTS).every(
    ([name, value]) => !(name in data) || typeof Reflect.get(data, name) === typeof value,
  ),
);

/** @returns {Settings} */
export function readSettings() {
  return { ...DEFAULTS, ...stored.get() };
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  stored.set({ ...stored.get(), ...changes });
}

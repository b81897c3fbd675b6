import { Collection } from "./storage.js";

/**
 * @typedef {object} Settings
 * @property {string} language a language's code, or "auto" to follow the browser
 * @property {string} theme "light", "dark" or "auto"
 * @property {boolean} sound
 * @property {boolean} coordinates
 * @property {number} askedToKeep when lasting storage was last asked for, in ms since 1970
 */

/** @type {Settings} */
const DEFAULTS = {
  language: "auto",
  theme: "auto",
  sound: false,
  coordinates: false,
  askedToKeep: 0,
};

/** @type {Collection<Partial<Settings>>} */
const stored = new Collection("settings", (data) =>
  Object.entries(DEFAULTS).every(
    ([name, value]) => !(name in data) || typeof data[name] === typeof value,
  ),
);

/** @returns {Settings} */
export function readSettings() {
  return { ...DEFAULTS, ...stored.get("page") };
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  stored.set("page", { ...stored.get("page"), ...changes });
}

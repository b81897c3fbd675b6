// Addresses that the page hands out.

import { entranceAt, fileOf } from "./entrances.js";

const LOCAL_NAME = /^[^.]*$|\.(localhost|local|lan|internal|test|home\.arpa)$/;
const PRIVATE_NUMBER = /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;

/** @type {Record<string, import("./entrances.js").Kind>} By a link's name, how it previews. */
const PREVIEWS = { play: "invite", tournament: "invite", puzzle: "puzzle" };

/** The home page that this one was opened at, or else the usual one. */
export const homePath = () =>
  entranceAt(location.pathname)?.kind === "home" ? location.pathname : "./";

/** @param {string} hash a link's "#" part, as the engine writes it */
export function addressOf(hash) {
  const kind = PREVIEWS[hash.slice(1).split(/\W/)[0]];
  const path = kind ? fileOf(kind, document.documentElement.lang) : homePath();
  return new URL(path + hash, location.href).href;
}

/**
 * Some markup, after the scripts that define its elements.
 * @param {string} markup
 * @param {string} [page] the page's address
 */
export function withScripts(markup, page = location.href) {
  const files = ["sos-board.js", ...(markup.includes("<sos-puzzle") ? ["sos-puzzle.js"] : [])];
  const addresses = files.map((file) => new URL(file, page).href.replaceAll("&", "&amp;"));
  return [...addresses.map((address) => `<script src="${address}"></script>`), markup].join("\n");
}

/**
 * The two lines that put a game on another page.
 * @param {string} record
 * @param {string} seats
 * @param {string} [page] the page's address
 */
export const embedSnippet = (record, seats, page) =>
  withScripts(`<sos-board game="${record}" seats="${seats}"></sos-board>`, page);

/**
 * The three lines that put a puzzle there.
 * @param {{ record: string, goal?: number }} puzzle
 */
export function puzzleSnippet({ record, goal }) {
  const attributes = `game="${record}"${goal === undefined ? "" : ` goal="${goal}"`}`;
  return withScripts(`<sos-puzzle ${attributes}></sos-puzzle>`);
}

/**
 * Whether an address works only on this computer or its network.
 * @param {string} url
 */
export function isLocal(url) {
  const { hostname } = new URL(url);
  return LOCAL_NAME.test(hostname) || PRIVATE_NUMBER.test(hostname);
}

// Games and other links that arrive from outside: in the address, by paste, or as a file.

import { findLink } from "../../engine/index.js";
import { session } from "../game/session.js";
import { closeDialog } from "../ui/dialog.js";
import { isJson, readText } from "../ui/files.js";
import { describeError, t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";
import { restoreFile } from "./keeping.js";
import { homePath } from "./links.js";
import { takeLastScreen } from "./screen.js";

/** Well over the engine's limit, so that it refuses a huge file without the page reading it all. */
const MOST_BYTES_READ = 1 << 20;

/** The word before a record in the engine protocol, which the writer of a bot may copy with it. */
const PROTOCOL_WORD = /^ *position (?=\d+x\d)/gm;

/** The start of a line that is a record as the engine writes it, as in the file of a match. */
const WRITTEN_RECORD = /^\d+x\d+ (general|simple) /gm;

/** @typedef {{ name: string | null }} Answer To an invitation: the name to join by, or null to watch. */
/** @typedef {(text: string, answer?: Answer) => unknown} Route It may reject. */

/** @type {Map<string, Route>} */
const routes = new Map();
let ownLink = "";
let dismissWarning = () => {};

/**
 * Sends the links of one name, such as `#puzzle=…`, to `open`. Any other link is read as a game.
 * @param {string} name
 * @param {Route} open gets the whole text, for the engine to read
 */
export function addRoute(name, open) {
  routes.set(name, open);
}

/**
 * @param {string} failure the key of the message that introduces an error
 * @param {() => unknown} open
 */
async function attempt(failure, open) {
  const dialog = document.querySelector("dialog");
  dismissWarning();
  try {
    await open();
    if (dialog?.isConnected) closeDialog();
  } catch (error) {
    dismissWarning = warn(t(failure, { cause: describeError(error) }));
  }
}

/**
 * The `#` part of the address, unless the page put it there itself. A flag would not do for that,
 * since Safari can keep an entry's state when another link takes its place.
 */
export const arrivedLink = () => (location.hash === history.state?.ownHash ? "" : location.hash);

function writeAddress() {
  const address = new URL(homePath() + location.search + ownLink, location.href);
  history.replaceState({ ...history.state, ownHash: address.hash }, "", address);
}

/**
 * Keeps a link in the address, for another browser to open. This one takes no notice of it.
 * @param {string} link from its "#", or "" for none
 */
export function showAddress(link) {
  const isArriving = ![ownLink, ""].includes(arrivedLink());
  ownLink = link;
  if (!isArriving) writeAddress();
}

/** Opens the address's `#` part and clears it, so that a reload shows the game as it has gone on. */
async function openAddress() {
  const link = arrivedLink();
  writeAddress();
  if (link) await openText(link);
}

/** Opens the link that the page was opened with, or else the screen that a reload interrupted. */
export async function openFirstLink() {
  const screen = takeLastScreen();
  await (screen && !arrivedLink() ? openText(screen) : openAddress());
}

/** @param {string} text */
async function openRecord(text) {
  const record = text.replace(PROTOCOL_WORD, "");
  const isSeveral = (record.match(WRITTEN_RECORD) ?? []).length > 1;
  await session.start(record).catch((error) => {
    throw isSeveral ? { code: "several-games" } : error;
  });
}

/**
 * @param {string} text a record, a link or a backup
 * @param {Answer} [answer]
 */
export async function openText(text, answer) {
  if (text.trimStart().startsWith("{")) return restoreFile(new Blob([text]));
  const link = await findLink(text);
  if (!link) return attempt("open.badRecord", () => openRecord(text));
  const route = routes.get(link.name);
  return attempt("open.badLink", () => (route ? route(text, answer) : session.start(text)));
}

/** @param {File} file */
export async function openFile(file) {
  if (await isJson(file)) return restoreFile(file);
  const start = file.slice(0, MOST_BYTES_READ);
  return attempt("open.badRecord", async () => {
    const text = await readText(start);
    // A byte that is not text could cut a link short unnoticed. Given the bytes, the engine says so.
    if (text.includes("\uFFFD")) await session.start(new Uint8Array(await start.arrayBuffer()));
    else await openRecord(text);
  });
}

export function watchArrivals() {
  session.on("open", () => dismissWarning());
  addEventListener("hashchange", openAddress);
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const isForField = event.target instanceof HTMLInputElement;
    if (text && !isForField && !document.querySelector("dialog")) openText(text);
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });
}

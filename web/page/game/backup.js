// All games and progress as one file, and adding such a file to what is here. docs/engineers/storage.md
// describes its format.

import { allEntries } from "../store/storage.js";
import { continues, readIfSound } from "./records.js";
import { decodeGame, isSameVersion, listGames, newId } from "./saved.js";

/** @import { SavedGame } from "./saved.js" */

const KIND = "sos-backup";
const FORMAT = 1;

/** More than a browser lets a site store, so no real backup is refused. */
const MOST_BYTES = 20_000_000;

/** @param {string} key Settings belong to the device, and stay there. */
const travels = (key) => /^sos:(?!settings:)[a-z-]+:./.test(key);

/** @param {"too-large" | "not-backup" | "newer" | "no-room"} code */
const refusal = (code) => Object.assign(new Error(code), { code });

/** @param {unknown} text */
function parse(text) {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}

export function writeBackup() {
  const entries = Object.fromEntries([...allEntries()].filter(([key]) => travels(key)));
  return JSON.stringify({ kind: KIND, format: FORMAT, entries }, null, 1);
}

/**
 * @param {Blob} file
 * @returns {Promise<[key: string, text: string][]>}
 */
async function readBackup(file) {
  if (file.size > MOST_BYTES) throw refusal("too-large");
  const { kind, format, entries } = parse(await file.text()) ?? {};
  if (kind === KIND && format > FORMAT) throw refusal("newer");
  if (kind !== KIND || format !== FORMAT || Object(entries) !== entries)
    throw refusal("not-backup");
  return Object.entries(entries);
}

/**
 * Whether a game has moves or players that those here lack, although its id is in use.
 * @param {SavedGame} game
 * @param {SavedGame[]} here
 */
async function isOtherVersion(game, here) {
  const namesake = here.find(({ id }) => id === game.id);
  if (here.some((other) => isSameVersion(other, game))) return false;
  return !namesake || !(game.apart || (await continues(namesake.record, game.record)));
}

/**
 * Adds all the entries, or none.
 * @param {Map<string, string>} entries under keys that are free
 */
function addAll(entries) {
  const added = [];
  try {
    for (const [key, text] of entries) {
      localStorage.setItem(key, text);
      added.push(key);
    }
  } catch {
    for (const key of added) localStorage.removeItem(key);
    throw refusal("no-room");
  }
}

/**
 * Adds what a backup has and this browser lacks. It never changes what is here, so another version
 * of a game comes in as a game of its own. If it rejects, nothing has been added.
 * @param {Blob} file
 */
export async function restoreBackup(file) {
  const entries = await readBackup(file);
  const taken = allEntries();
  const { games } = listGames();
  /** @type {Map<string, string>} */
  const fresh = new Map();
  /** @type {(id: string, text: string) => void} */
  const addGame = (id, text) => {
    const entry = parse(text);
    // An empty board is not worth keeping for ever.
    const restored = entry.stage !== "empty";
    fresh.set(`sos:game:${id}`, JSON.stringify({ ...entry, id, restored }));
  };
  let skipped = 0;
  for (const [key, text] of entries) {
    if (taken.get(key) === text) continue;
    const isSound =
      travels(key) && typeof text === "string" && Number.isInteger(parse(text)?.format);
    const game = decodeGame(text);
    if (!isSound) skipped++;
    else if (!key.startsWith("sos:game:")) {
      if (!taken.has(key)) fresh.set(key, text);
    } else if (!game || !(await readIfSound(game.record))) skipped++;
    else if (!taken.has(`sos:game:${game.id}`)) addGame(game.id, text);
    else if (await isOtherVersion(game, games)) addGame(newId(), text);
  }
  addAll(fresh);
  return { added: fresh.size, skipped };
}

// Every kept game, whoever keeps it: listing, opening and deleting.

import { loadEngine } from "../../engine/engine.js";
import { lastBookmark, tabBookmark } from "../store/bookmarks.js";
import { store } from "../store/index.js";
import { GAME, listed } from "../store/kinds/game.js";
import { bookmarkOf, LocalGame, removeVersion } from "./local.js";

/** @import { Bookmark, Game, Keeper, Listing, Source } from "./keeper.js" */

/** @type {Map<string, Source>} The keepers other than this device. */
const sources = new Map();

/** @type {(name: string, source: Source) => void} */
export const addSource = (name, source) => void sources.set(name, source);

export const thisDevice = async () => ({ store, engine: await loadEngine() });

/** @param {Game} filed a finished game, which its own keeper opens for as long as it has one */
export const keeperAtHome = async (filed) =>
  filed.home && sources.get(filed.home.keeper)?.open(filed.home, filed);

/**
 * Nothing if the game is gone. It rejects if the engine refuses the record.
 * @param {Bookmark} bookmark
 * @returns {Promise<Keeper | undefined>}
 */
export async function keeperOf(bookmark) {
  const { version } = bookmark;
  if (!version) return sources.get(bookmark.keeper)?.open(bookmark);
  return (await keeperAtHome(version.game)) ?? LocalGame.open(await thisDevice(), version);
}

/**
 * @param {Bookmark} bookmark
 * @returns {Promise<() => Bookmark>} brings it back
 */
export async function removeGame(bookmark) {
  const { version } = bookmark;
  const home = version ? version.game.home : bookmark;
  const restoreVersion = version && (await removeVersion(await thisDevice(), version));
  const restoreHome = home && sources.get(home.keeper)?.remove(home);
  return () => {
    restoreHome?.();
    return restoreVersion?.() ?? bookmark;
  };
}

/**
 * The games of a shelf, newest first. They are read only as far as they are asked for.
 * @param {"playing" | "over"} shelf
 * @returns {AsyncGenerator<Listing | undefined>} nothing for a game that cannot be read
 */
export async function* listGames(shelf) {
  const engine = await loadEngine();
  const others = [...sources.values()].flatMap((source) => source.list(shelf));
  others.sort((a, b) => b.game.updated - a.game.updated);
  const elsewhere = new Set(others.map(({ game }) => game.id));
  for await (const { id, value } of store.shelf(GAME, shelf)) {
    if (!value) yield undefined;
    for (const version of listed(engine, value ?? [])) {
      const { game } = version;
      if ((game.stage === "over") !== (shelf === "over") || elsewhere.has(id)) continue;
      while (others[0]?.game.updated >= game.updated) yield others.shift();
      yield { game, bookmark: bookmarkOf(version) };
    }
  }
  yield* others;
}

/** This tab's game, or else the one that was last on a board, if either is still there. */
export async function lastKeeper() {
  for (const bookmark of [tabBookmark.get(), lastBookmark.get()]) {
    const keeper = bookmark && (await keeperOf(bookmark).catch(() => undefined));
    if (keeper) return keeper;
  }
  return undefined;
}

/** @param {Bookmark} bookmark */
export function keepBookmark(bookmark) {
  tabBookmark.set(bookmark);
  lastBookmark.set(bookmark);
}

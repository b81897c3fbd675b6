// Brings in what earlier versions kept in `localStorage`. That is only a merge, so it may be cut
// short and run again. The old entries stay for a while, for a tab that still runs an old version.

import { lastBookmark, tabBookmark } from "./bookmarks.js";
import { fingerprint } from "./ids.js";
import { MIGRATION } from "./kinds/migration.js";
import { ROOM } from "./kinds/room.js";
import { itemsIn } from "./web-storage.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Store } from "./store.js" */

const OLD_KEY = /^sos:(game|result|room|profile|lesson|puzzle|daily):/;
const OLD_TAB_KEY = "sos:tab:game";

/** Once no old tab has written for this long, none is taken to be open. */
const QUIET_MS = 7 * 24 * 60 * 60 * 1000;

/** More than this would slow every start and crowd the journal, so it is not left in place. */
const MOST_LETTERS_LEFT = 500_000;

/** @type {(store: Store, engine: Engine) => Promise<void>} */
export async function migrate(store, engine) {
  const items = itemsIn("localStorage", OLD_KEY);
  const ofTab = itemsIn("sessionStorage", new RegExp(`^${OLD_TAB_KEY}$`));
  const text = items.join();
  const last = store.peek(MIGRATION, "last");
  const isNew = ofTab.length > 0 || fingerprint(text) !== (last?.fingerprint ?? fingerprint(""));
  const isQuiet = !isNew && last?.copied && Date.now() - last.time > QUIET_MS;
  const isLarge = text.length > MOST_LETTERS_LEFT && (isNew || last?.copied);
  if (!isNew && !isQuiet && !isLarge) return;

  const { readFormat1 } = await import("./format-1.js");
  const old = readFormat1(engine, [...items, ...ofTab], (id) => store.peek(ROOM, id));
  const unreadable = new Set(old.unreadable);
  const copied = items.filter(([key]) => !unreadable.has(key));
  const value = {
    fingerprint: fingerprint(text),
    time: Math.max(Date.now(), (last?.time ?? 0) + 1),
    copied: copied.length,
    unreadableGames: old.unreadable.filter((key) => key.startsWith("sos:game:")).length,
  };
  const [newest] = [...old.games.values()].sort((a, b) => b.updated - a.updated);
  const own = old.games.get(OLD_TAB_KEY);
  if (newest && !lastBookmark.get()) lastBookmark.set(newest.bookmark);
  if (own && !tabBookmark.get()) tabBookmark.set(own.bookmark);
  await store.putAll([...old.entries, { kind: MIGRATION, id: "last", value }]);

  if (store.isFailing) return;
  if (ofTab.length > 0) sessionStorage.removeItem(OLD_TAB_KEY);
  if (!isQuiet && !isLarge) return;
  for (const [key, read] of copied)
    if (localStorage.getItem(key) === read) localStorage.removeItem(key);
}

/**
 * Takes in what a tab of an old version goes on to write.
 * @type {(store: Store, engine: Engine) => void}
 */
export function followOldTabs(store, engine) {
  window.addEventListener("storage", async ({ key, newValue }) => {
    if (!key || !newValue || !OLD_KEY.test(key)) return;
    // Without its code this waits for the next visit.
    const reader = await import("./format-1.js").catch(() => undefined);
    const old = reader?.readFormat1(engine, [[key, newValue]], (id) => store.peek(ROOM, id));
    await store.putAll(old?.entries ?? []);
  });
}

// All that is kept as one JSON text, and merging such a text into the store.

import { entryOf, FORMAT, isSame, mergeInto, rowOf } from "./entry.js";
import { readFormat1 } from "./format-1.js";
import { ROOM } from "./kinds/room.js";
import { attempt } from "./web-storage.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Store } from "./store.js" */

const KIND = "sos-backup";

/** @param {"not-backup" | "newer"} code */
const refusal = (code) => Object.assign(new Error(code), { code });

/** @type {(store: Store, engine: Engine) => Promise<string>} */
export async function writeBackup(store, engine) {
  const rows = [];
  for (const kind of store.kinds) {
    for (const [id, stored] of await store.all(kind)) {
      // What cannot be packed goes as it is, so that the file lacks nothing.
      const { value } = attempt(() => kind.pack && { value: kind.pack(stored, engine) }) ?? {
        value: stored,
      };
      if (value) rows.push(JSON.stringify(rowOf({ kind, id, value })));
    }
  }
  return `{"kind":"${KIND}","format":${FORMAT},"entries":[\n${rows.join(",\n")}\n]}\n`;
}

/** @type {(store: Store, engine: Engine, text: string) => { entries: Entry[], skipped: number }} */
function readBackup(store, engine, text) {
  const { kind, format, entries } = attempt(() => JSON.parse(text)) ?? {};
  if (kind !== KIND) throw refusal("not-backup");
  if (format > FORMAT) throw refusal("newer");
  if (format === FORMAT && Array.isArray(entries)) {
    const sound = entries.flatMap((row) => entryOf(store.kinds, row) ?? []);
    return { entries: sound, skipped: entries.length - sound.length };
  }
  if (format !== 1 || Object(entries) !== entries) throw refusal("not-backup");
  const old = readFormat1(engine, Object.entries(entries), (id) => store.peek(ROOM, id));
  return { entries: old.entries, skipped: old.unreadable.length };
}

/**
 * Merges a backup with what is here, and brings back what of it has been deleted. It rejects, with
 * nothing changed, if the text is not a backup that this version can read.
 * @param {Store} store
 * @param {Engine} engine
 * @param {string} text
 */
export async function restoreBackup(store, engine, text) {
  const backup = readBackup(store, engine, text);
  const report = { games: 0, results: 0, progress: 0, skipped: backup.skipped };
  const fresh = [];
  for (const kind of store.kinds) {
    const here = await store.all(kind);
    for (const { id, value: packed } of backup.entries.filter((entry) => entry.kind === kind)) {
      const before = here.get(id);
      const value = kind.unpack ? attempt(() => kind.unpack?.(packed, before, engine)) : packed;
      if (!value) report.skipped++;
      const after = value ? mergeInto(kind, before, value) : before;
      if (isSame(before, after)) continue;
      here.set(id, after);
      fresh.push({ kind, id, value });
      const count = attempt(() => kind.countNew?.(before, after, engine)) ?? Number(!before);
      if (kind.reportedAs) report[kind.reportedAs] += count;
    }
  }
  await store.putAll(fresh);
  return report;
}

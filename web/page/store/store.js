// All that a player keeps. There is one way to change it: merging a value into an entry. Another
// tab, a backup and the migration all do just that. docs/engineers/storage.md explains the design.

import { Database } from "./database.js";
import { entryOf, isSame, mergeInto, rowOf } from "./entry.js";
import { Journal } from "./journal.js";

/** @import { AnyKind, Entry, Kind, Row } from "./entry.js" */
/** @import { Area } from "./web-storage.js" */

/** @typedef {Entry & { notes: string[] }} Unsaved with the keys of its notes in the journal */

/** @type {(kind: AnyKind, id: string) => string} */
const keyOf = (kind, id) => `${kind.name}:${id}`;

/** @type {(values: Map<string, unknown>, entry: Entry) => void} */
function addTo(values, { kind, id, value }) {
  values.set(id, values.has(id) ? kind.merge(values.get(id), value) : value);
}

/** No call rejects for a fault of storage: the store then works from memory, and `isFailing`. */
export class Store {
  #database;
  #journal;
  /** @type {Pick<BroadcastChannel, "postMessage" | "onmessage"> | undefined} */
  #otherTabs;
  /** @type {Map<string, Unsaved>} What the database has yet to confirm. */
  #unsaved = new Map();
  /** @type {Map<AnyKind, Map<string, unknown>>} The kinds that are held whole in memory. */
  #loaded = new Map();
  /** @type {Set<AnyKind>} Those of them that the database has yet to supply. */
  #unread = new Set();
  #writing = Promise.resolve();
  #isFailing = false;
  #events = new EventTarget();

  /**
   * @param {AnyKind[]} kinds
   * @param {Database} [database]
   * @param {Record<Area, Storage>} [host]
   */
  constructor(kinds, database = new Database("sos"), host = globalThis) {
    this.kinds = kinds;
    this.#database = database;
    this.#journal = new Journal(host);
    for (const kind of kinds) if (kind.isPreloaded) this.#keepInMemory(kind);
  }

  /** Whether storage is blocked or full, so that leaving may lose something. */
  get isFailing() {
    return this.#isFailing;
  }

  /**
   * Takes up what earlier visits left unsaved, and reads the preloaded kinds.
   * @param {Pick<BroadcastChannel, "postMessage" | "onmessage">} [otherTabs]
   */
  async open(otherTabs) {
    this.#otherTabs = otherTabs;
    if (otherTabs) otherTabs.onmessage = ({ data }) => this.#hear(data);
    for (const { key, row } of this.#journal.read()) {
      const entry = entryOf(this.kinds, row);
      if (entry) this.#hold(entry).notes.push(key);
    }
    await Promise.all([...this.#unread].map((kind) => this.load(kind)));
    this.flush();
  }

  /**
   * "news": another tab, a backup or the migration has changed something. "status": `isFailing` has
   * changed.
   * @param {"news" | "status"} type
   * @param {() => unknown} listener
   * @param {AbortSignal} [signal] ends the listening
   */
  on(type, listener, signal) {
    this.#events.addEventListener(type, listener, { signal });
  }

  /**
   * Merges a value into an entry. Once this returns, the change outlives a crash.
   * @type {<T>(kind: Kind<T>, id: string, value: T) => void}
   */
  put(kind, id, value) {
    const known = this.#loaded.get(kind)?.get(id);
    if (known && isSame(known, kind.merge(this.peek(kind, id) ?? value, value))) return;
    const unsaved = this.#hold({ kind, id, value });
    const note = this.#journal.write(rowOf(unsaved));
    if (note) this.#journal.erase(unsaved.notes.splice(0, Infinity, note));
    this.flush();
  }

  /**
   * Merges many entries, from a source that is still there after a crash.
   * @param {Entry[]} entries
   */
  async putAll(entries) {
    for (const entry of entries) this.#hold(entry);
    await this.flush();
    this.#events.dispatchEvent(new Event("news"));
  }

  /** Stores what waits. After a failure that is tried again with each change, or by this call. */
  flush() {
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  /** @type {<T>(kind: Kind<T>, id: string) => Promise<T | undefined>} */
  async get(kind, id) {
    const unsaved = this.#unsaved.get(keyOf(kind, id));
    const row = await this.#read(this.#database.get(kind.name, id));
    return this.#combine(kind, row ? [row] : [], unsaved ? [unsaved] : []).get(id);
  }

  /**
   * Every value of a kind by id, or enough of them to tell whether there are `most`.
   * @type {<T>(kind: Kind<T>, most?: number) => Promise<Map<string, T>>}
   */
  async all(kind, most) {
    const unsaved = this.#unsavedOf(kind);
    const rows = await this.#read(this.#database.all(kind.name, most));
    return this.#combine(kind, rows ?? [], unsaved);
  }

  /**
   * The entries of a shelf, newest first, read only as far as they are asked for.
   * @template T
   * @param {Kind<T>} kind
   * @param {string} shelf
   * @returns {AsyncGenerator<{ id: string, value?: T }>} with no value where it cannot be read
   */
  async *shelf(kind, shelf) {
    /** @type {(value?: T) => number} */
    const timeOf = (value) =>
      (value && kind.shelves?.(value).find(([name]) => name === shelf)?.[1]) ?? -1;
    await this.#writing;
    const ids = new Set(this.#unsavedOf(kind).map(({ id }) => id));
    const read = [...ids].map(async (id) => ({ id, value: await this.get(kind, id) }));
    const unsaved = (await Promise.all(read)).filter(({ value }) => timeOf(value) >= 0);
    unsaved.sort((a, b) => timeOf(a.value) - timeOf(b.value));
    try {
      for await (const row of this.#database.shelf(kind.name, shelf)) {
        const value = this.#combine(kind, [row], []).get(row.id);
        while (value && timeOf(unsaved.at(-1)?.value) >= timeOf(value)) yield* unsaved.splice(-1);
        if (!value || !ids.has(row.id)) yield { id: row.id, value };
      }
    } catch {
      this.#setFailing(true);
    }
    yield* unsaved.reverse();
  }

  /**
   * Holds all of a kind in memory from now on, for `peek` and `peekAll`.
   * @param {AnyKind} kind
   */
  async load(kind) {
    if (!this.#loaded.has(kind)) this.#keepInMemory(kind);
    if (!this.#unread.has(kind)) return;
    const rows = await this.#read(this.#database.all(kind.name));
    for (const [id, value] of this.#combine(kind, rows ?? [], [])) this.#remember(kind, id, value);
    if (rows) this.#unread.delete(kind);
  }

  /** Call as the page is left. What is unsaved is in the journal. */
  sleep() {
    this.#database.sleep();
  }

  /** Call if the page comes back, by the Back button. It has heard no other tab meanwhile. */
  async wake() {
    this.#database.wake();
    this.flush();
    this.#unread = new Set(this.#loaded.keys());
    await Promise.all([...this.#unread].map((kind) => this.load(kind)));
    this.#events.dispatchEvent(new Event("news"));
  }

  /** @type {<T>(kind: Kind<T>, id: string) => T | undefined} for a kind that is loaded */
  peek(kind, id) {
    return this.peekAll(kind).get(id);
  }

  /**
   * @template T
   * @param {Kind<T>} kind one that is loaded
   */
  peekAll(kind) {
    return /** @type {ReadonlyMap<string, T>} */ (this.#loaded.get(kind) ?? new Map());
  }

  /** @param {AnyKind} kind */
  #keepInMemory(kind) {
    this.#loaded.set(kind, new Map(this.#unsavedOf(kind).map(({ id, value }) => [id, value])));
    this.#unread.add(kind);
  }

  /** @type {(kind: AnyKind, id: string, value: unknown) => void} */
  #remember(kind, id, value) {
    const values = this.#loaded.get(kind);
    if (values) addTo(values, { kind, id, value });
  }

  /** @param {AnyKind} kind */
  #unsavedOf(kind) {
    return [...this.#unsaved.values()].filter((entry) => entry.kind === kind);
  }

  /** @type {<T>(kind: Kind<T>, rows: Row[], unsaved: Entry[]) => Map<string, T>} */
  #combine(kind, rows, unsaved) {
    const values = new Map();
    const entries = [...rows.flatMap((row) => entryOf([kind], row) ?? []), ...unsaved];
    for (const entry of entries) addTo(values, entry);
    return values;
  }

  /** @param {Entry} entry */
  #hold({ kind, id, value }) {
    const before = this.#unsaved.get(keyOf(kind, id));
    const notes = [...(before?.notes ?? [])];
    const unsaved = { kind, id, value: mergeInto(kind, before?.value, value), notes };
    this.#unsaved.set(keyOf(kind, id), unsaved);
    this.#remember(kind, id, unsaved.value);
    return unsaved;
  }

  async #write() {
    const waiting = [...this.#unsaved.values()];
    if (waiting.length === 0 && !this.#isFailing) return;
    try {
      // A large restore that finds no room must not hold up a move.
      await this.#commit(waiting.filter(({ notes }) => notes.length > 0));
      const rest = waiting.filter(({ notes }) => notes.length === 0);
      if (rest.length > 0) await this.#commit(rest);
      this.#setFailing(false);
      for (const kind of [...this.#unread]) await this.load(kind);
    } catch {
      this.#setFailing(true);
    }
  }

  /** @param {Unsaved[]} entries */
  async #commit(entries) {
    await this.#database.merge(entries);
    for (const entry of entries) {
      const key = keyOf(entry.kind, entry.id);
      if (this.#unsaved.get(key) === entry) this.#unsaved.delete(key);
      this.#journal.erase(entry.notes);
    }
    if (entries.length > 0)
      this.#otherTabs?.postMessage(entries.map(({ kind, id }) => [kind.name, id]));
  }

  /** @param {[kind: string, id: string][]} changes that another tab has stored */
  async #hear(changes) {
    const reads = changes.map(async ([name, id]) => {
      const kind = [...this.#loaded.keys()].find((loaded) => loaded.name === name);
      const value = kind && (await this.get(kind, id));
      if (value) this.#remember(kind, id, value);
    });
    await Promise.all(reads);
    this.#events.dispatchEvent(new Event("news"));
  }

  /** @type {<R>(reading: Promise<R>) => Promise<R | undefined>} */
  #read(reading) {
    return reading.catch(() => void this.#setFailing(true));
  }

  /** @param {boolean} isFailing */
  #setFailing(isFailing) {
    if (isFailing === this.#isFailing) return;
    this.#isFailing = isFailing;
    this.#events.dispatchEvent(new Event("status"));
  }
}

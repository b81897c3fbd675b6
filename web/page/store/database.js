// Rows in IndexedDB. Every call rejects where that is blocked, and a write also where it is full.

import { openDB } from "idb";
import { entryOf, FORMAT, isSame, mergeInto, rowOf } from "./entry.js";
import { newId } from "./ids.js";

/** @import { IDBPDatabase } from "idb" */
/** @import { Entry, Row } from "./entry.js" */

const ROWS = "rows";
const SHELVES = "shelves";

/**
 * Where an entry stands on a shelf. The time is negated, since the newest must come first.
 * @typedef {[kind: string, shelf: string, age: number, id: string]} Place
 */

/** @type {(entry: Entry) => Place[]} */
const placesOf = ({ kind, id, value }) =>
  kind.shelves?.(value).map(([shelf, time]) => [kind.name, shelf, -time, id]) ?? [];

export class Database {
  #name;
  /** @type {Promise<IDBPDatabase> | undefined} */
  #connection;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @type {(kind: string, id: string) => Promise<Row | undefined>} */
  get(kind, id) {
    return this.#use((database) => database.get(ROWS, [kind, id, FORMAT]));
  }

  /** @type {(kind: string, most?: number) => Promise<Row[]>} */
  all(kind, most) {
    // An array sorts after every string.
    return this.#use((database) =>
      database.getAll(ROWS, IDBKeyRange.bound([kind], [kind, []]), most),
    );
  }

  /**
   * The rows of a shelf, newest first, in batches that grow while the caller reads on.
   * @param {string} kind
   * @param {string} shelf
   * @returns {AsyncGenerator<Row>}
   */
  async *shelf(kind, shelf) {
    /** @type {IDBValidKey | undefined} */
    let after = [kind, shelf];
    for (let size = 32; after; size = Math.min(size * 4, 2048)) {
      const range = () => IDBKeyRange.bound(after, [kind, shelf, []], true);
      /** @type {(Row & { places: Place[] })[]} */
      const rows = await this.#use((it) => it.getAllFromIndex(ROWS, SHELVES, range(), size));
      yield* rows;
      after = rows[size - 1]?.places.find((place) => place[1] === shelf);
    }
  }

  /**
   * Merges the entries with what is stored: all of them, or none.
   * @param {Entry[]} entries
   */
  merge(entries) {
    return this.#use(async (database) => {
      const { store, done } = database.transaction(ROWS, "readwrite");
      /** @param {Entry} entry */
      const mergeOne = async ({ kind, id, value }) => {
        const row = await store.get([kind.name, id, FORMAT]);
        const stored = entryOf([kind], row);
        const merged = { kind, id, value: mergeInto(kind, stored?.value, value) };
        if (row && !stored) await store.put({ ...row, format: `damaged ${newId()}` });
        if (isSame(stored?.value, merged.value)) return;
        await store.put({ ...rowOf(merged), places: placesOf(merged) });
      };
      await Promise.all([done, ...entries.map(mergeOne)]);
    });
  }

  /**
   * @template R
   * @param {(database: IDBPDatabase) => Promise<R>} action
   */
  async #use(action) {
    this.#connection ??= this.#connect();
    const connection = this.#connection;
    try {
      return await action(await connection);
    } catch (error) {
      // A browser may drop a connection, as Safari does in the background. The next call makes another.
      if (this.#connection === connection) this.#disconnect();
      throw error;
    }
  }

  async #connect() {
    return openDB(this.#name, 1, {
      upgrade(database) {
        // With the format in the key, a newer version's rows stand beside these, untouched.
        const rows = database.createObjectStore(ROWS, { keyPath: ["kind", "id", "format"] });
        rows.createIndex(SHELVES, "places", { multiEntry: true });
      },
      blocking: () => this.#disconnect(),
      terminated: () => this.#disconnect(),
    });
  }

  #disconnect() {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = undefined;
  }
}

// Rows in IndexedDB. Every call rejects where that is blocked, and a write also where it is full.

import { openDB } from "idb";
import { entryOf, FORMAT, isSame, mergeInto, rowOf } from "./entry.js";
import { newId } from "./ids.js";
import { attempt } from "./web-storage.js";

/** @import { IDBPDatabase, IDBPObjectStore } from "idb" */
/** @import { Entry, Row } from "./entry.js" */

const ROWS = "rows";
const SHELVES = "shelves";

/** Another page may hold the database for ever. This one then plays on, and keeps asking. */
const PATIENCE_MS = 10_000;

/** @typedef {IDBPObjectStore<unknown, [typeof ROWS], typeof ROWS, "readwrite">} Rows */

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
  /** @type {Promise<never> | undefined} While it connects: rejects once that is overdue. */
  #deadline;
  /** @type {Set<{ abort(): void }>} */
  #transactions = new Set();
  #isAsleep = false;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @type {(kind: string, id: string) => Promise<Row | undefined>} */
  get(kind, id) {
    return this.#use("readonly", (rows) => rows.get([kind, id, FORMAT]));
  }

  /** @type {(kind: string, most?: number) => Promise<Row[]>} */
  all(kind, most) {
    // An array sorts after every string.
    return this.#use("readonly", (rows) =>
      rows.getAll(IDBKeyRange.bound([kind], [kind, []]), most),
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
      const rows = await this.#use("readonly", (it) => it.index(SHELVES).getAll(range(), size));
      yield* rows;
      after = rows[size - 1]?.places.find((place) => place[1] === shelf);
    }
  }

  /**
   * Merges the entries with what is stored: all of them, or none.
   * @param {Entry[]} entries
   */
  merge(entries) {
    return this.#use("readwrite", async (store) => {
      /** @param {Entry} entry */
      const mergeOne = async ({ kind, id, value }) => {
        const row = await store.get([kind.name, id, FORMAT]);
        const stored = entryOf([kind], row);
        const merged = { kind, id, value: mergeInto(kind, stored?.value, value) };
        if (row && !stored) await store.put({ ...row, format: `damaged ${newId()}` });
        if (isSame(stored?.value, merged.value)) return;
        await store.put({ ...rowOf(merged), places: placesOf(merged) });
      };
      await Promise.all(entries.map(mergeOne));
    });
  }

  /**
   * Safari puts a page that is left to sleep with its transactions open, and they hold up every
   * other page. So these are given up first.
   */
  sleep() {
    this.#isAsleep = true;
    for (const transaction of this.#transactions) attempt(() => transaction.abort());
    this.#disconnect();
  }

  wake() {
    this.#isAsleep = false;
  }

  /**
   * @template R
   * @param {IDBTransactionMode} mode
   * @param {(rows: Rows) => Promise<R>} action
   */
  async #use(mode, action) {
    this.#connection ??= this.#connect();
    const connection = this.#connection;
    if (this.#deadline) await Promise.race([connection.catch(() => {}), this.#deadline]);
    let transaction;
    try {
      const database = await connection;
      if (this.#isAsleep) throw new Error("The page has been left.");
      transaction = database.transaction(ROWS, mode);
      this.#transactions.add(transaction);
      const rows = /** @type {Rows} */ (transaction.store);
      return (await Promise.all([action(rows), transaction.done]))[0];
    } catch (error) {
      // A browser may drop a connection, as Safari does in the background. The next call makes another.
      if (this.#connection === connection) this.#disconnect();
      throw error;
    } finally {
      if (transaction) this.#transactions.delete(transaction);
    }
  }

  async #connect() {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    this.#deadline = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error("The database does not answer.")), PATIENCE_MS);
    });
    try {
      const database = await this.#open();
      // Opening succeeds even where every read would wait.
      await database.get(ROWS, []);
      return database;
    } finally {
      clearTimeout(timer);
      this.#deadline = undefined;
    }
  }

  #open() {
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

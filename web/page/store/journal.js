// The database writes in its own time, and a tab may close first. So each change is also noted, at
// once, in synchronous storage. A note is never rewritten, so any tab may store it and erase it.

import { newId } from "./ids.js";
import { attempt, itemsIn } from "./web-storage.js";

/** @import { Row } from "./entry.js" */
/** @import { Area } from "./web-storage.js" */

/** @type {Area[]} The second has room of its own, and outlasts at least a reload. */
const AREAS = ["localStorage", "sessionStorage"];

export class Journal {
  #host;

  /** @param {Record<Area, Storage>} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {Row} row
   * @returns {string | undefined} the note's key, unless there is no room for it
   */
  write(row) {
    for (const area of AREAS) {
      try {
        const key = `sos-journal:${newId()}`;
        this.#host[area].setItem(key, JSON.stringify(row));
        return key;
      } catch {}
    }
    return undefined;
  }

  /** @returns {{ key: string, row?: Row }[]} the notes of every tab, open or gone */
  read() {
    return AREAS.flatMap((area) => itemsIn(area, /^sos-journal:/, this.#host)).map(
      ([key, text]) => ({ key, row: attempt(() => JSON.parse(text)) }),
    );
  }

  /** @param {string[]} keys */
  erase(keys) {
    for (const area of AREAS) {
      for (const key of keys) attempt(() => this.#host[area].removeItem(key));
    }
  }
}

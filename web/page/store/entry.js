// What the store holds. docs/engineers/storage.md explains it, and how to add a kind.

import { attempt } from "./web-storage.js";

/** @import { Engine } from "../../engine/engine.js" */

export const FORMAT = 2;

/**
 * @template T
 * @typedef {object} Kind
 * @property {string} name
 * @property {(value: T) => unknown} isValid whether stored data is a `T`; a throw means no
 * @property {(ours: T, theirs: T) => T} merge loses nothing, and gives the same result in any order
 *   and however often
 * @property {boolean} [isPreloaded] whether all of it is read as the page opens
 * @property {(value: T) => [shelf: string, time: number][]} [shelves] the lists that it is in
 * @property {(value: T, engine: Engine) => T | undefined} [pack] what of it goes in a backup, if
 *   not all
 * @property {(value: T, stored: T | undefined, engine: Engine) => T} [unpack] a value from a
 *   backup, made to outrank its own deletion; it throws if that is unsound
 * @property {"games" | "results" | "progress"} [reportedAs] when a restore says what it added
 * @property {(before: T | undefined, after: T, engine: Engine) => number} [countNew] for that
 *   report, where a change is not simply one
 */

/** @typedef {Kind<any>} AnyKind */

/** @typedef {{ kind: AnyKind, id: string, value: unknown }} Entry */

/**
 * An entry as it is written in the database, the journal and a backup.
 * @typedef {{ kind: string, id: string, format: number | string, value: unknown }} Row
 */

/** @type {(entry: Entry) => Row} */
export const rowOf = ({ kind, id, value }) => ({ kind: kind.name, id, format: FORMAT, value });

/**
 * @param {AnyKind[]} kinds
 * @param {Row | undefined} row
 * @returns {Entry | undefined} nothing if it is damaged, or from a newer version
 */
export function entryOf(kinds, row) {
  const kind = kinds.find(({ name }) => name === row?.kind);
  if (!kind || row?.format !== FORMAT || typeof row.id !== "string") return undefined;
  const { id, value } = row;
  return attempt(() => kind.isValid(value)) ? { kind, id, value } : undefined;
}

/** @type {<T>(kind: Kind<T>, ours: T | undefined, theirs: T) => T} */
export const mergeInto = (kind, ours, theirs) => kind.merge(ours ?? theirs, theirs);

/** @type {(ours: unknown, theirs: unknown) => boolean} */
export const isSame = (ours, theirs) => JSON.stringify(ours) === JSON.stringify(theirs);

/**
 * A merge that keeps the value with the lower number. Even a tie must fall the same way everywhere.
 * @template T
 * @param {(value: T) => number} numberOf
 * @returns {(ours: T, theirs: T) => T}
 */
export const lowest = (numberOf) => (ours, theirs) => {
  const lead = numberOf(ours) - numberOf(theirs);
  return lead < 0 || (lead === 0 && JSON.stringify(ours) < JSON.stringify(theirs)) ? ours : theirs;
};

/** @param {unknown} time */
export const isTime = (time) =>
  Number.isInteger(time) && !Number.isNaN(new Date(Number(time)).getTime());

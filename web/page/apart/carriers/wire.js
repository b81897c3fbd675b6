// Reports as MessagePack values. Readers check every type and size, since anyone can send bytes.

import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { DIGEST_BYTES, KEY_BYTES, SIGNATURE_BYTES } from "../model/keys.js";
import { LONGEST_NAME } from "../model/lobby.js";

/** @import { Report } from "../model/view.js" */

/**
 * How one type of value travels. `read` throws unless it is given such a value.
 * @typedef {{ pack: (value: any) => unknown, read: (packed: any) => any }} Codec
 */

const MOST_SEATS = 6;
const MOST_ITEMS = 64;

/** The largest report is under 20 KB: two games on 26x26, six statements and a full lobby. */
export const MOST_BYTES = 30_000;

/** Keeps MessagePack from making room for a list that a few bytes merely announce. */
export const DECODING = { maxArrayLength: MOST_ITEMS, maxMapLength: 0, maxExtLength: 0 };

/** @param {unknown} value */
const same = (value) => value;

/** @type {(isValid: (packed: any) => boolean, codec?: Partial<Codec>) => Codec} */
const checked = (isValid, { pack = same, read = same } = {}) => ({
  pack,
  read(packed) {
    if (!isValid(packed)) throw new Error("The message is malformed.");
    return read(packed);
  },
});

export const flag = checked((it) => typeof it === "boolean");

export const count = (most = 2 ** 31) =>
  checked((it) => Number.isInteger(it) && it >= 0 && it <= most);

/** @param {number} most */
export const text = (most) => checked((it) => typeof it === "string" && it.length <= most);

/** @param {number[]} sizes those that it may have, in bytes */
export const hex = (...sizes) =>
  checked((it) => it instanceof Uint8Array && sizes.includes(it.length), {
    pack: hexToBytes,
    read: bytesToHex,
  });

/** @type {(codec: Codec) => Codec} */
export const optional = (codec) => ({
  pack: (value) => (value === null ? null : codec.pack(value)),
  read: (packed) => (packed === null ? null : codec.read(packed)),
});

/** @type {(codec: Codec, most?: number, least?: number) => Codec} */
export const list = (codec, most = MOST_ITEMS, least = 0) =>
  checked((it) => Array.isArray(it) && it.length >= least && it.length <= most, {
    pack: (values) => values.map(codec.pack),
    read: (packed) => packed.map(codec.read),
  });

/**
 * An object, as the list of its fields' values.
 * @type {(fields: Record<string, Codec>) => Codec}
 */
export function record(fields) {
  const entries = Object.entries(fields);
  return checked((it) => Array.isArray(it) && it.length === entries.length, {
    pack: (value) => entries.map(([name, codec]) => codec.pack(value[name])),
    read: (packed) =>
      Object.fromEntries(entries.map(([name, codec], at) => [name, codec.read(packed[at])])),
  });
}

export const deviceKey = hex(KEY_BYTES);
export const digest = hex(DIGEST_BYTES);
export const timer = count(3600);
export const name = text(LONGEST_NAME);
const signature = hex(SIGNATURE_BYTES);

/** Milliseconds since 1970, with room to count on from any of them. */
const time = count(2 ** 52);

/**
 * A signed note of one of these kinds, which travels as its place among them.
 * @type {(kinds: Record<string, Record<string, Codec>>, key?: Codec) => Codec}
 */
export function note(kinds, key = deviceKey) {
  const names = Object.keys(kinds);
  const bodies = names.map((kind) => record({ ...kinds[kind], key, at: time, signature }));
  return checked((it) => Array.isArray(it) && Number.isInteger(it[0]) && it[0] in names, {
    pack: (value) => [names.indexOf(value.kind), bodies[names.indexOf(value.kind)].pack(value)],
    read: ([at, body]) => ({ kind: names[at], ...bodies[at].read(body) }),
  });
}

/** @type {(key: Codec) => Record<string, Record<string, Codec>>} */
const lobbyNotes = (key) => ({
  claim: { name, present: flag, player: optional(key) },
  seating: { seats: list(optional(key)), since: time },
  answer: { device: key, player: optional(key) },
});

/** @type {(key: Codec) => Codec} */
function account(key) {
  const steps = checked((it) => typeof it === "string", {
    pack: (moves) => moves.join(" "),
    read: (words) => words.match(/\S+/g) ?? [],
  });
  const statement = { number: count(), count: count(), position: digest, serial: count() };
  const flat = record({
    number: count(),
    wins: list(count(), MOST_SEATS, 1),
    draws: count(),
    after: digest,
    moves: list(steps, 2, 1),
    statements: list(optional(record({ ...statement, name, key, signature })), MOST_SEATS, 1),
  });
  return {
    pack: ({ heading, ...rest }) => flat.pack({ ...heading, ...rest }),
    read(packed) {
      const { moves, statements, ...heading } = flat.read(packed);
      return { heading, moves, statements };
    },
  };
}

/** @type {(packed: unknown) => Report} Format 1 has a log alone. */
export const readFirstReport = (packed) => ({
  notes: [],
  account: account(deviceKey).read(packed),
});

/**
 * A report names each key several times, so it lists them once and points into that list.
 * @param {string[]} keys grows while a report is packed
 */
function reportWith(keys) {
  const key = checked((it) => Number.isInteger(it) && it in keys, {
    pack: (value) => (keys.includes(value) ? keys.indexOf(value) : keys.push(value) - 1),
    read: (at) => keys[at],
  });
  return record({ notes: list(note(lobbyNotes(key), key)), account: account(key) });
}

/** @type {{ pack: (report: Report) => unknown, read: (packed: unknown) => Report }} */
export const report = checked((it) => Array.isArray(it) && it.length === 2, {
  pack(value) {
    /** @type {string[]} */
    const keys = [];
    return [reportWith(keys).pack(value), list(deviceKey).pack(keys)];
  },
  read: ([body, keys]) => reportWith(list(deviceKey).read(keys)).read(body),
});

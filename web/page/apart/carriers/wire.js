// Accounts as MessagePack values. Readers check every type and size, since anyone can send bytes.

import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { DIGEST_BYTES, KEY_BYTES, SIGNATURE_BYTES } from "../model/keys.js";
import { LONGEST_NAME } from "../model/room.js";

/** @import { Account, Statement } from "../model/log.js" */

const MOST_SEATS = 6;

/** The largest message is under 10 KB: two games on 26x26, and six statements. */
export const MOST_BYTES = 16_384;

/** Keeps MessagePack from making room for a list that a few bytes merely announce. */
export const DECODING = { maxArrayLength: 16, maxMapLength: 0, maxExtLength: 0 };

/** @type {(value: any, isValid: boolean) => any} */
function valid(value, isValid) {
  if (!isValid) throw new Error("The message is malformed.");
  return value;
}

/** @type {(value: any, most?: number) => number} */
export const readCount = (value, most = 2 ** 31) =>
  valid(value, Number.isInteger(value) && value >= 0 && value <= most);

/** @type {(value: any, bytes: number) => string} */
export const readHex = (value, bytes) =>
  bytesToHex(valid(value, value instanceof Uint8Array && value.length === bytes));

/** @type {(value: any, most: number) => string} */
const readText = (value, most) => valid(value, typeof value === "string" && value.length <= most);

/** @type {(value: any, most: number) => unknown[]} */
export const readList = (value, most) =>
  valid(value, Array.isArray(value) && value.length > 0 && value.length <= most);

/** @param {Statement} statement */
const packStatement = ({ number, count, position, serial, name, key, signature }) => [
  number,
  count,
  hexToBytes(position),
  serial,
  name,
  hexToBytes(key),
  hexToBytes(signature),
];

/** @type {(value: unknown) => Statement} */
function readStatement(value) {
  const [number, count, position, serial, name, key, signature] = readList(value, 7);
  return {
    number: readCount(number),
    count: readCount(count),
    position: readHex(position, DIGEST_BYTES),
    serial: readCount(serial),
    name: readText(name, LONGEST_NAME),
    key: readHex(key, KEY_BYTES),
    signature: readHex(signature, SIGNATURE_BYTES),
  };
}

/** @param {Account} account */
export const packAccount = ({ heading, moves, statements }) => [
  heading.number,
  heading.wins,
  heading.draws,
  hexToBytes(heading.after),
  moves.map((list) => list.join(" ")),
  statements.map((statement) => statement && packStatement(statement)),
];

/** @type {(value: unknown) => Account} */
export function readAccount(value) {
  const [number, wins, draws, after, moves, statements] = readList(value, 6);
  return {
    heading: {
      number: readCount(number),
      wins: readList(wins, MOST_SEATS).map((count) => readCount(count)),
      draws: readCount(draws),
      after: readHex(after, DIGEST_BYTES),
    },
    moves: readList(moves, 2).map((list) => readText(list, MOST_BYTES).match(/\S+/g) ?? []),
    statements: readList(statements, MOST_SEATS).map((it) => (it ? readStatement(it) : null)),
  };
}

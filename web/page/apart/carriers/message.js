// What a broker is given: sealed values, padded so that their length says little about them.

import { decodeMulti, encode } from "@msgpack/msgpack";
import { SIGNATURE_BYTES, seal, unseal } from "../model/keys.js";
import { DECODING, MOST_BYTES } from "./wire.js";

const BLOCK_BYTES = 512;

/** @type {(topic: string) => boolean} In format 1 a topic ends in the number of a seat. */
export const isFirstFormat = (topic) => /\/\d$/.test(topic);

/** @type {(key: string, topic: string, value: unknown) => Uint8Array} */
export function writeMessage(key, topic, value) {
  const bytes = encode(value);
  const padded = new Uint8Array(Math.ceil(bytes.length / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set(bytes);
  return seal(key, topic, padded);
}

/**
 * Throws unless someone with this key wrote these bytes for this topic.
 * @type {(key: string, topic: string, bytes: Uint8Array) => unknown}
 */
export function readMessage(key, topic, bytes) {
  if (bytes.length > MOST_BYTES) throw new Error("The message is too large.");
  const plain = isFirstFormat(topic)
    ? unseal(key, "", bytes).subarray(SIGNATURE_BYTES)
    : unseal(key, topic, bytes);
  const [value] = decodeMulti(plain, DECODING);
  return value;
}

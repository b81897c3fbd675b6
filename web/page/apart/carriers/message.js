// What a broker is given: sealed values, padded so that their length says little about them.

import { decodeMulti, encode } from "@msgpack/msgpack";
import { seal, unseal } from "../model/keys.js";
import { DECODING, MOST_BYTES } from "./wire.js";

/** @import { Room } from "../model/room.js" */

const BLOCK_BYTES = 512;

/**
 * @param {Room} room
 * @param {string} topic
 * @param {unknown} value
 */
export function writeMessage({ pass, roomKey }, topic, value) {
  if (!pass) throw new Error("A watcher cannot write.");
  const bytes = encode(value);
  const padded = new Uint8Array(Math.ceil(bytes.length / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set(bytes);
  return seal({ pass, roomKey }, topic, padded);
}

/**
 * Throws unless a player of this room wrote these bytes for this topic.
 * @param {Room} room
 * @param {string} topic
 * @param {Uint8Array} bytes
 * @returns {unknown}
 */
export function readMessage({ roomKey }, topic, bytes) {
  if (bytes.length > MOST_BYTES) throw new Error("The message is too large.");
  const [value] = decodeMulti(unseal(roomKey, topic, bytes), DECODING);
  return value;
}

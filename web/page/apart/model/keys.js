// All of the cryptography, which is noble's: browsers hide their own from a page on plain HTTP.
// Keys, digests and signatures are hexadecimal text.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { ed25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, randomBytes } from "@noble/hashes/utils.js";

export const SECRET_BYTES = 16;
export const DIGEST_BYTES = 16;
export const KEY_BYTES = 32;
export const SIGNATURE_BYTES = 64;
const NONCE_BYTES = 24;

/**
 * @param {string} purpose keeps a hash that was made for one use from serving another
 * @param {unknown} value
 */
const hash = (purpose, value) => sha256(JSON.stringify([`sos ${purpose}`, value]));

/** @type {(purpose: string, value: unknown) => string} */
export const digest = (purpose, value) => bytesToHex(hash(purpose, value).slice(0, DIGEST_BYTES));

export const newSecret = () => bytesToHex(randomBytes(SECRET_BYTES));

/** @param {string} secret */
export const keyOf = (secret) => bytesToHex(ed25519.getPublicKey(hash("signer", secret)));

/** @type {(secret: string, value: unknown) => string} */
export const sign = (secret, value) =>
  bytesToHex(ed25519.sign(hash("signed", value), hash("signer", secret)));

/** @type {(key: string, value: unknown, signature: string) => boolean} */
export const verify = (key, value, signature) =>
  ed25519.verify(signature, hash("signed", value), key, { zip215: false });

/**
 * Signs a message with the players' pass, and encrypts it for all who know the room's key.
 * @param {{ pass: string, roomKey: string }} keys
 * @param {string} topic the only one on which it will open
 * @param {Uint8Array} message
 */
export function seal({ pass, roomKey }, topic, message) {
  const signed = concatBytes(hexToBytes(sign(pass, [topic, bytesToHex(message)])), message);
  const nonce = randomBytes(NONCE_BYTES);
  return concatBytes(nonce, xchacha20poly1305(hash("cipher", roomKey), nonce).encrypt(signed));
}

/**
 * Undoes `seal`, and throws unless a player of the room sealed these bytes for this topic.
 * @param {string} roomKey
 * @param {string} topic
 * @param {Uint8Array} sealed
 */
export function unseal(roomKey, topic, sealed) {
  const cipher = xchacha20poly1305(hash("cipher", roomKey), sealed.subarray(0, NONCE_BYTES));
  const signed = cipher.decrypt(sealed.subarray(NONCE_BYTES));
  const message = signed.subarray(SIGNATURE_BYTES);
  const signature = bytesToHex(signed.subarray(0, SIGNATURE_BYTES));
  if (!verify(roomKey, [topic, bytesToHex(message)], signature)) {
    throw new Error("The message was not signed by a player.");
  }
  return message;
}

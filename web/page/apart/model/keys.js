// All of the cryptography, which is noble's: browsers hide their own from a page on plain HTTP.
// Keys, digests and signatures are hexadecimal text.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { ed25519 } from "@noble/curves/ed25519.js";
import { scryptAsync } from "@noble/hashes/scrypt.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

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

/** @type {(key: string, nonce: Uint8Array, topic: string) => ReturnType<typeof xchacha20poly1305>} */
const cipher = (key, nonce, topic) =>
  xchacha20poly1305(hash("cipher", key), nonce, utf8ToBytes(topic));

/**
 * Encrypts a message for all who know a key.
 * @param {string} key
 * @param {string} topic the only one on which it will open
 * @param {Uint8Array} message
 */
export function seal(key, topic, message) {
  const nonce = randomBytes(NONCE_BYTES);
  return concatBytes(nonce, cipher(key, nonce, topic).encrypt(message));
}

/**
 * Undoes `seal`, and throws unless these bytes were sealed with this key for this topic.
 * @type {(key: string, topic: string, sealed: Uint8Array) => Uint8Array}
 */
export const unseal = (key, topic, sealed) =>
  cipher(key, sealed.subarray(0, NONCE_BYTES), topic).decrypt(sealed.subarray(NONCE_BYTES));

/**
 * Makes a key of a short text, so slowly that nobody can try every such text.
 * @param {string} text
 */
export async function stretch(text) {
  const cost = { N: 2 ** 15, r: 8, p: 1, dkLen: SECRET_BYTES };
  return bytesToHex(await scryptAsync(text, "sos code", cost));
}

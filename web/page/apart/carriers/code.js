// A code of eight letters and digits that stands for a link, so that it can be read out and typed.
// The broker holds the link, under a topic and a key that are both made from the code.

import { digest, stretch } from "../model/keys.js";
import { Channel } from "./channel.js";
import * as wire from "./wire.js";

/** @import { Broker } from "./broker.js" */

/** Crockford's 32 digits, which leave out the letters that are mistaken for others. */
const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 8;
const LONGEST_LINK = 4000;

/** @param {string} digits */
const inHalves = (digits) => `${digits.slice(0, LENGTH / 2)}-${digits.slice(LENGTH / 2)}`;

/**
 * Such as "7KQ2-M0XD".
 * @param {string} secret
 */
export function codeOf(secret) {
  const bytes = digest("code", secret).match(/../g)?.slice(0, LENGTH) ?? [];
  return inHalves(bytes.map((byte) => DIGITS[Number.parseInt(byte, 16) % DIGITS.length]).join(""));
}

/**
 * The code that someone typed, or undefined if that is no code.
 * @param {string} typed
 */
export function readCode(typed) {
  const digits = typed
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  return new RegExp(`^[${DIGITS}]{${LENGTH}}$`).test(digits) ? inHalves(digits) : undefined;
}

/** It takes a phone about a second, so keep the result. */
export const keyOfCode = stretch;

/**
 * @param {Broker} broker
 * @param {string} key
 * @param {string[]} links the one to post, or none
 * @param {(link: string) => void} onLink
 * @param {AbortSignal} signal
 */
function openChannel(broker, key, links, onLink, signal) {
  /** @param {unknown} value */
  const read = (value) => {
    const link = wire.text(LONGEST_LINK).read(value);
    onLink(link);
    return [link];
  };
  const place = { id: digest("code topic", key), key, slot: () => "code" };
  const shared = { ...place, marks: () => links, write: () => links[0], read };
  return new Channel(broker, shared, () => {}, signal);
}

/**
 * Keeps a link behind a code, until the signal aborts.
 * @param {Broker} broker
 * @param {string} key from `keyOfCode`
 * @param {string} link
 * @param {AbortSignal} signal
 */
export const postLink = (broker, key, link, signal) =>
  openChannel(broker, key, [link], () => {}, signal);

/** A broker never says that it has nothing, so a look-up ends after this many ticks. */
const TICKS_TO_FIND = 4;

/**
 * The link behind a code, or undefined if there is none or the broker cannot be reached.
 * @param {Broker} broker
 * @param {string} key from `keyOfCode`
 * @returns {Promise<string | undefined>}
 */
export function lookUpLink(broker, key) {
  const search = new AbortController();
  const { signal } = search;
  return new Promise((resolve) => {
    const channel = openChannel(broker, key, [], resolve, signal);
    let ticks = 0;
    const onTick = () => (++ticks > TICKS_TO_FIND ? resolve(undefined) : channel.fetch());
    const onStatus = () => broker.status === "unreachable" && resolve(undefined);
    broker.addEventListener("tick", onTick, { signal });
    broker.addEventListener("status", onStatus, { signal });
    onStatus();
  }).finally(() => search.abort());
}

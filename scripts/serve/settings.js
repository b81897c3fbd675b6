// Reads what the host chose, from the environment. Each reader throws a sentence for them.

import { resolve } from "node:path";
import ipaddr from "ipaddr.js";

/** @param {string} text */
function readPort(text) {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`PORT must be a number from 0 to 65535, not "${text}".`);
}

/**
 * The address of the site's folder, which ends in a slash, or "". A bare name means HTTPS.
 * @param {string} text
 */
export function readUrl(text = "") {
  if (!text) return "";
  const whole = text.includes("://") ? text : `https://${text}`;
  const url = /^https?:\/\/[\w[\]\P{ASCII}][^\s?#@&"'<]*$/iu.test(whole) && URL.canParse(whole);
  if (url) return new URL(whole).href.replace(/\/?(index\.html)?$/, "/");
  throw new Error(`URL must be the site's address, such as https://example.org, not "${text}".`);
}

/** @param {string} text */
export function readBroker(text = "") {
  if (!text || (/^(wss?:\/\/[^/]|\/)[^\s"#]*$/.test(text) && URL.canParse(text, "ws://site"))) {
    return text;
  }
  throw new Error(
    "BROKER must be a WebSocket address such as wss://example.org/mqtt, or a path on the site's " +
      `own host such as /mqtt, not "${text}".`,
  );
}

/** @param {string} text */
const itemsOf = (text) => text.split(/[\s,]+/).filter(Boolean);

/** @param {string} text */
function readProxy(text) {
  if (ipaddr.isValid(text)) return String(ipaddr.process(text));
  throw new Error(`PROXY must list IP addresses, not "${text}".`);
}

/** @param {string} text which is not repeated in the error, since it may hold a password */
function readNode(text) {
  if (/^nats:\/\/[^/]/.test(text) && URL.canParse(text)) return new URL(text);
  throw new Error("CLUSTER must list addresses such as nats://user:password@10.0.0.1:4222.");
}

/** @param {NodeJS.ProcessEnv} env */
export function readSettings({ PORT, HOST, DATA, URL, PROXY, CLUSTER, NODE_ENV }) {
  return {
    port: readPort(PORT || "8000"),
    host: HOST || "127.0.0.1",
    data: resolve(DATA || "sos-data"),
    url: readUrl(URL),
    // Only a site with a public address is taken to stand behind a proxy.
    proxies: itemsOf(PROXY ?? (URL ? "127.0.0.1 ::1" : "")).map(readProxy),
    cluster: itemsOf(CLUSTER ?? "").map(readNode),
    isDevelopment: NODE_ENV === "development",
  };
}

/** @typedef {ReturnType<typeof readSettings>} Settings */

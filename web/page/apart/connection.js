// The page's one connection to the site's broker, which lasts for as long as anything uses it.

import { Broker } from "./carriers/broker.js";

/** @type {string} */
// @ts-expect-error scripts/build/page.js defines it
// biome-ignore lint/correctness/noUndeclaredVariables: as above
const FILE = MQTT_FILE;

/** @type {Broker | undefined} */
let broker;
let users = 0;
let failures = 0;

/** The site's broker, or "" if it has none. */
export function brokerUrl() {
  const { broker } = document.documentElement.dataset;
  return broker ? new URL(broker, location.href).href.replace(/^http/, "ws") : "";
}

/** Firefox and Safari remember that an address has failed, so each new try has another. */
async function loadMqtt() {
  const url = new URL(FILE + (failures ? `?try=${failures}` : ""), import.meta.url);
  try {
    return await import(url.href);
  } catch (error) {
    failures++;
    throw error;
  }
}

/**
 * @param {AbortSignal} signal ends this use
 * @returns nothing on a site with no broker
 */
export function useBroker(signal) {
  if (!brokerUrl()) return undefined;
  broker ??= new Broker(brokerUrl(), loadMqtt);
  users++;
  const closeIfUnused = () => {
    if (--users > 0) return;
    broker?.close();
    broker = undefined;
  };
  // The next user often comes at once.
  signal.addEventListener("abort", () => setTimeout(closeIfUnused, 1000));
  return broker;
}

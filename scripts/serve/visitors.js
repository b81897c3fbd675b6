// Who is asking: from which address, and from which site's page.

import { hostname, networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";

/** @import { IncomingMessage } from "node:http" */
/** @import { Socket } from "node:net" */

/** One IPv6 customer has all the addresses that begin alike. */
const CUSTOMER_BITS = 56;

/**
 * @param {Socket} socket
 * @param {string[]} proxies
 */
export function isProxy({ remoteAddress = "" }, proxies) {
  return ipaddr.isValid(remoteAddress) && proxies.includes(String(ipaddr.process(remoteAddress)));
}

/**
 * The name under which an address's use is counted.
 * @param {string} [text]
 */
export function counted(text = "") {
  if (!ipaddr.isValid(text)) return "an unknown address";
  const address = ipaddr.process(text);
  if (address.kind() === "ipv4") return String(address);
  const network = ipaddr.IPv6.networkAddressFromCIDR(`${address}/${CUSTOMER_BITS}`);
  return `${network}/${CUSTOMER_BITS}`;
}

/**
 * A proxy adds the address that it saw at the end. Anything before that is the client's own claim.
 * @param {IncomingMessage} request
 * @param {string[]} proxies
 */
export function addressOf({ socket, headers }, proxies) {
  const forwarded = headers["x-forwarded-for"];
  const isBelieved = forwarded && isProxy(socket, proxies);
  return counted(isBelieved ? String(forwarded).split(",").at(-1)?.trim() : socket.remoteAddress);
}

/**
 * The origin that a request was sent to, if that is one of this computer's own names. Anyone can
 * point another name at its address.
 * @param {IncomingMessage} request
 */
export function localOrigin({ headers: { host } }) {
  if (!URL.canParse(`http://${host}`)) return undefined;
  const url = new URL(`http://${host}`);
  const addresses = Object.values(networkInterfaces())
    .flatMap((all) => all ?? [])
    .map(({ address, family }) => (family === "IPv6" ? `[${address}]` : address));
  const name = hostname().toLowerCase();
  const names = ["localhost", "0.0.0.0", name, `${name}.local`, ...addresses];
  return names.includes(url.hostname) ? url.origin : undefined;
}

/**
 * Browsers let any site open a WebSocket to any address, but they do say which site it is.
 * @param {IncomingMessage} request
 * @param {string} url the site's public address, or ""
 */
export function isFromOwnPage(request, url) {
  const { origin } = request.headers;
  if (url && origin === new URL(url).origin) return true;
  return origin !== undefined && origin === localOrigin(request);
}

// Addresses that the page hands out.

const LOCAL_NAME = /^[^.]*$|\.(localhost|local|lan|internal|test|home\.arpa)$/;
const PRIVATE_NUMBER = /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;

/**
 * @param {string} record
 * @param {string} [page] the page's address
 */
export function linkTo(record, page = location.href) {
  const url = new URL(page);
  url.search = "";
  url.hash = record.replaceAll(" ", ",");
  return url.href;
}

/**
 * The two lines that put a game on another page.
 * @param {string} record
 * @param {string} seats
 * @param {string} [page] the page's address
 */
export function embedSnippet(record, seats, page = location.href) {
  const script = new URL("sos-board.js", page).href.replaceAll("&", "&amp;");
  return `<script src="${script}"></script>\n<sos-board game="${record}" seats="${seats}"></sos-board>`;
}

/**
 * Whether an address works only on this computer or its network.
 * @param {string} url
 */
export function isLocal(url) {
  const { hostname } = new URL(url);
  return LOCAL_NAME.test(hostname) || PRIVATE_NUMBER.test(hostname);
}

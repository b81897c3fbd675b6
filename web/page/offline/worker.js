// The service worker. It serves one whole version of the page, and steps aside for the network
// whenever its copy is in doubt. docs/engineers/updates.md describes the mechanism.

import { entranceAt } from "../app/entrances.js";
import {
  CACHE,
  CACHE_PREFIX,
  distrustPage,
  files,
  fillCache,
  isTrusted,
  isWhole,
  keepFile,
  lookUp,
  scope,
  timeSinceFirstFault,
  version,
} from "./cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** No upload takes longer. A fault that outlasts it belongs to the host, and is there to stay. */
const UPLOAD_MS = 3600_000;

/** The cache of the tab that asked for this version, which may be too busy to reload at once. */
let cacheInUse = "";

/** Fails, and so leaves the old version in charge, while this one may still be on its way up. */
async function install() {
  if ((await fillCache()) || !worker.registration.active) return;
  if ((await timeSinceFirstFault().catch(() => Infinity)) < UPLOAD_MS) {
    throw new Error(`The host does not have all of version ${version} as it was built.`);
  }
}

async function activate() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE && name !== cacheInUse,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const tab of await pageTabs()) tab.postMessage({ version });
}

/**
 * Another tab may be in mid-game. The asker may have left by now, so tabs cannot just be counted.
 * @param {Client} asker
 * @param {string} askersVersion
 */
async function takeOverIfAlone(asker, askersVersion) {
  if ((await pageTabs()).some((tab) => tab.id !== asker.id)) return;
  cacheInUse = CACHE_PREFIX + askersVersion;
  await worker.skipWaiting();
}

async function pageTabs() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter((tab) => isPage(tab.url));
}

/**
 * The page's addresses differ only in what a preview reads, so one copy serves them all.
 * @param {string} url
 */
function isPage(url) {
  return new URL(".", url).href === scope && entranceAt(new URL(url).pathname) !== undefined;
}

/**
 * @param {Promise<Response>} asked of the host
 * @param {Response} [standIn]
 */
async function orStandIn(asked, standIn) {
  if (!standIn) return asked;
  const response = await asked.catch(() => standIn);
  return response.status < 400 ? response : standIn;
}

/** @param {FetchEvent} event */
async function respondWithPage(event) {
  const [kept, canRun] = await Promise.all([lookUp(scope), isWhole()]);
  // The browser may have emptied the cache since the last visit.
  event.waitUntil(fillCache());
  return kept && isTrusted(kept) && canRun ? kept : orStandIn(fetch(event.request), kept);
}

/**
 * @param {FetchEvent} event
 * @param {import("./cache.js").SiteFile} file
 */
async function respondWithFile(event, file) {
  const kept = await lookUp(file.path);
  if (kept && isTrusted(kept)) return kept;
  const asked = fetch(event.request);
  if (file.onDemand) {
    // If the host no longer has it, this version can only be replaced.
    const keeping = asked.then((response) => keepFile(file, response.clone()));
    event.waitUntil(
      keeping.then((isSound) => (isSound ? undefined : distrustPage())).catch(() => {}),
    );
  }
  return orStandIn(asked, kept);
}

/**
 * Serves a page of another version. An asset is named by its content, so any sound copy is right.
 * @param {Request} request
 */
async function respondWithOther(request) {
  const kept = await caches.match(request.url, { ignoreVary: true }).catch(() => undefined);
  return kept && isTrusted(kept) ? kept : orStandIn(fetch(request), kept);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const from = event.data?.takeOverFrom;
  if (from) event.waitUntil(takeOverIfAlone(/** @type {Client} */ (event.source), from));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const file = files.find(({ path }) => scope + path === request.url);
  if (request.mode === "navigate" && isPage(request.url)) event.respondWith(respondWithPage(event));
  else if (file) event.respondWith(respondWithFile(event, file));
  else if (request.url.startsWith(`${scope}assets/`)) event.respondWith(respondWithOther(request));
});

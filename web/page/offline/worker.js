// Keeps one whole version of the page for use offline. docs/storage.md describes the mechanism.

/** @type {{ version: string, files: { path: string, integrity: string }[] }} */
// @ts-expect-error scripts/build/page.js defines it
// biome-ignore lint/correctness/noUndeclaredVariables: as above
const release = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Several copies of the site may share an origin, and so its caches.
const CACHE_PREFIX = `sos ${scope} `;
const CACHE = CACHE_PREFIX + release.version;

/** The cache of the tab that asked for this version, which may be too busy to reload at once. */
let cacheInUse = "";

/** Fails, and so leaves the old version in charge, unless every file is of this version. */
async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(release.version)) {
    throw new Error(`The server's index.html is not of version ${release.version}.`);
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(
    release.files.map(({ path, integrity }) => new Request(path, { integrity, cache: "no-cache" })),
  );
  await cache.put(scope, page);
}

async function activate() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE && name !== cacheInUse,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const tab of await pageTabs()) tab.postMessage({ version: release.version });
}

/**
 * Another tab may be in mid-game. The asker may have left by now, so tabs cannot just be counted.
 * @param {Client} asker
 * @param {string} version the asker's
 */
async function takeOverIfAlone(asker, version) {
  if ((await pageTabs()).some((tab) => tab.id !== asker.id)) return;
  cacheInUse = CACHE_PREFIX + version;
  await worker.skipWaiting();
}

async function pageTabs() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter((tab) => isPage(tab.url));
}

/** @param {string} url */
function isPage(url) {
  return [scope, `${scope}index.html`].includes(url.replace(/[?#].*/, ""));
}

/**
 * @param {Request} request
 * @param {string} key
 */
async function respond(request, key) {
  const kept = await caches.match(key, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  // A development server forbids storing, so its copy only stands in while it is down.
  const isStandIn = kept.headers.get("Cache-Control")?.includes("no-store");
  return isStandIn ? fetch(request).catch(() => kept) : kept;
}

/**
 * Serves a page of the version before. An asset is named by its content, so any copy is right.
 * @param {Request} request
 */
async function respondWithOlder(request) {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

const keptUrls = new Set(release.files.map(({ path }) => new URL(path, scope).href));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const version = event.data?.takeOverFrom;
  if (version) event.waitUntil(takeOverIfAlone(/** @type {Client} */ (event.source), version));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (isPage(request.url)) event.respondWith(respond(request, scope));
  else if (keptUrls.has(request.url)) event.respondWith(respond(request, request.url));
  else if (request.url.startsWith(`${scope}assets/`)) event.respondWith(respondWithOlder(request));
});

// The service worker's copy of one version of the site. A file that is just as the build made it is
// trusted. Any other is a stand-in, to be used only when the host does not answer.

/** @typedef {{ path: string, sha256: string, onDemand?: boolean }} SiteFile */

/** @type {{ version: string, files: SiteFile[] }} */
// @ts-expect-error scripts/build/page.js defines it
// biome-ignore lint/correctness/noUndeclaredVariables: as above
export const { version, files } = RELEASE;

export const scope = new URL(".", location.href).href;

// Several copies of the site may share an origin, and so its caches.
export const CACHE_PREFIX = `sos ${scope} `;
export const CACHE = CACHE_PREFIX + version;

const NEEDED = files.filter((file) => !file.onDemand);

/** Browsers refuse scripts and style sheets that are served as another type. */
const TYPES = { ".js": "javascript", ".css": "text/css" };

/**
 * A development server sends the same header, so that its latest build always shows.
 * @param {Response} [response]
 */
export const isTrusted = (response) =>
  Boolean(response && !response.headers.get("Cache-Control")?.includes("no-store"));

/**
 * This version's copy, or none if the cache has failed.
 * @param {string} url
 */
export const lookUp = (url) => caches.match(url, { cacheName: CACHE }).catch(() => undefined);

/** Whether the page could run with no help from the host, which may have another version by now. */
export async function isWhole() {
  return (await Promise.all(NEEDED.map(({ path }) => lookUp(path)))).every(isTrusted);
}

/**
 * @param {string} url
 * @param {Response} response
 * @param {boolean} isSound
 */
async function keep(url, response, isSound) {
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  if (!isSound) headers.set("Cache-Control", "no-store");
  // A new response, because browsers will not show a page from one that followed a redirect.
  const copy = new Response(await response.arrayBuffer(), { headers });
  await (await caches.open(CACHE)).put(url, copy);
}

/**
 * Keeps what the host sent for a file, and says whether it is sound.
 * @param {SiteFile} file
 * @param {Response} response
 */
export async function keepFile({ path, sha256 }, response) {
  if (!response.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const type = Object.entries(TYPES).find(([ending]) => path.endsWith(ending))?.[1] ?? "";
  const isSound =
    btoa(String.fromCharCode(...new Uint8Array(digest))) === sha256 &&
    (response.headers.get("Content-Type") ?? "").includes(type);
  await keep(path, response, isSound);
  return isSound;
}

/** Makes the next visit ask the host for the page. */
export async function distrustPage() {
  const page = await lookUp(scope);
  if (page) await keep(scope, page, false);
}

/** Hosts add to pages, so this one is known by the version in it. Some serve it by name alone. */
async function downloadPage() {
  for (const url of [scope, "index.html"]) {
    const page = await fetch(url, { cache: "no-cache" });
    if (page.ok && (await page.clone().text()).includes(version)) return page;
  }
  throw new Error(`The host's page is not of version ${version}.`);
}

/**
 * Downloads every file that is missing or in doubt, and the page in any case, whose headers may
 * have changed. Says whether all is now sound.
 */
export async function fillCache() {
  try {
    await keep(scope, await downloadPage(), true);
  } catch {
    return false;
  }
  const fill = async (/** @type {SiteFile} */ file) =>
    isTrusted(await lookUp(file.path)) ||
    keepFile(file, await fetch(file.path, { cache: "no-cache" }));
  return (await Promise.all(NEEDED.map((file) => fill(file).catch(() => false)))).every(Boolean);
}

/** How many milliseconds ago this version was first found to be unsound. */
export async function timeSinceFirstFault() {
  const NOTE = "first-fault";
  const note = await lookUp(NOTE);
  if (note) return Date.now() - Number(await note.text());
  await keep(NOTE, new Response(String(Date.now())), false);
  return 0;
}

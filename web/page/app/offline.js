// The page's side of working offline and of updates. docs/storage.md describes the mechanism.

const { version } = document.documentElement.dataset;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Whether another version has taken over, so that a reload is all that is left to do. */
let isOutdated = false;

/**
 * Installs the service worker. Where there can be none, the page simply needs the network.
 * @param {() => boolean} isBetweenGames asked when a new version takes over
 */
export async function workOffline(isBetweenGames) {
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return;
  }
  navigator.serviceWorker.onmessage = ({ data }) => {
    isOutdated = data.version !== version;
    if (isOutdated) updateIfWaiting(isBetweenGames);
  };
  // An installed app can stay open for weeks with no navigation to prompt a check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

/**
 * Reloads into a new version, if one is waiting and this is a good moment.
 * @param {() => boolean} isBetweenGames
 */
export function updateIfWaiting(isBetweenGames) {
  if (!isBetweenGames()) return;
  if (isOutdated) location.reload();
  else registration?.waiting?.postMessage({ takeOverFrom: version });
}

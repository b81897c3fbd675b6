// The page's side of working offline and of updates. docs/storage.md describes the mechanism.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Installs the service worker. Where there can be none, the page simply needs the network. */
export async function workOffline() {
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return;
  }
  // An installed app can stay open for weeks with no navigation to prompt a check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

/**
 * Reloads into a new version, if one is waiting and this is a good moment.
 * @param {() => boolean} isBetweenGames asked again just before the reload
 */
export function updateIfWaiting(isBetweenGames) {
  if (!registration?.waiting || !isBetweenGames()) return;
  const version = document.documentElement.dataset.version;
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data.version !== version && isBetweenGames()) location.reload();
  };
  registration.waiting.postMessage("take-over");
}

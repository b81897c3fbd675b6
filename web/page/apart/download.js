// Firefox and Safari remember that an `import()` has failed, until the page is reloaded. So the code
// of rooms and tournaments is first fetched into the browser's cache, which can be tried again.

/** scripts/build/page.js lists them. */
const missing = new Set(document.documentElement.dataset.rooms?.split(" "));

/** @param {string} file */
async function download(file) {
  const response = await fetch(file);
  await response.blob();
  if (response.ok) missing.delete(file);
}

/** Rejects if some file is still missing after a few tries. */
export async function downloadRooms(tries = 3) {
  await Promise.allSettled([...missing].map(download));
  if (missing.size === 0) return;
  if (tries === 1) throw new Error();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await downloadRooms(tries - 1);
}

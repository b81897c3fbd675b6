/**
 * The game kept under `storage-key`, as JSON: `{ "format": 1, "game": START, "record": RECORD }`.
 * Storage may be blocked or full, and play must go on, so nothing here throws.
 */

const FORMAT = 1;

/** @type {(key: string) => { format?: number, game?: unknown, record?: unknown }} */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "") ?? {};
  } catch {
    return {};
  }
}

/**
 * The stored record, if it began from `game`.
 * @type {(key: string, game: string) => string | undefined}
 */
export function loadRecord(key, game) {
  const entry = read(key);
  const usable = entry.format === FORMAT && entry.game === game;
  return usable && typeof entry.record === "string" ? entry.record : undefined;
}

/** @type {(key: string, game: string, record: string) => void} */
export function saveRecord(key, game, record) {
  // What a newer release wrote is left for that release.
  if (Number(read(key).format) > FORMAT) return;
  try {
    localStorage.setItem(key, JSON.stringify({ format: FORMAT, game, record }));
  } catch {
    // The game goes on unsaved.
  }
}

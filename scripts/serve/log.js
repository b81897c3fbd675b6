const MINUTE_MS = 60_000;
const MOST_LINES_A_MINUTE = 100;

/**
 * Writes a line, which must never hold a topic or a file's name: whoever knows the name of a room
 * can disturb it.
 * @typedef {(line: string) => void} Log
 */

/**
 * A log that a client cannot flood, since it repeats a line only once a minute.
 * @param {Log} write
 * @returns {Log}
 */
export function quietLog(write) {
  const recent = new Set();
  return (line) => {
    if (recent.has(line) || recent.size >= MOST_LINES_A_MINUTE) return;
    recent.add(line);
    setTimeout(() => recent.delete(line), MINUTE_MS).unref();
    write(line);
  };
}

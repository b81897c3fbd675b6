// Prints what a host page downloads, and fails if that is past the limit.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const LIMIT = 96_000;
const DOWNLOADS = [["sos-board.js"], ["index.js", "shared.js"]];

for (const files of DOWNLOADS) {
  const bytes = files
    .map((file) => gzipSync(readFileSync(`build/package/${file}`)).length)
    .reduce((sum, size) => sum + size);
  const verdict = bytes > LIMIT ? "OVER the limit" : "within the limit";
  console.log(`${files.join(" + ")}: ${bytes} bytes gzipped, ${verdict} of ${LIMIT}`);
  if (bytes > LIMIT) process.exitCode = 1;
}

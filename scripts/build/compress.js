// Puts a Brotli and a gzip copy beside each script and style sheet of a site, for the server to send.
// Usage: node scripts/build/compress.js FOLDER

import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzipSync } from "node:zlib";

const [folder] = process.argv.slice(2);
const names = await readdir(folder, { recursive: true });

await Promise.all(
  names
    .filter((name) => /\.(js|css|svg|webmanifest)$/.test(name))
    .map(async (name) => {
      const content = await readFile(join(folder, name));
      await writeFile(join(folder, `${name}.gz`), gzipSync(content, { level: 9 }));
      await writeFile(join(folder, `${name}.br`), await promisify(brotliCompress)(content));
    }),
);

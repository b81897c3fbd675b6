// Fails if an import or #include points the wrong way. Biome checks for cycles within a layer.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const C_HEADER = "engine/sos.h";

/**
 * What each layer may import besides itself: whole folders, or single files. The WASM sees the
 * game only through the public header, and the page sees the element as any other host would.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  [C_HEADER]: [],
  "engine/rules/": [C_HEADER],
  "engine/search/core/": [C_HEADER],
  "engine/search/exact/": [C_HEADER, "engine/search/core/"],
  "engine/search/estimate/": [C_HEADER, "engine/search/core/", "engine/search/exact/"],
  "engine/search/play/": [
    C_HEADER,
    "engine/search/core/",
    "engine/search/exact/",
    "engine/search/estimate/",
  ],
  "engine/search/": [C_HEADER, "engine/rules/"],
  "engine/analysis/": [C_HEADER, "engine/rules/", "engine/search/"],
  "engine/cli/": [C_HEADER, "engine/rules/"],
  "engine/wasm/": [C_HEADER, "engine/rules/text.h", "engine/rules/utf8.h"],
  "web/engine/": ["#embedded"],
  "web/board/": ["web/engine/"],
  "web/page/": ["web/board/index.js", "web/engine/index.js"],
  "web/embed/": ["web/board/index.js"],
  "web/examples/": ["web/page/app/links.js"],
};

const INCLUDE = /^\s*#\s*include\s+"([^"]+)"/gm;
const IMPORT =
  /(?:^\s*import\s+|\bimport\(\s*|(?:^|[\s}])from\s+)"([^"\s]+)"(?=[;)]|\s+\*\/|\s+with|$)/gm;

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return sourcesIn(path);
    return /\.(c|h|js|ts)$/.test(path) ? [path] : [];
  });
}

/**
 * The paths, from the top of the project, of what `file` imports.
 * @param {string} file
 * @param {string[]} sources
 */
function importsOf(file, sources) {
  const isC = file.startsWith("engine/");
  return [...readFileSync(file, "utf8").matchAll(isC ? INCLUDE : IMPORT)].map(([, name]) => {
    const beside = posix.join(posix.dirname(file), name);
    if (isC) return sources.includes(beside) ? beside : posix.join("engine", name);
    return name.startsWith(".") ? beside : name;
  });
}

const sources = ["engine", "web"].flatMap(sourcesIn);
const faults = sources.flatMap((file) => {
  const layer = Object.keys(LAYERS).find((name) => file.startsWith(name));
  if (!layer) return [`${file} is in no layer; add its folder to scripts/check-imports.js`];
  return importsOf(file, sources)
    .filter((target) => ![layer, ...LAYERS[layer]].some((allowed) => target.startsWith(allowed)))
    .map((target) => `${file} may not import ${target}`);
});

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;

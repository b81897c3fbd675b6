// Fails if an import or #include points the wrong way. Biome checks for cycles within a layer.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { LAYERS } from "./layers.js";

const INCLUDE = /^\s*#\s*include\s+"([^"]+)"/gm;
const IMPORT =
  /(?:^\s*import\s+|\bimport\(\s*|(?:^|[\s}])from\s+)"([^"\s]+)"(?=[;)]|\s+\*\/|\s+with|$)/gm;

const sources = ["engine", "web"].flatMap((top) =>
  readdirSync(top, { recursive: true })
    .map((path) => `${top}/${path}`)
    .filter((path) => /\.(c|h|js|ts)$/.test(path)),
);

/**
 * The paths, from the top of the project, of what `file` imports.
 * @param {string} file
 */
function importsOf(file) {
  const isC = file.startsWith("engine/");
  return [...readFileSync(file, "utf8").matchAll(isC ? INCLUDE : IMPORT)].map(([, name]) => {
    const beside = posix.join(posix.dirname(file), name);
    if (isC) return sources.includes(beside) ? beside : posix.join("engine", name);
    return name.startsWith(".") ? beside : name;
  });
}

const faults = sources.flatMap((file) => {
  const layers = Object.keys(LAYERS).filter((name) => file.startsWith(name));
  if (!layers.length) return [`${file} is in no layer; add its folder to scripts/check/layers.js`];
  return importsOf(file)
    .filter((target) => {
      const left = layers.filter((layer) => !target.startsWith(layer));
      const allowed = left.flatMap((layer) => LAYERS[layer]);
      return left.length && !allowed.some((name) => target.startsWith(name));
    })
    .map((target) => `${file} may not import ${target}`);
});

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;

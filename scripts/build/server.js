// Writes the server as one file, with what installs it and the licences of the libraries in it.
// Usage: node scripts/build/server.js FOLDER

import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle, ROOT } from "./bundle.js";

const [folder] = process.argv.slice(2);

const { metafile } = await bundle({
  entryPoints: ["scripts/serve/index.js"],
  platform: "node",
  target: "node18",
  format: "esm",
  // So that a stack trace in a host's log can be read.
  minify: false,
  // The libraries are CommonJS, and ask for Node's own modules in that way.
  banner: {
    js: 'const require = (await import("node:module")).createRequire(import.meta.url);',
  },
  metafile: true,
  outfile: join(folder, "server.js"),
});
await writeFile(join(folder, "package.json"), '{ "type": "module" }\n');
await cp(join(ROOT, "scripts/serve/install"), folder, { recursive: true });
await cp(join(ROOT, "LICENSE"), join(folder, "LICENSE"));

/** @param {string} library its folder */
async function noticeOf(library) {
  const read = (/** @type {string} */ file) => readFile(join(ROOT, library, file), "utf8");
  const { name, version, license } = JSON.parse(await read("package.json"));
  const file = (await readdir(join(ROOT, library))).find((each) => /^licen[cs]e/i.test(each));
  return `==== ${name} ${version}\n\n${file ? await read(file) : license}\n`;
}

const libraries = Object.keys(metafile?.inputs ?? {}).flatMap(
  (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const notices = await Promise.all([...new Set(libraries)].sort().map(noticeOf));
await writeFile(join(folder, "server-licences.txt"), notices.join("\n"));

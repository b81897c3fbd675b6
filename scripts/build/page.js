// Builds the game's page, and the service worker that keeps it for use offline.

import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, posix, relative } from "node:path";
import { LANGUAGES } from "../../web/common/languages.js";
import { withAddresses } from "../serve/addresses.js";
import { bundle, bundleText, ROOT } from "./bundle.js";
import { entrancePages } from "./entrances.js";

const SOURCE = "web/page";
const ENTRIES = ["main.js", "style.css", "icons/icon.svg"];

/** Each is named by its content, so a page can never load one from another version. */
const ASSETS = { entryNames: "[name]-[hash]", outdir: "assets", write: false };

/** These keep their names, since browsers hold on to them for an installed app. */
const COPIED = ["manifest.webmanifest", "icons/icon-192.png", "icons/icon-512.png"];

/** @param {string | Uint8Array} content */
const sha256 = (content) => createHash("sha256").update(content);

/** @param {string} path of a file that esbuild has built */
const inSite = (path) => posix.normalize(relative(ROOT, path));

/** By language. A browser that needs one cannot load a catalogue. */
async function tooOldSentences() {
  /** @type {Record<string, string>} */
  const sentences = {};
  for (const code of Object.keys(LANGUAGES)) {
    sentences[code] = (await import(`../../${SOURCE}/locales/${code}.js`)).default.tooOld;
  }
  return sentences;
}

/**
 * A script that shares nothing with the others.
 * @param {string} name
 * @param {string} source
 * @param {import("esbuild").BuildOptions} options
 */
async function buildApart(name, source, options) {
  const { outputFiles: [file] = [] } = await bundle({
    entryPoints: { [name]: `${SOURCE}/${source}` },
    ...ASSETS,
    ...options,
  });
  return file;
}

/**
 * The file that was built from a source, and then those that it imports at once.
 * @param {import("esbuild").Metafile | undefined} metafile
 * @param {string} source
 */
function filesOf(metafile, source) {
  const [[path, { imports }]] = Object.entries(metafile?.outputs ?? {}).filter(
    ([, { entryPoint, inputs }]) =>
      (entryPoint ?? Object.keys(inputs)[0]) === `${SOURCE}/${source}`,
  );
  const imported = imports.filter(({ kind }) => kind === "import-statement");
  return [path, ...imported.map((each) => each.path)];
}

/** @param {import("esbuild").BuildOptions} options */
async function buildAssets(options) {
  // Only live play fetches MQTT.js. The page must know its address, to ask again after a failure.
  const live = await buildApart("live", "apart/carriers/mqtt.js", { format: "esm" });
  const { outputFiles = [], metafile } = await bundle({
    entryPoints: ENTRIES.map((name) => `${SOURCE}/${name}`),
    ...ASSETS,
    format: "esm",
    splitting: true,
    // esbuild does not know that main.js has always run before a part that loads on demand, and would
    // cut it into a file for each set of parts that share something. This makes every part import it.
    inject: [`${SOURCE}/main.js`],
    charset: "utf8",
    loader: { ".svg": "copy" },
    metafile: true,
    ...options,
    define: { MQTT_FILE: JSON.stringify(basename(live.path)) },
  });
  const catalogues = Object.keys(LANGUAGES).map((code) => [
    code,
    filesOf(metafile, `locales/${code}.js`),
  ]);
  const preload = await buildApart("preload", "preload.js", {
    define: { CATALOGUE_FILES: JSON.stringify(Object.fromEntries(catalogues)) },
  });
  const [, ...imported] = filesOf(metafile, "main.js");
  const ofRooms = ["apart", "tournament"].flatMap((it) =>
    filesOf(metafile, `${it}/screens/index.js`),
  );
  const built = [...outputFiles, live, preload];
  return {
    files: new Map(built.map(({ path, contents }) => [inSite(path), contents])),
    onDemand: inSite(live.path),
    gaps: {
      ...Object.fromEntries(ENTRIES.map((name) => [name, filesOf(metafile, name)[0]])),
      "preload.js": inSite(preload.path),
      rooms: [...new Set(ofRooms)]
        .filter((path) => !filesOf(metafile, "main.js").includes(path))
        .join(" "),
      preloads: imported.map((path) => `<link rel="modulepreload" href="${path}" />`).join(""),
    },
  };
}

/**
 * @param {string} folder
 * @param {import("esbuild").BuildOptions & { url?: string, broker?: string }} [options] the site's
 *   addresses, and options for the page's scripts
 */
export async function buildPage(folder, { url, broker = "", ...options } = {}) {
  const read = (/** @type {string} */ name) => readFile(join(ROOT, SOURCE, name));
  const { files, gaps, onDemand } = await buildAssets(options);
  for (const name of COPIED) files.set(name, await read(name));
  const guard = await bundleText({
    entryPoints: [`${SOURCE}/too-old.js`],
    target: "es2015",
    define: { TOO_OLD_SENTENCES: JSON.stringify(await tooOldSentences()) },
  });
  files.set("too-old.js", Buffer.from(guard));

  const template = String(await read("index.html"));
  const kept = [...files].map(([path, content]) => ({
    path,
    sha256: sha256(content).digest("base64"),
    onDemand: path === onDemand || undefined,
  }));
  const version = sha256(template + broker + JSON.stringify(kept))
    .digest("hex")
    .slice(0, 16);
  for (const [name, html] of await entrancePages(template, { ...gaps, version })) {
    files.set(name, Buffer.from(withAddresses(html, { url, broker })));
  }

  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  await bundle({
    entryPoints: { "service-worker": `${SOURCE}/offline/worker.js` },
    define: { RELEASE: JSON.stringify({ version, files: kept }) },
    outdir: folder,
  });
}

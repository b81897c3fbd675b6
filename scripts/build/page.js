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
 * MQTT.js, which only live play fetches. It is built apart, so that the page knows its address and
 * can ask again. The service worker downloads all other files in advance.
 */
async function buildLive() {
  const { outputFiles: [{ path, contents }] = [] } = await bundle({
    entryPoints: { live: `${SOURCE}/apart/carriers/mqtt.js` },
    format: "esm",
    entryNames: "[name]-[hash]",
    outdir: "assets",
    write: false,
  });
  return { path, contents };
}

/**
 * Every file is named by its content, so a page can never load one from another version.
 * @param {import("esbuild").BuildOptions} options
 */
async function buildAssets(options) {
  const live = await buildLive();
  const { outputFiles = [], metafile } = await bundle({
    entryPoints: ENTRIES.map((name) => `${SOURCE}/${name}`),
    format: "esm",
    splitting: true,
    charset: "utf8",
    loader: { ".svg": "copy" },
    entryNames: "[name]-[hash]",
    outdir: "assets",
    metafile: true,
    write: false,
    ...options,
    define: { MQTT_FILE: JSON.stringify(basename(live.path)), ...options.define },
  });
  const outputs = Object.entries(metafile?.outputs ?? {});
  const pathOf = (/** @type {string} */ name) =>
    outputs.find(
      ([, { entryPoint, inputs }]) =>
        (entryPoint ?? Object.keys(inputs)[0]) === `${SOURCE}/${name}`,
    )?.[0];
  const paths = Object.fromEntries(ENTRIES.map((name) => [name, pathOf(name) ?? ""]));
  const preloads = (metafile?.outputs[paths["main.js"]]?.imports ?? [])
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${path}" />`);
  return {
    files: new Map([...outputFiles, live].map(({ path, contents }) => [inSite(path), contents])),
    onDemand: inSite(live.path),
    gaps: { ...paths, preloads: preloads.join("") },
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

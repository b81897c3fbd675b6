// Writes the static site. Usage: node scripts/build/site.js FOLDER [URL] [BROKER]

import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { withAddresses } from "../serve/addresses.js";
import { readBroker, readUrl } from "../serve/settings.js";
import { bundle, ROOT } from "./bundle.js";
import { HOMES } from "./entrances.js";
import { guidePages } from "./guides.js";
import { buildPage } from "./page.js";

const SITE = resolve(process.argv[2]);

const COPIED = {
  "sos-board.js": "build/package/sos-board.js",
  "sos-puzzle.js": "build/package/sos-puzzle.js",
  "font-licence.txt": "node_modules/@fontsource-variable/figtree/LICENSE",
  "embed.html": "web/embed/embed.html",
  "examples.html": "web/examples/examples.html",
  previews: "web/site/previews",
};

function readAddresses() {
  try {
    return { url: readUrl(process.argv[3]), broker: readBroker(process.argv[4]) };
  } catch (error) {
    console.error(Object(error).message);
    process.exit(1);
  }
}

/** @param {string[]} files */
const sitemapOf = (files) => `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${files.map((file) => `<url><loc>./${file}</loc></url>`).join("\n")}
</urlset>
`;

const addresses = readAddresses();
await rm(SITE, { recursive: true, force: true });
await mkdir(SITE, { recursive: true });
for (const [name, source] of Object.entries(COPIED)) {
  await cp(join(ROOT, source), join(SITE, name), { recursive: true });
}
await bundle({
  entryPoints: ["embed/embed", "examples/examples", "site/guide"].flatMap((name) => [
    `web/${name}.css`,
    `web/${name}.js`,
  ]),
  entryNames: "[name]",
  assetNames: "assets/[name]-[hash]",
  outdir: SITE,
});
await buildPage(SITE, addresses);

const { guides, notFound } = await guidePages(addresses.url);
const listed = [...HOMES.map(({ file }) => file), ...guides.map(([file]) => file), "examples.html"];
for (const [name, text] of [
  ...guides,
  ["404.html", notFound],
  ["sitemap.xml", sitemapOf(listed)],
  ["robots.txt", "User-agent: *\nAllow: /\nSitemap: ./sitemap.xml\n"],
]) {
  await writeFile(join(SITE, name), withAddresses(text, addresses));
}

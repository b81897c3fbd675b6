// Writes the static site. Usage: node scripts/build/site.js FOLDER [URL] [BROKER]

import { copyFile, mkdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { readBroker, readUrl } from "../serve/settings.js";
import { bundle, ROOT } from "./bundle.js";
import { buildPage } from "./page.js";

const SITE = resolve(process.argv[2]);

function readAddresses() {
  try {
    return { url: readUrl(process.argv[3]), broker: readBroker(process.argv[4]) };
  } catch (error) {
    console.error(Object(error).message);
    process.exit(1);
  }
}
const { broker } = readAddresses();

await rm(SITE, { recursive: true, force: true });
await mkdir(SITE, { recursive: true });
for (const script of ["sos-board.js", "sos-puzzle.js"]) {
  await copyFile(join(ROOT, "build/package", script), join(SITE, script));
}
await copyFile(
  join(ROOT, "node_modules/@fontsource-variable/figtree/LICENSE"),
  join(SITE, "font-licence.txt"),
);
for (const name of ["embed", "examples"]) {
  await copyFile(join(ROOT, `web/${name}/${name}.html`), join(SITE, `${name}.html`));
}
await bundle({
  entryPoints: ["web/embed/*.css", "web/embed/*.js", "web/examples/*.css", "web/examples/*.js"],
  entryNames: "[name]",
  assetNames: "assets/[name]-[hash]",
  outdir: SITE,
});
await buildPage(SITE, { broker });

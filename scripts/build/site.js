// Writes the static site to build/site/. Usage: node scripts/build/site.js [BROKER]

import { copyFile, mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { bundle, ROOT } from "./bundle.js";
import { buildPage } from "./page.js";

const SITE = join(ROOT, "build/site");

const broker = process.argv[2] ?? "";
const isAddress = /^(wss?:\/\/[^/]|\/)[^\s"#]*$/.test(broker) && URL.canParse(broker, "ws://site");
if (broker && !isAddress) {
  console.error(
    "BROKER must be a WebSocket address such as wss://example.org/mqtt, or a path on the site's " +
      `own host such as /mqtt, not "${broker}".`,
  );
  process.exit(1);
}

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

// Writes the static site to build/site/.

import { copyFile, cp, mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { bundle, ROOT } from "./bundle.js";
import { buildPage } from "./page.js";

const SITE = join(ROOT, "build/site");

await rm(SITE, { recursive: true, force: true });
await mkdir(SITE, { recursive: true });
await copyFile(join(ROOT, "build/package/sos-board.js"), join(SITE, "sos-board.js"));
for (const folder of ["web/embed", "web/examples"]) {
  await cp(join(ROOT, folder), SITE, { recursive: true });
}
// Its script imports from the page, so a bundle takes the place of the copy.
await bundle({ entryPoints: ["web/examples/examples.js"], outdir: SITE });
await buildPage(SITE);

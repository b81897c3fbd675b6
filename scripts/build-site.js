// Writes the static site to build/site/.

import { existsSync } from "node:fs";
import { copyFile, cp, mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { buildPage } from "./build-page.js";
import { ROOT } from "./bundle.js";

const SITE = join(ROOT, "build/site");

await rm(SITE, { recursive: true, force: true });
await mkdir(SITE, { recursive: true });
await copyFile(join(ROOT, "build/package/sos-board.js"), join(SITE, "sos-board.js"));
for (const folder of ["web/embed", "web/examples"].map((name) => join(ROOT, name))) {
  if (existsSync(folder)) await cp(folder, SITE, { recursive: true });
}
await buildPage(SITE);

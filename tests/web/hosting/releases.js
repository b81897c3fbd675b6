import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { buildPage } from "../../../scripts/build/page.js";

const folder = mkdtempSync(join(tmpdir(), "sos-page-"));
after(() => rmSync(folder, { recursive: true }));

/** A real build, in which every script records the release that it belongs to. */
export async function release(name) {
  const js = `(globalThis.releases ??= new Set()).add("${name}");`;
  await buildPage(join(folder, name), { banner: { js } });
  return join(folder, name);
}

export const releasesIn = (page) => page.evaluate(() => [...globalThis.releases]);

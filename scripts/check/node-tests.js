// Prints those of the given test files that open no browser, by following what each imports.

import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: process.argv.slice(2),
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  loader: { ".css": "empty" },
  outdir: "unwritten",
  write: false,
  metafile: true,
  logLevel: "error",
});

for (const { entryPoint, imports } of Object.values(metafile.outputs)) {
  if (!imports.some(({ path }) => path === "playwright-core")) console.log(entryPoint);
}

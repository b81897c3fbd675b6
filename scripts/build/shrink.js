import { minify } from "terser";

/**
 * A second pass over esbuild's output, which makes it about 2% smaller gzipped. The result stays
 * ASCII, since a host's page may declare any encoding.
 * @param {string} script
 * @param {{ module?: boolean, preamble?: string }} [options]
 */
export async function shrink(script, { module, preamble } = {}) {
  const format = { ascii_only: true, preamble };
  const { code = "" } = await minify(script, {
    module,
    format,
    ecma: 2020,
    compress: { passes: 2 },
  });
  return code;
}

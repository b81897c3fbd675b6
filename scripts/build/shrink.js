import { minify } from "terser";

/**
 * A second pass over esbuild's output, which makes it about 2% smaller gzipped. The result stays
 * ASCII, since a host's page may declare any encoding.
 * @param {string} script
 * @param {{ module?: boolean, preamble?: string }} [options]
 */
export async function shrink(script, { module, preamble } = {}) {
  const format = { ascii_only: true, preamble };
  // A function that is moved into its one caller would keep that caller's variables alive.
  const compress = { passes: 2, reduce_funcs: false, inline: false };
  const { code = "" } = await minify(script, { module, format, compress, ecma: 2020 });
  return code;
}

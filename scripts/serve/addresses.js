// A site is built with no knowledge of where it will stand. `make site` tells it that as it writes
// the files, or else the server does as it sends them.

/** The files that name an address. */
export const ADDRESSED = /\.html$|(^|\/)(sitemap\.xml|robots\.txt)$/;

/** Previews and search engines need these addresses in full. */
const RELATIVE = /(?<=content="|rel="(?:canonical|alternate)" href="|<loc>|Sitemap: )\.\//g;

/**
 * @param {string} text of such a file, in which an address that is there already stays
 * @param {{ url?: string, broker?: string }} addresses
 */
export function withAddresses(text, { url, broker = "" }) {
  return text
    .replace(RELATIVE, (relative) => url || relative)
    .replace('data-broker=""', () => `data-broker="${broker.replaceAll("&", "&amp;")}"`);
}

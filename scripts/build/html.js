// What the site's pages share in being written.

import MarkdownIt from "markdown-it";

export const { escapeHtml } = new MarkdownIt().utils;

/**
 * @param {string} template with {{gaps}}
 * @param {Record<string, string>} values markup for each
 */
export const fill = (template, values) =>
  template.replace(/\{\{(.+?)\}\}/g, (_, name) => values[name]);

/**
 * The tags that a search engine and a chat's preview read. scripts/serve/addresses.js completes the
 * addresses in them.
 * @param {object} page
 * @param {string} page.title
 * @param {string} page.sentence
 * @param {string} page.picture its name in web/site/previews/
 * @param {string} [page.file] left out for a page that no search should list. A preview may lead to
 *   the address that a page gives as its own, which would lose the "#" of a link.
 */
export function describe({ title, sentence, picture, file }) {
  return [
    `<meta name="description" content="${escapeHtml(sentence)}" />`,
    `<meta property="og:title" content="${escapeHtml(title)}" />`,
    `<meta property="og:description" content="${escapeHtml(sentence)}" />`,
    `<meta property="og:image" content="./previews/${picture}.png" />`,
    '<meta property="og:image:width" content="1200" />',
    '<meta property="og:image:height" content="630" />',
    '<meta property="og:type" content="website" />',
    '<meta name="twitter:card" content="summary_large_image" />',
    file === undefined
      ? '<meta name="robots" content="noindex" />'
      : `<link rel="canonical" href="./${file}" />`,
  ].join("\n    ");
}

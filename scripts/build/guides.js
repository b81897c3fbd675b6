// Makes pages of the site from docs/players/, so that their text stands once.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { cellsNamedIn } from "../../web/common/cells.js";
import { createGame, writeLink } from "../../web/engine/index.js";
import { GUIDES } from "../../web/site/guides.js";
import { ROOT } from "./bundle.js";
import { describe, escapeHtml, fill } from "./html.js";

/** @import { Token } from "markdown-it" */

const markdown = new MarkdownIt({ typographer: true }).disable("replacements");
markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => "</table></div>";

const read = (/** @type {string} */ path) => readFile(join(ROOT, path), "utf8");

/** @param {Token} inline */
const textOf = ({ children }) =>
  (children ?? []).map(({ type, content }) => (type === "softbreak" ? " " : content)).join("");

/**
 * What a reader with no script sees of a board.
 * @param {readonly string[]} rows
 */
function tableOf(rows) {
  const columns = [...rows[0]].map((_, at) => `<th>${String.fromCharCode(97 + at)}</th>`);
  const cells = (/** @type {string} */ row) =>
    [...row].map((letter) => `<td>${letter.replace(".", "")}</td>`).join("");
  const body = rows.map((row, at) => `<tr><th>${at + 1}</th>${cells(row)}</tr>`);
  return `<table><tr><th></th>${columns.join("")}</tr>${body.join("")}</table>`;
}

/**
 * A `position` block holds a record, its picture, and any lines of comment, with a blank line
 * between them. The reader moves, and the strongest opponent answers.
 * @param {string} block
 */
async function diagramOf(block) {
  const [record, , comments = ""] = block.trim().split("\n\n");
  const { board, mover } = (await createGame(record)).state;
  const players =
    mover === 0 ? { seats: "human strength:12" } : { seats: "strength:12 human", inks: "2 1" };
  const traps = cellsNamedIn(comments.match(/^The traps are .*/m)?.[0] ?? "");
  const marks = Object.fromEntries(traps.map((cell) => [cell, { tone: "warn", speech: "trap" }]));
  const attributes = Object.entries({ game: record, ...players, marks: JSON.stringify(marks) })
    .map(([name, value]) => `${name}="${escapeHtml(value)}"`)
    .join(" ");
  return `<figure>
<sos-board ${attributes} controls="status letter restart" coordinates>${tableOf(board)}</sos-board>
<figcaption>${escapeHtml(comments).replaceAll("\n", "<br />")}
<a href="./${await writeLink(record)}">Open in the game</a></figcaption>
</figure>\n`;
}

/**
 * A link to another guide leads to its page. One to a doc that the site lacks is left as text.
 * @param {Token[]} tokens of one paragraph or cell
 */
function relink(tokens) {
  for (const [at, token] of tokens.entries()) {
    const [, name, place] = token.attrGet("href")?.match(/^([^:#]+?)(?:\.md)?(#.*)?$/) ?? [];
    if (name in GUIDES) token.attrSet("href", `${name}.html${place ?? ""}`);
    else if (name) {
      const end = tokens.slice(at).find(({ type }) => type === "link_close");
      for (const each of [token, end ?? token]) each.hidden = true;
    }
  }
}

/** @param {string} path */
async function readGuide(path) {
  const tokens = markdown.parse(await read(path), {});
  for (const [at, token] of tokens.entries()) {
    if (token.type === "inline") relink(token.children ?? []);
    if (token.type === "heading_open") {
      const words = textOf(tokens[at + 1]).toLowerCase();
      token.attrSet("id", words.replace(/[^\w -]/g, "").replaceAll(" ", "-"));
    }
    // The Content Security Policy forbids a style attribute.
    const alignment = token.attrGet("style")?.replace("text-align:", "");
    if (alignment) token.attrs = [["class", alignment]];
    if (token.info === "position") {
      Object.assign(token, { type: "html_block", content: await diagramOf(token.content) });
    }
  }
  const [heading, opening] = tokens.filter(({ type }) => type === "inline").map(textOf);
  return { heading, opening, article: markdown.renderer.render(tokens, markdown.options, {}) };
}

/**
 * @param {string} [url] the site's address
 * @returns {Promise<{ guides: [string, string][], notFound: string }>} each guide's file and text,
 *   and the page for an address that leads nowhere
 */
export async function guidePages(url) {
  const template = await read("web/site/guide.html");
  const [logo] = (await read("web/page/index.html")).match(/<svg.*?<\/svg>/s) ?? [""];
  const guides = await Promise.all(
    Object.entries(GUIDES).map(async ([name, title]) => ({
      file: `${name}.html`,
      title,
      ...(await readGuide(`docs/players/${name}.md`)),
    })),
  );
  /** @param {{ file?: string, title: string, opening: string, article: string }} page */
  function pageOf({ file, title, opening, article }) {
    const links = guides.map((other) => {
      const current = other.file === file ? ' aria-current="page"' : "";
      return `<a href="${other.file}"${current}>${escapeHtml(other.heading)}</a>`;
    });
    const description = describe({ title, sentence: opening, picture: "home", file });
    const gaps = { title: escapeHtml(title), description, logo, links: links.join(" "), article };
    return fill(template, gaps);
  }
  const { heading, opening, article } = await readGuide("web/site/not-found.md");
  // It is shown in any folder, so its addresses start from the top.
  const top = url ? new URL(url).pathname : "/";
  const notFound = pageOf({ title: heading, opening, article }).replace(
    /(?<= (?:href|src)=")(\.\/)?/g,
    () => top,
  );
  return { guides: guides.map((guide) => [guide.file, pageOf(guide)]), notFound };
}

// The README, the changelog and docs/, as a reader who follows their links meets them.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import test from "node:test";
import MarkdownIt from "markdown-it";
import { ROOT } from "../support/server.js";

const DOCS = readdirSync(`${ROOT}docs`, { recursive: true })
  .filter((path) => path.endsWith(".md"))
  .map((path) => `docs/${path}`);

const tokensOf = (page) => new MarkdownIt().parse(readFileSync(ROOT + page, "utf8"), {});

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === "heading_open")
    .map(({ content }) => content.toLowerCase().replace(/[^\p{L}\d _-]/gu, ""))
    .map((words) => words.replaceAll(" ", "-"));

/** The page's links to files of the project. */
const linksOf = (page) =>
  tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .map((token) => token.attrGet("href"))
    .filter((href) => href && !href.startsWith("https:"))
    .map((href) => {
      const [path, anchor] = href.split("#");
      return { href, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
    });

test("every link leads to a file, and to a heading if it names one", () => {
  const broken = ["README.md", "CHANGELOG.md", ...DOCS].flatMap((page) =>
    linksOf(page)
      .filter(
        ({ file, anchor }) =>
          !existsSync(ROOT + file) || (anchor && !anchorsOf(file).includes(anchor)),
      )
      .map(({ href }) => `${page}: ${href}`),
  );
  assert.deepEqual(broken, []);
});

test("the README leads to every page", () => {
  const listed = linksOf("README.md").map(({ file }) => file);
  const missing = DOCS.filter((page) => !listed.includes(page));
  assert.deepEqual(missing, []);
});

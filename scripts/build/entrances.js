// Fills the page's HTML in for each of its addresses.

import { LANGUAGES } from "../../web/common/languages.js";
import { ENTRANCES } from "../../web/page/app/entrances.js";
import { GUIDES } from "../../web/site/guides.js";
import { describe, escapeHtml, fill } from "./html.js";

export const HOMES = ENTRANCES.filter(({ kind }) => kind === "home");

const ALTERNATES = [...HOMES, { language: "x-default", file: "" }].map(
  ({ language, file }) => `<link rel="alternate" href="./${file}" hreflang="${language}" />`,
);

const LINKS = [
  ...Object.entries(GUIDES).map(([name, title]) => ({
    file: `${name}.html`,
    title,
    language: "en",
  })),
  ...HOMES.map((home) => ({ ...home, title: Reflect.get(LANGUAGES, home.language) })),
].map(
  ({ file, title, language }) => `<li><a href="./${file}" lang="${language}">${title}</a></li>`,
);

/** @param {typeof ENTRANCES[0]} entrance */
async function gapsOf({ kind, language, file }) {
  /** @type {typeof import("../../web/page/locales/en.js").default} */
  const words = (await import(`../../web/page/locales/${language}.js`)).default;
  const title = kind === "home" ? words.title : words[`site.${kind}Title`];
  const page = { title, sentence: words[`site.${kind}`], picture: kind };
  const tags = kind === "home" ? [describe({ ...page, file }), ...ALTERNATES] : [describe(page)];
  return {
    title: escapeHtml(title),
    description: tags.join("\n    "),
    heading: escapeHtml(words.title),
    about: escapeHtml(words["site.about"]),
    noScript: escapeHtml(words["site.noScript"]),
    links: LINKS.join(""),
  };
}

/**
 * @param {string} template
 * @param {Record<string, string>} common the gaps that are the same in all
 * @returns {Promise<[string, string][]>} each file's name and text
 */
export const entrancePages = (template, common) =>
  Promise.all(
    ENTRANCES.map(async (entrance) => [
      entrance.file || "index.html",
      fill(template.replace('lang="en"', `lang="${entrance.language}"`), {
        ...common,
        ...(await gapsOf(entrance)),
      }),
    ]),
  );

// What a chat, a search engine and a reader with no script get from the site.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import test from "node:test";
import { ENTRANCES } from "../../../web/page/app/entrances.js";
import { GUIDES } from "../../../web/site/guides.js";
import { CODES } from "../support/languages.js";
import { folderOf, output } from "../support/process.js";
import { SITE } from "../support/server.js";
import { startServer } from "./clients.js";

const PUBLIC = "https://sos.test/games/";

const tagIn = (html, name) => html.match(new RegExp(`"${name}" (?:content|href)="(.*?)"`))?.[1];

test("each address previews with its own title, sentence and picture", async (t) => {
  const { get } = await startServer(t, { URL: PUBLIC });
  const seen = new Set();
  for (const { kind, language, file } of ENTRANCES) {
    const { text } = await get(`/${file}`, { headers: { host: "other.test" } });
    assert.match(text, new RegExp(`<html lang="${language}"`));
    assert.doesNotMatch(text, /undefined|\{\{/);
    const { default: words } = await import(`../../../web/page/locales/${language}.js`);
    assert.ok(text.includes(words["site.about"]));
    seen.add(tagIn(text, "og:title")).add(tagIn(text, "og:description"));
    assert.equal(tagIn(text, "og:image"), `${PUBLIC}previews/${kind}.png`);
    // An app that followed a link's own address would lose its "#".
    assert.equal(tagIn(text, "canonical"), kind === "home" ? PUBLIC + file : undefined);
    assert.equal(text.includes(`href="${PUBLIC}tr.html" hreflang="tr"`), kind === "home");

    const { body } = await get(`/previews/${kind}.png`);
    assert.deepEqual([body.readUInt32BE(16), body.readUInt32BE(20)], [1200, 630]);
  }
  assert.equal(seen.size, 2 * 3 * CODES.length);
});

test("a static site that knows its address lists its pages in full", async (t) => {
  const folder = folderOf(t);
  await output([process.execPath, "scripts/build/site.js", folder, "sos.test/games"]);
  const read = (file) => readFileSync(`${folder}/${file || "index.html"}`, "utf8");
  assert.ok(read("robots.txt").includes(`Sitemap: ${PUBLIC}sitemap.xml`));
  assert.equal(tagIn(read("invite.html"), "og:image"), `${PUBLIC}previews/invite.png`);
  const listed = read("sitemap.xml").match(/(?<=<loc>)[^<]+/g);
  for (const file of ["", "es.html", "rules.html", "strategy.html", "solved-boards.html"]) {
    assert.ok(listed.includes(PUBLIC + file), file);
    assert.equal(tagIn(read(file), "canonical"), PUBLIC + file);
  }
  for (const url of listed) assert.doesNotMatch(read(url.slice(PUBLIC.length)), /noindex/);
});

test("every link in a guide or a home page leads somewhere", () => {
  const read = (file) => readFileSync(`${SITE}/${file}`, "utf8");
  for (const page of ["index", ...Object.keys(GUIDES)].map((name) => `${name}.html`)) {
    for (const [, file, place] of read(page).matchAll(/(?:href|src)="([^":#]*)(?:#(.*?))?"/g)) {
      assert.ok(existsSync(`${SITE}/${file}`), `${page}: ${file}`);
      if (place && file !== "./")
        assert.ok(read(file || page).includes(`id="${place}"`), `${page}: #${place}`);
    }
  }
});

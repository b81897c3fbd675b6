import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { openPage, SITE, serve } from "../support/index.js";
import { CODES } from "../support/languages.js";
import { expectBoard, play, press, ready, visit } from "./support.js";

const LIMIT = 150_000;
const gzipped = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(`${SITE}${path}`)).length, 0);

test("at most 150 KB gzipped come before the first move, in every language", async (t) => {
  for (const locale of CODES) {
    const site = await serve(t);
    await visit(t, { site, locale });
    const icon = readdirSync(`${SITE}/assets`).find((name) => name.endsWith(".svg"));
    const unseen = ["/service-worker.js", "/manifest.webmanifest", `/assets/${icon}`];
    const bytes = gzipped([...new Set([...site.requests, ...unseen])]);
    t.diagnostic(`${locale}: ${bytes} bytes`);
    assert.ok(bytes <= LIMIT, `${locale}: ${bytes} bytes`);
  }
});

test("the reader's words are asked for without waiting for the page's script", async (t) => {
  const site = await serve(t);
  const page = await openPage(t, "about:blank", { locale: "tr", allowErrors: [/net::ERR_/] });
  await page.route("**/assets/main-*.js", () => {});
  const words = page.waitForRequest("**/assets/tr-*.js");
  await page.goto(site.url(""), { waitUntil: "commit" });
  await words;
});

test("the site works under a prefix and a strict policy, and asks nothing of other hosts", async (t) => {
  const policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";
  const site = await serve(t, {
    prefix: "/games/sos",
    headers: { "content-security-policy": policy },
  });
  const page = await visit(t, { site });
  await play(page, "Sa1");
  await expectBoard(page, "cursor", 2);
  await press(page, "Menu");
  const links = await page.getByRole("link").evaluateAll((all) => all.map((link) => link.href));
  assert.deepEqual(links, [site.url("rules.html"), site.url("examples.html")]);
  for (const link of links) assert.equal((await fetch(link)).status, 200, link);
  assert.deepEqual(
    site.requests.filter((path) => !path.startsWith("/games/sos/")),
    [],
  );
});

test("a wrong address, in any folder, gets a page that leads to the game", async (t) => {
  const site = await serve(t);
  const page = await openPage(t, site.url("no/such/invite"), { allowErrors: [/404.*invite/] });
  await page.getByRole("heading", { name: "There is no such page" }).waitFor();
  await page.getByRole("link", { name: "Play SOS" }).click();
  await ready(page);
});

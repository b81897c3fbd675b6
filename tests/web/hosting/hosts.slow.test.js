// Hosts that redirect, alter or lose files, and a cache that is emptied. Whatever happens, a visitor
// who is online must get a page that works.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { expectBoard, openTab, play, reload, visit } from "../page/support.js";
import { serve } from "../support/index.js";
import { release, releasesIn } from "./releases.js";
import { checkForUpdate, install } from "./support.js";

const [OLD, NEW] = await Promise.all(["old", "new"].map(release));
const allowErrors = [/not have all of version/, /Failed to load resource/];

const asset = (root, start) =>
  `/assets/${readdirSync(`${root}/assets`).find((name) => name.startsWith(start))}`;
const mainScript = (root) =>
  `/${readFileSync(`${root}/index.html`, "utf8").match(/assets\/main-\w+\.js/)[0]}`;
const redirect = (from, location) => (request, response) =>
  request.url === from && response.writeHead(301, { location }).end();
const lose =
  (...paths) =>
  (request, response) =>
    paths.includes(request.url) && response.writeHead(404).end();

/** As a host does that minifies or instruments what it serves. */
const alter = (root) => (request, response) => {
  const path = request.url === "/" ? "/index.html" : request.url;
  const type = { html: "text/html", js: "text/javascript" }[path.split(".").at(-1)];
  const addition = type === "text/html" ? "<!-- a host -->" : "// a host";
  if (!type) return false;
  try {
    const body = readFileSync(root + path) + addition;
    return response.writeHead(200, { "content-type": type, vary: "*" }).end(body);
  } catch {
    return false;
  }
};

async function assertPlaysOffline(site, page) {
  site.close();
  await reload(page);
  await play(page, "Sa1");
  await expectBoard(page, "cursor", 2);
}

const keptUrls = (page) =>
  page.evaluate(async () => {
    const requests = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(requests)).flat().map(({ url }) => url);
  });

for (const [fault, intercept, path = ""] of [
  ["redirects / to /index.html", redirect("/", "/index.html")],
  ["redirects /index.html to /", redirect("/index.html", "/")],
  ["has no page at /", lose("/"), "index.html"],
  ["alters the page and its scripts", alter(OLD)],
  ["has lost a translation", lose(asset(OLD, "tr-"))],
]) {
  test(`a host that ${fault}: the site opens again, and offline`, async (t) => {
    const site = Object.assign(await serve(t, { root: OLD }), { intercept });
    const page = await install(t, site, { hash: path, allowErrors });
    await reload(page);
    await openTab(page.context(), site.url());
    await assertPlaysOffline(site, page);
  });
}

test("an emptied cache fills again at the next visit", async (t) => {
  const site = await serve(t, { root: OLD });
  const page = await install(t, site);
  const { length } = await keptUrls(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((n) => caches.delete(n))));
  await reload(page);
  while ((await keptUrls(page)).length < length);
  await assertPlaysOffline(site, page);
});

test("a cache that has lost a file gives way to the host, which has moved on", async (t) => {
  const site = await serve(t, { root: OLD });
  const page = await install(t, site);
  const lost = site.url(mainScript(OLD));
  await page.evaluate(
    async (url) => (await caches.open((await caches.keys())[0])).delete(url),
    lost,
  );
  site.root = NEW;
  site.intercept = lose("/service-worker.js");
  await reload(page);
  assert.deepEqual(await releasesIn(page), ["new"]);
});

test("a cache that fails is passed by", async (t) => {
  const site = await serve(t, { root: OLD });
  const page = await install(t, site);
  await page
    .context()
    .serviceWorkers()[0]
    .evaluate(() => {
      caches.match = caches.open = () => Promise.reject(new Error("The disk has failed."));
    });
  await reload(page);
});

test("a file that was broken at the first visit is not held on to", async (t) => {
  const path = asset(OLD, "tr-");
  const site = await serve(t, { root: OLD, pages: { [path]: "export default {" } });
  const page = await install(t, site);
  site.pages = {};
  const text = await page.evaluate(async (url) => (await fetch(url)).text(), path);
  assert.equal(text, readFileSync(OLD + path, "utf8"));
});

test("a version that is served as the wrong type is refused", async (t) => {
  const site = await serve(t, { root: OLD });
  const page = await install(t, site, { allowErrors });
  site.root = NEW;
  site.intercept = ({ url }, response) =>
    url === mainScript(NEW) &&
    response.writeHead(200, { "content-type": "text/plain" }).end(readFileSync(NEW + url));
  assert.equal(await checkForUpdate(page), "redundant");
});

test("a host that begins to alter files holds an update back for an hour, not for ever", async (t) => {
  const site = await serve(t, { root: OLD });
  const page = await install(t, site, { allowErrors });
  Object.assign(site, { root: NEW, intercept: alter(NEW) });
  assert.equal(await checkForUpdate(page), "redundant");
  assert.equal(await checkForUpdate(page), "redundant");

  const later = `Date.now = () => ${Date.now() + 3600_000};`;
  site.intercept = (request, response) =>
    request.url !== "/service-worker.js" && alter(NEW)(request, response);
  site.pages["/service-worker.js"] = later + readFileSync(`${NEW}/service-worker.js`);
  assert.equal(await checkForUpdate(page), "installed");
  await page.goto(site.url(), { waitUntil: "commit" });
  await page.waitForFunction(() => globalThis.releases?.has("new"));
});

test("a header that the host changes reaches a visitor who has the page kept", async (t) => {
  const headers = { "content-security-policy": "connect-src 'self'" };
  const site = await serve(t, { root: OLD, headers });
  const page = await install(t, site);
  const policy = "connect-src 'self' ws:";
  headers["content-security-policy"] = policy;
  const served = async () => (await page.reload()).headers()["content-security-policy"];
  for (let visits = 0; (await served()) !== policy; visits++) assert.ok(visits < 5);
});

test("a host that has lost the service worker still has a game", async (t) => {
  const site = await serve(t, { root: OLD });
  site.intercept = lose("/service-worker.js");
  await reload(await visit(t, { site, serviceWorkers: "allow", allowErrors: [/404/] }));
});

test("live play is fetched on first use, and if the host has lost it a reload moves on", async (t) => {
  const live = asset(OLD, "live-");
  const site = await serve(t, { root: OLD });
  const page = await install(t, site, { allowErrors });
  assert.ok(!site.requests.includes(live));

  Object.assign(site, { root: NEW, intercept: lose("/service-worker.js", live) });
  assert.equal(await page.evaluate(async (url) => (await fetch(url)).status, live), 404);
  for (let visits = 0; (await releasesIn(page))[0] === "old"; visits++) {
    assert.ok(visits < 3);
    await reload(page);
  }
});

// The site's pages in a browser, as the real server sends them. A breach of its Content Security
// Policy is an error in the console, which fails the test.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GUIDES } from "../../../web/site/guides.js";
import { join, linkField, meetLive, playAFriend, sees } from "../apart/friends.js";
import { button, expectBoard, expectRecord, openTab, play, press, visit } from "../page/support.js";
import { assertAccessible, html, openPage, PHONE, serve } from "../support/index.js";
import { startServer } from "./clients.js";
import { install } from "./support.js";

async function startSite(t) {
  const { url } = await startServer(t);
  return { origin: url.origin, url: (path = "") => url + path };
}

const languageOf = (page) => page.getAttribute("html", "lang");

test("the computer thinks in its worker, a picture is saved, and the page is kept", async (t) => {
  const page = await install(t, await startSite(t));
  await play(page, "Sa1");
  await expectBoard(page, "cursor", 2);
  assert.match(page.workers()[0].url(), /^blob:/);
  await press(page, "Share");
  const [picture] = await Promise.all([page.waitForEvent("download"), press(page, "Save picture")]);
  assert.match(picture.suggestedFilename(), /\.png$/);
});

test("another site can frame embed.html, in a sandbox too, and load the element", async (t) => {
  const site = await startSite(t);
  const frame = (extra) =>
    `<iframe src="${site.url("embed.html")}" height="520" ${extra}></iframe>`;
  const element = `<script src="${site.url("sos-board.js")}"></script><sos-board></sos-board>`;
  const body = frame("") + frame('sandbox="allow-scripts"') + element;
  const other = await serve(t, { pages: { "/host.html": html(body) } });
  const page = await openPage(t, other.url("host.html"));
  assert.equal(page.frames().length, 3);
  for (const each of page.frames()) {
    await play(each, "Sa1");
    await expectBoard(each, "cursor", 2);
  }
  await page.goto(site.url("examples.html"));
  await page.getByRole("button", { name: /Copy/ }).last().waitFor();
});

test("an invitation has an address of its own, and no request tells what is after the #", async (t) => {
  const site = await startSite(t);
  const { ana, ben, invitation } = await meetLive(t, site);
  assert.equal(invitation.split("#")[0], site.url("invite.html"));
  await ana.close();

  const requests = [];
  const guest = await ben.context().browser().newPage();
  t.after(() => guest.close());
  guest.on("request", (request) => requests.push(request.url(), request.headers().referer ?? ""));
  await guest.goto(invitation);
  await button(guest, "Watch").waitFor();
  assert.equal(new URL(guest.url()).pathname, "/");
  for (const url of requests) assert.match(url.replace(site.origin, ""), /^[\w/.-]{0,50}$|^blob:/);
});

test("an invitation at the home page's address, as earlier releases wrote them, opens", async (t) => {
  const site = await startSite(t);
  const ana = await visit(t, { site });
  await playAFriend(ana, "Live", "Ana");
  const { hash } = new URL(await linkField(ana).inputValue());
  await join(await visit(t, { site, hash: `index.html${hash}` }), "Ben");
  await sees(ana, "Ben is here.");
});

test("in a folder, and offline, every address opens in the right language", async (t) => {
  const site = await serve(t, { prefix: "/games/sos" });
  const first = await install(t, site, { hash: "tr.html" });
  assert.deepEqual(
    [await languageOf(first), await first.title()],
    ["tr", "SOS: kâğıt kalem oyunu"],
  );
  site.close();
  for (const [file, language, home] of [
    ["es.html", "es", "es.html"],
    ["invite-es.html", "en", ""],
    ["puzzle", "en", ""],
  ]) {
    const page = await openTab(first.context(), site.url(`${file}#4x4,Sa1`));
    await expectRecord(page, "4x4 general once Sa1");
    assert.deepEqual([await languageOf(page), page.url()], [language, site.url(home)]);
  }
  const storage = { "sos:settings:page": '{"format":1,"language":"id"}' };
  assert.equal(await languageOf(await visit(t, { storage, hash: "es.html" })), "id");
});

test("with no script, the home page says what the game is and leads to the guides", async (t) => {
  const site = await startSite(t);
  const page = await openPage(t, site.url(), { ...PHONE, javaScriptEnabled: false });
  await sees(page, "Players take turns");
  await page.getByRole("link", { name: /How to play/ }).click();
  const rows = await page.locator("figure").first().locator("tr").allTextContents();
  assert.deepEqual(rows, ["abc", "1S", "2O", "3"]);
});

test("the guides fit a phone, and their diagrams can be played", async (t) => {
  const site = await startSite(t);
  const page = await openPage(t, site.url("rules.html"), PHONE);
  const diagram = page.locator("figure").first();
  await diagram.getByRole("gridcell", { name: "c3, empty" }).tap();
  assert.deepEqual(
    await diagram.locator("sos-board").evaluate(({ state }) => state.scores),
    [1, 0],
  );
  await diagram.getByRole("link").click();
  await expectRecord(page, "3x3 general once Sa1 Ob2");

  for (const name of Object.keys(GUIDES)) {
    await page.goto(site.url(`${name}.html`));
    await page.$$eval("sos-board", (boards) => Promise.all(boards.map(({ ready }) => ready)));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
    await assertAccessible(page);
  }
});

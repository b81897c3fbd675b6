// embed.html, examples.html, and the snippets of the docs, run as a reader would paste them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { attempt } from "../puzzle/support.js";
import {
  assertAccessible,
  html,
  openContext,
  openPage,
  PHONE,
  ROOT,
  SITE,
  serve,
} from "../support/index.js";
import { button, cell, instrument, openBoard, part, playToEnd, started } from "./boards.js";

const blocks = (file, language) =>
  readFileSync(`${ROOT}${file}`, "utf8").match(
    new RegExp(`(?<=\`\`\`${language}\n)[^]*?(?=\`\`\`)`, "g"),
  );

const GUIDE = blocks("docs/web-developers/embedding.md", "html");

async function paste(t, snippet) {
  const site = await serve(t, { pages: { "/host.html": html(snippet) } });
  return openPage(t, site.url("host.html"), { init: instrument });
}

/** Checks that each board of a snippet starts with no error, and takes a move if it should. */
async function assertWorks(page, snippet) {
  const scope = snippet.includes("<iframe") ? page.frameLocator("iframe") : page;
  const host = scope.locator("sos-board").first();
  const before = await host.evaluate(async (element) => (await element.ready).moves.length);
  assert.equal(await part(host, "error").textContent(), "", snippet);
  const diagram = snippet.includes("readonly");
  if (diagram && !snippet.includes("steps")) return;
  if (diagram) await button(host, "Previous move").click();
  else await host.getByRole("gridcell", { name: "empty" }).first().click();
  assert.notEqual(await host.evaluate((element) => element.cursor), before, snippet);
}

test("every snippet of the embedding guide works", async (t) => {
  assert.equal(GUIDE.length, 6);
  for (const snippet of GUIDE) await assertWorks(await paste(t, snippet), snippet);
});

test("the README's snippet works", async (t) => {
  const [snippet] = blocks("README.md", "html");
  await assertWorks(await paste(t, snippet), snippet);
});

test("the reference's marks and strings work", async (t) => {
  const page = await openBoard(t, 'seats="human human"');
  for (const source of blocks("docs/web-developers/element.md", "js"))
    await page.evaluate(`{${source}}`);
  assert.equal(await cell(page, "c3").getAttribute("aria-label"), "c3, empty, hint: O scores 2");
  assert.equal(await part(page, "status").textContent(), "Juega Player 1");
});

test("embed.html plays a whole game in a sandbox, and fits its frame", async (t) => {
  const other = await serve(t, { prefix: "/games/sos" });
  const source = other.url("embed.html?game=3x3&storage-key=k");
  const page = await paste(
    t,
    `<iframe src="${source}" sandbox="allow-scripts" width="360" height="420"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  assert.equal((await playToEnd(frame.locator("sos-board"))).moves.length, 9);
  assert.equal(await frame.locator("html").evaluate((root) => root.scrollHeight), 420);
});

test("embed.html takes the element's attributes from its address, and nothing else", async (t) => {
  const site = await serve(t);
  const query =
    "game=4x4,Sa1&seats=human+human&coordinates&readonly=false&storage-key=k&onclick=x&style=x";
  const page = await openPage(t, site.url(`embed.html?${query}&theme=dark&name=A&name=<b>B`), {
    init: instrument,
  });
  await started(page);
  const names = await page.evaluate(() => board.getAttributeNames().sort());
  assert.deepEqual(names, ["coordinates", "game", "names", "seats", "storage-key"]);
  assert.equal(await part(page, "status").textContent(), "<b>B to play");
  assert.match(await page.evaluate(() => getComputedStyle(board).colorScheme), /^dark/);
  await cell(page, "b2").click();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["sos-embed:k"]);
  await assertAccessible(page);
});

test("a link to embed.html that names its opponents by level keeps them", async (t) => {
  const address = (await serve(t)).url("embed.html?paused&seats=computer:3+computer:5");
  const page = await openPage(t, address, { init: instrument });
  await started(page);
  assert.equal(await page.evaluate(() => board.seats), "strength:8 strength:12");
});

test("embed.html sets a puzzle, which fits its frame and can be solved in a sandbox", async (t) => {
  const source = (await serve(t)).url("embed.html?puzzle=6x1+simple+Sa1&one-move");
  const page = await paste(
    t,
    `<iframe src="${source}" sandbox="allow-scripts" width="360" height="520"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  assert.equal(await attempt(frame, "Sd1"), "solved");
  assert.equal(await frame.locator("html").evaluate((root) => root.scrollHeight), 520);
});

test("each example's snippet, once copied, works on another site", async (t) => {
  const site = await serve(t, { prefix: "/sos" });
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openPage(t, site.url("examples.html"), { permissions });
  const sections = await page.locator("section").all();
  assert.equal(sections.length, 7);
  for (const section of sections) {
    await page.bringToFront();
    await button(section, "Copy snippet").click();
    await section.getByText("Copied.").waitFor();
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(snippet.includes(site.url()), snippet);
    await assertWorks(await paste(t, snippet), snippet);
  }
});

test("the examples fit a phone, pass axe, and the joined boards follow each other", async (t) => {
  const site = await serve(t);
  // Axe fetches each style sheet itself, which the sandboxed frame refuses.
  const options = {
    ...PHONE,
    reducedMotion: "reduce",
    allowErrors: [/XMLHttpRequest|ERR_FAILED.*embed\.css/],
  };
  const page = await openPage(t, site.url("examples.html"), options);
  await cell(page.locator("#ana"), "a1").tap();
  await cell(page.locator("#ben"), "d4").tap();
  const records = await page
    .locator("#remote sos-board")
    .evaluateAll((all) => all.map(({ record }) => record));
  assert.deepEqual(records, Array(2).fill("4x4 general once Sa1 Sd4"));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await assertAccessible(page);
});

test("the examples warn of a local address, and of no other", async (t) => {
  const context = await openContext(t);
  // Every request is answered from the built site, so that none leaves the browser.
  await context.route("**/*", (route) =>
    route.fulfill({ path: SITE + new URL(route.request().url()).pathname }),
  );
  const page = await context.newPage();
  for (const [host, local] of [
    ["localhost", true],
    ["sos.test", true],
    ["10.example", false],
  ]) {
    await page.goto(`http://${host}/examples.html`);
    assert.equal(await page.locator("#plain .local").isVisible(), local, host);
  }
});

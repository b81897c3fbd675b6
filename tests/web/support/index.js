// What a browser test needs. One Chromium serves all the tests of a file.

import assert from "node:assert/strict";
import { after } from "node:test";
import { coloursAtRest, DESKTOP, launchChromium, watchErrors } from "./browser.js";

export { DESKTOP, PHONE } from "./browser.js";
export { html, ROOT, SITE, serve } from "./server.js";

/** Playwright puts no limit on `evaluate`, so a fault in a page could otherwise hang the run. */
const GIVE_UP_MS = 180_000;

let browser;
after(async () => (await browser)?.close());

/**
 * A fresh browser profile until the test `t` ends. The test fails if a page in it throws, or logs
 * an error, that matches nothing in `allowErrors`. Other options are those of Playwright's
 * `newContext`.
 */
export async function openContext(t, { allowErrors = [], ...options } = {}) {
  browser ??= launchChromium(["--disable-gpu"]);
  const context = await (await browser).newContext({ ...DESKTOP, locale: "en-GB", ...options });
  const assertNoErrors = watchErrors(context, allowErrors);
  setTimeout(() => context.close({ reason: "The test took too long." }), GIVE_UP_MS).unref();
  t.after(() => context.close());
  // A hook that throws skips the later ones, so this one waits until all the others are queued.
  t.after(() => t.after(assertNoErrors));
  return context;
}

/** Opens `url` in a context of its own. `init` is a function to run before the page's scripts. */
export async function openPage(t, url, { init, ...options } = {}) {
  const context = await openContext(t, options);
  if (init) await context.addInitScript(init);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Fails on any violation that axe finds in the page as it is now. */
export async function assertAccessible(page) {
  const { AxeBuilder } = await import("@axe-core/playwright");
  await coloursAtRest(page);
  // Without frames axe needs no second page, and it need not describe what passes.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode(page.frames().length === 1)
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}

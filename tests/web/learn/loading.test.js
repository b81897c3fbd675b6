// The learning screens load on demand, with their words.

import assert from "node:assert/strict";
import test from "node:test";
import { button, confirm, press, visit } from "../page/support.js";
import { serve } from "../support/index.js";

test("the coach and the puzzles each load only when asked for", async (t) => {
  const site = await serve(t);
  const page = await visit(t, { site });
  for (const buttons of [["Hint"], ["Menu", "Puzzles"]]) {
    const before = site.requests.length;
    await press(page, ...buttons);
    await page.waitForSelector(buttons.includes("Hint") ? ".coach" : ".shelf");
    assert.ok(site.requests.slice(before).some((path) => path.endsWith(".js")));
  }
});

test("if they cannot be loaded, the page says so", async (t) => {
  const page = await visit(t, { allowErrors: [/net::ERR_FAILED/] });
  await page.route("**/assets/*", (route) => route.abort());
  await press(page, "Hint");
  await page.getByText("That could not be loaded.").waitFor();
});

test("an open lesson follows a change of language", async (t) => {
  const page = await visit(t, { hash: "#lessons" });
  await confirm(page, "Start");
  await press(page, "Menu", "Settings");
  await page.getByRole("combobox").selectOption("es");
  await page.getByText("¡Escribe S-O-S!").waitFor();
  await button(page, "Pista").waitFor({ state: "attached" });
  assert.match(await page.locator("[data-cell=a1]").getAttribute("aria-label"), /^a1, vacía/);
});

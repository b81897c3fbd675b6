import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, DESKTOP, PHONE } from "../support/index.js";
import { choose, dialogClosed, person, savedGame, setHash, unfold, visit } from "./support.js";

const MOVES = "Sb2 Oc3 Sd4 Oe5 Sf6 Sd2 Sb4 Oc2";
const SIX = [0, 1, 2, 3, 4, 5].map((colour) =>
  person(colour ? "" : "Maximiliana Wolfgang", colour, 1),
);

/** The tag and class of each box whose content spills out sideways. */
const spills = () =>
  [...document.querySelectorAll("html, nav, #tools, .dialog-body, .segments, .button")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.localName}.${box.className}`);

const views = {
  "a phone, dark, in Spanish": { ...PHONE, colorScheme: "dark", locale: "es" },
  "a desktop, light, in English": { ...DESKTOP, colorScheme: "light" },
};

for (const [name, view] of Object.entries(views)) {
  test(`every screen is accessible and fits across on ${name}`, async (t) => {
    const storage = {
      ...savedGame("a", `6x6 general once players=6 ${MOVES}`, {
        seats: SIX,
        linkAt: 2,
        updated: 2,
      }),
      ...savedGame("b", "3x1 general once Sa1 Ob1 Sc1", { stage: "over", linkAt: 2, updated: 1 }),
      "sos:game:c": "damaged",
    };
    const page = await visit(t, { ...view, storage });
    const check = async () => {
      await assertAccessible(page);
      assert.deepEqual(await page.evaluate(spills), []);
    };
    await setHash(page, "4x4,Sz9");
    await page.waitForSelector(".warning");
    await check();

    const fromMenu = ["recent", "players", "open", "help", "settings"].map((key) => ["menu", key]);
    for (const keys of [["setup"], ["share"], ["menu"], ...fromMenu]) {
      await choose(page, ...keys);
      await page.waitForSelector(`dialog h2 [data-text="${keys.at(-1)}"]`);
      if (keys.length === 1 && keys[0] !== "menu") await unfold(page);
      if (keys[0] === "setup") await page.locator("[value=custom]").check();
      await check();
      await page.keyboard.press("Escape");
      await dialogClosed(page);
    }

    await choose(page, "menu", "recent");
    await page.locator(".game").last().click();
    await choose(page, "moves.last");
    await page.locator("#result button").first().waitFor();
    await check();
  });
}

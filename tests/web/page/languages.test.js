import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseLanguage } from "../../../web/page/app/language.js";
import { describeError, setLanguage, t as translate } from "../../../web/page/ui/i18n.js";
import { readRecordTable } from "../support/data.js";
import { serve } from "../support/index.js";
import { TRANSLATED, wordsIn } from "../support/languages.js";
import { button, press, reload, savedGame, setHash, visit } from "./support.js";

const english = await wordsIn("en");

const gapsOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
/** Of a plural, the general form counts: another may put its number into words. */
const sampleOf = (message) => message.other ?? message;

for (const code of TRANSLATED) {
  test(`${code} has every message of the page, with the same gaps`, async () => {
    const catalogue = await wordsIn(code);
    assert.deepEqual(Object.keys(catalogue).sort(), Object.keys(english).sort());
    for (const [key, message] of Object.entries(english)) {
      assert.deepEqual(gapsOf(sampleOf(catalogue[key])), gapsOf(sampleOf(message)), key);
      assert.deepEqual(
        gapsOf(JSON.stringify(catalogue[key])),
        gapsOf(JSON.stringify(message)),
        key,
      );
    }
  });

  test(`${code} words every refusal of the engine, with its word and move`, async () => {
    await setLanguage(code);
    const rows = [
      ...readRecordTable("records-refused.tsv"),
      ["", "too-large", "", 0],
      ["", "no-memory", "", 0],
    ];
    for (const [, errorCode, word, move] of rows) {
      const error = {
        code: errorCode,
        word: word || undefined,
        moveNumber: Number(move),
        message: "ENGLISH",
      };
      const text = describeError(error);
      assert.doesNotMatch(text, /ENGLISH|undefined|\{/);
      assert.ok(text.includes(word) && (!error.moveNumber || text.includes(move)), text);
    }
  });
}

test("plurals follow each language", async () => {
  const expected = {
    en: ["0 points", "1 point", "2 points"],
    es: ["0 puntos", "1 punto", "2 puntos"],
    tr: ["0 puan", "1 puan", "2 puan"],
    id: ["0 poin", "1 poin", "2 poin"],
  };
  for (const [code, texts] of Object.entries(expected)) {
    await setLanguage(code);
    assert.deepEqual(
      [0, 1, 2].map((count) => translate("moves.points", { count })),
      texts,
    );
  }
});

test("the first language that the page speaks is chosen", () => {
  assert.equal(chooseLanguage(["ca", "ES-mx", "en"]), "es");
  assert.equal(chooseLanguage(["en-US", "tr"]), "en");
  assert.equal(chooseLanguage(["ja"]), "en");
});

test("the page starts in the browser's language, errors included, and can be switched", async (t) => {
  const page = await visit(t, { locale: "tr-TR", storage: savedGame("a", "4x4 general once Sa1") });
  assert.equal(await page.locator("html").getAttribute("lang"), "tr");
  await page.getByText("Sıra: Ben").first().waitFor();
  await setHash(page, "4x4,Sa1,Oa1");
  await page
    .getByText("Bu bağlantı açılamıyor. 2. hamle: “Oa1” dolu bir kareye geliyor.")
    .waitFor();

  await press(page, "Menü", "Ayarlar");
  await page.getByLabel("Dil").selectOption("Bahasa Indonesia");
  await page.getByRole("heading", { name: "Pengaturan" }).waitFor();
  await press(page, "Tutup");
  await button(page, "Langkah 1: Ana, S a1").waitFor();
  await page.getByRole("gridcell", { name: "b2, kosong" }).waitFor();
  await reload(page);
  await button(page, "Main baru").waitFor();
});

test("a language that cannot be fetched leaves a working page in English", async (t) => {
  const site = await serve(t);
  const page = await visit(t, { site, allowErrors: [/ERR_FAILED/] });
  await page.route("**/es-*.js", (route) => route.abort());
  await press(page, "Menu", "Settings");
  await page.getByLabel("Language").selectOption("Español");
  await page.getByText("could not be loaded").waitFor();
  await press(page, "Close", "Menu", "Lessons");
  await page.getByRole("dialog", { name: "Lessons" }).waitFor();
  await reload(page);
  await button(page, "New game").waitFor();
});

test("with no words at all the page says what it is, and offers no board", async (t) => {
  const page = await visit(t, { allowErrors: [/ERR_FAILED/] });
  await page.route("**/en-*.js", (route) => route.abort());
  await page.reload();
  await page.locator("#about").waitFor();
  assert.equal(await page.locator("sos-board").count(), 0);
});

test("a key is never shown", async (t) => {
  await setLanguage("es");
  const logged = t.mock.method(console, "error", () => {});
  assert.equal(translate("moves.unheard-of"), "");
  assert.equal(logged.mock.callCount(), 1, "which fails any test in a browser");
});

test("a part that is opened first on a fresh page has all its words", async (t) => {
  const page = await visit(t);
  await press(page, "Menu", "Set up a position");
  await button(page, "Back to my game").waitFor();
});

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import {
  addCatalogues,
  chooseLanguage,
  describeError,
  setLanguage,
  t as translate,
} from "../../../web/page/ui/i18n.js";
import { readRecordTable } from "../support/data.js";
import { serve } from "../support/index.js";
import { button, press, reload, savedGame, setHash, visit } from "./support.js";

const load = async (path) => (await import(`../../../web/page/locales/${path}.js`)).default;
const catalogueOf = async (code) => ({ ...(await load(code)), ...(await load(`dialogs/${code}`)) });
const english = await catalogueOf("en");

const gapsOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const formsOf = (message) => (typeof message === "string" ? [message] : Object.values(message));

for (const code of ["es", "tr", "id"]) {
  test(`${code} has every message of the page, with the same gaps`, async () => {
    const catalogue = await catalogueOf(code);
    assert.deepEqual(Object.keys(catalogue).sort(), Object.keys(english).sort());
    for (const [key, message] of Object.entries(english)) {
      const [sample] = formsOf(message);
      for (const form of formsOf(catalogue[key]))
        assert.deepEqual(gapsOf(form), gapsOf(sample), key);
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

test("a part whose text cannot be fetched does not stop a change of language", async () => {
  await setLanguage("en");
  const fail = () => Promise.reject(new Error("offline"));
  await assert.rejects(addCatalogues({ en: fail, es: fail }));
  await setLanguage("es");
  assert.equal(translate("close"), "Cerrar");
});

test("parts that load at once keep each other's text, whichever arrives first", async () => {
  await setLanguage("en");
  const network = new EventTarget();
  const delays = [once(network, "arrival").then(() => {})];
  const slow = addCatalogues({ en: async () => (await delays.pop()) ?? { default: { a: "A" } } });
  await addCatalogues({ en: async () => ({ default: { b: "B" } }) });
  network.dispatchEvent(new Event("arrival"));
  await slow;
  assert.deepEqual([translate("a"), translate("b")], ["A", "B"]);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { writeLink } from "../../../web/engine/index.js";
import { isLocal } from "../../../web/page/app/links.js";
import { html, openPage, PHONE, serve } from "../support/index.js";
import {
  boardHas,
  confirm,
  copied,
  dialogClosed,
  expectBoard,
  expectRecord,
  play,
  press,
  savedGame,
  savedRecords,
  setHash,
  unfold,
  visit,
} from "./support.js";

const RECORD = "4x4 general once Sa1 Ob2";
const storage = savedGame("a", RECORD);

test("every sample link opens, for people, and is cleared from the address", async (t) => {
  const links = JSON.parse(readFileSync(new URL("samples/links.json", import.meta.url)));
  const page = await visit(t);
  for (const [hash, record] of Object.entries(links)) {
    await setHash(page, hash);
    await expectRecord(page, record);
    assert.match(await boardHas(page, "seats"), /^human( human)+$/);
    assert.equal(await page.evaluate(() => location.href.includes("#")), false);
  }
});

test("the link is to the position shown, under any prefix", async (t) => {
  const site = await serve(t, { prefix: "/games/sos" });
  const page = await visit(t, { site, storage, hash: "?from=mail" });
  await press(page, "Previous move", "Share", "Copy link");
  assert.equal(await copied(page), site.url(await writeLink("4x4 Sa1")));
});

test("an address is local if only this computer or its network can reach it", () => {
  const local = "localhost a.localhost 127.0.0.1 [::1] nas 192.168.1.5 172.20.0.1 pi.local";
  const hosts = `${local} example.org 10.example localhost.example 192.0.2.1`.split(" ");
  assert.equal(hosts.filter((host) => isLocal(`http://${host}:8000/`)).join(" "), local);
});

test("a phone gets the system's share sheet", async (t) => {
  const init = () => {
    navigator.share = async (data) => {
      window.shared = data;
    };
  };
  const page = await visit(t, { ...PHONE, storage, init });
  await press(page, "Share", "Send link");
  assert.deepEqual(await page.evaluate(() => window.shared), {
    url: page.url() + (await writeLink(RECORD)),
  });
});

test("with no clipboard, the link is shown and selected", async (t) => {
  const init = () => delete Navigator.prototype.clipboard;
  const page = await visit(t, { init, hash: "#4x4,Sa1" });
  await play(page, "Ob2");
  await press(page, "Share", "Copy link");
  await page.getByText("you can copy it yourself").waitFor();
  assert.equal(
    await page.evaluate(() => String(getSelection())),
    page.url() + (await writeLink(RECORD)),
  );
});

test("a link to a game that is here opens that game, and adds no other", async (t) => {
  const page = await visit(t, { storage, hash: "#5x5,Sa1" });
  await setHash(page, "4x4,Sa1,Ob2");
  await expectRecord(page, RECORD);
  assert.deepEqual(await boardHas(page, "names"), ["Ana", "Ben"]);
  assert.deepEqual(await savedRecords(page), [RECORD, "5x5 general once Sa1"]);
});

test("a link that does not continue a game between people leaves it alone", async (t) => {
  const seats = [0, 2].map((level, colour) => ({ name: "", level, colour, wins: 0 }));
  const page = await visit(t, {
    storage: { ...storage, ...savedGame("b", "5x5 general once Sa1 Se5", { seats }) },
  });
  const others = [
    "4x4 general once Sa1",
    "4x4 general once word=OSO Sa1 Ob2",
    "5x5 general once Sa1 Se5 Sa5",
  ];
  for (const record of others) {
    await setHash(page, record.replaceAll(" ", ","));
    await expectRecord(page, record);
  }
  assert.deepEqual(
    await savedRecords(page),
    [RECORD, "5x5 general once Sa1 Se5", ...others].sort(),
  );
});

test("a bad link names its fault, as text, and leaves the game alone", async (t) => {
  const page = await visit(t, { storage, hash: "#4x4,Sa1,Oa1" });
  const alert = page.locator("#notices").getByRole("alert");
  assert.match(await alert.innerText(), /link cannot be opened.*2.*Oa1.*taken/);
  for (const [hash, fault] of [
    ["#40x4", "40x4"],
    ["#4x4,<b>x</b>", "<b>x</b>"],
    ["#top%zz", "holds no game"],
  ]) {
    await setHash(page, hash);
    await alert.getByText(fault).waitFor();
    assert.equal(await alert.count(), 1);
  }
  assert.equal(await boardHas(page, "record"), RECORD);
  assert.deepEqual(await savedRecords(page), [RECORD]);
});

test("a downloaded record opens again as a file", async (t) => {
  const page = await visit(t, { storage });
  await press(page, "Share");
  await unfold(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.equal(download.suggestedFilename(), "sos-4x4.txt");
  assert.equal(readFileSync(await download.path(), "utf8"), `${RECORD}\n`);

  const other = await visit(t);
  await press(other, "Menu", "Open a game");
  const [chooser] = await Promise.all([
    other.waitForEvent("filechooser"),
    press(other, "Choose a file"),
  ]);
  await chooser.setFiles(await download.path());
  await dialogClosed(other);
  await expectRecord(other, RECORD);
});

test("a record can be typed in, and a refusal keeps what was typed", async (t) => {
  const page = await visit(t, { storage });
  await press(page, "Menu", "Open a game");
  const field = page.getByLabel("Paste a link or a record");
  await field.fill("My 8x8 game\n5 x 5\n1. Sa1 2. 0b2");
  await press(page, "Open");
  assert.match(
    await page.getByRole("dialog").getByRole("alert").innerText(),
    /record cannot be opened.*0b2/,
  );
  assert.equal(await boardHas(page, "record"), RECORD);
  await field.fill((await field.inputValue()).replace("0b2", "Ob2"));
  await confirm(page, "Open");
  await expectRecord(page, "5x5 general once Sa1 Ob2");
});

test("a bot's position line opens, and a match's records ask for one line", async (t) => {
  const page = await visit(t, { storage });
  const game = "3x2 general once Sa1 Sa2 Sb2 Sc2 Ob1 Sc1";
  const alert = page.getByRole("dialog").getByRole("alert");
  const field = page.getByLabel("Paste a link or a record");
  const openFile = async (text) => {
    const file = { name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
    await page.locator("dialog input[type=file]").setInputFiles(file);
  };
  const paste = async (text) => {
    await field.evaluate((area, value) => Object.assign(area, { value }), text);
    await press(page, "Open");
  };
  for (const open of [paste, openFile]) {
    for (const [text, cause] of [
      [`${game}\n3x2 general once resigned=1\n`, /several games.*one line/],
      [`${game}\r\n`.repeat(2000), /several games.*one line/],
      [`position ${RECORD}\ngo\nposition ${RECORD} Sa3`, /several games.*one line/],
      ["4x4 final\n4x4 Sa1", /"final"/],
      ["position 4x4 Sa1 Oa1", /Oa1.*taken/],
    ]) {
      await press(page, "Menu", "Open a game");
      await open(text);
      assert.match(await alert.innerText(), cause);
      await page.keyboard.press("Escape");
      await dialogClosed(page);
    }
    const record = open === paste ? game : RECORD;
    await press(page, "Menu", "Open a game");
    await open(`Game 4 is lost by "bot", which crashed.\n  position ${record}\n`);
    await expectRecord(page, record);
    await dialogClosed(page);
  }
});

test("a link pasted on the page opens as a game", async (t) => {
  const page = await visit(t, { storage });
  await page.evaluate(() =>
    navigator.clipboard.writeText("Your move (https://example.org/#4x4,Sa1)."),
  );
  await page.keyboard.press("ControlOrMeta+v");
  await expectRecord(page, "4x4 general once Sa1");
});

test("the embed snippet plays this game on another site", async (t) => {
  const seats = [0, 1].map((level, colour) => ({ name: "", level, colour, wins: 0 }));
  const page = await visit(t, { storage: savedGame("a", RECORD, { seats }) });
  await press(page, "Share");
  await unfold(page);
  // The snippet for a puzzle may follow it, once that is proved.
  await page.getByRole("button", { name: "Copy snippet" }).first().click();
  await page.getByText("work only here").waitFor();
  const blog = await serve(t, { pages: { "/post.html": html(await copied(page)) } });
  const post = await openPage(t, blog.url("post.html"));
  await expectRecord(post, RECORD);
  await expectBoard(post, "seats", "human strength:2");
});

test("Share can be closed while the position is still being proved", async (t) => {
  const page = await visit(t, { storage });
  await page.$eval("sos-board", (board) => {
    board.hint = ({ signal }) =>
      new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  });
  await press(page, "Share", "Close");
  await dialogClosed(page);
  assert.equal(await page.locator(".notice").count(), 0);
});

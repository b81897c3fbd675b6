// A whole tournament in five browser profiles, on plain HTTP as in a classroom.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { hostname } from "node:os";
import { test } from "node:test";
import { join, linkField, sees, takeTurns } from "../apart/friends.js";
import {
  boardHas,
  button,
  confirm,
  dialogClosed,
  openTab,
  press,
  reload,
  savedRecords,
} from "../page/support.js";
import { serveLive } from "../support/brokers.js";
import { launchChromium, PHONE, watchErrors } from "../support/browser.js";
import { assertAccessible } from "../support/index.js";
import { pupil } from "./pupils.js";

const RULES = "3x2 general once";
const SECOND_WINS = ["Sa1", "Sa2", "Sb2", "Sc2", "Ob1", "Sc1"];
const FIRST_LEADS = ["Sa1", "Ob1", "Sc1"];

const standings = (page) => page.getByRole("table", { name: "Standings" });

const rowsOf = (page) =>
  standings(page)
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [row.querySelector(".who").textContent, Number(row.cells[2].textContent)]),
    );

async function classroom(t) {
  const site = await serveLive(t, "Aedes");
  // The server knows this name as its own, and the browser does not count it as secure.
  const name = `${hostname()}.local`.toLowerCase();
  const browser = await launchChromium([
    "--disable-gpu",
    `--host-resolver-rules=MAP ${name} 127.0.0.1`,
  ]);
  const checks = [];
  t.after(() => browser.close());
  const home = site.url().replace("127.0.0.1", name);
  const open = async (url = home, options = PHONE) => {
    const context = await browser.newContext({ ...options, locale: "en", reducedMotion: "reduce" });
    context.setDefaultTimeout(60_000);
    checks.push(watchErrors(context, [/WebSocket/, /net::ERR_.*icon/]));
    return openTab(context, url);
  };
  return { site, home, open, assertNoErrors: () => checks.map((check) => check()) };
}

async function organise(page, { plays } = {}) {
  await press(page, "Play a friend");
  await page.getByRole("radio", { name: "Tournament" }).check();
  await page.getByRole("switch", { name: "I play too" }).setChecked(Boolean(plays));
  if (plays) await page.getByLabel("Your name").fill(plays);
  await page.getByRole("radio", { name: "No limit" }).check();
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByRole("spinbutton", { name: "Columns" }).fill("3");
  await page.getByRole("spinbutton", { name: "Rows" }).fill("2");
  await page.getByText("More options").click();
  await page.getByRole("switch", { name: "Quick start" }).uncheck();
  await confirm(page, "Start");
  const code = await page.getByRole("textbox", { name: "Code" }).inputValue();
  return { code, link: await linkField(page).inputValue() };
}

/** The pairs of names on the organiser's boards, once their devices have gone to their games. */
async function startRound(teacher, pupils, number) {
  await button(teacher, "Start round").dblclick();
  await teacher.getByRole("heading", { name: `Round ${number}` }).waitFor();
  const pairs = await teacher
    .locator(".boards button")
    .evaluateAll((all) =>
      all.map((it) => [...it.querySelectorAll(".who")].map((name) => name.textContent)),
    );
  for (const name of pairs.flat()) await sees(pupils[name], `Round ${number}.`);
  return pairs;
}

test("three rounds, with a latecomer, a leaver, reloads and a server that forgets", async (t) => {
  const { site, home, open, assertNoErrors } = await classroom(t);
  const teacher = await open(home, { viewport: { width: 1280, height: 720 } });
  assert.equal(await teacher.evaluate(() => isSecureContext), false);
  const { link, code } = await organise(teacher);
  const pupils = { Ana: await open(link), "Ana 2": await open(link), "=1+1": await open() };
  for (const name of ["Ana", "Ana 2"]) {
    await join(pupils[name], "Ana");
    await sees(pupils[name], `You are in, ${name}.`);
  }
  await press(pupils["=1+1"], "Play a friend", "Join with a code");
  await pupils["=1+1"].getByRole("textbox", { name: "Code" }).fill(code.toLowerCase());
  await join(pupils["=1+1"], "Rude");
  await button(standings(teacher), "Rude").click();
  await teacher.getByRole("textbox", { name: "Name" }).fill("=1+1");
  await confirm(teacher, "Rename");
  await sees(pupils["=1+1"], "You are in, =1+1.");
  await assertAccessible(teacher);

  const points = { Ana: 0, "Ana 2": 0, "=1+1": 0, Dia: 0 };
  const pagesOf = (pair) => pair.map((name) => pupils[name]);
  const byeOf = (pairs) => Object.keys(pupils).find((name) => !pairs.flat().includes(name));

  // Round 1: one sits out and watches, a player reloads, and Dia comes late.
  const [first] = await startRound(teacher, pupils, 1);
  const firstBye = byeOf([first]);
  await press(pupils[firstBye], /Watch/);
  await takeTurns(pagesOf(first), SECOND_WINS.slice(0, 2));
  await pupils[firstBye]
    .getByRole("dialog")
    .getByRole("gridcell", { name: /^a2, S/ })
    .waitFor();
  await reload(pupils[first[0]]);
  pupils.Dia = await open(link);
  await join(pupils.Dia, "Dia");
  await sees(pupils.Dia, "You play in the next round, Dia.");
  await takeTurns(pagesOf(first), SECOND_WINS.slice(2));
  assert.equal(await button(pupils[first[1]], "Rematch").count(), 0);
  await sees(pupils[first[1]], "You won. Your place: 1 of 4.");
  await assertAccessible(pupils[first[1]]);
  points[first[1]] += 2;
  points[firstBye] += 2;

  // Round 2: the games go on while the organiser is away and the server starts afresh.
  const second = await startRound(teacher, pupils, 2);
  assert.deepEqual([...second[0]].sort(), [first[1], firstBye].sort(), "the leaders meet");
  await teacher.goto("about:blank");
  site.broker.stop();
  await site.broker.start();
  await takeTurns(pagesOf(second[0]), SECOND_WINS);
  await takeTurns(pagesOf(second[1]), FIRST_LEADS);
  await teacher.goto(home);
  await sees(teacher, "1 game is going on.");
  await reload(teacher);
  await teacher.locator(".boards li:not(.decided) .ink-1 b", { hasText: "1" }).waitFor();
  await assertAccessible(teacher);
  await press(teacher, "End round", "Play on");
  await sees(teacher, "1 game is going on.");
  await press(teacher, "End round");
  await confirm(teacher, "End round");
  await sees(pupils[second[1][0]], "You won.");
  points[second[0][1]] += 2;
  points[second[1][0]] += 2;

  // Round 3: Dia has gone, and the game is cut short before anyone moves.
  await pupils.Dia.close();
  delete pupils.Dia;
  await sees(teacher, "Away, so not paired: Dia.");
  const third = await startRound(teacher, pupils, 3);
  assert.notEqual(byeOf(third), firstBye);
  await teacher.locator(".boards .away").first().waitFor({ state: "detached" });
  const watcher = pupils[byeOf(third)];
  await press(watcher, /Watch/);
  await watcher.getByRole("dialog").getByText("Waiting for").first().waitFor();
  await press(teacher, "End round");
  await confirm(teacher, "End round");
  await watcher.getByRole("dialog").waitFor({ state: "detached" });
  await press(watcher, /Drawn/);
  await watcher.getByRole("dialog").getByRole("grid").waitFor();
  assert.equal(await watcher.locator("dialog sos-board").getAttribute("controls"), "scores");
  await press(teacher, "End tournament");
  await watcher.getByRole("dialog").waitFor({ state: "detached" });
  for (const name of third[0]) points[name] += 1;
  points[byeOf(third)] += 2;

  for (const page of [teacher, ...Object.values(pupils)]) {
    await page.getByRole("list", { name: "Podium" }).waitFor();
    await page.waitForFunction(
      (total) =>
        [...document.querySelectorAll("td:last-child")].reduce(
          (sum, it) => sum + Number(it.textContent),
          0,
        ) === total,
      Object.values(points).reduce((sum, it) => sum + it),
    );
    assert.deepEqual(await rowsOf(page), await rowsOf(teacher));
  }
  assert.deepEqual(Object.fromEntries(await rowsOf(teacher)), points);
  const [file] = await Promise.all([
    teacher.waitForEvent("download"),
    press(teacher, "Save standings"),
  ]);
  assert.match(
    await readFile(await file.path(), "utf8"),
    new RegExp(`,"'=1\\+1",${points["=1+1"]},`),
  );

  await press(teacher, "Leave", "Menu", "Recent games");
  await teacher.locator(".games .game", { hasText: "Tournament" }).click();
  await teacher.getByRole("list", { name: "Podium" }).waitFor();
  assert.deepEqual(Object.fromEntries(await rowsOf(teacher)), points);

  const winner = pupils[first[1]];
  assert.ok((await savedRecords(winner)).includes(`${RULES} ${SECOND_WINS.join(" ")}`));

  const leader = pupils[second[1][0]] ?? pupils[second[1][1]];
  await press(leader, "Menu", "Recent games", /3 moves/);
  await dialogClosed(leader);
  await leader.locator("sos-board").evaluate((board) => board.seek(Infinity));
  await leader.getByRole("heading", { name: /1–0/ }).waitFor();
  assert.equal(await boardHas(leader, "record"), `${RULES} ${FIRST_LEADS.join(" ")}`);
  await press(leader, "Review");
  await leader.getByRole("slider").waitFor();
  assertNoErrors();
});

test("an organiser who plays, a second tab, a closed door and a removal", async (t) => {
  const { site, open, assertNoErrors } = await classroom(t);
  const Mum = await open();
  const { link } = await organise(Mum, { plays: "Mum" });
  await press(Mum, "Close the door");
  const Ben = await open(link);
  await confirm(Ben, "Watch");
  await sees(Ben, "You are watching.");
  await press(Mum, "Open the door");
  await press(Ben, "Join");
  await Ben.getByLabel("Your name").fill("Ben");
  await press(Mum, "Close the door");
  await confirm(Ben, "Join");
  await sees(Ben, "The door is closed.");
  await press(Mum, "Open the door");
  await sees(Ben, "You are in, Ben.");
  await sees(await openTab(Ben.context(), link), "You are in, Ben.");

  await button(standings(Mum), "Ben").click();
  await confirm(Mum, "Remove");
  await sees(Ben, "The organiser has removed you.");
  await press(Mum, "Restore");
  await sees(Mum, "2 players have joined. A round needs three players.");
  for (const name of ["Cem", "Dia"]) await pupil(t, site.broker, link, name);
  await sees(Mum, "4 players have joined.");
  await press(Mum, "Start round");
  for (const page of [Mum, Ben]) await sees(page, "Round 1.");
  await press(Mum, "Menu", "Resign", "Resign");
  await press(Mum, "Standings");
  await sees(Mum, "1 game is going on.");
  const rows = await rowsOf(Mum);
  assert.deepEqual([rows[0][1], Object.fromEntries(rows).Mum], [2, 0]);

  await press(Mum, "Menu", "Recent games");
  await Mum.locator(".games li", { hasText: "Tournament" })
    .getByRole("button", { name: /Delete/ })
    .click();
  await standings(Mum).waitFor({ state: "detached" });
  assertNoErrors();
});

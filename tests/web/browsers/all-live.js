// `make test-browsers`: a live series among three engines, from one invitation. The guests are
// driven by script, which is all that the three drivers share.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { device, linkField, playAFriend, RULES, sees, withOption } from "../apart/friends.js";
import { dialogClosed, expectRecord, play, press } from "../page/support.js";
import { serveLive } from "../support/brokers.js";
import { DRIVERS } from "./drivers.js";

const START = `${RULES} players=3`;

async function until(browser, holds, argument) {
  for (let tries = 0; !(await browser.evaluate(holds, argument)); tries++) {
    assert.ok(tries < 600, `never true: ${holds}, ${argument}`);
    await sleep(100);
  }
}

const hasRecord = (record) => document.querySelector("sos-board").record === record;

/** In the page: joins as soon as the invitation is shown. */
function joinAs(name) {
  const field = document.querySelector("dialog form input");
  if (field) Object.assign(field, { value: name }).form.requestSubmit();
  return Boolean(field);
}

test("Chromium, Firefox and WebKit play live, though each guest's first downloads fail", async (t) => {
  const site = await serveLive(t, "Aedes");
  const ana = await device(t, site);
  await playAFriend(ana, "Live", "Ana", withOption("3"));
  const link = await linkField(ana).inputValue();
  await sees(ana, "2 seats are still free.");
  const asked = new Set();
  site.intercept = ({ url, headers }, response) => {
    const request = headers["user-agent"] + url;
    const isFirst = /\/(live|screens)-\w+\.js$/.test(url) && !asked.has(request);
    asked.add(request);
    return isFirst && response.writeHead(503).end();
  };

  const guests = [];
  for (const name of ["Firefox", "WebKit"]) {
    const browser = await DRIVERS[name](t);
    await browser.open(link);
    await until(browser, joinAs, name);
    await sees(ana, new RegExp(`${name} (is|are) here`));
    guests.push(browser);
  }
  await dialogClosed(ana);

  const players = [null, ...guests];
  for (const first of [0, 1]) {
    let record = START;
    for (const [turn, move] of ["Sa1", "Sa2", "Sb2", "Sc2", "Ob1", "Sc1"].entries()) {
      const mover = players[(first + turn) % players.length];
      for (const guest of guests) await until(guest, hasRecord, record);
      if (mover)
        await mover.evaluate((it) => void document.querySelector("sos-board").play(it), move);
      else await play(ana, move);
      record += ` ${move}`;
      await expectRecord(ana, record);
    }
    for (const guest of guests) await until(guest, hasRecord, record);
    await press(ana, "Rematch");
  }
  const hasTally = () => /Ana\D+1\D+WebKit\D+1/.test(document.getElementById("tally").textContent);
  for (const browser of [ana, ...guests]) await until(browser, hasTally);
});

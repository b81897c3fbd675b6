// `make test-browsers`: a live series between Chromium and Firefox.

import { test } from "node:test";
import { device, giveName, linkField, playAFriend, playSeries, sees } from "../apart/friends.js";
import { dialogClosed } from "../page/support.js";
import { serveLive } from "../support/brokers.js";
import { DESKTOP } from "../support/browser.js";
import { launchFirefox } from "./drivers.js";

test("Chromium and Firefox play two live games, and agree on the tally", async (t) => {
  const site = await serveLive(t, "Aedes");
  const ana = await device(t, site);
  await playAFriend(ana, "Live", "Ana");
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const ben = await firefox.newPage(DESKTOP);
  await ben.goto(await linkField(ana).inputValue());
  await dialogClosed(ana);
  await giveName(ben, "Ben");
  await sees(ana, "Ben is here.");
  await playSeries(ana, ben);
});

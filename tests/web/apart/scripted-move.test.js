import { test } from "node:test";
import { expectRecord } from "../page/support.js";
import { serveLive } from "../support/brokers.js";
import { meetLive, RULES, takeTurns } from "./friends.js";

test("a script's move for the friend's seat is taken off again, and the game goes on", async (t) => {
  const { ana, ben } = await meetLive(t, await serveLive(t, "Aedes"));
  await ben.$eval("#board", (board) => void board.play("Oa1"));
  await expectRecord(ben, RULES);
  await takeTurns([ana, ben], ["Sa1", "Sa2"]);
  for (const page of [ana, ben]) await expectRecord(page, `${RULES} Sa1 Sa2`);
});

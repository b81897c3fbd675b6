// A player's page, in a tournament whose other devices have none.

import assert from "node:assert/strict";
import { test } from "node:test";
import { invitation } from "../../../web/page/tournament/carriers/wire.js";
import { admit, amend, endRound, organise } from "../../../web/page/tournament/model/organiser.js";
import { Tournament } from "../../../web/page/tournament/model/tournament.js";
import { friend, GAME, RULES, sees } from "../apart/friends.js";
import { expectRecord, play, press, reload, savedRecords, textOf } from "../page/support.js";
import { serveLive } from "../support/brokers.js";
import { PHONE } from "../support/index.js";
import { connect, engine, NAMES, ownMatch, tableOf, until } from "./pupils.js";

/** Ana organises and plays, and Ben joins on a page. */
async function meet(t, isBenFirst = false) {
  const site = await serveLive(t, "Aedes");
  const tournament = organise(engine, { start: RULES, live: true, timer: 0 }, false);
  admit(tournament, tournament.key, "Ana");
  const ana = connect(t, site.broker, tournament, 250);
  const ben = await friend(t, site, await invitation(tournament.ticket), "Ben", PHONE);
  await sees(ben, "You are in, Ben.");
  const keys = tournament.roster.players.map(({ key }) => key);
  const pairs = [isBenFirst ? keys.reverse() : keys];
  const round = { kind: "round", start: RULES, pairs, bye: null, games: [null], isEnded: false };
  const startRound = (number) => ana.change(() => tournament.say({ ...round, number }));
  return { site, tournament, ana, ben, startRound };
}

/** Plays these moves, of which the last is Ben's and is made while the broker is down. */
async function missEndOfRound({ site, ana, ben, startRound }, moves) {
  startRound(1);
  await sees(ben, "Round 1.");
  await until(ana, () => ownMatch(ana).table.log.statements.every(Boolean));
  for (const [at, move] of moves.slice(0, -1).entries()) {
    if (ownMatch(ana).isMyTurn) ana.change(() => ownMatch(ana).play(move));
    else await play(ben, move);
    await until(ana, () => ownMatch(ana).game.steps.length > at);
    await expectRecord(ben, ownMatch(ana).game.state.record);
  }
  site.broker.stop();
  await play(ben, moves.at(-1));
  await expectRecord(ben, [RULES, ...moves].join(" "));
  if (moves.length === GAME.length) await sees(ben, "You beat Ana");
  await reload(ben);
  ana.change(endRound);
  await site.broker.start();
  await sees(ben, "You drew.");
}

for (const [kind, moves, isBenFirst] of [
  ["a winning move", GAME],
  ["a move in mid-game", GAME.slice(0, 2)],
  ["a first move", GAME.slice(0, 1), true],
]) {
  test(`${kind} that misses End round is said not to count, and is kept`, async (t) => {
    const meeting = await meet(t, isBenFirst);
    const { tournament, ben, startRound } = meeting;
    await missEndOfRound(meeting, moves);
    assert.deepEqual(tableOf(tournament), ["1 Ana 1", "1 Ben 1"]);
    const notice = ben.getByText(/Round 1 ended before the last move .* does not count\./);
    await notice.waitFor();
    startRound(2);
    await sees(ben, "Round 2.");
    await notice.waitFor();
    await reload(ben);
    await sees(ben, "Round 2.");
    assert.equal(await textOf(ben.locator("#notices")), "");

    const tooLate = /The last move came too late to count/;
    await press(ben, "Menu", "Recent games");
    await ben.getByRole("button", { name: tooLate }).first().click();
    await press(ben, "Go to the last move");
    await ben.locator("#result").getByText(tooLate).waitFor();
    assert.deepEqual(await savedRecords(ben), [[RULES, ...moves].join(" ")]);
  });
}

test("the podium names a few who share a step, and counts more", async (t) => {
  const { tournament, ana, ben } = await meet(t);
  const podium = ben.getByRole("list", { name: "Podium" });
  ana.change(() => amend(tournament, { isOver: true }));
  assert.match(await textOf(podium), /^Ana Ben 1/);
  ana.change(() => {
    const keyOf = () => new Tournament(engine, tournament.ticket).key;
    const others = NAMES.slice(2, 30).map((name) => ({ key: keyOf(), name }));
    amend(tournament, { players: [...tournament.roster.players, ...others] });
  });
  await ben.getByRole("cell", { name: NAMES[29] }).waitFor();
  assert.equal(await textOf(podium), "30 players 1 0 points");
});

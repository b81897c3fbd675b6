// Devices with no page, through the real broker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { invitation } from "../../../web/page/tournament/carriers/wire.js";
import { isPlaying, organise, startRound } from "../../../web/page/tournament/model/organiser.js";
import { Tournament } from "../../../web/page/tournament/model/tournament.js";
import { serveLive } from "../support/brokers.js";
import {
  connect,
  engine,
  NAMES,
  ownMatch,
  playOn,
  pupil,
  seeded,
  tableOf,
  until,
} from "./pupils.js";

const RULES = "3x2 general once";
const TICK_MS = 250;

test("games go on behind a closed lid, and outlast a server that forgets", {
  timeout: 120_000,
}, async (t) => {
  const { broker } = await serveLive(t, "Aedes");
  const tournament = organise(engine, { start: RULES, live: true, timer: 0 }, false);
  const link = await invitation(tournament.ticket);
  const host = connect(t, broker, tournament, TICK_MS);
  const join = (name) => pupil(t, broker, link, name, TICK_MS);
  const [leaver, ...pupils] = await Promise.all(NAMES.slice(0, 5).map(join));
  await until(host, () => host.here.length === 5);
  leaver.close();
  const keys = pupils.map((line) => line.tournament.key).sort();
  await until(host, () => String(host.here.sort()) === String(keys));
  host.change(() => startRound(tournament, host.here, RULES));
  await Promise.all(pupils.map((line) => until(line, () => ownMatch(line))));

  host.close();
  for (const line of pupils) playOn(line, seeded(1));
  await Promise.all(pupils.map((line) => until(line, () => ownMatch(line).game.state.over)));
  const [{ tournament: own }] = pupils;
  const other = own.running.pairs.find((pair) => !pair.includes(own.key));
  assert.deepEqual(
    own.live(own.running, other).game.steps,
    [],
    "a phone follows only its own game",
  );
  broker.stop();
  await broker.start();

  const woken = connect(t, broker, Tournament.load(engine, tournament.save()), TICK_MS);
  const all = [woken, ...pupils, await join("Late")];
  const isSettled = (it) => it.running && !isPlaying(it) && it.roster.players.length === 6;
  await Promise.all(all.map((line) => until(line, isSettled)));
  for (const line of all) assert.deepEqual(tableOf(line.tournament), tableOf(woken.tournament));
  const total = woken.tournament.standings.reduce((sum, { points }) => sum + points, 0);
  assert.equal(total, 4);
});

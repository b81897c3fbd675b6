// Rooms, links and messages of format 1. The samples were written by the release that had it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sharedRoom } from "../../../web/page/apart/carriers/channel.js";
import { readLink, turnLink } from "../../../web/page/apart/carriers/link.js";
import { readMessage } from "../../../web/page/apart/carriers/message.js";
import { fromFirstFormat } from "../../../web/page/apart/model/format-1.js";
import { Room } from "../../../web/page/apart/model/room.js";
import { engine, meet, movesOf, open, playOut, reloaded, tell, view } from "./devices.js";

const read = (name) => JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url)));
const [series, sample] = [read("format-1"), read("format-1-in-progress")];
const load = (saved) => Room.load(engine, fromFirstFormat(saved));
const PLAYED = "Sa1 Sd4 Sb4 Sd1";

async function join(link, room) {
  room.join("Cem", (await readLink(engine, link)).offered);
  return room;
}

test("a link and a stored room open with their tally and names", async () => {
  assert.deepEqual(view(await open(series.link)), series.view);
  assert.deepEqual(view(await open(series.link, load(series.room))), series.view);
});

test("a game in progress goes on from a link, a waiting message or the friend's device", async () => {
  const { topic, base64 } = sample.retained;
  const ways = [
    (ana) => open(sample.turn, ana),
    (ana) => tell(load(sample.ben), ana),
    (ana) => {
      assert.equal(topic, `sos/${ana.id}/game/1`);
      const value = readMessage(ana.ticket.roomKey, topic, Buffer.from(base64, "base64"));
      sharedRoom(ana).read(value, topic);
    },
  ];
  for (const arrive of ways) {
    const [ana, ben] = [load(sample.ana), load(sample.ben)];
    await arrive(ana);
    playOut([ana, ben], "Ob1 Sc1");
    ana.end("resign");
    ana.rematch();
    await open(await turnLink(reloaded(ana)), ben);
    assert.deepEqual(
      [ben.game.heading.wins, ben.names, ben.isMyTurn],
      [[0, 1], ["Ana", "Ben"], true],
    );
  }
});

test("a friend who had only opened the invitation still has the seat", () => {
  assert.equal(load(sample.benUnsigned).seat, 1);
});

test("an invitation gives its seat only while that is free, and a watcher's link never", async () => {
  assert.equal((await join(sample.invitation, await open(sample.invitation))).seat, 1);
  assert.equal((await join(sample.watchers, await open(sample.watchers))).seat, null);
  assert.equal((await join(sample.turn, await open(sample.turn))).seat, null);

  const hasty = await join(sample.invitation, await open(sample.invitation));
  const ana = load(sample.ana);
  meet(ana, hasty);
  assert.deepEqual([hasty.seat, hasty.names, ana.names], [null, ["Ana", "Ben"], ["Ana", "Ben"]]);
});

test("a link that moves a seat still does", async () => {
  const laptop = await open(sample.seat);
  assert.deepEqual([laptop.seat, movesOf(laptop)], [1, PLAYED]);
});

test("a move from a second device that was never accepted goes on after a yes", () => {
  const [ana, laptop] = [load(sample.ana), load(sample.benOnLaptop)];
  meet(ana, laptop);
  assert.equal(movesOf(ana), "Sa1 Sd4 Sb4");
  ana.answer(ana.questions[0].claim, true);
  meet(ana, laptop);
  playOut([ana, laptop], "Ob1");
  assert.equal(movesOf(laptop), "Sa1 Sd4 Sb4 Oc2 Ob1");
});

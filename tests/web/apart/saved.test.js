// Merging saved copies of a room.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Room } from "../../../web/page/apart/model/room.js";
import { mergeRooms } from "../../../web/page/apart/model/saved.js";
import { engine, guest, meet, movesOf, party, playOut, reloaded } from "./devices.js";

function copies() {
  const [ana, ben] = party("3x1 general once");
  const saved = [guest(ana).save(), ana.save()];
  playOut([ana, ben], "Sa1 Ob1");
  const [renamed, forked] = [reloaded(ana), reloaded(ana)];
  renamed.rename("Anna");
  forked.play("Oc1");
  playOut([ana, ben], "Sc1");
  saved.push(renamed.save(), forked.save(), ana.save(), ben.save());
  ana.rematch();
  meet(ana, ben);
  playOut([ana, ben], "Sa1");
  return [...saved, ana.save()];
}

test("copies merge to the same room in any order, and however often", () => {
  const all = copies();
  for (const a of all) {
    assert.deepEqual(mergeRooms(a, a), a);
    for (const b of all) {
      const both = mergeRooms(a, b);
      assert.deepEqual(mergeRooms(b, a), both);
      assert.deepEqual(mergeRooms(both, a), both);
      for (const c of all) assert.deepEqual(mergeRooms(both, c), mergeRooms(a, mergeRooms(b, c)));
    }
  }
});

test("the line that both players signed is played on, and one that disagrees is kept", () => {
  const merged = copies().reduce(mergeRooms);
  const room = Room.load(engine, merged);
  assert.deepEqual([room.game.heading.number, movesOf(room), room.seat], [1, "Sa1", 0]);
  assert.deepEqual(merged.reports.map(({ account }) => account.moves.join("|")).sort(), [
    "Sa1,Ob1,Oc1",
    "Sa1,Ob1,Sc1|Sa1",
  ]);
});

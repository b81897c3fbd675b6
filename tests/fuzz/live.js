// Fuzzes what another device can send: broker messages, and the payloads of links. libFuzzer would
// never get past a seal, so this alters sound messages and seals them again, as a player could.
// Usage: node tests/fuzz/live.js --runs=N --seed=N | --seconds=N

import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { decode, encode } from "@msgpack/msgpack";
import fc from "fast-check";
import { findLink, writeLink } from "../../web/engine/index.js";
import { readLink, turnLink } from "../../web/page/apart/carriers/link.js";
import { writeMessage } from "../../web/page/apart/carriers/message.js";
import * as wire from "../../web/page/apart/carriers/wire.js";
import { seal } from "../../web/page/apart/model/keys.js";
import {
  deliver,
  engine,
  messageOf,
  party,
  playOut,
  reloaded,
  tell,
  view,
} from "../web/apart/devices.js";

/** The start, and the moves of each game of a series. The last move has yet to be sent. */
const SERIES = [
  ["4x4 general once", "Sa1 Ob1 Sc1"],
  ["3x1 simple once", "Sa1 Ob1 Sc1", "Sa1 Ob1"],
  ["3x2 general per-line players=3 word=OSO start=O--/--- mover=2 scores=0-1-0", "Sb1 Oc1 Sa2"],
];

async function prepare([start, ...games]) {
  const rooms = party(start);
  const moves = games.pop().split(" ");
  for (const game of games) {
    playOut(rooms, game);
    rooms[0].rematch();
    tell(rooms[0], rooms[1]);
  }
  playOut(rooms, moves.slice(0, -1).join(" "));
  const sender = rooms.find((room) => room.isMyTurn);
  sender.play(moves.at(-1));
  const { payload } = await findLink(await turnLink(sender));
  return { sender, payload, receiver: rooms.find((room) => room !== sender) };
}

/** Replaces or removes the part of a tree that a path leads to. */
function graft(tree, [step, ...path], values) {
  if (!Array.isArray(tree) || tree.length === 0) return values[0];
  const [copy, at] = [[...tree], step % tree.length];
  copy.splice(at, 1, ...(path.length ? [graft(tree[at], path, values)] : values));
  return copy;
}

const MOVES = fc.array(fc.constantFrom("Sa1", "Ob1", "Sc1", "Oa2", "Sz26", "#4x4", "mover=2"));
const VALUE = fc.oneof(
  fc.integer({ min: -1, max: 8 }),
  MOVES.map((moves) => moves.join(" ")),
  fc.constantFrom(16, 32, 64).chain((n) => fc.uint8Array({ minLength: n, maxLength: n })),
  fc.anything({ maxDepth: 2, withTypedArray: true, withUnicodeString: true }),
);
const PATH = fc.array(fc.nat(6), { minLength: 1, maxLength: 6 });
const TREE_EDIT = fc.record({ path: PATH, values: fc.array(VALUE, { maxLength: 2 }) });
const BYTE_EDIT = fc.record({ at: fc.nat(), cut: fc.nat(2), add: fc.uint8Array({ maxLength: 2 }) });

function splice(bytes, { at, cut, add }) {
  const copy = [...bytes];
  copy.splice(at % copy.length, cut, ...add);
  return Uint8Array.from(copy);
}

async function openLink({ sender }, payload, room) {
  const link = await writeLink(sender.game.state.record, { name: "play", payload });
  room.receive((await readLink(engine, link)).report);
}

/** Each way gives a device something altered. */
const WAYS = {
  sealedBytes: ({ sender }, room, { bytes }) => deliver(splice(messageOf(sender), bytes), room),
  plainBytes({ sender }, room, { bytes }) {
    const plain = splice(encode(wire.report.pack(sender.report)), bytes);
    deliver(seal(sender.ticket.roomKey, "topic", plain), room);
  },
  values({ sender }, room, { tree }) {
    const value = graft(wire.report.pack(sender.report), tree.path, tree.values);
    deliver(writeMessage(sender.ticket.roomKey, "topic", value), room);
  },
  linkBytes: (scene, room, { bytes }) => openLink(scene, splice(scene.payload, bytes), room),
  linkValues: (scene, room, { tree }) =>
    openLink(scene, encode(graft(decode(scene.payload), tree.path, tree.values)), room),
};

const scenes = await Promise.all(SERIES.map(prepare));
const counts = { refused: 0, taken: 0 };

async function check(sceneIndex, way, edits) {
  const scene = scenes[sceneIndex];
  const room = reloaded(scene.receiver);
  const before = room.save();
  try {
    await WAYS[way](scene, room, edits);
    counts.taken++;
  } catch {
    counts.refused++;
    assert.deepEqual(room.save(), before, "a refusal changes nothing");
    return;
  }
  const honest = [scene.receiver, scene.sender].map((device) => JSON.stringify(view(device)));
  assert.ok(honest.includes(JSON.stringify(view(room))), "only what was signed is believed");
  const later = reloaded(room);
  tell(scene.sender, later);
  assert.deepEqual(view(later), view(scene.sender), "the game goes on");
}

const number = { type: "string" };
const { values } = parseArgs({ options: { runs: number, seed: number, seconds: number } });
await fc.assert(
  fc.asyncProperty(
    fc.nat(scenes.length - 1),
    fc.constantFrom(...Object.keys(WAYS)),
    fc.record({ tree: TREE_EDIT, bytes: BYTE_EDIT }),
    check,
  ),
  values.seconds
    ? { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: values.seconds * 1000 }
    : { numRuns: Number(values.runs), seed: Number(values.seed) },
);
assert.ok(counts.taken > 0, "some messages are still sound, so the checks are reached");
console.log(`Fuzzed live messages: ${counts.refused} refused, and ${counts.taken} taken in`);

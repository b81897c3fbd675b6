// Two devices with two tabs each play at random, while storage fails at times. SEED=n runs one seed.

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { removeVersion } from "../../../web/page/game/local.js";
import { GAME } from "../../../web/page/store/kinds/game.js";
import { DAILY, PUZZLE } from "../../../web/page/store/kinds/progress.js";
import { RESULT } from "../../../web/page/store/kinds/result.js";
import { Device, engine, opponent, person } from "./devices.js";

const SEEDS = process.env.SEED ? [Number(process.env.SEED)] : [...Array(20).keys()];
const STEPS = 120;
const START = "3x2 general once";

/** Judged by the text alone, so that the test does not lean on the code that it tests. */
const goesOnFrom = (later, earlier) => `${later} `.startsWith(`${earlier} `);

class World {
  /** The moves that were made and that nobody took back or deleted, as { id, record }. */
  owed = [];
  solved = new Set();
  files = [];

  constructor(seed) {
    let state = seed;
    this.below = (count) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * count);
    };
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  release(id, record, kept = "") {
    const isTaken = (it) => goesOnFrom(record, it.record) && it.record.length > kept.length;
    this.owed = this.owed.filter((it) => it.id !== id || !isTaken(it));
  }
}

/** Each gets a tab with a game in hand, and may return the tab that takes its place. */
const ACTIONS = {
  play(tab, world) {
    const game = engine.createGame(tab.record);
    const move = world.pick(game.legalMoves());
    game.dispose();
    if (!move) return;
    tab.play(move);
    world.owed.push({ id: tab.keeper.game.id, record: tab.record });
  },
  undo(tab, world) {
    const { id, record, stage } = tab.keeper.game;
    if (record === START) return;
    tab.undo();
    if (stage !== "over") world.release(id, record, tab.record);
  },
  start: (tab, world) =>
    tab.start(START, { seats: [person("", 1), world.pick([person("Ben", 2), opponent(3)])] }),
  async open(tab, world) {
    const version = world.pick(await tab.versions());
    if (version) await tab.openVersion(version);
  },
  async remove(tab, world) {
    const version = world.pick(await tab.versions());
    if (!version) return;
    const bringBack = await removeVersion(tab, version);
    if (world.below(2)) bringBack();
    else {
      // Another tab may have played on since the list was read, and the game goes as it is now.
      const { id, record } = version.game;
      world.owed = world.owed.filter((it) => it.id !== id || !goesOnFrom(it.record, record));
      world.release(id, record);
    }
  },
  solve(tab, world) {
    const day = `2030-01-0${world.below(9) + 1}`;
    const solved = world.pick([undefined, Date.now()]);
    tab.store.put(DAILY, day, { mistakes: world.below(3), hints: 0, solved });
    if (!solved) return;
    tab.store.put(PUZZLE, day, { solved });
    world.solved.add(day);
  },
  reload: (tab) => tab.reload(),
  async crash(tab) {
    // With the database and the journal both full, the page has warned that leaving loses moves.
    if (Object.keys(tab.sessionStorage).length > 0) return tab.reload();
    tab.crash();
    return tab.device.open();
  },
  async save(tab, world) {
    world.files.push(await tab.save());
  },
  async restore(tab, world) {
    if (world.files.length > 0) await tab.restore(world.pick(world.files));
  },
  fail({ device }, world) {
    device.isDatabaseFull = world.below(2) === 0;
    device.isJournalFull = world.below(3) === 0;
  },
  wait: (tab) => tab.store.flush(),
};
const WEIGHTED = [...Object.keys(ACTIONS), ...Array(9).fill("play"), "undo"];

async function contentsOf(tab) {
  const sorted = async (kind) => [...(await tab.store.all(kind))].sort();
  return {
    games: (await tab.versions()).map(({ game }) => `${game.id} ${game.record}`).sort(),
    results: await sorted(RESULT),
    days: await sorted(DAILY),
    puzzles: await sorted(PUZZLE),
  };
}

async function playOut(world) {
  const devices = [new Device(), new Device()];
  const tabs = await Promise.all([...devices, ...devices].map((device) => device.open()));
  for (let step = 0; step < STEPS; step++) {
    const at = world.below(tabs.length);
    if (!tabs[at].keeper) await ACTIONS.start(tabs[at], world);
    tabs[at] = (await ACTIONS[world.pick(WEIGHTED)](tabs[at], world)) ?? tabs[at];
  }
  for (const device of devices) Object.assign(device, { isDatabaseFull: false });
  for (const tab of tabs) {
    const reloaded = await tab.reload();
    await reloaded.store.flush();
    reloaded.crash();
  }
  return Promise.all(devices.map((device) => device.open()));
}

test("no move or solved puzzle is lost, no game is doubled, and the devices come to agree", async (t) => {
  let world;
  let now = 1;
  t.mock.method(Date, "now", () => now++);
  t.mock.method(crypto, "getRandomValues", (words) => words.map(() => world.below(2 ** 32)));
  for (const seed of SEEDS) {
    world = new World(seed);
    const [a, b] = await playOut(world);
    const files = await Promise.all([a.save(), b.save()]);
    await Promise.all([a.restore(files[1]), b.restore(files[0])]);

    const contents = await contentsOf(a);
    const { games, days, puzzles } = contents;
    assert.deepEqual(await contentsOf(b), contents, `seed ${seed}: the devices differ`);
    for (const { id, record } of world.owed) {
      const isKept = games.some((game) => goesOnFrom(game, `${id} ${record}`));
      assert.ok(isKept, `seed ${seed}: ${id} ${record} is lost`);
    }
    for (const game of games) {
      const rows = games.filter((other) => goesOnFrom(other, game));
      assert.deepEqual(rows, [game], `seed ${seed}: a game is doubled`);
    }
    for (const entries of [days, puzzles]) {
      const solved = entries.filter(([, value]) => value.solved).map(([day]) => day);
      assert.deepEqual(solved, [...world.solved].sort(), `seed ${seed}: a puzzle is lost`);
    }
    const nothing = { games: 0, results: 0, progress: 0, skipped: 0 };
    assert.deepEqual(await a.restore(files[1]), nothing, `seed ${seed}: a second restore adds`);
  }
});

const small = fc.integer({ min: 1, max: 3 });
const VALUES = new Map([
  [
    GAME,
    fc.array(
      fc.record(
        {
          clock: fc.dictionary(fc.constantFrom("a", "b", "c"), small, { minKeys: 1 }),
          game: fc.record({ updated: small, record: fc.constantFrom("x", "y") }),
        },
        { requiredKeys: ["clock"] },
      ),
      { maxLength: 3 },
    ),
  ],
  [
    DAILY,
    fc.record({ mistakes: small, hints: small, solved: fc.option(small, { nil: undefined }) }),
  ],
  [PUZZLE, fc.record({ solved: small })],
  [RESULT, fc.record({ ended: small, strength: small })],
]);

for (const [{ name, merge }, values] of VALUES) {
  test(`the merge of a ${name} is the same in any order and however often`, () => {
    const same = (ours, theirs) => assert.equal(JSON.stringify(ours), JSON.stringify(theirs));
    const laws = fc.property(values, values, values, (a, b, c) => {
      same(merge(a, b), merge(b, a));
      same(merge(merge(a, b), c), merge(a, merge(b, c)));
      same(merge(merge(a, b), b), merge(a, b));
    });
    fc.assert(laws, { seed: 1, numRuns: 1000 });
  });
}

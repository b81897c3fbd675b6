// One invitation posted to a group, as a property. Tabs run the real rooms and channels, through a
// broker that drops, delays, reorders and forgets, while people join, race, reload and freeze.

import assert from "node:assert/strict";
import { mock } from "node:test";
import fc from "fast-check";
import { Channel, sharedRoom } from "../../../web/page/apart/carriers/channel.js";
import { digest } from "../../../web/page/apart/model/keys.js";
import { Room } from "../../../web/page/apart/model/room.js";
import { mergeRooms } from "../../../web/page/apart/model/saved.js";
import { tally } from "../../../web/page/game/series.js";
import { engine, view } from "./devices.js";

const STARTS = [
  "3x1 general once",
  "3x2 general per-line word=OSO",
  "3x2 simple once players=3",
  "3x1 general once players=4",
];
const MOST_TABS = 7;

/** A page, with the part of `Broker` that a channel uses. Tabs of one device share its storage. */
class Tab extends EventTarget {
  status = "connected";
  isFrozen = false;
  inbox = [];

  constructor(world, device) {
    super();
    Object.assign(this, { world, device, room: Room.load(engine, device.saved) });
    const { signal } = new AbortController();
    this.channel = new Channel(this, sharedRoom(this.room), () => this.act(() => {}), signal);
  }

  subscribe(_filter, listener) {
    this.listener = listener;
    this.fetch();
  }

  fetch() {
    this.inbox.push(...this.world.retained);
  }

  publish(topic, bytes) {
    if (this.world.losesNext-- > 0) return;
    this.world.retained.set(topic, bytes);
    for (const tab of this.world.tabs) tab.inbox.push([topic, bytes]);
  }

  act(action) {
    action(this.room);
    this.device.saved = mergeRooms(this.device.saved, this.room.save());
    this.channel.send();
  }

  drain() {
    for (const message of this.inbox.splice(0)) this.listener(...message);
  }
}

class World {
  tabs = [];
  retained = new Map();
  losesNext = 0;
  /** The records of each game that were ever on a device. */
  seen = [];
  /** The devices that were given a yes. */
  letIn = new Set();

  constructor(start) {
    const terms = { start, live: true, timer: 0 };
    const room = Room.host(engine, terms, 0, "Host", digest("test", start));
    this.ticket = room.ticket;
    this.open({ saved: room.save() }).act(() => {});
  }

  open(device) {
    this.tabs.push(new Tab(this, device));
    return this.tabs.at(-1);
  }

  newcomer(choice) {
    const room = new Room(engine, this.ticket, digest("test", [this.tabs.length, choice]));
    return this.open({ saved: room.save() });
  }

  /** Has one of the tabs that are awake, and of which `can` holds, act. */
  act(which, can, action) {
    const tabs = this.tabs.filter(({ isFrozen, room }) => !isFrozen && can(room));
    tabs[which % tabs.length]?.act(action);
    for (const { room } of this.tabs) {
      this.seen[room.game.heading.number] ??= new Map();
      this.seen[room.game.heading.number].set(room.game.state.record, room.game.state);
    }
  }

  tab(which) {
    return this.tabs[which % this.tabs.length];
  }

  flow() {
    const awake = this.tabs.filter(({ isFrozen }) => !isFrozen);
    for (let round = 0; awake.some(({ inbox }) => inbox.length > 0); round++) {
      assert.ok(round < 30, "the devices never stop writing");
      for (const tab of awake) tab.drain();
    }
  }

  tick() {
    for (const tab of this.tabs) if (!tab.isFrozen) tab.dispatchEvent(new Event("tick"));
  }

  /** The network works again, and twenty seconds pass. */
  mend(choice) {
    this.losesNext = 0;
    for (const tab of this.tabs) tab.isFrozen = false;
    for (let second = 0; second < 20; second++) {
      this.tick();
      this.flow();
    }
    // A device stays behind until its user has answered for one that was let into its seat.
    while (this.tabs.some(({ room }) => room.questions.length > 0)) {
      STEPS.answer(this, 0, choice++);
      this.flow();
    }
  }
}

function playAny(room, choice) {
  const game = engine.createGame(room.game.state.record);
  const moves = game.legalMoves();
  game.dispose();
  room.play(moves[choice % moves.length]);
}

const isSeated = ({ seat }) => seat !== null;
const isWatching = ({ seat }) => seat === null;
const seesFreeSeat = (room) => isWatching(room) && room.players.includes(null);
const freeable = (room) => room.players.findIndex((_, seat) => room.canFree(seat));

/** Each step is given the world, and two numbers with which to make its choices. */
const STEPS = {
  arrive: (world, _, choice) => world.tabs.length < MOST_TABS && world.newcomer(choice),
  secondTab: (world, which) => world.tabs.length < MOST_TABS && world.open(world.tab(which).device),
  join: (world, which, choice) => world.act(which, seesFreeSeat, (room) => room.join(`n${choice}`)),
  move: (world, which, choice) =>
    world.act(
      which,
      ({ isMyTurn }) => isMyTurn,
      (room) => playAny(room, choice),
    ),
  rename: (world, which, choice) => world.act(which, isSeated, (room) => room.rename(`r${choice}`)),
  free: (world, which) =>
    world.act(
      which,
      (room) => freeable(room) >= 0,
      (room) => room.free(freeable(room)),
    ),
  resign: (world, which) =>
    world.act(
      which,
      (room) => isSeated(room) && room.players.length === 2 && !room.game.state.over,
      (room) => room.end("resign"),
    ),
  rematch: (world, which) =>
    world.act(
      which,
      (room) => isSeated(room) && room.game.state.over,
      (room) => room.rematch(),
    ),
  ask: (world, which, choice) =>
    world.act(
      which,
      (room) => isWatching(room) && room.players[choice % 2],
      (room) => room.askFor(choice % 2),
    ),
  answer: (world, which, choice) =>
    world.act(
      which,
      ({ questions }) => questions.length > 0,
      (room) => {
        const [{ claim }] = room.questions;
        if (choice % 2) world.letIn.add(claim.key);
        room.answer(claim, choice % 2 === 1);
      },
    ),
  takeBack: (world, which) =>
    world.act(
      which,
      ({ otherDevices }) => otherDevices.length > 0,
      (room) => room.takeSeatBack(),
    ),
  /** The whole of a seat's move to another device, since chance would seldom get that far. */
  letIn(world, which, choice) {
    STEPS.arrive(world, which, choice);
    for (const name of ["flow", "ask", "flow"]) STEPS[name](world, which, choice);
    STEPS.answer(world, which, 1);
    world.flow();
  },
  flow: (world) => world.flow(),
  tick: (world) => world.tick(),
  hear: (world, which) => world.tab(which).isFrozen || world.tab(which).drain(),
  reorder: (world, which) => world.tab(which).inbox.reverse(),
  dropOnTheWayIn: (world, which) => world.tab(which).inbox.splice(0),
  dropOnTheWayOut(world) {
    world.losesNext = 1;
  },
  freeze(world, which) {
    world.tab(which).isFrozen = !world.tab(which).isFrozen;
  },
  reload(world, which) {
    const at = which % world.tabs.length;
    world.tabs[at] = new Tab(world, world.tabs[at].device);
  },
  restartBroker(world) {
    world.retained.clear();
    for (const tab of world.tabs) {
      tab.inbox = [];
      tab.dispatchEvent(new Event("status"));
    }
  },
};

function assertAgreed(world) {
  const rooms = world.tabs.map(({ room }) => room);
  const [{ players, mover }] = rooms;
  for (const room of rooms) {
    assert.deepEqual([view(room), room.players], [view(rooms[0]), players], "all have one game");
    const isOwner = players[room.seat] === room.key || world.letIn.has(room.key);
    assert.ok(room.seat === null || isOwner, "no seat has two owners");
  }
  const taken = players.filter(Boolean);
  assert.equal(new Set(taken).size, taken.length, "nobody has two seats");
  const hasMover = rooms.some(({ isMyTurn }) => isMyTurn);
  assert.equal(hasMover, Boolean(players[mover]), "nobody waits for a player who is waiting too");
  assert.ok(
    world.tabs.every(({ channel }) => channel.hasSent),
    "all is sent",
  );
  const { heading, state } = rooms[0].game;
  assert.ok(
    state.moves.length === 0 || world.seen[heading.number].has(state.record),
    "it was played",
  );
}

/** Fills the seats and plays the game out, which must add to the tally as on one device. */
function assertGoesOn(world) {
  const [{ room }] = world.tabs;
  while (room.players.includes(null)) {
    const tab = world.newcomer(0);
    world.flow();
    tab.act((it) => it.join("Last"));
    world.flow();
  }
  while (!room.game.state.over) {
    const count = room.game.steps.length;
    STEPS.move(world, count, count);
    world.flow();
    assert.equal(room.game.steps.length, count + 1);
  }
  const { heading, state } = room.game;
  const seats = heading.wins.map((_, player) => (player + heading.number) % heading.wins.length);
  const before = {
    seats: seats.map((seat) => ({ wins: heading.wins[seat] })),
    draws: heading.draws,
  };
  const after = tally(before, state.winners);
  world.act(0, isSeated, (it) => it.rematch());
  world.flow();
  assertAgreed(world);
  const { wins, draws } = room.game.heading;
  assert.deepEqual({ seats: seats.map((seat) => ({ wins: wins[seat] })), draws }, after);
}

const OFTEN = ["arrive", "join", "join", "move", "move", "move", "move", "flow", "hear", "rematch"];
const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...OFTEN), fc.nat(999), fc.nat(999));

/** Returns how many runs reached a rematch, and in how many a device lost a seat to another. */
export function checkConvergence(options) {
  const reached = { rematches: 0, lostSeats: 0 };
  const steps = fc.array(step, { minLength: 60, maxLength: 110 });
  let now;
  const clock = mock.method(Date, "now", () => now);
  const property = fc.property(fc.constantFrom(...STARTS), steps, (start, list) => {
    now = 1e12;
    const world = new World(start);
    const sat = new Set();
    for (const [name, which, choice] of list) {
      now += choice - 300; // the devices' clocks differ
      STEPS[name](world, which, choice);
      for (const tab of world.tabs) if (isSeated(tab.room)) sat.add(tab);
    }
    world.mend(list.length);
    assertAgreed(world);
    reached.rematches += Number(world.tabs[0].room.game.heading.number > 0);
    reached.lostSeats += Number(world.tabs.some((tab) => sat.has(tab) && isWatching(tab.room)));
    assertGoesOn(world);
  });
  try {
    fc.assert(property, { endOnFailure: true, ...options });
  } finally {
    clock.mock.restore();
  }
  return reached;
}

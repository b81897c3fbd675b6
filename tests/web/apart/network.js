// A series played over a network that drops, repeats, delays and reorders, as a property.

import assert from "node:assert/strict";
import fc from "fast-check";
import { allCells, letterAt } from "../../../web/common/cells.js";
import { tally } from "../../../web/page/game/series.js";
import { deliver, engine, guest, messageOf, party, reloaded, tell, view } from "./devices.js";

const STARTS = [
  "3x1 general once",
  "3x2 general per-line word=OSO",
  "3x2 simple once players=3",
  "3x1 general once players=4",
  "3x3 general once players=6 start=S-S/-O-/S-- mover=3 scores=0-1-0-0-0-0",
];

/** Each step is given the world, and two numbers with which to make its choices. */
const STEPS = {
  move(world, which, choice) {
    const room = world.devices.find(({ isMyTurn }) => isMyTurn);
    if (!room) return;
    const { state, heading } = room.game;
    const empty = allCells(state).filter((cell) => !letterAt(state, cell));
    const move = "SO"[which % 2] + empty[choice % empty.length];
    room.play(move);
    world.played[heading.number] = [...state.moves, move];
    world.send(room);
  },
  rematch(world, which) {
    const room = world.player(which);
    if (!room.game.state.over) return;
    room.rematch();
    world.played[room.game.heading.number] ??= [];
    world.send(room);
  },
  rename(world, which, choice) {
    const room = world.player(which);
    room.rename(`n${choice}`);
    world.names[room.seat] = `n${choice}`;
    world.send(room);
  },
  arrive: (world, which) => world.arrive(...world.take(which)),
  arriveLast: (world) => world.arrive(...world.take(world.inFlight.length - 1)),
  drop: (world, which) => world.take(which),
  repeat: (world, which) => world.arrive(world.everSent[which % world.everSent.length]),
  reload(world, which) {
    const at = which % world.devices.length;
    world.devices[at] = reloaded(world.devices[at]);
    if (world.devices[at].pass) world.send(world.devices[at]);
  },
  reachMover(world) {
    const [latest] = [...world.players()].sort(
      (a, b) =>
        b.game.heading.number - a.game.heading.number ||
        b.game.movers.length - a.game.movers.length,
    );
    world.arrive({ bytes: messageOf(latest), to: latest.mover ?? 0 });
  },
};

function newWorld(start) {
  const seated = party(start);
  return {
    devices: [...seated, guest(seated[0], null)],
    names: seated[0].names,
    played: [[]],
    inFlight: [],
    everSent: [],
    players() {
      return this.devices.slice(0, -1);
    },
    player(which) {
      return this.devices[which % seated.length];
    },
    send(room) {
      const bytes = messageOf(room);
      const copies = this.devices.map((_, to) => ({ bytes, to }));
      this.inFlight.push(...copies);
      this.everSent.push(...copies);
    },
    take(which) {
      return this.inFlight.splice(which % this.inFlight.length, 1);
    },
    arrive(message) {
      if (message) assert.equal(deliver(message.bytes, this.devices[message.to]), undefined);
    },
  };
}

/** The series as the page's own tally would count it, had it been played on one device. */
function expected(start, { played, names }) {
  let series = { seats: names.map((_, seat) => ({ seat, wins: 0 })), draws: 0 };
  const states = played.map((moves) => {
    const game = engine.createGame([start, ...moves].join(" "));
    const { state } = game;
    game.dispose();
    return state;
  });
  for (const state of states.slice(0, -1)) {
    const { seats, draws } = tally(series, state.winners);
    series = { seats: [...seats.slice(1), seats[0]], draws };
  }
  const wins = series.seats.sort((a, b) => a.seat - b.seat).map((seat) => seat.wins);
  return { record: states.at(-1).record, wins, draws: series.draws, names };
}

const OFTEN = ["move", "reachMover", "move", "reachMover", "rematch"];
const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...OFTEN), fc.nat(999), fc.nat(999));

/** Returns the most games that any run reached. */
export function checkConvergence(options) {
  let mostGames = 0;
  const steps = fc.array(step, { minLength: 40, maxLength: 90 });
  const property = fc.property(fc.constantFrom(...STARTS), steps, (start, list) => {
    const world = newWorld(start);
    for (const [name, which, choice] of list) STEPS[name](world, which, choice);
    // The network mends: all reach one player, who reaches all. What was in flight may still come.
    const [hub] = world.devices;
    for (const room of world.players()) tell(room, hub);
    for (const room of world.devices) tell(hub, room);
    for (const message of world.inFlight.slice(0, 4)) world.arrive(message);

    const { record, wins, draws, names } = view(hub);
    assert.deepEqual({ record, wins, draws, names }, expected(start, world));
    for (const room of world.devices) assert.deepEqual(view(room), view(hub));
    mostGames = Math.max(mostGames, world.played.length);
  });
  fc.assert(property, options);
  return mostGames;
}

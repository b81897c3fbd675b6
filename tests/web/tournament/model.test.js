// What a tournament's devices believe, and what they refuse to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readMessage, writeMessage } from "../../../web/page/apart/carriers/message.js";
import { Room } from "../../../web/page/apart/model/room.js";
import { TOURNAMENT } from "../../../web/page/store/kinds/tournament.js";
import { NOTE } from "../../../web/page/tournament/carriers/wire.js";
import * as organiser from "../../../web/page/tournament/model/organiser.js";
import { COLUMNS, csvOf, standingsOf } from "../../../web/page/tournament/model/standings.js";
import { Tournament } from "../../../web/page/tournament/model/tournament.js";
import { engine, NAMES, ownMatch, tableOf } from "./pupils.js";

const { admit, amend, endRound, organise, recordGames, remove, rename, startRound } = organiser;
const RULES = "3x2 general once";
const SECOND_WINS = "Sa1 Sa2 Sb2 Sc2 Ob1 Sc1";

const namesIn = ({ roster }) => roster.players.map(({ name }) => name);
const overWire = (note) =>
  NOTE.read(readMessage("key", "topic", writeMessage("key", "topic", NOTE.pack(note))));

function classOf(count) {
  const host = organise(engine, { start: RULES, live: true, timer: 0 }, false);
  const pupils = NAMES.slice(0, count).map(() => new Tournament(engine, host.ticket));
  for (const [at, { key }] of pupils.entries()) admit(host, key, NAMES[at]);
  const announce = () => {
    for (const pupil of pupils) for (const note of host.notes) pupil.receive(overWire(note));
  };
  /** Starts a round, and gives the rooms of its first game: the two seats' and the organiser's. */
  const begin = () => {
    startRound(host, keys, RULES);
    announce();
    const [pair] = host.running.pairs;
    const seated = pair.map((key) => pupils.find((pupil) => pupil.key === key));
    const rooms = seated.map((tournament) => ownMatch({ tournament }));
    return { seated, rooms: [...rooms, host.live(host.running, pair)] };
  };
  const keys = pupils.map(({ key }) => key);
  return { host, pupils, keys, announce, begin };
}

function play(rooms, moves) {
  const share = () => {
    for (const from of rooms) for (const to of rooms) to.receive(from.report);
  };
  share();
  for (const move of moves.split(" ").filter(Boolean)) {
    rooms.find((room) => room.isMyTurn).play(move);
    share();
  }
}

const pointsOf = (tournament, devices) =>
  devices.map(({ key }) => tournament.standings.find((row) => row.key === key).points);

test("every device makes the same standings of the signed moves", () => {
  const { host, pupils, announce, begin } = classOf(3);
  const { seated, rooms } = begin();
  play(rooms, SECOND_WINS);
  recordGames(host);
  announce();
  assert.deepEqual(pointsOf(host, [...seated, { key: host.running.bye }]), [0, 2, 2]);
  for (const pupil of pupils) assert.deepEqual(tableOf(pupil), tableOf(host));
});

test("End round goes by the score so far, and whoever never came loses", () => {
  const cases = [
    ["Sa1 Sa2 Sb2 Sc2 Ob1", [0, 1, 2], [1, 1]],
    ["Sa1 Ob1 Sc1", [0, 1, 2], [2, 0]],
    ["", [1, 2], [0, 2]],
    ["", [2], [0, 0]],
  ];
  for (const [moves, present, points] of cases) {
    const { host, begin } = classOf(3);
    const { seated, rooms } = begin();
    play(
      present.map((at) => rooms[at]),
      moves,
    );
    endRound(host);
    assert.deepEqual(pointsOf(host, seated), points, moves);
    play(rooms, "");
    recordGames(host);
    assert.deepEqual(pointsOf(host, seated), points, "what comes after the end changes nothing");
  }
});

test("a round needs three players who are here", () => {
  const { host, keys } = classOf(3);
  startRound(host, keys.slice(1), RULES);
  assert.deepEqual(host.rounds, []);
});

test("a second Start round does nothing while games go on", () => {
  const { host, keys, begin } = classOf(4);
  begin();
  const { notes } = host;
  startRound(host, keys, RULES);
  assert.equal(host.notes, notes);
});

test("only the organiser's key can pair or remove", () => {
  const { host, pupils, keys, announce } = classOf(3);
  announce();
  assert.throws(() => startRound(pupils[0], keys, RULES), /Only the organiser/);
  assert.throws(() => remove(pupils[0], keys[1]), /Only the organiser/);
  const altered = { ...host.roster, players: [], at: host.roster.at + 1 };
  assert.throws(() => pupils[1].receive(altered), /forged/);
  assert.equal(namesIn(pupils[1]).length, 3);
});

test("not even the organiser can report moves that a player did not sign", () => {
  const { host, pupils, announce, begin } = classOf(3);
  const { seated, rooms } = begin();
  play(rooms, "Sa1 Sa2");
  const { account } = rooms[2].report;
  const report = { notes: [], account: { ...account, moves: [SECOND_WINS.split(" ")] } };
  host.say({ ...host.running, games: [report] });
  announce();
  assert.deepEqual(pointsOf(pupils[0], seated), [0, 0]);
});

test("a player cannot let a device into the other's seat, to resign there", () => {
  const { begin } = classOf(3);
  const { rooms } = begin();
  play(rooms, "Sa1");
  const cheat = Room.load(engine, rooms[0].save());
  const double = Room.load(engine, { ...rooms[0].save(), secrets: ["00".repeat(16)] });
  double.askFor(1);
  cheat.receive(double.report);
  cheat.answer(cheat.questions[0].claim, true);
  double.receive(cheat.report);
  double.end("resign");
  rooms[2].receive(double.report);
  assert.equal(rooms[2].game.state.over, false);
});

test("names are distinct, stay as the organiser left them, and stop at the door", () => {
  const { host, keys } = classOf(1);
  const newKey = () => new Tournament(engine, host.ticket).key;
  for (const name of [" ana ", "Ana", "\u202Eevil\nname"]) admit(host, newKey(), name);
  assert.deepEqual(namesIn(host), ["Ana", "ana 2", "Ana 3", "evil name"]);
  rename(host, keys[0], "Ana B");
  admit(host, keys[0], "Rude");
  assert.equal(host.nameOf(keys[0]), "Ana B");
  const putBack = remove(host, keys[0]);
  admit(host, keys[0], "Rude");
  assert.equal(host.nameOf(keys[0]), "");
  amend(host, { isOpen: false });
  admit(host, newKey(), "Late");
  putBack();
  assert.deepEqual(namesIn(host), ["ana 2", "Ana 3", "evil name", "Ana B"]);
});

test("the forty-first is not let in, and the largest round fits one message", () => {
  const { host, keys } = classOf(organiser.MOST_PLAYERS);
  admit(host, new Tournament(engine, host.ticket).key, "Late");
  assert.equal(namesIn(host).length, 40);
  const { rooms } = classOf(3).begin();
  play(rooms, "Sa1");
  const moves = [Array(organiser.MOST_CELLS).fill("Sl12")];
  const report = { notes: [], account: { ...rooms[2].report.account, moves } };
  startRound(host, keys, RULES);
  host.say({ ...host.running, games: Array(20).fill(report) });
  assert.deepEqual(overWire(host.running), host.running);
});

test("stored copies merge in any order, and a reload has the player's own moves", () => {
  const { host, announce, begin } = classOf(3);
  const { seated, rooms } = begin();
  const copy = () => JSON.parse(JSON.stringify({ life: 0, saved: seated[0].save() }));
  const copies = [copy()];
  play(rooms, "Sa1 Sa2");
  copies.push(copy());
  const reloaded = Tournament.load(engine, copies[1].saved);
  assert.deepEqual(ownMatch({ tournament: reloaded }).game.steps, ["Sa1", "Sa2"]);
  endRound(host);
  announce();
  copies.push(copy());
  const merged = (order) => [...order].map((at) => copies[at]).reduce(TOURNAMENT.merge);
  for (const order of ["210", "1021", "22"]) assert.deepEqual(merged(order), merged("012"));
  assert.ok(TOURNAMENT.isValid(merged("012")));
});

test("ties go by the opponents' points, then by lines, and are otherwise shared", () => {
  const players = [..."abcdef"].map((key) => ({ key, name: key }));
  const win = (pair, lead) => ({ pair: [...pair], outcomes: ["win", "loss"], scores: [lead, 0] });
  const results = [win("ab", 1), win("cd", 3), win("ef", 1)];
  const table = (byes) => tableOf({ standings: standingsOf(players, results, byes) });
  assert.deepEqual(table([]), ["1 c 2", "2 a 2", "2 e 2", "4 b 0", "4 f 0", "6 d 0"]);
  assert.deepEqual(table(["f"]).slice(0, 3), ["1 e 2", "2 f 2", "3 c 2"]);
});

test("in the file for a spreadsheet, every name stays text", () => {
  const names = ["=1+1", "+1", "-1", "@a", "＝1", "007", "1/2", 'Ana, "A"', "Çağla"];
  const players = names.map((name) => ({ key: name, name }));
  const [head, ...rows] = csvOf(standingsOf(players, [], []), [...COLUMNS]).split("\r\n");
  assert.ok(head.startsWith('\uFEFF"place","name","points",'));
  const cells = ["'=1+1", "'+1", "'-1", "'@a", "'＝1", "'007", "'1/2", 'Ana, ""A""', "Çağla"];
  assert.deepEqual(rows, [...cells.map((cell) => `1,"${cell}",0,0,0,0,0,0,0`), ""]);
});

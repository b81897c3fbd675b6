// What the result card says of each kind of game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame } from "../../../web/engine/index.js";
import { resultOf } from "../../../web/page/game/results.js";
import { loadScale } from "../../../web/page/progress/standing.js";
import { verdictOf } from "../../../web/page/progress/verdict.js";
import { setLanguage } from "../../../web/page/ui/i18n.js";

await setLanguage("en");
const scale = await loadScale();
const [WON, DRAWN] = ["3x1 Sa1 Ob1 Sc1", "3x1 Oa1 Ob1 Oc1"];
const CHAIN = "7x7 Ob1 Od1 Of1 Sa1 Sc1 Se1 Sg1 resigned=2";
const human = (name = "") => ({ kind: "human", name });
const remote = (name) => ({ kind: "remote", name });
const PIP = { kind: "computer", strength: 1, name: "" };

async function judge(record, players, fields = {}, others = []) {
  const played = await createGame(record);
  const { winners } = played.state;
  const seats = players.map((seat, at) => ({ ...seat, ink: at + 1, wins: 0 }));
  const game = { origin: "own", seats, winners, timer: 0, updated: Date.now(), ...fields };
  const own = resultOf(game, played);
  const results = new Map([...others.entries(), ...(own ? [["own", own]] : [])]);
  const countedWinners = fields.countedWinners ?? winners;
  return verdictOf({ game, countedWinners }, played.state, results, scale);
}

test("it says who won and by how much, in every kind of game", async () => {
  const three = [human("Ana"), human("Ben"), human("Cem")];
  const cases = [
    [WON, [human(), PIP], "You beat Pip 1–0", "I beat Pip", true],
    [WON, [PIP, human("Ana")], "Pip beat you 1–0", "Pip beat me", false],
    [DRAWN, [human(), PIP], "You drew with Pip 0–0", "I drew with Pip", false],
    [WON, [human("Ana"), human("Ben")], "Ana beat Ben 1–0", "Ana beat Ben", true],
    [DRAWN, [human("Ana"), human("Ben")], "All square 0–0", "All square", false],
    [WON, [human("Ana"), remote("Ben")], "You beat Ben 1–0", "I beat Ben", true],
    [WON, [remote("Ana"), remote("Ben")], "Ana beat Ben 1–0", "Ana beat Ben", false],
    [
      "3x1 players=3 Sa1 Ob1 Sc1",
      three,
      "Cem came first Cem 1 · Ana 0 · Ben 0",
      "Cem came first",
      true,
    ],
    [
      "6x6 Sa1 Ob1 Sc1 resigned=1",
      [human(), PIP],
      "Pip beat you You resigned at 1–0",
      "Pip beat me",
      false,
    ],
  ];
  for (const [record, seats, ...expected] of cases) {
    const { title, score, detail, boast, isWin } = await judge(record, seats);
    const said = `${title} ${score}${detail}`.replaceAll("\u00a0", " ");
    assert.deepEqual([said, boast, isWin], expected);
  }
});

test("it gives the change of rating as it was then, and what is new", async () => {
  const first = await judge(CHAIN, [human(), PIP]);
  assert.equal(first.rating.change, undefined);
  assert.deepEqual(first.feats, ["First win!", "Best chain yet: 3"]);

  const earlier = { strength: 1, outcome: "won", helped: false, ended: 1, chain: 3 };
  const later = { ...earlier, outcome: "lost", ended: Date.now() + 1e6 };
  const second = await judge(CHAIN, [human(), PIP], {}, [earlier, later]);
  assert.ok(second.rating.change > 0);
  assert.equal(second.rating.value, first.rating.value + second.rating.change);
  assert.deepEqual(second.feats, []);

  const resigned = await judge("6x6 Sa1 Ob1 Sc1 resigned=1", [human(), PIP], {}, [earlier]);
  assert.ok(resigned.rating.change < 0);
});

test("it says why a game against an opponent did not count", async () => {
  const cases = [
    [WON, {}, /6×6/],
    [CHAIN, { helped: true }, /hint or undo/],
    [CHAIN, { uncounted: "setUp" }, /set-up position/],
    [CHAIN, { uncounted: "handedOver" }, /changed hands/],
    [CHAIN, { uncounted: "timer" }, /timer/],
    [CHAIN, { countedWinners: [1] }, /first ending/],
  ];
  for (const [record, fields, reason] of cases) {
    const { rating, caveat, step } = await judge(record, [human(), PIP], fields);
    assert.equal(rating, undefined);
    assert.match(caveat, reason);
    assert.deepEqual(step, { kind: "opponent", strength: 2 });
  }
});

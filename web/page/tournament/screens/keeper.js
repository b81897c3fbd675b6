// A tournament's game as the rest of the page sees it: on the board, and in Recent games.

import { takeState } from "../../apart/keeper.js";
import { store } from "../../store/index.js";
import { GAME, versionByRecord } from "../../store/kinds/game.js";
import { pageGameOf } from "../../store/room-summary.js";

/** @import { Game, Keeper } from "../../game/keeper.js" */
/** @import { Line } from "../carriers/line.js" */
/** @import { Pair } from "../model/pairing.js" */
/** @import { Round, Tournament } from "../model/tournament.js" */

/**
 * Its names are the organiser's. Once it is decided, it has the moves that count and nobody can play.
 * @type {(tournament: Tournament, round: Round, pair: Pair) => Game}
 */
export function gameOf(tournament, round, pair) {
  const decided = tournament.decided(round, pair);
  const match = decided ?? tournament.live(round, pair);
  const game = pageGameOf(match, match.game, Date.now());
  const canSit = !decided || game.stage === "over";
  /** @type {Game["seats"]} */
  const seats = game.seats.map((seat, at) => ({
    ...seat,
    name: tournament.nameOf(pair[at]),
    kind: canSit && pair[at] === tournament.key ? "human" : "remote",
  }));
  return { ...game, seats, timer: decided ? 0 : game.timer };
}

/**
 * Files this device's games that have ended. One that was cut short can be played out here.
 * @param {Tournament} tournament
 * @param {Set<string>} filed those that need no second look
 */
export function fileGames(tournament, filed) {
  for (const round of tournament.rounds) {
    const pair = tournament.ownPair(round);
    const game = pair && gameOf(tournament, round, pair);
    const hasMovesThatCount = pair && tournament.decided(round, pair)?.game.steps.length;
    const isDone = game?.stage === "over" || hasMovesThatCount;
    if (!game || !isDone || filed.has(game.id + game.record)) continue;
    filed.add(game.id + game.record);
    const home = { keeper: "tournament", id: tournament.id, number: round.number };
    const seats = game.seats.map((seat) => ({ ...seat, kind: /** @type {const} */ ("human") }));
    const kept =
      game.stage === "over" ? { ...game, home } : { ...game, id: `${game.id}-cut`, seats };
    store.put(GAME, kept.id, [versionByRecord(kept, 1)]);
  }
}

/** @implements {Keeper} */
export class MatchKeeper {
  setup = undefined;
  canRematch = false;
  /** @type {number[]} The standings take the place of a tally. */
  countedWinners = [];
  #tenure = new AbortController();
  #round;
  #pair;

  /**
   * @param {Line} line
   * @param {Round} round
   * @param {Pair} pair this device's
   */
  constructor(line, round, pair) {
    this.line = line;
    this.#round = round;
    this.#pair = pair;
    this.match = line.tournament.live(round, pair);
    this.game = gameOf(line.tournament, round, pair);
    this.bookmark = { keeper: "tournament", id: line.tournament.id, number: round.number };
  }

  /** Whether it can still be played. */
  get canEndEarly() {
    return this.game.stage !== "over" && this.game.seats.some(({ kind }) => kind === "human");
  }

  /** @param {() => void} onChange */
  begin(onChange) {
    const { tournament } = this.line;
    const show = () => {
      const round = tournament.rounds.find(({ number }) => number === this.#round.number);
      if (round) this.game = gameOf(tournament, round, this.#pair);
      onChange();
    };
    this.line.addEventListener("change", show, { signal: this.#tenure.signal });
    show();
  }

  end() {
    this.#tenure.abort();
  }

  /** @type {Keeper["take"]} */
  take(state) {
    if (this.canEndEarly) this.line.change(() => takeState(this.match, state, true));
    return undefined;
  }

  /** There is no help, and the names are the organiser's to change. */
  update() {}

  async rematch() {
    return this;
  }
}

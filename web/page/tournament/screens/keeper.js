// A tournament's game as the rest of the page sees it: on the board, and in Recent games.

import { store } from "../../store/index.js";
import { GAME, versionByRecord } from "../../store/kinds/game.js";
import { pageGameOf } from "../../store/room-summary.js";

/** @import { Game, Keeper } from "../../game/keeper.js" */
/** @import { Line } from "../carriers/line.js" */
/** @import { Match } from "../model/match.js" */
/** @import { Pair } from "../model/pairing.js" */
/** @import { Round, Tournament } from "../model/tournament.js" */

/**
 * Its names are the organiser's. Once it is decided it is over, with the moves that count, or with
 * those of `asPlayed`.
 * @type {(tournament: Tournament, round: Round, pair: Pair, asPlayed?: Match) => Game}
 */
export function gameOf(tournament, round, pair, asPlayed) {
  const decided = tournament.decided(round, pair);
  const match = asPlayed ?? decided ?? tournament.live(round, pair);
  const game = pageGameOf(match, match.game, Date.now());
  const own = Math.max(0, pair.indexOf(tournament.key));
  /** @type {Game["seats"]} */
  const seats = game.seats.map((seat, at) => ({
    ...seat,
    name: tournament.nameOf(pair[at]),
    kind: at === own ? "human" : "remote",
  }));
  if (!decided || game.stage === "over") return { ...game, seats };
  const winners = { win: [own], draw: [0, 1], loss: [1 - own] }[match.result.outcomes[own]];
  return { ...game, seats, stage: "over", winners, timer: 0, isCutShort: true };
}

/**
 * Files this device's games that have ended, unless that was before any move. One with moves that
 * came too late to count is filed as it was played too, with a mark that says so.
 * @param {Tournament} tournament
 * @param {Set<string>} filed those that need no second look
 */
export function fileGames(tournament, filed) {
  for (const round of tournament.rounds) {
    const pair = tournament.ownPair(round);
    if (!pair) continue;
    const home = { keeper: "tournament", id: tournament.id, number: round.number };
    /** @type {(game: Game, edition: number) => void} */
    const file = (game, edition) => {
      const name = [game.id, game.record, edition].join();
      if (game.stage !== "over" || filed.has(name)) return;
      filed.add(name);
      store.put(GAME, game.id, [versionByRecord({ ...game, home }, edition)]);
    };
    const isUnplayed = tournament.decided(round, pair)?.game.steps.length === 0;
    if (!isUnplayed) file(gameOf(tournament, round, pair), 1);
    if (tournament.lateSteps(round) > 0) {
      // If the late move ended the game, this replaces the same record as it was filed then.
      const asPlayed = gameOf(tournament, round, pair, tournament.live(round, pair));
      file({ ...asPlayed, uncounted: "late" }, 2);
    }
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
    return this.game.stage !== "over";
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
    if (this.canEndEarly) this.line.change(() => this.match.follow(state, true));
    return undefined;
  }

  /** There is no help, and the names are the organiser's to change. */
  update() {}

  async rematch() {
    return this;
  }
}

// One game of a tournament: a room whose seats are fixed by the pairing, with no lobby or rematch.

import { digest } from "../../apart/model/keys.js";
import { Room } from "../../apart/model/room.js";

/** @import { Report } from "../../apart/model/view.js" */
/** @import { Pair } from "./pairing.js" */
/** @import { Outcome, Result } from "./standings.js" */
/** @import { Round, Tournament } from "./tournament.js" */

export class Match extends Room {
  /**
   * Every device makes the same room from the round's note, so no invitation is needed.
   * @param {Tournament} tournament
   * @param {Round} round
   * @param {Pair} pair
   * @param {string} [secret] a player's, whose device then signs that it has come
   */
  constructor({ engine, ticket, id }, { number, start }, pair, secret) {
    const roomKey = digest("match", [ticket.roomKey, id, number, pair]);
    super(engine, { terms: { ...ticket.terms, start }, roomKey, host: null }, secret);
    this.round = number;
    this.pair = pair;
    this.restore({ ...this.save(), known: pair.map((key) => [key]) });
  }

  /**
   * Notes are dropped, since with them a player could let a device into the other's seat.
   * @param {Report} report
   * @override
   */
  receive({ account }) {
    if (account.heading.number > 0 || account.moves.length > 1) throw new Error("No rematch.");
    super.receive({ notes: [], account });
  }

  /**
   * An unfinished game goes by its score, but whoever never came to it loses.
   * @returns {Result}
   */
  get result() {
    const { over, draw, winners, scores } = this.game.state;
    const hasCome = this.table.log.statements.map(Boolean);
    /** @type {(seat: number) => Outcome} */
    const outcomeOf = (seat) => {
      if (over && draw) return "draw";
      if (over) return winners.includes(seat) ? "win" : "loss";
      if (hasCome.includes(false)) return hasCome[seat] ? "win" : "loss";
      if (scores[0] === scores[1]) return "draw";
      return scores[seat] > scores[1 - seat] ? "win" : "loss";
    };
    return { pair: this.pair, outcomes: [0, 1].map(outcomeOf), scores };
  }
}

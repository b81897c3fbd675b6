// A series of games between people on different devices: what one of those devices can do in it.
// docs/engineers/rooms.md explains it. It does no input or output.

import { newSecret } from "./keys.js";
import { claimOf, seatingIn, signNote, tidyName } from "./lobby.js";
import { hasSeenAll, signStatement, withSeat } from "./log.js";
import { latestNotes } from "./order.js";
import { headingAfter, positionOf, replay, seatOf } from "./series.js";
import { hostTicket } from "./ticket.js";
import { RoomView } from "./view.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Answer, Claim, Note, Seating, Signed } from "./lobby.js" */
/** @import { SavedRoom } from "./saved.js" */
/** @import { Game } from "./series.js" */
/** @import { Terms } from "./ticket.js" */
/** @import { Report } from "./view.js" */

export class Room extends RoomView {
  /**
   * A new room, with this device in one of its seats.
   * @param {Engine} engine
   * @param {Terms} terms
   * @param {number} seat
   * @param {string} name
   */
  static host(engine, terms, seat, name, secret = newSecret()) {
    const room = new Room(engine, hostTicket(terms, secret), secret);
    room.#seatPlayers(withSeat(room.players, seat, room.key));
    room.rename(name);
    return room;
  }

  /**
   * Throws if what was saved is unsound.
   * @type {(engine: Engine, saved: SavedRoom) => Room}
   */
  static load(engine, saved) {
    const room = new Room(engine, saved.ticket, saved.secrets[0]);
    room.restore(saved);
    return room;
  }

  /**
   * Asks for a free seat, and has one at once if it knows of one.
   * @param {string} name
   * @param {number | null} [offered] the seat that a link of format 1 is for
   */
  join(name, offered = null) {
    if (this.seat !== null) return;
    if (this.host) this.#say({ kind: "claim", name: tidyName(name), present: true, player: null });
    else if (offered !== null && !this.players[offered]) this.#sign({ seat: offered, name });
  }

  /** @param {number} seat one that this device says is its user's */
  askFor(seat) {
    this.#ask(this.players[seat]);
  }

  /**
   * @param {Signed<Claim>} claim
   * @param {boolean} isYes
   */
  answer({ key, player }, isYes) {
    this.#say({ kind: "answer", device: key, player: isYes ? player : null });
  }

  /** Makes watchers of the devices that this one has let in. It undoes no move. */
  takeSeatBack() {
    for (const device of this.otherDevices) this.#say({ kind: "answer", device, player: null });
  }

  /** @param {number} seat */
  free(seat) {
    if (!this.canFree(seat)) throw new Error("This device cannot free that seat.");
    if (seat === this.seat) {
      this.#say({ kind: "claim", name: "", present: false, player: null });
    } else {
      // Nobody who came too late gets the seat unasked: they can join again.
      const since = Math.max(...this.table.notes.map(({ at }) => at));
      this.#seatPlayers(withSeat(this.players, seat, null), since);
    }
  }

  /**
   * Throws if it is another seat's turn, or if the engine refuses the move.
   * @param {string} move
   */
  play(move) {
    if (!this.isMyTurn) throw new Error("It is not this device's turn.");
    this.#step(move);
  }

  /** @param {"resign" | "finish"} how on anyone's turn; it throws if the engine refuses */
  end(how) {
    if (this.seat === null) throw new Error("A watcher cannot end the game.");
    this.#step(how + this.seat);
  }

  /**
   * Signs what was done on a board, if that is this seat's to do.
   * @param {import("../../../engine/index.js").State} board
   * @param {boolean} canEndEarly
   */
  follow({ moves, resigned, over }, canEndEarly) {
    const { heading, state } = this.game;
    const follows = state.moves.every((move, at) => move === moves[at]);
    if (!follows || state.over) return;
    const fresh = moves.slice(state.moves.length);
    const isOneMove = fresh.length === 1 && this.isMyTurn;
    if (resigned !== null) {
      if (seatOf(heading, resigned) === this.seat) this.end("resign");
    } else if (over && state.settled && !isOneMove && canEndEarly) this.end("finish");
    else for (const move of fresh) if (this.isMyTurn) this.play(move);
  }

  /** Two players who start a rematch at the same time start the same one. */
  rematch() {
    if (!this.game.state.over) throw new Error("The game is not over.");
    const next = replay(this.engine, this.terms.start, headingAfter(this.game), []);
    this.#sign({ games: [this.game, next] });
  }

  /** @param {string} name */
  rename(name) {
    this.#sign({ name });
  }

  /**
   * Takes in what another device knows. It throws, and changes nothing, if that is forged or breaks
   * the rules.
   * @param {Report} report
   */
  receive(report) {
    this.hear(report);
    this.#respond();
  }

  /** @returns {SavedRoom} */
  save() {
    const { secrets } = this.keyring;
    return { ticket: this.ticket, secrets, known: this.known, reports: [this.report] };
  }

  /** @param {SavedRoom} saved by this device, perhaps in another tab */
  restore({ secrets, known, reports, offered }) {
    this.keyring.add(...secrets);
    this.known = this.known.map((keys, seat) => [...new Set([...keys, ...known[seat]])].sort());
    for (const report of reports) this.hear(report);
    if (offered !== undefined) this.join("", offered);
    this.#respond();
    // In format 1 a second device just played on, and the other players may not have accepted it.
    const other = this.known[this.seat ?? -1]?.find((key) => key !== this.key);
    if (other && !claimOf(this.table.notes, this.key)) this.#ask(other);
  }

  /** What a device signs unasked: the host seats those who have come, and a player what it has seen. */
  #respond() {
    this.reconsider();
    const { notes, log } = this.table;
    const seats = seatingIn(notes)?.seats;
    if (this.key === this.host && seats && String(seats) !== String(this.players)) {
      this.#seatPlayers(this.players);
    } else if (this.seat !== null && !hasSeenAll(log, this.seat)) this.#sign({});
  }

  /** @param {(string | null)[]} seats */
  #seatPlayers(seats, since = seatingIn(this.table.notes)?.since ?? 0) {
    this.#say({ kind: "seating", seats, since });
  }

  /** @param {string | null} player */
  #ask(player) {
    this.#say({ kind: "claim", name: "", present: true, player });
  }

  /** @param {Claim | Seating | Answer} body */
  #say(body) {
    const { notes, log } = this.table;
    const note = /** @type {Note} */ (signNote(this.scope, this.secret, body, notes));
    this.adopt({ notes: latestNotes([...notes, note]), log });
    this.#respond();
  }

  /** @param {string} step */
  #step(step) {
    const { heading, steps } = this.game;
    const game = replay(this.engine, this.terms.start, heading, [...steps, step]);
    this.#sign({ games: [...this.table.log.games.slice(0, -1), game] });
  }

  /** @param {{ games?: Game[], name?: string, seat?: number | null }} changes */
  #sign({ games = this.table.log.games, seat = this.seat, name }) {
    if (seat === null) throw new Error("A watcher cannot sign.");
    const { notes, log } = this.table;
    const game = games[games.length - 1];
    const statement = signStatement(this.scope, seat, this.secret, {
      number: game.heading.number,
      count: game.steps.length,
      position: positionOf(game, game.steps.length),
      serial: (log.statements[seat]?.serial ?? 0) + 1,
      name: tidyName(name ?? this.names[seat]),
    });
    const statements = withSeat(log.statements, seat, statement);
    this.adopt({ notes, log: { games, statements } });
  }
}

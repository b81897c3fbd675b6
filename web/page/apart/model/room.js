// A series of games between people on different devices, as one of those devices knows it.
// docs/engineers/rooms.md explains it. It does no input or output.

import { digest, keyOf, newSecret } from "./keys.js";
import { checkNote, claimOf, seatingIn, signNote, tidyName } from "./lobby.js";
import {
  accountOf,
  checkAccount,
  emptyLog,
  hasMoved,
  hasSeenAll,
  presentGame,
  signStatement,
  withSeat,
} from "./log.js";
import { latestNotes } from "./order.js";
import { headingAfter, positionOf, replay, seatOf } from "./series.js";
import { bestTable, knownAfter, requestsAt, seatAt } from "./table.js";
import { roomId, scopeOf } from "./ticket.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Answer, Claim, Note, Seating, Signed } from "./lobby.js" */
/** @import { Account } from "./log.js" */
/** @import { SavedRoom } from "./saved.js" */
/** @import { Game } from "./series.js" */
/** @import { Table } from "./table.js" */
/** @import { Terms, Ticket } from "./ticket.js" */

/** @typedef {{ notes: Note[], account: Account }} Report All that a device knows, as it tells it. */

/** @type {(report: Report) => { key: string, signature: string }[]} */
export const signedIn = ({ notes, account }) => [
  ...notes,
  ...account.statements.flatMap((it) => it ?? []),
];

export class Room {
  /** @type {Table} Replaced, never changed, so comparing two by identity tells of any news. */
  table;
  /** @type {Map<string, string>} The secrets that this device holds, by their keys. */
  #secrets = new Map();

  /**
   * @param {Engine} engine
   * @param {Ticket} ticket
   * @param {string} [secret] this device's own
   */
  constructor(engine, { terms, roomKey, host }, secret = newSecret()) {
    this.engine = engine;
    this.ticket = { terms, roomKey, host };
    this.terms = terms;
    this.host = host;
    this.id = roomId(this.ticket);
    this.scope = scopeOf(this.ticket);
    this.opening = emptyLog(engine, terms.start);
    /** @type {string[][]} */
    this.known = this.opening.statements.map(() => []);
    this.table = bestTable(this, { notes: [], log: this.opening });
    this.#secrets.set(keyOf(secret), secret);
  }

  /**
   * A new room, with this device in one of its seats.
   * @param {Engine} engine
   * @param {Terms} terms
   * @param {number} seat
   * @param {string} name
   */
  static host(engine, terms, seat, name, secret = newSecret()) {
    const ticket = { terms, roomKey: digest("room key", secret), host: keyOf(secret) };
    const room = new Room(engine, ticket, secret);
    room.seatPlayers(withSeat(room.players, seat, room.key));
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

  get game() {
    return presentGame(this.table.log);
  }

  /** By seat; null where it is free. */
  get players() {
    return this.table.players;
  }

  /** By seat; "" where none was given. */
  get names() {
    const { notes, log } = this.table;
    return this.players.map(
      (key, seat) => (log.statements[seat] ?? claimOf(notes, key))?.name ?? "",
    );
  }

  /** A backup or a link may have brought this device more keys. It uses the one that can do most. */
  get key() {
    const keys = [...this.#secrets.keys()].sort();
    return (
      keys.find((key) => key === this.host) ??
      keys.find((key) => this.seatOfDevice(key) !== null) ??
      keys.find((key) => claimOf(this.table.notes, key)) ??
      keys[0]
    );
  }

  get secret() {
    return /** @type {string} */ (this.#secrets.get(this.key));
  }

  /** Null for a watcher. */
  get seat() {
    return this.seatOfDevice(this.key);
  }

  /** The seat of whoever invites. */
  get hostSeat() {
    return Math.max(0, this.host ? this.players.indexOf(this.host) : 0);
  }

  /** The seat whose turn it is, or null after the end. */
  get mover() {
    const { heading, state } = this.game;
    return state.mover === null ? null : seatOf(heading, state.mover);
  }

  get isMyTurn() {
    return this.seat !== null && this.seat === this.mover;
  }

  /** @returns {Report} */
  get report() {
    return { notes: this.table.notes, account: accountOf(this.table.log) };
  }

  get requests() {
    return requestsAt(this.table);
  }

  /** The requests that this device can answer. */
  get questions() {
    const { seat: own, table } = this;
    return own === null
      ? []
      : this.requests.filter(({ seat }) => seat === own || table.confirmed[own]);
  }

  /** Whether this device has asked for a seat, and cannot yet tell if it gets one. */
  get isQueueing() {
    const { notes } = this.table;
    return Boolean(this.host && claimOf(notes, this.key) && !seatingIn(notes));
  }

  /** Whether it has said that it belongs to a player, and has had no answer. */
  get isAsking() {
    return this.requests.some(({ claim }) => claim.key === this.key);
  }

  /** @param {string} key */
  seatOfDevice(key) {
    return seatAt(this.table, key);
  }

  /**
   * Whether this device can empty a seat: a guest's if it is the host, and otherwise its own.
   * @param {number} seat
   */
  canFree(seat) {
    const player = this.players[seat];
    if (!this.host || !player || player === this.host) return false;
    return !hasMoved(this.table.log, seat) && [this.host, player].includes(this.key);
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

  /** @param {number} seat */
  free(seat) {
    if (!this.canFree(seat)) throw new Error("This device cannot free that seat.");
    if (seat === this.seat) {
      this.#say({ kind: "claim", name: "", present: false, player: null });
    } else {
      // Nobody who came too late gets the seat unasked: they can join again.
      const since = Math.max(...this.table.notes.map(({ at }) => at));
      this.seatPlayers(withSeat(this.players, seat, null), since);
    }
  }

  /**
   * For the host alone.
   * @param {(string | null)[]} seats
   */
  seatPlayers(seats, since = seatingIn(this.table.notes)?.since ?? 0) {
    this.#say({ kind: "seating", seats, since });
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

  /** @param {string} secret that of another device of this user */
  addSecret(secret) {
    this.#secrets.set(keyOf(secret), secret);
  }

  /**
   * Takes in what another device knows. It throws, and changes nothing, if that is forged or breaks
   * the rules.
   * @param {Report} report
   */
  receive(report) {
    this.#take(report);
    this.#respond();
  }

  /** @returns {SavedRoom} */
  save() {
    const secrets = [...this.#secrets.values()].sort();
    return { ticket: this.ticket, secrets, known: this.known, reports: [this.report] };
  }

  /** @param {SavedRoom} saved by this device, perhaps in another tab */
  restore({ secrets, known, reports, offered }) {
    for (const secret of secrets) this.addSecret(secret);
    this.known = this.known.map((keys, seat) => [...new Set([...keys, ...known[seat]])].sort());
    for (const report of reports) this.#take(report);
    if (offered !== undefined) this.join("", offered);
    this.#respond();
    // In format 1 a second device just played on, and the other players may not have accepted it.
    const other = this.known[this.seat ?? -1]?.find((key) => key !== this.key);
    if (other && !claimOf(this.table.notes, this.key)) this.#ask(other);
  }

  /** @param {Report} report */
  #take({ notes, account }) {
    for (const note of notes) checkNote(this, note, this.table.notes);
    const log = checkAccount(this, account, this.table.log);
    this.#adopt(bestTable(this, this.table, { notes, log }));
  }

  /** What a device signs unasked: the host seats those who have come, and a player what it has seen. */
  #respond() {
    const { notes, log } = this.table;
    const seats = seatingIn(notes)?.seats;
    if (this.key === this.host && seats && String(seats) !== String(this.players)) {
      this.seatPlayers(this.players);
    } else if (this.seat !== null && !hasSeenAll(log, this.seat)) this.#sign({});
  }

  /** @param {Table} table */
  #adopt(table) {
    const [ours, theirs] = [this.table, table].map(({ notes, log, players }) =>
      JSON.stringify([notes.map(({ signature }) => signature), accountOf(log), players]),
    );
    if (ours !== theirs) this.table = table;
    if (!this.host) this.known = knownAfter(this.known, table);
  }

  /** @param {string | null} player */
  #ask(player) {
    this.#say({ kind: "claim", name: "", present: true, player });
  }

  /** @param {Claim | Seating | Answer} body */
  #say(body) {
    const { notes, log } = this.table;
    const note = /** @type {Note} */ (signNote(this.scope, this.secret, body, notes));
    this.#adopt(bestTable(this, { notes: latestNotes([...notes, note]), log }));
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
    this.#adopt(bestTable(this, { notes, log: { games, statements } }));
  }
}

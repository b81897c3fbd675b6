// A series of games between people on different devices, as one of those devices knows it.
// docs/players/playing-apart.md says whom it trusts, and why. It does no input or output.

import { digest, keyOf, newSecret } from "./keys.js";
import {
  accountOf,
  checkAccount,
  firstDifference,
  merge,
  presentGame,
  signStatement,
} from "./log.js";
import { firstHeading, headingAfter, positionOf, replay, seatOf } from "./series.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Account, Log } from "./log.js" */
/** @import { Game } from "./series.js" */

/**
 * @typedef {object} Terms What is agreed for the whole series. Other terms make another room.
 * @property {string} start the rules and the start position, as a record
 * @property {boolean} live whether it is played through a broker
 * @property {number} timer the seconds for a move, or 0
 */

/**
 * @typedef {object} Ticket What a link gives to the device that opens it.
 * @property {Terms} terms
 * @property {string} roomKey lets it read; it is the public key of `pass`
 * @property {string | null} pass lets it write; all players have it, and no watcher
 * @property {number | null} seat null for a watcher
 * @property {string | null} secret a device's own signing key, sent only to move its seat
 */

/**
 * @typedef {object} Saved
 * @property {string} secret
 * @property {string[][]} trusted
 * @property {Account} account
 * @property {{ accounts: Account[], keys: import("./saved.js").Keys[] }} [spare] see `mergeRooms`
 */

/** @typedef {Ticket & Saved} SavedRoom */

/**
 * A sound log that only the user can decide to believe: it has another version of `move`, or
 * `seat` has signed it on a device that this one has not met.
 * @typedef {{ move: number } | { seat: number }} Dispute
 */

export const LONGEST_NAME = 24;

/** @type {(ticket: Pick<Ticket, "roomKey" | "terms">) => string} */
export const roomId = ({ roomKey, terms: { start, live, timer } }) =>
  digest("room", [roomKey, start, live, timer]);

export class Room {
  /** @type {string[][]} For each seat, the keys of the devices that may sign for it. */
  #trusted;
  /** @type {Log} Replaced, never changed, so comparing two by identity tells of any news. */
  log;

  /**
   * @param {Engine} engine
   * @param {Ticket | SavedRoom} ticket
   */
  constructor(engine, ticket) {
    this.engine = engine;
    this.id = roomId(ticket);
    this.terms = ticket.terms;
    this.start = ticket.terms.start;
    this.roomKey = ticket.roomKey;
    this.pass = ticket.pass;
    this.seat = ticket.seat;
    this.secret = ticket.secret ?? newSecret();

    const game = engine.createGame(this.start);
    const { state } = game;
    game.dispose();
    const heading = firstHeading(state.players);
    this.log = {
      games: [{ heading, state, movers: [] }],
      statements: heading.wins.map(() => null),
    };
    this.#trusted = heading.wins.map(() => []);
    if ("account" in ticket) this.restore(ticket);
  }

  /**
   * A new room, with this device in one of its seats.
   * @param {Engine} engine
   * @param {Terms} terms
   * @param {number} seat
   * @param {string} name
   */
  static host(engine, terms, seat, name) {
    const pass = newSecret();
    const room = new Room(engine, { terms, roomKey: keyOf(pass), pass, seat, secret: null });
    room.rename(name);
    return room;
  }

  get game() {
    return presentGame(this.log);
  }

  /** The seat whose turn it is, or null after the end. */
  get mover() {
    const { heading, state } = this.game;
    return state.mover === null ? null : seatOf(heading, state.mover);
  }

  get isMyTurn() {
    return this.seat !== null && this.seat === this.mover;
  }

  /** By seat; "" where none was given. */
  get names() {
    return this.log.statements.map((statement) => statement?.name ?? "");
  }

  /** Opening a link commits a device to nothing: its seat is its own once it has signed for it. */
  get isSeated() {
    return this.seat !== null && this.#trusted[this.seat].includes(keyOf(this.secret));
  }

  /** Whether only other devices have signed for this one's seat. Its user should be told. */
  get isSeatUsed() {
    return this.seat !== null && this.log.statements[this.seat] !== null && !this.isSeated;
  }

  /**
   * Throws if it is another seat's turn, or if the engine refuses the move.
   * @param {string} move
   */
  play(move) {
    if (!this.isMyTurn) throw new Error("It is not this device's turn.");
    const { heading, state } = this.game;
    const game = replay(this.engine, this.start, heading, [...state.moves, move]);
    this.#sign([...this.log.games.slice(0, -1), game]);
  }

  /** Two players who start a rematch at the same time start the same one. */
  rematch() {
    if (!this.game.state.over) throw new Error("The game is not over.");
    this.#sign([this.game, replay(this.engine, this.start, headingAfter(this.game), [])]);
  }

  /** @param {string} name */
  rename(name) {
    // Half of a surrogate pair would not survive the journey, and so neither would the signature.
    this.#sign(
      this.log.games,
      name
        .slice(0, LONGEST_NAME)
        .replace(/\p{Cs}/gu, "")
        .trim(),
    );
  }

  /**
   * Takes in what another device knows. It throws if that is forged or breaks the rules.
   * @param {Account} account
   * @returns {Dispute | undefined} why nothing was changed, if the user has to decide
   */
  receive(account) {
    const theirs = checkAccount(this, account, this.log.statements);
    const move = firstDifference(this.log, theirs);
    if (move) return { move };
    const merged = merge(this.log, theirs);
    const seat = merged.statements.findIndex(
      (signed, at) => signed && !this.#trusts(at, signed.key),
    );
    if (seat >= 0) return { seat };
    this.#adopt(merged);
    return undefined;
  }

  /**
   * Takes in an account that the user believes. Where the two disagree, it replaces this device's.
   * @param {Account} account
   */
  accept(account) {
    const theirs = checkAccount(this, account, this.log.statements);
    this.#adopt(firstDifference(this.log, theirs) ? theirs : merge(this.log, theirs));
  }

  /**
   * Takes the seat that another link to this room offers, unless this device has one of its own.
   * @param {Ticket} ticket
   */
  admit({ pass, seat, secret }) {
    if (seat === null || (this.isSeated && seat !== this.seat)) return;
    this.pass = pass;
    this.seat = seat;
    this.secret = secret ?? this.secret;
    if (secret) this.#trust(seat, keyOf(secret));
  }

  /** @returns {SavedRoom} */
  save() {
    const { terms, roomKey, pass, seat, secret } = this;
    const trusted = this.#trusted.map((keys) => [...keys].sort());
    return { terms, roomKey, pass, seat, secret, trusted, account: accountOf(this.log) };
  }

  /**
   * Takes in what this device has saved, perhaps from another tab.
   * @param {SavedRoom} saved
   */
  restore({ pass, seat, secret, trusted, account, spare }) {
    for (const each of [...(spare?.accounts ?? []), account]) this.accept(each);
    for (const [at, keys] of trusted.entries()) for (const key of keys) this.#trust(at, key);
    const all = [{ pass, seat, secret }, ...(spare?.keys ?? [])];
    const seated = all.find((it) => trusted[it.seat ?? -1]?.includes(keyOf(it.secret)));
    Object.assign(this, seated ?? all[0]);
  }

  /**
   * In its own seat a device believes only what was there when it came. In another it trusts the
   * first device to sign, since a later one may belong to anyone who was sent a link.
   * @param {number} seat
   * @param {string} key
   */
  #trusts(seat, key) {
    const keys = this.#trusted[seat];
    if (keys.includes(key)) return true;
    if (seat === this.seat) return this.log.statements.every((statement) => !statement);
    return keys.length === 0;
  }

  /**
   * @param {number} seat
   * @param {string} key
   */
  #trust(seat, key) {
    if (!this.#trusted[seat].includes(key)) this.#trusted[seat].push(key);
  }

  /** @param {Log} log */
  #adopt(log) {
    if (JSON.stringify(accountOf(log)) !== JSON.stringify(accountOf(this.log))) this.log = log;
    for (const [seat, signed] of log.statements.entries())
      if (signed) this.#trust(seat, signed.key);
  }

  /**
   * @param {Game[]} games
   * @param {string} [name]
   */
  #sign(games, name) {
    const { seat } = this;
    if (seat === null) throw new Error("A watcher cannot sign.");
    const statements = [...this.log.statements];
    const game = presentGame({ games, statements });
    const count = game.movers.length;
    statements[seat] = signStatement(this.id, seat, this.secret, {
      number: game.heading.number,
      count,
      position: positionOf(game, count),
      serial: (statements[seat]?.serial ?? 0) + 1,
      name: name ?? this.names[seat],
    });
    this.#adopt({ games, statements });
  }
}

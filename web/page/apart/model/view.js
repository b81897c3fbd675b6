// What one device knows of a room, and how that grows. It signs nothing: `Room` adds that.

import { answersIn, devicesOf, doubtsOf, ownYes } from "./devices.js";
import { Keyring } from "./keyring.js";
import { newSecret } from "./keys.js";
import { checkNote, claimOf, claimsIn, seatingIn } from "./lobby.js";
import { accountOf, checkAccount, emptyLog, hasMoved, presentGame } from "./log.js";
import { seatOf } from "./series.js";
import { bestTable, knownAfter, requestsAt, seatAt } from "./table.js";
import { roomId, scopeOf } from "./ticket.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Note } from "./lobby.js" */
/** @import { Account } from "./log.js" */
/** @import { Side, Table } from "./table.js" */
/** @import { Ticket } from "./ticket.js" */

/** @typedef {{ notes: Note[], account: Account }} Report All that a device knows, as it tells it. */

export class RoomView {
  /** @type {Table} Replaced, never changed, so comparing two by identity tells of any news. */
  table;
  keyring = new Keyring();
  /** @type {Table | undefined} A better one, in which a doubted device has signed for this seat. */
  #held;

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
    this.keyring.add(secret);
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

  get key() {
    return this.#keyAt(this.table);
  }

  get secret() {
    return this.keyring.secretOf(this.key);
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

  /** While a table is held back, the game has gone on elsewhere, and the question comes first. */
  get isBehind() {
    return Boolean(this.#held);
  }

  get isMyTurn() {
    return this.seat !== null && this.seat === this.mover && !this.isBehind;
  }

  /** @returns {Report} */
  get report() {
    return { notes: this.table.notes, account: accountOf(this.table.log) };
  }

  /** What this device is asked: about those that others have let into its seat, and those that ask. */
  get questions() {
    const { seat: own, key, table } = this;
    if (own === null) return [];
    const doubts = doubtsOf(table, key);
    const letIn = claimsIn(table.notes).filter((claim) => doubts.includes(claim.key));
    const given = answersIn(table.notes).filter((answer) => answer.key === key);
    const requests = requestsAt(table).filter(
      ({ claim, seat }) =>
        (seat === own ? claim.player === key : table.confirmed[own]) &&
        !given.some(({ device, at }) => device === claim.key && at > claim.at),
    );
    return [
      ...letIn.map((claim) => ({ claim, seat: own, isLetIn: true })),
      ...requests.map((request) => ({ ...request, isLetIn: false })),
    ];
  }

  /** The seat of which this device has said that it is its user's, until it has an answer. */
  get askedSeat() {
    return requestsAt(this.table).find(({ claim }) => claim.key === this.key)?.seat;
  }

  get isAsking() {
    return this.askedSeat !== undefined;
  }

  /** Whether this device has asked for a free seat, and cannot yet tell if it gets one. */
  get isQueueing() {
    const { notes } = this.table;
    return Boolean(this.host && claimOf(notes, this.key) && !seatingIn(notes));
  }

  /** The devices that this one has let into its seat, if it is the one that the host has seated. */
  get otherDevices() {
    const { key, table } = this;
    const devices = table.confirmed.includes(key) ? devicesOf(table.extras, key) : [];
    return devices.filter((device) => ownYes(table.notes, key, device));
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
   * Throws, and changes nothing, if a report is forged or breaks the rules.
   * @protected
   * @param {Report} report
   */
  hear({ notes, account }) {
    for (const note of notes) checkNote(this, note, this.table.notes);
    this.#weigh({ notes, log: checkAccount(this, account, this.table.log) });
  }

  /**
   * An answer may have come since a table was held back.
   * @protected
   */
  reconsider() {
    const held = this.#held;
    this.#held = undefined;
    if (held) this.#weigh(held);
  }

  /**
   * @protected
   * @param {Side[]} sides
   */
  adopt(...sides) {
    const table = bestTable(this, ...sides);
    const [ours, theirs] = [this.table, table].map(({ notes, log, players }) =>
      JSON.stringify([notes.map(({ signature }) => signature), accountOf(log), players]),
    );
    if (ours !== theirs) this.table = table;
    if (!this.host) this.known = knownAfter(this.known, table);
  }

  /**
   * Of a doubted device's table it takes only the notes, and so keeps a log to go back to after a no.
   * @param {Side} side
   */
  #weigh(side) {
    const best = bestTable(this, this.table, side);
    const doubts = doubtsOf(best, this.#keyAt(best));
    if (!best.log.statements.some((it) => it && doubts.includes(it.key))) return this.adopt(best);
    this.#held = bestTable(this, best, this.#held ?? best);
    this.adopt(this.table, { notes: best.notes, log: this.table.log });
  }

  /** @param {Table} table */
  #keyAt(table) {
    return this.keyring.best(
      (key) => key === this.host,
      (key) => table.players.includes(key),
      (key) => seatAt(table, key) !== null,
      (key) => claimOf(table.notes, key),
    );
  }
}

// A tournament as one device knows it: the organiser's signed notes, and the games in them.
// docs/engineers/tournaments.md explains it. It does no input or output.

import { Keyring } from "../../apart/model/keyring.js";
import { digest, newSecret } from "../../apart/model/keys.js";
import { checkNote, signNote } from "../../apart/model/lobby.js";
import { stepsLost } from "../../apart/model/log.js";
import { roomId } from "../../apart/model/ticket.js";
import { Match } from "./match.js";
import { lastWords, laterWish } from "./saved.js";
import { standingsOf } from "./standings.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Signed } from "../../apart/model/lobby.js" */
/** @import { Report } from "../../apart/model/view.js" */
/** @import { Ticket } from "../../apart/model/ticket.js" */
/** @import { Pair } from "./pairing.js" */
/** @import { Note, SavedTournament, Wish } from "./saved.js" */

/**
 * @typedef {object} Roster
 * @property {"roster"} kind
 * @property {{ key: string, name: string }[]} players in order of arrival
 * @property {string[]} removed
 * @property {boolean} isDealt whether each round has a quick start
 * @property {boolean} isOpen to newcomers
 * @property {boolean} isOver
 */

/**
 * @typedef {object} Round
 * @property {"round"} kind
 * @property {number} number from 1
 * @property {string} start a record
 * @property {Pair[]} pairs
 * @property {string | null} bye
 * @property {(Report | null)[]} games the signed moves of each pair, once its game is decided
 * @property {boolean} isEnded
 */

/** @type {Roster} */
const NOBODY = {
  kind: "roster",
  players: [],
  removed: [],
  isDealt: false,
  isOpen: true,
  isOver: false,
};

export class Tournament {
  /** @type {Note[]} Replaced, never changed. */
  notes = [];
  /** @type {Wish} */
  wish = { to: "watch", name: "", at: 0 };
  #keyring = new Keyring();
  /** @type {SavedTournament["rooms"]} */
  #savedRooms = [];
  /** @type {Map<string, Match>} Games as they are being played. */
  #live = new Map();
  /** @type {Map<string, Match>} Games as the notes have them, since checking one is slow. */
  #decided = new Map();
  /** @type {WeakMap<Note[], import("./standings.js").Standing[]>} */
  #standings = new WeakMap();

  /**
   * @param {Engine} engine
   * @param {Ticket} ticket
   * @param {string} [secret] this device's own
   */
  constructor(engine, ticket, secret = newSecret()) {
    this.engine = engine;
    this.ticket = ticket;
    this.host = ticket.host;
    this.id = digest("tournament", roomId(ticket));
    this.scope = this.id;
    this.#keyring.add(secret);
  }

  /**
   * Throws if what was saved is forged.
   * @type {(engine: Engine, saved: SavedTournament) => Tournament}
   */
  static load(engine, saved) {
    const tournament = new Tournament(engine, saved.ticket, saved.secrets[0]);
    tournament.restore(saved);
    return tournament;
  }

  get key() {
    return this.#keyring.best(
      (key) => key === this.host,
      (key) => this.nameOf(key),
    );
  }

  get secret() {
    return this.#keyring.secretOf(this.key);
  }

  get isOrganiser() {
    return this.key === this.host;
  }

  /** @returns {Roster} */
  get roster() {
    return this.notes.find((note) => note.kind === "roster") ?? NOBODY;
  }

  get rounds() {
    return this.notes.filter((note) => note.kind === "round");
  }

  /** The latest round, unless it has ended. */
  get running() {
    const round = this.rounds.at(-1);
    return round?.isEnded ? undefined : round;
  }

  /** Worked out once for each state of the notes, since every move on any board asks for it. */
  get standings() {
    const standings = this.#standings.get(this.notes) ?? this.#count();
    this.#standings.set(this.notes, standings);
    return standings;
  }

  #count() {
    const { rounds, roster } = this;
    const results = rounds.flatMap((round) =>
      round.pairs.flatMap((pair) => this.decided(round, pair)?.result ?? []),
    );
    const byes = rounds.map(({ bye }) => bye);
    return standingsOf(roster.players, results, byes);
  }

  /**
   * "" for someone who is no player.
   * @param {string | null} key
   */
  nameOf(key) {
    return this.roster.players.find((player) => player.key === key)?.name ?? "";
  }

  /** @param {Round} [round] */
  ownPair(round) {
    const { key } = this;
    return round?.pairs.find((pair) => pair.includes(key));
  }

  /**
   * The room in which a pair plays.
   * @type {(round: Round, pair: Pair) => Match}
   */
  live(round, pair) {
    const name = JSON.stringify([round.number, round.start, pair]);
    let match = this.#live.get(name);
    if (!match) {
      match = new Match(this, round, pair, pair.includes(this.key) ? this.secret : undefined);
      this.#live.set(name, match);
      this.#restoreMoves(match);
    }
    return match;
  }

  /**
   * A pair's game as it counts, once it does. The organiser says only which moves those are: this
   * device checks the players' signatures, and its own engine gives the result.
   * @type {(round: Round, pair: Pair) => Match | undefined}
   */
  decided(round, pair) {
    const report = round.games[round.pairs.findIndex((other) => String(other) === String(pair))];
    if (!report) return undefined;
    const name = JSON.stringify([round.number, round.start, pair, report]);
    if (!this.#decided.has(name)) {
      const match = new Match(this, round, pair);
      this.#decided.set(name, match);
      try {
        match.receive(report);
      } catch {
        // Forged moves leave a game to which nobody came.
      }
    }
    return this.#decided.get(name);
  }

  /**
   * How many steps of its own game this device knows that do not count, once that is decided.
   * @param {Round} round
   */
  lateSteps(round) {
    const pair = this.ownPair(round);
    const decided = pair && this.decided(round, pair);
    return decided ? stepsLost(this.live(round, pair).game, decided.table.log) : 0;
  }

  /**
   * @param {Wish["to"]} to
   * @param {string} [name]
   */
  choose(to, name = this.wish.name) {
    this.wish = { to, name, at: Math.max(Date.now(), this.wish.at + 1) };
  }

  /**
   * For the organiser alone.
   * @param {Roster | Round} body may be an earlier note, with changes
   */
  say(body) {
    this.receive(signNote(this.scope, this.secret, body, this.notes), true);
  }

  /**
   * Throws, and changes nothing, unless the organiser has signed it.
   * @param {Note} note
   */
  receive(note, isOwn = false) {
    if (note.key !== this.host) throw new Error("Only the organiser can say that.");
    if (!isOwn) checkNote(this, note, this.notes);
    const notes = lastWords([note, ...this.notes]);
    if (notes.includes(note)) this.notes = notes;
  }

  /** @returns {SavedTournament} */
  save() {
    const { ticket, wish, notes } = this;
    const own = [...this.#live.values()].filter(({ seat }) => seat !== null);
    const { secrets } = this.#keyring;
    return { ticket, secrets, wish, notes, rooms: own.map((match) => match.save()) };
  }

  /** @param {SavedTournament} saved by this device, perhaps in another tab */
  restore({ secrets, wish, notes, rooms }) {
    this.#keyring.add(...secrets);
    this.wish = laterWish(this.wish, wish);
    for (const note of notes) this.receive(note);
    this.#savedRooms = rooms;
    for (const match of this.#live.values()) this.#restoreMoves(match);
  }

  /** @param {Match} match */
  #restoreMoves(match) {
    const saved = this.#savedRooms.find(({ ticket }) => roomId(ticket) === match.id);
    for (const report of saved?.reports ?? []) match.receive(report);
  }
}

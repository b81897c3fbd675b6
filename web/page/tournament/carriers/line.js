// Keeps one device's tournament in step with the others through the broker. A player's device
// follows the organiser's notes and its own game, and another game only while it shows that.

import { Channel, sharedRoom } from "../../apart/carriers/channel.js";
import { digest } from "../../apart/model/keys.js";
import { admit, recordGames } from "../model/organiser.js";
import { subjectOf } from "../model/saved.js";
import { keepCalling, RollCall } from "./roll-call.js";
import { NOTE } from "./wire.js";

/** @import { Broker } from "../../apart/carriers/broker.js" */
/** @import { Shared } from "../../apart/carriers/channel.js" */
/** @import { Match } from "../model/match.js" */
/** @import { Tournament } from "../model/tournament.js" */

/**
 * The roster and each round have a topic of their own, since together they outgrow a message.
 * @type {(tournament: Tournament, subject: number) => Shared}
 */
function sharedNote(tournament, subject) {
  const notes = () => tournament.notes.filter((note) => subjectOf(note) === subject);
  return {
    id: digest("subject", [tournament.id, subject]),
    key: tournament.ticket.roomKey,
    slot: () => "note",
    marks: () => (tournament.isOrganiser ? notes().map(({ signature }) => signature) : []),
    write: () => NOTE.pack(notes()[0]),
    read(value) {
      const note = NOTE.read(value);
      tournament.receive(note);
      return [note.signature];
    },
  };
}

/** Fires "change" when anything may have. */
export class Line extends EventTarget {
  /** @type {Set<string>} The players whose games this device shows. */
  watched = new Set();
  /** @type {Map<string, { channel: Channel | void, life: AbortController }>} */
  #tasks = new Map();
  #rollCall;
  #save;
  #signal;

  /**
   * @param {Broker} broker
   * @param {Tournament} tournament
   * @param {() => void} save called before anything is sent
   * @param {AbortSignal} signal
   */
  constructor(broker, tournament, save, signal) {
    super();
    this.broker = broker;
    this.tournament = tournament;
    this.#save = save;
    this.#signal = signal;
    const settle = () => this.change();
    if (tournament.isOrganiser) this.#rollCall = new RollCall(broker, tournament, settle, signal);
    broker.addEventListener("status", settle, { signal });
    signal.addEventListener("abort", () => this.#run(new Map()));
    settle();
  }

  /** The players who can be paired, which only the organiser's device knows. */
  get here() {
    const { roster, key: own } = this.tournament;
    const keys = [own, ...(this.#rollCall?.calls ?? []).map(({ key }) => key)];
    return roster.players.map(({ key }) => key).filter((key) => keys.includes(key));
  }

  /** Whether the organiser's device has heard enough, since it connected, to start or end a round. */
  get isUpToDate() {
    const isFullHouse = this.here.length === this.tournament.roster.players.length;
    return this.broker.status === "connected" && (isFullHouse || !!this.#rollCall?.hasListened);
  }

  /** The organiser sees every board, and so does a watcher, which may be the projector. */
  get showsAll() {
    const { isOrganiser, wish } = this.tournament;
    return isOrganiser || wish.to === "watch";
  }

  /**
   * Every change goes through here.
   * @param {(tournament: Tournament) => unknown} [action]
   */
  change(action) {
    if (this.#signal.aborted) return;
    const { tournament } = this;
    action?.(tournament);
    if (tournament.isOrganiser) {
      for (const { key, name } of this.#rollCall?.calls ?? []) admit(tournament, key, name);
      recordGames(tournament);
    }
    this.#run(this.#wantedTasks());
    this.#save();
    for (const { channel } of this.#tasks.values()) channel?.send();
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {Match[]} */
  #followedGames() {
    const { tournament } = this;
    const { running: round, key: own } = tournament;
    const isWanted = (/** @type {string} */ key) => this.showsAll || this.watched.has(key);
    if (!round) return [];
    // A player goes on sending a decided game, as the opponent may not have seen its end.
    return round.pairs
      .filter((pair, at) => pair.includes(own) || (!round.games[at] && pair.some(isWanted)))
      .map((pair) => tournament.live(round, pair));
  }

  #wantedTasks() {
    const { broker, tournament } = this;
    const { rounds, isOrganiser, wish } = tournament;
    /** @type {Map<string, (signal: AbortSignal) => Channel | void>} */
    const tasks = new Map();
    /** @param {Shared} shared */
    const follow = (shared) =>
      tasks.set(shared.id, (signal) => new Channel(broker, shared, () => this.change(), signal));
    for (let subject = 0; subject <= (rounds.at(-1)?.number ?? 0) + 1; subject++) {
      const isFinal = rounds.some(({ number, isEnded }) => number === subject && isEnded);
      if (isOrganiser || !isFinal) follow(sharedNote(tournament, subject));
    }
    for (const match of this.#followedGames()) follow(sharedRoom(match));
    if (wish.to === "play" && !isOrganiser)
      tasks.set(tournament.key + wish.at, (signal) => keepCalling(broker, tournament, signal));
    return tasks;
  }

  /**
   * Stops the tasks that are no longer wanted, and starts those that are new.
   * @param {Map<string, (signal: AbortSignal) => Channel | void>} wanted
   */
  #run(wanted) {
    for (const [name, { life }] of this.#tasks) {
      if (wanted.has(name)) continue;
      life.abort();
      this.#tasks.delete(name);
    }
    for (const [name, start] of wanted) {
      if (this.#tasks.has(name)) continue;
      const life = new AbortController();
      this.#tasks.set(name, { channel: start(life.signal), life });
    }
  }
}

// Who is here. Each player's device calls its name every few seconds, and only the organiser's
// listens. A call is signed once and then repeated, so a class costs the organiser few checks.

import { goneTopic } from "../../apart/carriers/broker.js";
import { slotOf } from "../../apart/carriers/channel.js";
import { readMessage, writeMessage } from "../../apart/carriers/message.js";
import { checkNote, signNote, tidyName } from "../../apart/model/lobby.js";
import { CALL } from "./wire.js";

/** @import { Broker } from "../../apart/carriers/broker.js" */
/** @import { Signed } from "../../apart/model/lobby.js" */
/** @import { Tournament } from "../model/tournament.js" */

/** @typedef {Signed<{ kind: "call", name: string, present: boolean, connection: string }>} Call */

const TICKS_BETWEEN_CALLS = 2;
const TICKS_UNTIL_AWAY = 10;
/** After a restart of the server, devices take up to five ticks to dial again. */
const TICKS_TO_HEAR_ALL = 7;

/**
 * Calls until the signal aborts, and then says goodbye.
 * @type {(broker: Broker, tournament: Tournament, signal: AbortSignal) => void}
 */
export function keepCalling(broker, { id, scope, secret, key, ticket, wish }, signal) {
  const topic = `sos/${id}/here/${slotOf(key)}`;
  const body = { kind: "call", name: tidyName(wish.name), present: true, connection: broker.id };
  const hello = signNote(scope, secret, body, []);
  const send = (call = hello) =>
    broker.publish(topic, writeMessage(ticket.roomKey, topic, CALL.pack(call)), false);
  let ticks = 0;
  signal.addEventListener("abort", () =>
    send(signNote(scope, secret, { ...body, present: false }, [])),
  );
  broker.subscribe(topic, () => {}, signal);
  broker.addEventListener("status", () => send(), { signal });
  broker.addEventListener("tick", () => ++ticks % TICKS_BETWEEN_CALLS || send(), { signal });
  send();
}

export class RollCall {
  /** @type {Map<string, { call: Call, ticksLeft: number, life: AbortController }>} By connection. */
  #callers = new Map();
  #ticksConnected = 0;
  #broker;
  #tournament;
  #onChange;

  /**
   * @param {Broker} broker
   * @param {Tournament} tournament
   * @param {() => void} onChange called when someone comes or goes, and when all have been heard
   * @param {AbortSignal} signal
   */
  constructor(broker, tournament, onChange, signal) {
    this.#broker = broker;
    this.#tournament = tournament;
    this.#onChange = onChange;
    const startAgain = () => {
      this.#ticksConnected = 0;
      for (const connection of [...this.#callers.keys()]) this.#forget(connection);
    };
    const filter = `sos/${tournament.id}/here/+`;
    broker.subscribe(filter, (topic, bytes) => this.#hear(topic, bytes), signal);
    broker.addEventListener("tick", () => this.#tick(), { signal });
    broker.addEventListener("status", startAgain, { signal });
    signal.addEventListener("abort", startAgain);
  }

  /** In order of arrival. */
  get calls() {
    return [...this.#callers.values()].map(({ call }) => call);
  }

  /** Whether silence means that a device is away, and not that this one has only just connected. */
  get hasListened() {
    return this.#ticksConnected >= TICKS_TO_HEAR_ALL;
  }

  #tick() {
    if (++this.#ticksConnected === TICKS_TO_HEAR_ALL) this.#onChange();
    for (const [connection, caller] of this.#callers)
      if (--caller.ticksLeft === 0) this.#lose(connection);
  }

  /** @param {string} connection */
  #forget(connection) {
    this.#callers.get(connection)?.life.abort();
    return this.#callers.delete(connection);
  }

  /** @param {string} connection */
  #lose(connection) {
    if (this.#forget(connection)) this.#onChange();
  }

  /** @type {(topic: string, bytes: Uint8Array) => Call | undefined} */
  #read(topic, bytes) {
    try {
      const call = CALL.read(readMessage(this.#tournament.ticket.roomKey, topic, bytes));
      checkNote(this.#tournament, call, this.calls);
      return call;
    } catch {
      return undefined;
    }
  }

  /** @type {(topic: string, bytes: Uint8Array) => void} */
  #hear(topic, bytes) {
    const call = this.#read(topic, bytes);
    const known = call && this.#callers.get(call.connection);
    if (!call || (known && known.call.key !== call.key)) return;
    if (!call.present) return this.#lose(call.connection);
    const life = known?.life ?? new AbortController();
    this.#callers.set(call.connection, { call, ticksLeft: TICKS_UNTIL_AWAY, life });
    if (known) return;
    const onGone = () => this.#lose(call.connection);
    this.#broker.subscribe(goneTopic(call.connection), onGone, life.signal);
    this.#onChange();
  }
}

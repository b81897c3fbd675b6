// A tournament's notes as MessagePack values, and its invitation as a link.

import { decode, encode } from "@msgpack/msgpack";
import { findLink, writeLink } from "../../../engine/index.js";
import * as wire from "../../apart/carriers/wire.js";
import { SECRET_BYTES } from "../../apart/model/keys.js";
import { MOST_PLAYERS, MOST_REMOVED, MOST_ROUNDS } from "../model/organiser.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Ticket } from "../../apart/model/ticket.js" */

const FORMAT = 1;
const LONGEST_START = 1000;

export const NOTE = wire.note({
  roster: {
    players: wire.list(wire.record({ key: wire.deviceKey, name: wire.name }), MOST_PLAYERS),
    removed: wire.list(wire.deviceKey, MOST_REMOVED),
    isDealt: wire.flag,
    isOpen: wire.flag,
    isOver: wire.flag,
  },
  round: {
    number: wire.count(MOST_ROUNDS),
    start: wire.text(LONGEST_START),
    pairs: wire.list(wire.list(wire.deviceKey, 2, 2), MOST_PLAYERS / 2),
    bye: wire.optional(wire.deviceKey),
    games: wire.list(wire.optional(wire.report), MOST_PLAYERS / 2),
    isEnded: wire.flag,
  },
});

export const CALL = wire.note({
  call: { name: wire.name, present: wire.flag, connection: wire.digest },
});

const PAYLOAD = wire.record({
  format: wire.count(FORMAT),
  timer: wire.timer,
  roomKey: wire.hex(SECRET_BYTES),
  host: wire.deviceKey,
});

/**
 * @param {Ticket} ticket
 * @returns {Promise<string>} the part of an address from its "#"
 */
export function invitation({ terms, roomKey, host }) {
  const payload = encode(PAYLOAD.pack({ format: FORMAT, timer: terms.timer, roomKey, host }));
  return writeLink(terms.start, { name: "tournament", payload });
}

/**
 * Rejects with the engine's error if the link was cut, and with another if it is unsound.
 * @param {Engine} engine
 * @param {string} text the link, with anything round it
 * @returns {Promise<Ticket>}
 */
export async function readInvitation(engine, text) {
  const game = engine.createGame(text);
  const { record, players } = game.state;
  game.dispose();
  if (players !== 2) throw new Error("A tournament's games are for two.");
  const payload = decode((await findLink(text))?.payload ?? [], wire.DECODING);
  const { timer, roomKey, host } = PAYLOAD.read(payload);
  return { terms: { start: record, live: true, timer }, roomKey, host };
}

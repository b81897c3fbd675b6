// A room as a link. The engine writes the present game and guards it against cuts; the payload
// after it holds a ticket, and the rest of the log.

import { decode, encode } from "@msgpack/msgpack";
import { hexToBytes } from "@noble/hashes/utils.js";
import { findLink, writeLink } from "../../../engine/index.js";
import { KEY_BYTES, keyOf, SECRET_BYTES } from "../model/keys.js";
import { accountOf, allHaveJoined } from "../model/log.js";
import { DECODING, packAccount, readAccount, readCount, readHex, readList } from "./wire.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Account } from "../model/log.js" */
/** @import { Room, Ticket } from "../model/room.js" */

const FORMAT = 1;
const LONGEST_TIMER = 3600;

/**
 * @param {Room} room
 * @param {number | null} seat null for a watcher
 * @param {{ withLog?: boolean, withSecret?: boolean }} contents
 * @returns {Promise<string>} the part of an address from its "#"
 */
function write(room, seat, { withLog, withSecret }) {
  const { terms, log, game } = room;
  const games = allHaveJoined(log.statements, game) ? [game] : log.games;
  const account = accountOf({ ...log, games });
  const payload = encode([
    FORMAT,
    terms.live,
    terms.timer,
    seat,
    hexToBytes((seat !== null && room.pass) || room.roomKey),
    withSecret ? hexToBytes(room.secret) : null,
    withLog ? packAccount({ ...account, moves: [...account.moves.slice(0, -1), []] }) : null,
  ]);
  return writeLink(withLog ? game.state.record : terms.start, { name: "play", payload });
}

/**
 * The seat that a link is for: the mover's, or the next one if this device is to move or nobody is.
 * @param {Room} room
 */
export const addressee = ({ mover, seat, names }) =>
  mover !== null && mover !== seat ? mover : ((seat ?? 0) + 1) % names.length;

/** @param {Room} room */
export const turnLink = (room) => write(room, addressee(room), { withLog: true });

/**
 * The broker supplies the moves, so this link stays short enough for a QR code.
 * @type {(room: Room, seat: number | null) => Promise<string>}
 */
export const invitation = (room, seat) => write(room, seat, {});

/**
 * Makes another device the equal of this one.
 * @param {Room} room
 */
export const seatLink = (room) => write(room, room.seat, { withLog: true, withSecret: true });

/**
 * Rejects with the engine's error if the link was cut, and with another if its payload is unsound.
 * @param {Engine} engine
 * @param {string} text the link, with anything round it
 * @returns {Promise<{ ticket: Ticket, account?: Account }>}
 */
export async function readLink(engine, text) {
  const game = engine.createGame(text);
  const [start, { moves }] = [game.at(0), game.state];
  game.dispose();

  const fields = readList(decode((await findLink(text))?.payload ?? [], DECODING), 7);
  const [format, live, timer, seat, key, secret, log] = fields;
  if (format !== FORMAT) throw new Error("The link is of another format.");
  const pass = seat === null ? null : readHex(key, SECRET_BYTES);
  const ticket = {
    terms: { start: start.record, live: live === true, timer: readCount(timer, LONGEST_TIMER) },
    roomKey: pass ? keyOf(pass) : readHex(key, KEY_BYTES),
    pass,
    seat: pass ? readCount(seat, start.players - 1) : null,
    secret: secret ? readHex(secret, SECRET_BYTES) : null,
  };
  if (!log) return { ticket };
  const account = readAccount(log);
  return { ticket, account: { ...account, moves: [...account.moves.slice(0, -1), moves] } };
}

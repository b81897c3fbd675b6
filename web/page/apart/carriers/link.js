// A room as a link. The engine writes the present game and guards it against cuts; the payload
// after it holds a ticket, and the rest of a report.

import { decode, encode } from "@msgpack/msgpack";
import { findLink, writeLink } from "../../../engine/index.js";
import { KEY_BYTES, keyOf, SECRET_BYTES } from "../model/keys.js";
import { accountOf, allHaveJoined } from "../model/log.js";
import { ENDINGS } from "../model/series.js";
import * as wire from "./wire.js";

/** @import { Engine } from "../../../engine/engine.js" */
/** @import { Room } from "../model/room.js" */
/** @import { Report } from "../model/view.js" */
/** @import { Ticket } from "../model/ticket.js" */

/**
 * @typedef {object} Link
 * @property {Ticket} ticket
 * @property {string} from the name of whoever invites, until a report gives it
 * @property {string | null} secret only in a link that moves a seat
 * @property {number | null} offered the seat that a link of format 1 is for
 * @property {Report | null} report
 */

const FORMAT = 2;

const common = { format: wire.count(FORMAT), live: wire.flag, timer: wire.timer };
const roomKey = wire.hex(SECRET_BYTES, KEY_BYTES);
const secret = wire.optional(wire.hex(SECRET_BYTES));

const PAYLOAD = wire.record({
  ...common,
  roomKey,
  host: wire.optional(wire.deviceKey),
  from: wire.name,
  secret,
  /** The link's record has the present game. If that ended early, the report says how, and this when. */
  inRecord: wire.count(),
  report: wire.optional(wire.report),
});

/** A player's link holds a secret, whose public key is the room's. */
const FIRST_PAYLOAD = wire.record({
  ...common,
  offered: wire.optional(wire.count()),
  roomKey,
  secret,
  report: wire.optional({ pack: () => null, read: wire.readFirstReport }),
});

/** @type {(report: Report, change: (steps: readonly string[]) => string[]) => Report} */
const withPresentSteps = ({ notes, account: { heading, moves, statements } }, change) => ({
  notes,
  account: { heading, moves: [...moves.slice(0, -1), change(moves[moves.length - 1])], statements },
});

/**
 * A report without what its reader has no use for, since a link should be short.
 * @type {(room: Room) => Report}
 */
function briefReport({ table: { notes, log, confirmed }, game }) {
  const games = allHaveJoined(log.statements, game) ? [game] : log.games;
  const isSettled = (/** @type {string} */ key) => log.statements[confirmed.indexOf(key)];
  return {
    notes: notes.filter(({ kind, key }) => kind !== "claim" || !isSettled(key)),
    account: accountOf({ ...log, games }),
  };
}

/**
 * @param {Room} room
 * @param {{ withReport?: boolean, withSecret?: boolean }} contents
 * @returns {Promise<string>} the part of an address from its "#"
 */
function write(room, { withReport, withSecret }) {
  const { ticket, terms, game } = room;
  const inRecord = withReport ? game.steps.filter((step) => !ENDINGS.test(step)).length : 0;
  const payload = PAYLOAD.pack({
    format: FORMAT,
    ...terms,
    ...ticket,
    from: withReport ? "" : room.names[room.hostSeat],
    secret: withSecret ? room.secret : null,
    inRecord,
    report: withReport ? withPresentSteps(briefReport(room), (it) => it.slice(inRecord)) : null,
  });
  const record = withReport ? game.state.record : terms.start;
  return writeLink(record, { name: "play", payload: encode(payload) });
}

/** @param {Room} room */
export const turnLink = (room) => write(room, { withReport: true });

/**
 * In a live room the broker supplies the rest, so the link stays short enough for a QR code.
 * @param {Room} room
 */
export const invitation = (room) => write(room, { withReport: !room.terms.live });

/**
 * Makes another device the equal of this one.
 * @param {Room} room
 */
export const seatLink = (room) => write(room, { withReport: true, withSecret: true });

/** @param {unknown} payload */
function readPayload(payload) {
  if (Object(payload)[0] !== 1) return { ...PAYLOAD.read(payload), offered: null };
  const fields = FIRST_PAYLOAD.read(payload);
  const key = fields.offered === null ? fields.roomKey : keyOf(fields.roomKey);
  return { ...fields, roomKey: key, host: null, from: "", inRecord: 0 };
}

/**
 * Rejects with the engine's error if the link was cut, and with another if its payload is unsound.
 * @param {Engine} engine
 * @param {string} text the link, with anything round it
 * @returns {Promise<Link>}
 */
export async function readLink(engine, text) {
  const game = engine.createGame(text);
  const { moves } = game.state;
  if (game.state.resigned !== null) game.undo();
  const start = game.at(0);
  game.dispose();

  const payload = decode((await findLink(text))?.payload ?? [], wire.DECODING);
  const { live, timer, roomKey, host, from, secret, offered, inRecord, report } =
    readPayload(payload);
  return {
    ticket: { terms: { start: start.record, live, timer }, roomKey, host },
    from,
    secret,
    offered: wire.optional(wire.count(start.players - 1)).read(offered),
    report:
      report &&
      withPresentSteps(report, (rest) =>
        rest.length > 0 ? [...moves.slice(0, inRecord), ...rest] : [...moves],
      ),
  };
}

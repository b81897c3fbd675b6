// Devices with no page: rooms, and the real links and messages that pass between them.

import { loadEngine } from "../../../web/engine/engine.js";
import { readMessage, writeMessage } from "../../../web/page/apart/carriers/message.js";
import { packAccount, readAccount } from "../../../web/page/apart/carriers/wire.js";
import { accountOf } from "../../../web/page/apart/model/log.js";
import { Room } from "../../../web/page/apart/model/room.js";

export const engine = await loadEngine();

export const host = (start, name = "Ana") =>
  Room.host(engine, { start, live: true, timer: 0 }, 0, name);

/** A new device that holds an invitation to `seat`, or the watchers' link if that is null. */
export const guest = ({ terms, roomKey, pass }, seat) =>
  new Room(engine, { terms, roomKey, pass: seat === null ? null : pass, seat, secret: null });

/** A device in each seat of a new room. */
export function party(start) {
  const first = host(start);
  return first.names.map((_, seat) => (seat ? guest(first, seat) : first));
}

/** The same device after a reload, or a copy of it that can now go its own way. */
export const reloaded = (room) => new Room(engine, JSON.parse(JSON.stringify(room.save())));

export const account = (room) => accountOf(room.log);
export const messageOf = (room) => writeMessage(room, "topic", packAccount(account(room)));
export const deliver = (bytes, room) =>
  room.receive(readAccount(readMessage(room, "topic", bytes)));
export const tell = (from, to) => deliver(messageOf(from), to);

/** Each move is made on the mover's device, and reaches all the others. */
export function playOut(rooms, moves) {
  for (const move of moves.split(" ")) {
    const mover = rooms.find((room) => room.isMyTurn);
    mover.play(move);
    for (const room of rooms) if (room !== mover) tell(mover, room);
  }
}

export const movesOf = (room) => room.game.state.moves.join(" ");

/** All that must be the same on every device. */
export const view = ({ game, names }) => ({ record: game.state.record, ...game.heading, names });

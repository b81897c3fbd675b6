// Devices with no page: rooms, and the real links and messages that pass between them.

import { loadEngine } from "../../../web/engine/engine.js";
import { readLink } from "../../../web/page/apart/carriers/link.js";
import { readMessage, writeMessage } from "../../../web/page/apart/carriers/message.js";
import * as wire from "../../../web/page/apart/carriers/wire.js";
import { Room } from "../../../web/page/apart/model/room.js";

export const engine = await loadEngine();

const NAMES = ["Ana", "Ben", "Cem", "Dia", "Eko", "Fay"];

export const host = (start, terms = {}) =>
  Room.host(engine, { start, live: true, timer: 0, ...terms }, 0, "Ana");

export const messageOf = (room, report = room.report) =>
  writeMessage(room.ticket.roomKey, "topic", wire.report.pack(report));
export const deliver = (bytes, room) =>
  room.receive(wire.report.read(readMessage(room.ticket.roomKey, "topic", bytes)));
export const tell = (from, to) => deliver(messageOf(from), to);

/** Everyone comes to know what anyone knows, and what that makes them sign. */
export function meet(...[first, ...others]) {
  for (let round = 0; round < 2; round++) {
    for (const room of others) tell(room, first);
    for (const room of others) tell(first, room);
  }
}

/** A new device that has opened the invitation and heard from `room`. With a name, it joins. */
export function guest(room, name) {
  const device = new Room(engine, room.ticket);
  tell(room, device);
  if (name) device.join(name);
  return device;
}

/** A device in each seat of a new room, which the host has seated. */
export function party(start, terms) {
  const rooms = [host(start, terms)];
  for (const name of NAMES.slice(1, rooms[0].players.length)) {
    rooms.push(guest(rooms[0], name));
    tell(rooms.at(-1), rooms[0]);
  }
  for (const room of rooms.slice(1)) tell(rooms[0], room);
  return rooms.sort((a, b) => a.seat - b.seat);
}

/** The same device after a reload, or a copy of it that can now go its own way. */
export const reloaded = (room) => Room.load(engine, JSON.parse(JSON.stringify(room.save())));

/** Opens a link on a device, or on a new one. */
export async function open(link, room) {
  const { ticket, secret, report } = await readLink(engine, link);
  room ??= new Room(engine, ticket);
  if (secret) room.keyring.add(secret);
  if (report) room.receive(report);
  return room;
}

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

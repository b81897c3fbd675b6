// A room's games as the rest of the page sees them.

import { hasSeenAll, lengthOf } from "../apart/model/log.js";
import { seatOf } from "../apart/model/series.js";
import { factsOf } from "./kinds/game.js";

/** @import { Room } from "../apart/model/room.js" */
/** @import { Game as RoomGame } from "../apart/model/series.js" */
/** @import { Game } from "../game/keeper.js" */
/** @import { Summary } from "./kinds/room.js" */

/**
 * Its seats are in the order of turns, each with its own ink.
 * @type {(room: Room, game: RoomGame, updated: number) => Game}
 */
export function pageGameOf(room, { heading, state }, updated) {
  const { names } = room;
  const own = room.isBehind && !state.over ? null : room.seat;
  const id = `${room.id}-${heading.number}`;
  /** @type {Game["seats"]} */
  const seats = heading.wins.map((_, player) => {
    const seat = seatOf(heading, player);
    const kind = seat === own ? "human" : "remote";
    return { kind, name: names[seat], ink: seat + 1, wins: heading.wins[seat] };
  });
  const rules = { takeBacks: false, timer: room.terms.timer };
  return { id, origin: id, ...factsOf(state), seats, draws: heading.draws, ...rules, updated };
}

/** @type {(room: Room, before: Summary | undefined, now: number) => Summary} */
export function summaryOf(room, before, now) {
  const { log } = room.table;
  const hasGoneOn = !before || lengthOf(log) > before.progress;
  const turn = room.isMyTurn ? "turn" : null;
  return {
    progress: hasGoneOn ? lengthOf(log) : before.progress,
    serial: before?.serial ?? 0,
    game: pageGameOf(room, room.game, hasGoneOn ? now : before.game.updated),
    number: room.game.heading.number,
    waitsFor: room.questions.length > 0 ? "question" : turn,
    isLive: room.terms.live && (room.seat !== null || room.isAsking || room.isQueueing),
    isSeenByAll: room.players.every((_, seat) => hasSeenAll(log, seat)),
    marks: { ...before?.marks, isPutAway: !hasGoneOn && before.marks.isPutAway },
  };
}

// A room that this tab has open, on the board or not. It keeps the room in step with the store,
// and so with other tabs, and with the broker.

import { isSame } from "../store/entry.js";
import { fingerprint } from "../store/ids.js";
import { store } from "../store/index.js";
import { GAME, versionByRecord } from "../store/kinds/game.js";
import { lifeAfter, ROOM } from "../store/kinds/room.js";
import { pageGameOf, summaryOf } from "../store/room-summary.js";
import { attempt } from "../store/web-storage.js";
import { Channel, sharedRoom } from "./carriers/channel.js";
import { codeOf, keyOfCode, postLink } from "./carriers/code.js";
import { invitation } from "./carriers/link.js";
import { useBroker } from "./connection.js";
import { roomBookmark } from "./listings.js";
import { stepsLost } from "./model/log.js";
import { seatAt } from "./model/table.js";

/** @import { Game as PageGame } from "../game/keeper.js" */
/** @import { Marks } from "../store/kinds/room.js" */
/** @import { Room } from "./model/room.js" */
/** @import { Game } from "./model/series.js" */
/** @import { Table } from "./model/table.js" */

/** Fires "change" when anything may have, and "crossed" when moves have been undone. */
export class OpenRoom extends EventTarget {
  #life = new AbortController();
  /** @type {Table} As it was last stored. */
  #table;
  /** @type {unknown} The stored value that was last taken in. */
  #stored;
  /** @type {Promise<unknown> | undefined} */
  #code;

  /** @param {Room} room */
  constructor(room) {
    super();
    const { signal } = this.#life;
    // News alone does not bring back a room that has been deleted.
    const settle = () => store.peek(ROOM, room.id)?.room && this.change(() => {});
    this.room = room;
    this.#table = room.table;
    this.broker = room.terms.live ? useBroker(signal) : undefined;
    this.channel = this.broker && new Channel(this.broker, sharedRoom(room), settle, signal);
    this.broker?.addEventListener("status", settle, { signal });
    store.on("news", settle, signal);
    this.#save({});
    if (room.players.includes(null)) this.offerCode();
  }

  /** When the series last went on. */
  get updated() {
    return store.peek(ROOM, this.room.id)?.summary?.game.updated ?? Date.now();
  }

  /** @returns {Marks} */
  get marks() {
    return store.peek(ROOM, this.room.id)?.summary?.marks ?? {};
  }

  /**
   * Every change goes through here. It is stored before it is sent, since a device that forgot a
   * move might sign another.
   * @param {(room: Room) => void} action
   * @param {Marks} [marks]
   */
  change(action, marks) {
    const stored = store.peek(ROOM, this.room.id)?.room;
    // If what is stored is damaged, the next save adds a sound copy.
    if (stored && stored !== this.#stored) attempt(() => this.room.restore(stored));
    this.#stored = stored;
    action(this.room);
    if (marks || this.room.table !== this.#table) this.#save(marks ?? {});
    this.channel?.send();
    this.dispatchEvent(new Event("change"));
  }

  /** Has the broker hold the invitation behind a code, which only the host has. */
  offerCode() {
    const { room, broker } = this;
    if (!broker || room.key !== room.host) return undefined;
    const code = codeOf(room.secret);
    const post = async () => {
      const [codeKey, link] = await Promise.all([
        this.marks.codeKey ?? keyOfCode(code),
        invitation(room),
      ]);
      if (this.#life.signal.aborted) return;
      if (store.peek(ROOM, room.id)?.room) this.change(() => {}, { codeKey });
      postLink(broker, codeKey, link, this.#life.signal).send();
    };
    this.#code ??= post();
    return code;
  }

  close() {
    this.#life.abort();
  }

  /** @param {Marks} marks */
  #save(marks) {
    const { room } = this;
    const stored = store.peek(ROOM, room.id);
    const life = lifeAfter(stored);
    const summary = summaryOf(room, stored?.summary, Date.now());
    Object.assign(summary.marks, marks);
    if (!isSame(summary, stored?.summary)) summary.serial++;
    store.put(ROOM, room.id, { life, room: room.save(), summary });
    this.#stored = store.peek(ROOM, room.id)?.room;

    const before = this.#table;
    this.#table = room.table;
    if (before === room.table && stored?.room) return;
    // A log holds only the last two games.
    for (const game of room.table.log.games.filter(({ state }) => state.over)) {
      const home = roomBookmark(room.id, game.heading.number);
      this.#file({ ...pageGameOf(room, game, Date.now()), home }, life + 1);
    }
    for (const game of before.log.games) this.#keepIfLost(game, before);
  }

  /**
   * One move that has crossed with another simply gives way. More become a game on a player's device.
   * @param {Game} game
   * @param {Table} before
   */
  #keepIfLost(game, before) {
    const { key, table } = this.room;
    const count = stepsLost(game, table.log);
    if (count === 0) return;
    const isKept = count > 1 && seatAt(before, key) !== null;
    if (isKept) {
      const lost = pageGameOf(this.room, game, Date.now());
      const id = `${lost.id}-${fingerprint(lost.record)}`;
      const seats = lost.seats.map((seat) => ({ ...seat, kind: /** @type {const} */ ("human") }));
      this.#file({ ...lost, id, origin: id, seats, timer: 0 }, 1);
    }
    const seatTakenBack = before.log.statements.findIndex(
      (it) => it && before.extras.has(it.key) && !table.extras.has(it.key),
    );
    this.dispatchEvent(new CustomEvent("crossed", { detail: { isKept, seatTakenBack } }));
  }

  /**
   * @param {PageGame} game
   * @param {number} life
   */
  #file(game, life) {
    store.put(GAME, game.id, [versionByRecord(game, life)]);
  }
}

// Devices and their tabs in Node: the page's own store and keeper, over storage that can be made to fail.

import "fake-indexeddb/auto";
import { webcrypto } from "node:crypto";
import { loadEngine } from "../../../web/engine/engine.js";
import { LocalGame } from "../../../web/page/game/local.js";
import { restoreBackup, writeBackup } from "../../../web/page/store/backup.js";
import { Database } from "../../../web/page/store/database.js";
import { KINDS } from "../../../web/page/store/index.js";
import { GAME, listed } from "../../../web/page/store/kinds/game.js";
import { Store } from "../../../web/page/store/store.js";

globalThis.crypto ??= webcrypto;

export const engine = await loadEngine();

export const person = (name, ink) => ({ kind: "human", name, ink, wins: 0 });
export const opponent = (strength) => ({ kind: "computer", strength, name: "", ink: 2, wins: 0 });

export function stateOf(record) {
  const game = engine.createGame(record);
  const { state } = game;
  game.dispose();
  return state;
}

/** Like `localStorage`, whose items are its own properties. */
export const webStorage = (isFull = () => false) =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      if (isFull()) throw new Error("The quota has been exceeded.");
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });

let count = 0;

export class Device {
  name = `device ${count++}`;
  isDatabaseFull = false;
  isJournalFull = false;
  localStorage = webStorage(() => this.isJournalFull);
  channels = new Set();

  /** Opens a tab. One that is reloaded hands on its `sessionStorage`. */
  async open(sessionStorage = webStorage()) {
    const tab = new Tab(this, sessionStorage);
    this.channels.add(tab.channel);
    await tab.store.open(tab.channel);
    return tab;
  }
}

class Tab {
  isGone = false;

  constructor(device, sessionStorage) {
    Object.assign(this, { device, sessionStorage, engine });
    const database = new Database(device.name);
    const merge = database.merge.bind(database);
    database.merge = async (entries) => {
      if (device.isDatabaseFull || this.isGone) throw new Error("The write was refused.");
      await merge(entries);
    };
    this.store = new Store(KINDS, database, { localStorage: device.localStorage, sessionStorage });
    this.channel = {
      postMessage: (data) => {
        for (const other of device.channels) if (other !== this.channel) other.onmessage({ data });
      },
    };
  }

  get record() {
    return this.keeper.game.record;
  }

  show(keeper) {
    this.keeper?.end();
    this.keeper = keeper;
    keeper?.begin(() => {});
  }

  async start(record, fields) {
    this.show(await LocalGame.start(this, record, fields));
  }

  async openVersion(version) {
    this.show(await LocalGame.open(this, version));
  }

  play(moves) {
    for (const move of moves.split(" ")) this.keeper.take(stateOf(`${this.record} ${move}`), false);
  }

  undo() {
    this.keeper.take(stateOf(this.record.replace(/ \S+$/, "")), false);
  }

  /** The tab ends at once, and writes nothing more. */
  crash() {
    this.isGone = true;
    this.keeper?.end();
    this.device.channels.delete(this.channel);
  }

  async reload() {
    this.crash();
    const tab = await this.device.open(this.sessionStorage);
    if (this.keeper) await tab.openVersion(structuredClone(this.keeper.bookmark.version));
    return tab;
  }

  /** What Recent games would list, read as it reads it. */
  async versions() {
    const versions = [];
    for (const shelf of ["playing", "over"]) {
      for await (const { value = [] } of this.store.shelf(GAME, shelf)) {
        const isHere = ({ game }) => (game.stage === "over") === (shelf === "over");
        versions.push(...listed(engine, value).filter(isHere));
      }
    }
    return versions;
  }

  async records() {
    return (await this.versions()).map(({ game }) => game.record).sort();
  }

  save() {
    return writeBackup(this.store, engine);
  }

  restore(text) {
    return restoreBackup(this.store, engine, text);
  }
}

export const newTab = () => new Device().open();

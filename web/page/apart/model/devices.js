// The further devices of a player. The device that joined has the last word on its own seat.
// Another player's yes lets a device in too, but only until the seat's own device says no.

import { claimOf } from "./lobby.js";

/** @import { Answer, Note, Signed } from "./lobby.js" */

/** @typedef {Signed<Answer> & { player: string }} Yes */
/** @typedef {Map<string, Yes>} Extras By device. A player's own yeses come first. */

const MOST_EXTRA_DEVICES = 12;

/** @type {(notes: Note[]) => Signed<Answer>[]} */
export const answersIn = (notes) => notes.filter((note) => note.kind === "answer");

/**
 * A player's own yes to a device. Whatever that device signs stands, even after a later no, or
 * else a second device would be a way to take moves back.
 * @type {(notes: Note[], player: string | null, device: string) => Note | undefined}
 */
export const ownYes = (notes, player, device) =>
  answersIn(notes).find((it) => it.key === player && it.player === player && it.device === device);

/**
 * The devices that have been let in, each with the yes that did it.
 * @type {(notes: Note[], seated: (string | null)[]) => Extras}
 */
export function extraDevices(notes, seated) {
  /** @type {Extras} */
  const extras = new Map();
  const answers = answersIn(notes);
  /** @type {(key: string, player: string | null) => unknown} */
  const speaksFor = (key, player) =>
    key === player || extras.get(key)?.player === player || ownYes(notes, player, key);

  /** @param {Yes} yes */
  function stands({ key, at, device, player }) {
    const nos = answers.filter((it) => it.device === device && !it.player);
    if (key === player) {
      const maySit = seated.includes(player) || seated.includes(null);
      return maySit && !nos.some((no) => no.key === player && no.at > at);
    }
    const isByAnother = seated.some((other) => other !== player && speaksFor(key, other));
    return isByAnother && !nos.some((no) => speaksFor(no.key, player));
  }

  const yeses = /** @type {Yes[]} */ (
    answers.filter(({ device, player }) => player && claimOf(notes, device)?.player === player)
  );
  const own = yeses.filter(({ key, player }) => key === player);
  for (const yes of new Set([...own, ...yeses])) {
    const isNew = !extras.has(yes.device) && !seated.includes(yes.device);
    if (isNew && extras.size < MOST_EXTRA_DEVICES && stands(yes)) extras.set(yes.device, yes);
  }
  return extras;
}

/** @type {(extras: Extras, player: string | null) => string[]} */
export const devicesOf = (extras, player) =>
  [...extras.values()].filter((yes) => yes.player === player).map(({ device }) => device);

/**
 * The devices that came into a seat after `key`, on another player's word alone.
 * @type {(lobby: { notes: Note[], extras: Extras }, key: string) => string[]}
 */
export function doubtsOf({ notes, extras }, key) {
  const player = extras.get(key)?.player ?? key;
  const devices = devicesOf(extras, player);
  const trusted = answersIn(notes)
    .filter((it) => it.player === player && [player, key].includes(it.key))
    .map(({ device }) => device);
  return devices.slice(devices.indexOf(key) + 1).filter((device) => !trusted.includes(device));
}

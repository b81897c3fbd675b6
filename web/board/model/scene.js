/** Gathers all that the view shows, and what the user may do, into one plain object. */

import { say } from "../text/strings.js";
import { hasRemote } from "./timeline.js";

/** @typedef {import("./timeline.js").Match} Match */
/** @typedef {import("./settings.js").Settings} Settings */
/**
 * @typedef {object} Choices What is set through properties rather than attributes.
 * @property {"S" | "O"} letter
 * @property {readonly string[]} names
 * @property {import("../locales/en.js").Strings} strings
 * @property {import("./marks.js").Marks} marks
 */
/** @typedef {import("./settings.js").Seat & { name: string, ink: number, you: boolean }} Player */
/** @typedef {ReturnType<typeof composeScene>} Scene */

/** @type {(count: number, settings: Settings, choices: Choices) => Player[]} */
function castPlayers(count, settings, { names, strings }) {
  const seats = settings.seats.slice(0, count);
  return seats.map((seat, player) => {
    const alone = seats.filter(({ kind }) => kind === seat.kind).length === 1;
    let key = "player";
    if (seat.kind === "human" && alone) key = "you";
    if (seat.kind === "computer") key = alone ? "computer" : "computerNumbered";
    return {
      ...seat,
      name: names[player] || say(strings, key, { number: player + 1 }),
      ink: settings.inks[player] ?? 1,
      you: key === "you" && !names[player],
    };
  });
}

/**
 * @param {Match} match
 * @param {Settings} settings
 * @param {Choices} choices
 */
export function composeScene(match, settings, choices) {
  const { state, rewound } = match;
  const { seats, readonly, controls } = settings;
  const players = castPlayers(state.players, settings, choices);
  const mover = players[state.mover ?? -1];
  // The other side of a remote game hears of moves only, so its past must not change.
  const remote = hasRemote(seats, state.players);
  const editable = !readonly && !remote;
  const writes = !readonly && players.some(({ kind }) => kind === "human");
  const letter = controls.includes("letter") && writes;
  return {
    ...choices,
    /** @type {(key: import("../locales/en.js").StringKey, values?: object) => string} */
    say: (key, values) => say(choices.strings, key, values),
    state,
    players,
    mover,
    rewound,
    readonly,
    paused: settings.paused,
    coordinates: settings.coordinates,
    length: match.length,
    lastTurn: match.lastTurn,
    writes,
    playable: writes && mover?.kind === "human" && !(remote && rewound),
    canUndo: match.undoTarget(seats) !== undefined,
    shows: {
      status: controls.includes("status"),
      scores: controls.includes("scores"),
      steps: controls.includes("steps"),
      undo: controls.includes("undo") && editable && writes,
      new: controls.includes("new") && editable,
      letter,
      fill: letter && editable && state.settled && !state.over && !rewound,
    },
  };
}

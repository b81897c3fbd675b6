/** Gathers all that the view shows, and what the user may do, into one plain object. */
import { pointsIn } from "../../common/rhythm.js";
import { isYou, namesOf } from "../../common/seats.js";
import { recentTurns } from "./recent.js";
import { hasRemote } from "./timeline.js";

/** @import { StringKey, Strings } from "../locales/en.js" */
/**
 * @typedef {object} Properties What is set on the element by script, and is not part of the game.
 * @property {"S" | "O"} letter
 * @property {readonly string[]} names
 * @property {Strings} strings
 * @property {import("./marks.js").Marks} marks
 * @property {readonly string[]} spotlit The cells that the host's text is about.
 */
/** @typedef {ReturnType<typeof composeScene>} Scene */

/**
 * @param {import("./timeline.js").Timeline} timeline
 * @param {import("./settings.js").Settings} settings
 * @param {Properties} properties
 * @param {(key: StringKey, values?: object) => string} say
 */
export function composeScene(timeline, settings, properties, say) {
  const { state, rewound, length } = timeline;
  const { readonly, paused, coordinates, controls } = settings;
  const seats = settings.seats
    .slice(0, state.players)
    .map((seat, at) => ({ ...seat, name: properties.names[at] ?? "" }));
  const names = namesOf(seats, say);
  const players = seats.map((seat, at) => ({ ...seat, name: names[at], you: isYou(seat, seats) }));
  const mover = state.mover === null ? undefined : players[state.mover];
  const history = timeline.history.slice(0, timeline.cursor);
  const recent = recentTurns(history, state, seats);
  const scorers = recent
    .map((turn) => ({ ...players[turn[0].player], count: pointsIn(turn) }))
    .filter(({ count }) => count > 0);
  // The other side of a remote game hears of moves only, so its past must not change.
  const remote = hasRemote(seats);
  const editable = !readonly && !remote;
  const writes = !readonly && seats.some(({ kind }) => kind === "human");
  const letter = controls.includes("letter") && writes;
  const undo = controls.includes("undo") && editable && writes;
  return {
    ...properties,
    ...{ say, state, rewound, length, readonly, paused, coordinates, players, mover },
    /** The moves up to the position shown. */
    history,
    recent,
    /** Those who scored in the recent turns, and how much. */
    scorers,
    /** Someone at this device writes letters in this game. */
    writes,
    /** They may write one now. */
    playable: writes && mover?.kind === "human" && !(remote && rewound),
    canUndo: timeline.nextStop(-1, seats) !== undefined,
    shows: {
      status: controls.includes("status"),
      scores: controls.includes("scores"),
      steps: controls.includes("steps"),
      undo,
      redo: undo && !rewound && timeline.nextStop(1, seats) !== undefined,
      new: controls.includes("new") && editable,
      restart: controls.includes("restart") && editable,
      letter,
      fill: letter && editable && state.settled && !state.over && !rewound,
    },
  };
}

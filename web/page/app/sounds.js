// Sound and vibration, for whichever board is shown. The notes are made on the spot, so that there
// is nothing to download.

import { beatsOf, ENDING_DELAY_MS, pointsIn } from "../../common/rhythm.js";
import { readSettings } from "../store/settings.js";
import { endingFor, endingTune, moveTune } from "./tunes.js";

/** @import { SosBoard } from "../../board/index.js" */
/** @import { Note } from "./tunes.js" */

const MIDDLE_C_HZ = 261.63;
const VOLUME = 0.06;
/** A sound that would come later than this is dropped. */
const LATEST_MS = 300;
/** Of more moves at once than this, only the last are heard. */
const MOST_MOVES = 16;
/** Pauses and pulses in turn, in ms. */
const WIN_PULSES = [ENDING_DELAY_MS, 25, 85, 25, 85, 70];

/** @type {AudioContext | undefined} */
let audio;

/** WebKit lets sound start only during a tap or a key, and stops it again when the page is left. */
function unlock() {
  if (!readSettings().sound || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @type {(context: AudioContext, note: Note) => void} */
function strike(context, { pitch, at, length }) {
  const start = context.currentTime + at / 1000;
  const end = start + length / 1000;
  const frequency = MIDDLE_C_HZ * 2 ** (pitch / 12);
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);
  tone.connect(envelope).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}

/**
 * Notes that were given to a locked context would queue up, and all sound together at the next tap.
 * @param {Note[]} notes
 */
function play(notes) {
  const [context, asked] = [audio, performance.now()];
  if (!context || !readSettings().sound) return;
  const strikeAll = () => {
    for (const note of notes) strike(context, note);
  };
  if (context.state === "running") strikeAll();
  else
    context.resume().then(
      () => performance.now() - asked < LATEST_MS && strikeAll(),
      () => {},
    );
}

/** @param {number[]} pattern */
function vibrate(pattern) {
  if (readSettings().vibration && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(pattern);
}

/**
 * @param {SosBoard} board
 * @param {number} count How many moves are new.
 * @param {boolean} ended
 */
function accompany({ history, seats, state }, count, ended) {
  if (!state) return;
  const kinds = seats.split(" ");
  const ours = [...state.scores.keys()].filter((player) => (kinds[player] ?? "human") === "human");
  const beats = beatsOf(history, count).slice(-MOST_MOVES);
  const last = beats.at(-1);
  const ending = ended && endingFor(state, ours);
  play([
    ...beats.flatMap((beat) => moveTune(beat, ours.includes(beat.result.player))),
    ...(ending ? endingTune(ending, last?.delay ?? 0) : []),
  ]);
  const scored = last && ours.includes(last.result.player) && last.result.lines.length > 0;
  const tap = scored ? Math.min(10 + 5 * pointsIn(last.turn), 45) : 0;
  if (ending === "win") vibrate([tap, ...WIN_PULSES]);
  else if (tap) vibrate([tap]);
}

/** Lets someone hear the sound that they have turned on. Call it during their tap. */
export function previewSound() {
  unlock();
  play([12, 19].map((pitch, nth) => ({ pitch, at: nth * 80, length: 260 })));
}

export function installSounds() {
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, unlock, true);
  // Moves and the end are told one by one, and the change that follows says that they are all in.
  let news = { count: 0, ended: false };
  addEventListener("sos-move", () => news.count++);
  addEventListener("sos-end", () => {
    news.ended = true;
  });
  addEventListener("sos-change", (event) => {
    const { count, ended } = news;
    news = { count: 0, ended: false };
    if (count > 0 || ended)
      accompany(/** @type {SosBoard} */ (event.composedPath()[0]), count, ended);
  });
}

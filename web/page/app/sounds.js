// Three quiet sounds, made on the spot so that there is nothing to download.

import { readSettings } from "../store/settings.js";

/** Each note is [pitch in Hz, start, length], in seconds. */
const TUNES = {
  letter: [[330, 0, 0.07]],
  point: [
    [659, 0, 0.16],
    [988, 0.08, 0.28],
  ],
  end: [
    [523, 0.3, 0.3],
    [659, 0.43, 0.3],
    [784, 0.56, 0.3],
    [1047, 0.69, 0.7],
  ],
};
const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} name */
export function playSound(name) {
  // Before the first gesture a browser holds sounds back, and would then play them all at once.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  for (const [frequency, delay = 0, length = 0] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Sounds the moves of whichever board is shown, if the settings ask for it. */
export function installSounds() {
  document.addEventListener("sos-move", ({ detail }) => {
    if (!readSettings().sound) return;
    if (detail.lines.length > 0) playSound("point");
    else if (detail.source !== "api") playSound("letter");
  });
  document.addEventListener("sos-end", () => {
    if (readSettings().sound) playSound("end");
  });
}

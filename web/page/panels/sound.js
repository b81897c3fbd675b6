// The switch for sound, in the game's bar.

import { previewSound } from "../app/sounds.js";
import { session } from "../game/session.js";
import { changeSettings, readSettings } from "../store/settings.js";
import { icon, iconButton } from "../ui/buttons.js";
import { setAttributes } from "../ui/dom.js";

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";
const ON = `${SPEAKER}M15.5 9a4.2 4.2 0 010 6M18 6.2a8 8 0 010 11.6`;
const OFF = `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`;

const control = iconButton({
  label: "settings.sound",
  icon: OFF,
  run: () => setSound(!readSettings().sound),
});

/** @param {boolean} sound */
function show(sound) {
  control.setAttribute("aria-pressed", String(sound));
  control.replaceChildren(icon(sound ? ON : OFF));
}

/** @param {boolean} sound */
export function setSound(sound) {
  changeSettings({ sound });
  show(sound);
  if (sound) previewSound();
}

export function installSoundSwitch() {
  show(readSettings().sound);
  session.board.append(setAttributes(control, { id: "sound", slot: "controls" }));
}

// The Settings dialog. Every change takes effect at once.

import { LANGUAGES } from "../../common/languages.js";
import { applyCoordinates, applyLanguage, applyTheme } from "../app/appearance.js";
import { setSound } from "../panels/sound.js";
import { changeSettings, readSettings } from "../store/settings.js";
import { openDialog } from "../ui/dialog.js";
import { h, text } from "../ui/dom.js";
import { choice, select, toggle } from "../ui/fields.js";
import { t } from "../ui/i18n.js";
import { backupSection } from "./backup.js";

/** @param {string} chosen */
function languageField(chosen) {
  const control = select({}, Object.entries(LANGUAGES), chosen, (language) => {
    changeSettings({ language });
    applyLanguage();
  });
  for (const option of control.options) option.lang = option.value;
  const auto = { value: "auto", "data-text": "settings.browser", selected: chosen === "auto" };
  control.prepend(h("option", auto, t("settings.browser")));
  return h("label", { class: "stack" }, text("settings.language"), control);
}

/** A desktop's browser may have the call, but has nothing to shake. */
const hasVibration = () => "vibrate" in navigator && navigator.maxTouchPoints > 0;

export function openSettings() {
  const settings = readSettings();
  openDialog("settings", [
    languageField(settings.language),
    choice({
      label: "settings.theme",
      options: ["auto", "light", "dark"].map((value) => ({
        value,
        label: text(`settings.${value}`),
      })),
      value: settings.theme,
      onChange: (theme) => {
        changeSettings({ theme });
        applyTheme();
      },
    }),
    toggle("settings.sound", settings.sound, setSound),
    hasVibration() &&
      toggle("settings.vibration", settings.vibration, (vibration) =>
        changeSettings({ vibration }),
      ),
    toggle("settings.coordinates", settings.coordinates, (coordinates) => {
      changeSettings({ coordinates });
      applyCoordinates();
    }),
    backupSection(),
  ]).classList.add("narrow");
}

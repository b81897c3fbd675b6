// Applies the settings that change how the whole page reads and looks.

import { LANGUAGES } from "../../common/languages.js";
import { session } from "../game/session.js";
import { readSettings } from "../store/settings.js";
import { translateDocument } from "../ui/dom.js";
import { chooseLanguage, language, onLanguage, setLanguage, t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";

export function applyTheme() {
  document.documentElement.dataset.theme = readSettings().theme;
  const ground = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
}

export function applyCoordinates() {
  session.board.coordinates = readSettings().coordinates;
}

export async function applyLanguage() {
  const chosen = readSettings().language;
  try {
    await setLanguage(
      Object.hasOwn(LANGUAGES, chosen) ? chosen : chooseLanguage(navigator.languages),
    );
  } catch {
    warn(t("settings.languageFailed"));
  }
}

export function watchAppearance() {
  onLanguage(() => {
    document.documentElement.lang = language();
    translateDocument();
  });
  addEventListener("languagechange", applyLanguage);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
}

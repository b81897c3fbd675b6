// Applies the settings that change how the whole page reads and looks.

import { session } from "../game/session.js";
import { readSettings } from "../store/settings.js";
import { translateDocument } from "../ui/dom.js";
import { language, onLanguage, setLanguage, t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";
import { wantedLanguage } from "./language.js";

export function applyTheme() {
  document.documentElement.dataset.theme = readSettings().theme;
  const ground = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
}

export function applyCoordinates() {
  session.board.coordinates = readSettings().coordinates;
}

/** Rejects only if the page is left with no words at all. */
export async function applyLanguage() {
  try {
    await setLanguage(wantedLanguage());
  } catch {
    await setLanguage(language());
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

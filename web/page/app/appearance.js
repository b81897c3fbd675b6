// Applies the settings that change how the whole page reads and looks.

import { session } from "../game/session.js";
import { readSettings } from "../store/settings.js";
import { translateDocument } from "../ui/dom.js";
import { chooseLanguage, language, onLanguage, setLanguage, t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";
import { entranceAt } from "./entrances.js";

export function applyTheme() {
  document.documentElement.dataset.theme = readSettings().theme;
  const ground = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
}

export function applyCoordinates() {
  session.board.coordinates = readSettings().coordinates;
}

export async function applyLanguage() {
  // The address of an invitation or a puzzle has the sender's language, and not the reader's.
  const entrance = entranceAt(location.pathname);
  const asked = entrance?.kind === "home" && entrance.file ? [entrance.language] : [];
  try {
    await setLanguage(chooseLanguage([readSettings().language, ...asked, ...navigator.languages]));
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

/**
 * The languages of the page and the elements, each under its own name. Each has a catalogue in
 * board/locales/, puzzle/locales/ and page/locales/. The build and the tests read this list too.
 */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  tr: "Türkçe",
  id: "Bahasa Indonesia",
};

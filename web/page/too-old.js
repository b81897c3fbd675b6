// Runs before the site's other scripts, which an old browser may not even parse, and puts one
// sentence in the place of a page that could not work. It is built for browsers from 2016 on.

import { isTooOld, TOO_OLD } from "../common/too-old.js";

/** @type {Record<string, string>} */
const SENTENCES = {
  en: TOO_OLD,
  es: "Este navegador es demasiado antiguo para SOS: actualízalo o prueba con otro.",
  tr: "Bu tarayıcı SOS için çok eski: güncelle ya da başka bir tarayıcı dene.",
  id: "Browser ini terlalu lama untuk SOS: perbarui, atau coba browser lain.",
};

if (isTooOld()) {
  stop();
  const asked = navigator.language.slice(0, 2);
  const root = document.documentElement;
  root.lang = asked in SENTENCES ? asked : "en";
  for (const sheet of Array.from(root.querySelectorAll("link"))) sheet.remove();
  document.body.innerHTML = `<main><h1>SOS</h1><p>${SENTENCES[root.lang]}</p></main>`;
}

// Spanish, model-written.

/** @type {import("../ui/i18n.js").Catalogue} */
export default {
  close: "Cerrar",
  dismiss: "Descartar",
  rematch: "Revancha",
  "series.wins": { one: "{name}: {count} victoria", other: "{name}: {count} victorias" },
  "series.draws": { one: "{count} empate", other: "{count} empates" },
  "storage.failed":
    "Este navegador no deja guardar. Puedes seguir jugando, pero las partidas se perderán al salir.",

  menu: "Menú",
  "menu.install": "Instalar como aplicación",
  "menu.examples": "Pon SOS en tu web (en inglés)",
  "menu.offline": "Esa página necesita conexión.",

  setup: "Nueva partida",

  players: "Jugadores",

  opponents: "Rivales",
  "guide.start": "Elige S u O y toca una casilla. Tres en línea que digan {word} son un punto.",

  moves: "Jugadas",
  "moves.start": "Inicio",
  "moves.move": "Jugada {number}: {name}, {letter} {cell}",
  "moves.points": { one: "{count} punto", other: "{count} puntos" },
  "moves.first": "Ir al inicio",
  "moves.back": "Jugada anterior",
  "moves.forward": "Jugada siguiente",
  "moves.last": "Ir a la última jugada",
  "moves.undo": "Retirar la jugada",
  "moves.redo": "Rehacer",
  "moves.copy": "Juegas en una copia. La original sigue guardada.",
  "moves.original": "Volver a ella",
  "timer.left": { one: "Queda {count} segundo", other: "Quedan {count} segundos" },
  "timer.expired": "Se agotó el tiempo: se escribió {letter} en {cell}.",

  apart: "Jugar con amigos",
  "link.send": "Enviar enlace",

  share: "Compartir",

  open: "Abrir una partida",
  "open.badLink": "No se puede abrir ese enlace. {cause}",
  "open.badRecord": "No se puede abrir ese registro. {cause}",

  editor: "Montar una posición",

  recent: "Partidas recientes",

  help: "Cómo se juega",

  "learn.hint": "Pista",
  "learn.overlays": "Análisis",
  "learn.review": "Repasar",
  "learn.lessons": "Lecciones",
  "learn.puzzles": "Problemas",
  "learn.daily": "Problema del día",
  "learn.failed": "No se ha podido cargar. Comprueba la conexión y recarga.",

  settings: "Ajustes",
  "settings.languageFailed": "No se ha podido cargar ese idioma. Revisa la conexión y recarga.",
};

export { default as board } from "../../board/locales/es.js";

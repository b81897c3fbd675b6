// The text of the first screen. That of the dialogs is in dialogs/, and the board has its own.

/** @type {import("../ui/i18n.js").Catalogue} */
export default {
  close: "Close",
  dismiss: "Dismiss",
  rematch: "Rematch",
  "series.wins": { one: "{name}: {count} win", other: "{name}: {count} wins" },
  "series.draws": { one: "{count} draw", other: "{count} draws" },
  "storage.failed":
    "This browser is not letting the page save. You can play on, but games will be lost when you leave.",

  menu: "Menu",
  "menu.install": "Install as an app",
  "menu.examples": "Put SOS on your site",
  "menu.offline": "That page needs a connection.",

  setup: "New game",

  players: "Players",

  opponents: "Opponents",
  "guide.start": "Choose S or O, then tap a cell. Three in a row that spell {word} score a point.",

  moves: "Moves",
  "moves.start": "Beginning",
  "moves.move": "Move {number}: {name}, {letter} {cell}",
  "moves.points": { one: "{count} point", other: "{count} points" },
  "moves.first": "Go to the beginning",
  "moves.back": "Previous move",
  "moves.forward": "Next move",
  "moves.last": "Go to the last move",
  "moves.undo": "Take back",
  "moves.redo": "Redo",
  "moves.copy": "You are playing a copy. The original is safe.",
  "moves.original": "Back to it",
  "timer.left": { one: "{count} second left", other: "{count} seconds left" },
  "timer.expired": "Time ran out: {letter} was written at {cell}.",

  apart: "Play a friend",
  "link.send": "Send link",

  share: "Share",

  open: "Open a game",
  "open.badLink": "That link cannot be opened. {cause}",
  "open.badRecord": "That record cannot be opened. {cause}",

  editor: "Set up a position",

  recent: "Recent games",

  help: "How to play",

  "learn.hint": "Hint",
  "learn.overlays": "Analysis",
  "learn.review": "Review",
  "learn.lessons": "Lessons",
  "learn.puzzles": "Puzzles",
  "learn.daily": "Puzzle of the day",
  "learn.failed": "That could not be loaded. Check the connection and reload.",

  settings: "Settings",
  "settings.languageFailed": "That language could not be loaded. Check the connection and reload.",
};

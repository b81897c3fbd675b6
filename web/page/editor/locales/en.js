export default {
  "editor.tip": "Tap to write, and again to clear.",
  "editor.clear": "Clear",
  "editor.copy": "Copy from the game",
  "editor.mover": "Who moves next",
  "editor.players": "Who moves next, and the scores",
  "editor.score": "Score: {name}",
  "editor.turns": "Turns in hand",
  "editor.play": "Play",
  "editor.analyse": "Analyse",
  "editor.puzzle": "Make it a puzzle",
  "editor.solving": "Solving it…",
  "editor.line": "That would make a line, and in this game the first line ends it.",
};

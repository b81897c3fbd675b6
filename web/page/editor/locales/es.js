export default {
  "editor.tip": "Toca para escribir, y otra vez para borrar.",
  "editor.clear": "Vaciar",
  "editor.copy": "Copiar de la partida",
  "editor.mover": "A quién le toca",
  "editor.players": "A quién le toca, y los puntos",
  "editor.score": "Puntos: {name}",
  "editor.turns": "Turnos pendientes",
  "editor.play": "Jugar",
  "editor.analyse": "Analizar",
  "editor.puzzle": "Crear problema",
  "editor.solving": "Resolviendo…",
  "editor.line": "Eso formaría una línea, y en esta partida la primera línea la termina.",
};

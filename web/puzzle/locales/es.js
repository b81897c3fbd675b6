/** Spanish, for the `strings` of a puzzle. */
import board from "../../board/locales/es.js";

/** @type {typeof import("./en.js").puzzle} */
export const puzzle = {
  "puzzle.move": "{letter} en {cell}",
  "puzzle.computer": "Máquina",
  "puzzle.thinking": "Pensando…",

  "puzzle.goal.win": "Juega y gana.",
  "puzzle.goal.winBy": "Juega y gana por {count}.",
  "puzzle.goal.draw": "Juega y salva el empate.",
  "puzzle.rules.simple": "Gana la primera línea.",
  "puzzle.rules.once": "Gana quien haga más líneas. Si anotas, repites.",
  "puzzle.rules.per-line": "Gana quien haga más líneas. Cada línea da un turno extra.",
  "puzzle.rules.OSO": "Aquí puntúa O-S-O.",
  "puzzle.rules.noDiagonals": "No valen las diagonales.",
  "puzzle.turns": "Te quedan {count} turnos.",

  "puzzle.right": "¡Buena jugada!",
  "puzzle.again": "Vuelves a jugar.",
  "puzzle.goOn": "Te toca. Sigue así.",
  "puzzle.answering": "La máquina responde…",
  "puzzle.solved": "¡Muy bien!",
  "puzzle.solved.win": "Has ganado contra la mejor defensa.",
  "puzzle.solved.draw": "Has empatado contra el mejor juego.",
  "puzzle.solved.move": "Esa es la jugada.",

  "puzzle.wrong": "{move} no funciona.",
  "puzzle.short": "Gana por {count} como mucho, y {count} no llega a {goal}.",
  "puzzle.draws": "Solo empata contra el mejor juego.",
  "puzzle.loses": "Pierde contra el mejor juego.",
  "puzzle.losesBy": "Pierde por {count} contra el mejor juego.",
  "puzzle.extra": "Debes seguir, y como mucho tu turno acaba con {move}.",
  "puzzle.answers": "La máquina responde {move}.",
  "puzzle.beaten": "La máquina responde {move}, hace {word} y gana.",
  "puzzle.miss.letter": "¡Casilla correcta, letra equivocada!",
  "puzzle.miss.letter.how": "Pulsa la {letter} bajo el tablero y vuelve a tocar la casilla.",
  "puzzle.miss.cell": "Ahí no pone {word}.",
  "puzzle.miss.cell.how": "Busca un {word} al que le falte una letra. La pista te lo muestra.",
  "puzzle.mistake": "el error",
  "puzzle.reply": "la respuesta",

  "puzzle.clue.scores": "Anota un punto, pero elige bien cuál.",
  "puzzle.clue.gives-up": "Hay un punto a tiro. ¿Qué tendrás que jugar después?",
  "puzzle.clue.declines": "Hay un punto a tiro, pero no tienes por qué anotarlo.",
  "puzzle.clue.sets-up": "Te sobra un turno. Prepárate un punto.",
  "puzzle.clue.sacrifices": "Ofrece un punto ahora, antes de que sea obligado.",
  "puzzle.clue.forced": "Todas las jugadas ofrecen un punto. ¿Cuál cuesta menos?",
  "puzzle.clue.sets-trap": "Tiende una trampa.",
  "puzzle.clue.last-quiet": "Cuenta las jugadas seguras y quédate la última.",
  "puzzle.clue.mirrors": "Usa el espejo: mantén iguales las dos mitades del tablero.",
  "puzzle.clue.quiet": "Busca una jugada segura: una que no ofrezca nada.",
  "puzzle.try": "Prueba {move}.",
  "puzzle.try.how": "Toca la casilla verde.",
  "puzzle.suggested": "sugerencia: {letter}",

  "puzzle.hint": "Pista",
  "puzzle.rest": "Ver el resto",
  "puzzle.retry": "Otra vez",
  "puzzle.restart": "Jugar de nuevo",

  "puzzle.none": "Esto no es un problema.",
  "puzzle.none.over": "La partida ha terminado, o ya no caben más líneas.",
  "puzzle.none.players": "El mejor juego solo se puede demostrar con dos jugadores.",
  "puzzle.none.unproved":
    "La posición es demasiado grande para resolverla. Deja menos casillas vacías.",
  "puzzle.none.lost": "Quien juega pierde, haga lo que haga.",
  "puzzle.none.goal":
    "El objetivo debe ser un número entero entre 0 y la mejor diferencia que se puede forzar.",
};

/** @type {import("./en.js").PuzzleStrings} */
export default { ...board, ...puzzle };

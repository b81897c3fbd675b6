import shared from "../../locales/es.js";

export default {
  ...shared,
  "learn.graph.score": "Ventaja",
  "learn.graph.proved": "Mejor juego, demostrado",
  "learn.graph.estimated": "Estimado",
  "learn.review.slider": "Jugadas mostradas",
  "learn.review.progress": "Posiciones repasadas",
  "learn.review.stop": "Parar",
  "learn.review.key": "Jugada clave",
  "learn.review.playOn": "Seguir desde aquí",
  "learn.review.slips": "Errores demostrados",
  "learn.review.mark": "se jugó después: {letter}",
  "learn.review.played": "Jugada {number}, {name}: {move}.",
  "learn.review.threw": "Jugada {number}, {name}: {move} echó a perder la partida.",
  "learn.review.mayHaveThrown": "Jugada {number}, {name}: {move} quizá echó a perder la partida.",
  "learn.review.slip": "Jugada {number}, {name}: {move} fue un error.",
  "learn.review.cost": {
    one: "Jugada {number}, {name}: {move} costó {count} punto.",
    other: "Jugada {number}, {name}: {move} costó {count} puntos.",
  },
  "learn.review.better": "Mejor: {move}",
  "learn.review.win": "Con el mejor juego, victoria: {name}.",
  "learn.review.winBy": "Con el mejor juego: {name} por {count}.",
  "learn.review.draw": "Con el mejor juego: empate.",
  "learn.review.turnedAt": "La partida se decidió en la jugada {number}.",
  "learn.review.mayHaveTurnedAt":
    "La partida quizá se decidió en la jugada {number}, pero no está demostrado.",
  "learn.review.decidedBy":
    "Ninguna jugada posterior a la {number} cambió el resultado. Lo anterior no está demostrado.",
  "learn.review.flawless": "Nadie echó a perder la partida: ninguna jugada cambió el resultado.",
  "learn.review.crowd":
    "Con tres o más jugadores no se puede demostrar qué jugada es la mejor; la gráfica solo muestra los puntos.",
};

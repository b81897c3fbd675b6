import { puzzle } from "../../../../puzzle/locales/es.js";
import shared from "../../locales/es.js";

export default {
  ...shared,
  ...puzzle,
  "learn.next": "Siguiente",
  "learn.done": "hecho",
  "learn.progress": "{done} de {total}",

  "learn.puzzle": "Problema",
  "learn.nextPuzzle": "Siguiente problema",
  "learn.share": "Compartir este problema",
  "learn.share.link": "Enlace a este problema",
  "learn.share.link.note": "Se abre en la primera jugada.",
  "learn.sheet": "Imprimir una hoja",
  "learn.sheet.note": "Seis problemas en una página, y sus soluciones en otra.",
  "learn.sheet.print": "Imprimir",
  "learn.sheet.questions": "Problemas de SOS",
  "learn.sheet.questions.note": "Es tu turno. ¿Qué letra escribes, y dónde?",
  "learn.sheet.scores": "Tú tienes {own}, y tu rival {other}.",
  "learn.sheet.answers": "Soluciones",
  "learn.sheet.answers.note": "En algunos problemas también sirve otra primera jugada.",
  "learn.grade": "Dificultad",
  "learn.grade.easy": "Fácil",
  "learn.grade.easy.note": "La solución se ve en cuatro turnos o menos.",
  "learn.grade.medium": "Medio",
  "learn.grade.medium.note": "Hay que prever cinco o seis turnos.",
  "learn.grade.hard": "Difícil",
  "learn.grade.hard.note": "Ni prever seis turnos basta. ¡Cuenta!",

  "error.no-puzzle": "Esa posición no es un problema. {message}",
  "learn.daily.solved": "Resuelto.",
  "learn.daily.firstTry": "Resuelto al primer intento, {help}.",
  "learn.daily.onTry": "Resuelto en el intento {number}, {help}.",
  "learn.daily.noHints": "sin pistas",
  "learn.daily.hints": { one: "con {count} pista", other: "con {count} pistas" },
  "learn.daily.streak": { one: "Racha: {count} día", other: "Racha: {count} días" },
  "learn.daily.share": "Compartir resultado",
  "learn.daily.shared": "Problema del día de SOS, {date}",
  "learn.copyByHand": "El navegador no lo ha copiado. Dice: {text}",

  "learn.lessons.note": "SOS no es cuestión de suerte. Seis lecciones breves te enseñan por qué.",
  "learn.step": "Paso {number} de {total}",
  "learn.continue": "Continuar",
  "learn.nextLesson": "Siguiente lección",
  "learn.toPuzzles": "A los problemas",

  "learn.lesson.line": "Hacer una línea",
  "learn.lesson.line.note": "Escribe S-O-S, y ten cuidado.",
  "learn.lesson.line.1": "¡Escribe S-O-S! Toca la casilla verde para poner la última S.",
  "learn.lesson.line.1.done": "S-O-S en fila es una línea.",
  "learn.lesson.line.2":
    "A esta línea le falta una O. Pulsa la O bajo el tablero. Luego toca el hueco.",
  "learn.lesson.line.2.done": "En cada turno puedes escribir S u O.",
  "learn.lesson.line.3": "Las líneas también van en diagonal. ¿Ves alguna que puedas terminar?",
  "learn.lesson.line.3.done": "Valen en horizontal, en vertical y en diagonal.",
  "learn.lesson.line.4":
    "Después juega la máquina. Escribe una letra que no la ayude a hacer S-O-S.",
  "learn.lesson.line.4.done": "Una jugada que no regala nada es una jugada segura.",

  "learn.lesson.chain": "Turnos extra y cadenas",
  "learn.lesson.chain.note": "Un punto lleva al siguiente.",
  "learn.lesson.chain.1": "Cada línea es un punto, y vuelves a jugar. ¡Haz dos líneas!",
  "learn.lesson.chain.1.done": "Tu primera S empezó la segunda línea.",
  "learn.lesson.chain.2": "Una letra puede terminar dos líneas a la vez. ¿Qué letra, y dónde?",
  "learn.lesson.chain.2.done": "Dos líneas, dos puntos.",
  "learn.lesson.chain.3": "Sigue mientras puedas. ¿Consigues cinco líneas?",
  "learn.lesson.chain.3.done": "Eso es una cadena. ¡La máquina ni ha jugado!",

  "learn.lesson.trap": "La trampa",
  "learn.lesson.trap.note": "Dos huecos que nadie puede tocar.",
  "learn.lesson.trap.1":
    "S, hueco, hueco, S es una trampa: cualquier letra en ella regala una línea. Juega fuera y observa.",
  "learn.lesson.trap.1.done": "Quien escribe primero en una trampa pierde la línea.",
  "learn.lesson.trap.2": "Ahora tiende tú una trampa. Luego no entres en ella, y gana.",
  "learn.lesson.trap.2.done": "La máquina no tenía otro sitio donde jugar.",
  "learn.lesson.trap.3": "Las trampas valen en cualquier dirección. Tiende una y gana.",
  "learn.lesson.trap.3.done": "Busca una S con tres casillas vacías en fila.",

  "learn.lesson.count": "Cuenta las jugadas seguras",
  "learn.lesson.count.note": "¿A quién se le acaban antes?",
  "learn.lesson.count.1":
    "Hay tres casillas fuera de la trampa: tú, la máquina, tú. Juega seguro y se quedará antes sin ellas.",
  "learn.lesson.count.1.done": "Si las casillas seguras son impares, la última es tuya.",
  "learn.lesson.count.2":
    "Aquí la cuenta es par y caerías tú. Busca una jugada segura que vuelva peligrosa otra casilla.",
  "learn.lesson.count.2.done": "Una casilla segura menos dio la vuelta a la cuenta.",
  "learn.lesson.count.3":
    "Siete es impar: cualquier trampa será tuya. Empieza con una S que deje sitio para una a cada lado.",
  "learn.lesson.count.3.done": "La máquina solo podía estropear un lado.",

  "learn.lesson.decline": "Cuándo no anotar un punto",
  "learn.lesson.decline.note": "Un turno extra puede hacer daño.",
  "learn.lesson.decline.1":
    "O en e1 anota, pero luego debes jugar otra vez, en la trampa. Busca cómo ganar.",
  "learn.lesson.decline.1.done": "Renunciaste a un punto y te quedaste la última jugada segura.",
  "learn.lesson.decline.2":
    "Anota lo que es gratis, pero piensa antes del último punto. ¿Quién abrirá la trampa? Gana por 2.",
  "learn.lesson.decline.2.done": "Antes de anotar, pregúntate qué jugarás después.",

  "learn.lesson.mirror": "El espejo",
  "learn.lesson.mirror.note": "Copia, y no pierdas nunca el juego simple.",
  "learn.lesson.mirror.1":
    "Cada casilla tiene su gemela al otro lado del centro. La máquina puso S en d2. Cópiala en su gemela, a2.",
  "learn.lesson.mirror.1.done": "La copia de una jugada segura también es segura.",
  "learn.lesson.mirror.2":
    "Copia cada jugada en su gemela, empezando por la O de a4. Pero si te ofrecen una línea, hazla.",
  "learn.lesson.mirror.2.done": "Quien copia siempre tiene jugada, y al rival se le acaban antes.",
  "learn.lesson.mirror.3":
    "Si las casillas son impares, el centro no tiene gemela. Pon ahí una S y luego copia.",
  "learn.lesson.mirror.3.done":
    "Juega segundo con casillas pares, y primero con impares. Solo vale en el juego simple.",
};

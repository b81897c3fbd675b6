/** Turkish, for the `strings` of a puzzle. */
import board from "../../board/locales/tr.js";

/** @type {typeof import("./en.js").puzzle} */
export const puzzle = {
  "puzzle.move": "{cell} karesine {letter}",
  "puzzle.computer": "Bilgisayar",
  "puzzle.thinking": "Düşünüyor…",

  "puzzle.goal.win": "Oyna ve kazan.",
  "puzzle.goal.winBy": "Oyna ve {count} farkla kazan.",
  "puzzle.goal.draw": "Oyna ve beraberliği kurtar.",
  "puzzle.rules.simple": "İlk çizgi kazanır.",
  "puzzle.rules.once": "En çok çizgi kazanır. Puan alan yeniden oynar.",
  "puzzle.rules.per-line": "En çok çizgi kazanır. Her çizgi bir ek hamle verir.",
  "puzzle.rules.OSO": "Burada O-S-O puan alır.",
  "puzzle.rules.noDiagonals": "Çapraz çizgiler sayılmaz.",
  "puzzle.turns": "{count} hamle hakkın var.",

  "puzzle.right": "İyi hamle!",
  "puzzle.again": "Yeniden oynuyorsun.",
  "puzzle.goOn": "Sıra sende. Devam et.",
  "puzzle.answering": "Bilgisayar yanıt veriyor…",
  "puzzle.solved": "Aferin!",
  "puzzle.solved.win": "En iyi savunmaya karşı kazandın.",
  "puzzle.solved.draw": "En iyi oyuna karşı beraberliği korudun.",
  "puzzle.solved.move": "Doğru hamle bu.",

  "puzzle.wrong": "{move} işe yaramıyor.",
  "puzzle.short": "En çok {count} farkla kazanır; hedef {goal} fark.",
  "puzzle.draws": "En iyi oyuna karşı yalnızca berabere kalır.",
  "puzzle.loses": "En iyi oyuna karşı kaybeder.",
  "puzzle.losesBy": "En iyi oyuna karşı {count} farkla kaybeder.",
  "puzzle.extra": "Devam etmen gerekir; sıran en iyi ihtimalle {move} ile biter.",
  "puzzle.answers": "Bilgisayar {move} yazar.",
  "puzzle.beaten": "Bilgisayarın yanıtı {move}: {word} yapar ve kazanır.",
  "puzzle.miss.letter": "Kare doğru, harf yanlış!",
  "puzzle.miss.letter.how": "Tahtanın altındaki {letter} harfine bas ve kareye yeniden dokun.",
  "puzzle.miss.cell": "Bu {word} olmadı.",
  "puzzle.miss.cell.how": "Bir harfi eksik bir {word} ara. İpucu sana gösterir.",
  "puzzle.mistake": "hata",
  "puzzle.reply": "yanıt",

  "puzzle.clue.scores": "Puan al, ama hangisini aldığına dikkat et.",
  "puzzle.clue.gives-up": "Alınacak bir puan var. Ondan sonra ne oynaman gerekecek?",
  "puzzle.clue.declines": "Alınacak bir puan var, ama almak zorunda değilsin.",
  "puzzle.clue.sets-up": "Fazladan bir hamlen var. Kendine puan hazırla.",
  "puzzle.clue.sacrifices": "Mecbur kalmadan, şimdi bir puan sun.",
  "puzzle.clue.forced": "Her hamle puan sunuyor. Hangisi en ucuzu?",
  "puzzle.clue.sets-trap": "Bir tuzak kur.",
  "puzzle.clue.last-quiet": "Güvenli hamleleri say ve sonuncusunu kendine sakla.",
  "puzzle.clue.mirrors": "Aynayı kullan: tahtanın iki yarısını aynı tut.",
  "puzzle.clue.quiet": "Güvenli bir hamle ara: puan sunmayan bir hamle.",
  "puzzle.try": "{move} yazmayı dene.",
  "puzzle.try.how": "Yeşil kareye dokun.",
  "puzzle.suggested": "öneri: {letter}",

  "puzzle.hint": "İpucu",
  "puzzle.rest": "Devamını göster",
  "puzzle.retry": "Yeniden dene",
  "puzzle.restart": "Baştan oyna",

  "puzzle.none": "Bu bir bulmaca değil.",
  "puzzle.none.over": "Oyun bitmiş ya da artık çizgi yapılamıyor.",
  "puzzle.none.players": "En iyi oyun yalnızca iki oyuncu için kanıtlanabilir.",
  "puzzle.none.unproved": "Konum çözülemeyecek kadar büyük. Daha az kareyi boş bırak.",
  "puzzle.none.lost": "Sırası gelen ne yaparsa yapsın kaybeder.",
  "puzzle.none.goal": "Hedef, 0 ile zorlanabilecek en iyi fark arasında bir tam sayı olmalı.",
};

/** @type {import("./en.js").PuzzleStrings} */
export default { ...board, ...puzzle };

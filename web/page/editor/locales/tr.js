export default {
  "editor.tip": "Yazmak için dokun, silmek için bir daha.",
  "editor.clear": "Temizle",
  "editor.copy": "Oyundan kopyala",
  "editor.mover": "Sıra kimde",
  "editor.players": "Sıra kimde ve puanlar",
  "editor.score": "Puan: {name}",
  "editor.turns": "Hamle hakkı",
  "editor.play": "Oyna",
  "editor.analyse": "Analiz et",
  "editor.puzzle": "Bulmaca yap",
  "editor.solving": "Çözülüyor…",
  "editor.line": "Bu bir çizgi oluşturur; bu oyun ise ilk çizgiyle biter.",
};

export default {
  "editor.tip": "Ketuk: tulis. Ketuk lagi: hapus.",
  "editor.clear": "Kosongkan",
  "editor.copy": "Salin dari permainan",
  "editor.mover": "Giliran siapa",
  "editor.players": "Giliran siapa, dan skornya",
  "editor.score": "Skor: {name}",
  "editor.turns": "Sisa giliran",
  "editor.play": "Main",
  "editor.analyse": "Analisis",
  "editor.puzzle": "Jadikan teka-teki",
  "editor.solving": "Sedang dipecahkan…",
  "editor.line": "Itu akan membentuk garis, padahal permainan ini berakhir pada garis pertama.",
};

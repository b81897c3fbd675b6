/** Indonesian, for the `strings` of a puzzle. */
import board from "../../board/locales/id.js";

/** @type {typeof import("./en.js").puzzle} */
export const puzzle = {
  "puzzle.move": "{letter} di {cell}",
  "puzzle.computer": "Komputer",
  "puzzle.thinking": "Berpikir…",

  "puzzle.goal.win": "Main dan menangkan.",
  "puzzle.goal.winBy": "Main dan menang {count} poin.",
  "puzzle.goal.draw": "Main dan tahan seri.",
  "puzzle.rules.simple": "Garis pertama menang.",
  "puzzle.rules.once": "Garis terbanyak menang. Dapat poin, main lagi.",
  "puzzle.rules.per-line": "Garis terbanyak menang. Tiap garis memberi giliran tambahan.",
  "puzzle.rules.OSO": "Di sini O-S-O yang dihitung.",
  "puzzle.rules.noDiagonals": "Garis miring tidak dihitung.",
  "puzzle.turns": "Kamu punya {count} giliran.",

  "puzzle.right": "Langkah bagus!",
  "puzzle.again": "Kamu main lagi.",
  "puzzle.goOn": "Giliranmu. Lanjutkan.",
  "puzzle.answering": "Komputer membalas…",
  "puzzle.solved": "Hebat!",
  "puzzle.solved.win": "Kamu menang melawan pertahanan terbaik.",
  "puzzle.solved.draw": "Kamu menahan seri melawan permainan terbaik.",
  "puzzle.solved.move": "Itulah langkah yang tepat.",

  "puzzle.wrong": "{move} tidak berhasil.",
  "puzzle.short": "Paling banyak menang {count} poin, kurang dari {goal}.",
  "puzzle.draws": "Hanya seri melawan permainan terbaik.",
  "puzzle.loses": "Kalah melawan permainan terbaik.",
  "puzzle.losesBy": "Kalah {count} poin melawan permainan terbaik.",
  "puzzle.extra": "Kamu harus lanjut, dan paling baik giliranmu berakhir dengan {move}.",
  "puzzle.answers": "Komputer membalas {move}.",
  "puzzle.beaten": "Komputer membalas {move}, mengeja {word}, dan menang.",
  "puzzle.miss.letter": "Kotaknya benar, hurufnya salah!",
  "puzzle.miss.letter.how": "Tekan {letter} di bawah papan, lalu ketuk kotaknya lagi.",
  "puzzle.miss.cell": "Itu belum menjadi {word}.",
  "puzzle.miss.cell.how": "Cari {word} yang kurang satu huruf. Petunjuk bisa menunjukkannya.",
  "puzzle.mistake": "kesalahan",
  "puzzle.reply": "balasan",

  "puzzle.clue.scores": "Ambil poin, tetapi pilih dengan cermat.",
  "puzzle.clue.gives-up": "Ada poin yang bisa diambil. Apa yang harus kamu mainkan sesudahnya?",
  "puzzle.clue.declines": "Ada poin yang bisa diambil, tetapi tidak wajib.",
  "puzzle.clue.sets-up": "Kamu punya sisa giliran. Siapkan poinmu sendiri.",
  "puzzle.clue.sacrifices": "Beri satu poin sekarang, sebelum terpaksa.",
  "puzzle.clue.forced": "Semua langkah memberi peluang poin. Mana yang paling murah?",
  "puzzle.clue.sets-trap": "Pasang jebakan.",
  "puzzle.clue.last-quiet": "Hitung langkah aman, dan simpan yang terakhir.",
  "puzzle.clue.mirrors": "Pakai cermin: jaga kedua belahan papan tetap sama.",
  "puzzle.clue.quiet": "Cari langkah aman: yang tidak memberi apa pun.",
  "puzzle.try": "Coba {move}.",
  "puzzle.try.how": "Ketuk kotak hijau.",
  "puzzle.suggested": "saran: {letter}",

  "puzzle.hint": "Petunjuk",
  "puzzle.rest": "Lihat lanjutannya",
  "puzzle.retry": "Coba lagi",
  "puzzle.restart": "Main lagi",

  "puzzle.none": "Ini bukan teka-teki.",
  "puzzle.none.over": "Permainan sudah selesai, atau tak ada garis lagi yang bisa dibuat.",
  "puzzle.none.players": "Permainan terbaik hanya bisa dibuktikan untuk dua pemain.",
  "puzzle.none.unproved":
    "Posisinya terlalu besar untuk dipecahkan. Sisakan lebih sedikit kotak kosong.",
  "puzzle.none.lost": "Yang mendapat giliran pasti kalah, apa pun langkahnya.",
  "puzzle.none.goal":
    "Target harus bilangan bulat dari 0 sampai selisih terbaik yang bisa dipaksakan.",
};

/** @type {import("./en.js").PuzzleStrings} */
export default { ...board, ...puzzle };

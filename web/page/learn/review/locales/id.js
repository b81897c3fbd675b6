import shared from "../../locales/id.js";

export default {
  ...shared,
  "learn.graph.score": "Selisih",
  "learn.graph.proved": "Main terbaik, terbukti",
  "learn.graph.estimated": "Perkiraan",
  "learn.review.slider": "Langkah yang ditampilkan",
  "learn.review.stop": "Hentikan",
  "learn.review.key": "Titik balik",
  "learn.review.playOn": "Lanjut dari sini",
  "learn.review.mark": "dimainkan berikutnya: {letter}",
  "learn.review.progress": "Kemajuan ulasan",
  "learn.review.mistakes": "Kesalahan",
  "learn.review.reply": "balasannya: {letter}",
  "learn.review.move": "Langkah {number}, {name}: {words}",
  "learn.review.threw": "Itu menyia-nyiakan permainan.",
  "learn.review.mayHaveThrown": "Itu mungkin menyia-nyiakan permainan.",
  "learn.review.win": "{name} menang",
  "learn.review.winBy": "{name} unggul {count}",
  "learn.review.draw": "seri",
  "learn.review.prospects": "Dengan permainan terbaik: {result}.",
  "learn.review.swing": "Dengan langkah itu: {better}. Dengan yang dimainkan: {played}.",
  "learn.review.better": "Lebih baik: {move}",
  "learn.review.turnedAt": "Permainan berbalik pada langkah {number}.",
  "learn.review.mayHaveTurnedAt":
    "Permainan mungkin berbalik pada langkah {number}, tetapi itu belum terbukti.",
  "learn.review.decidedBy":
    "Setelah langkah {number} tak ada yang mengubah hasil. Posisi sebelumnya belum terbukti.",
  "learn.review.flawless":
    "Tak ada yang menyia-nyiakan permainan: tak satu langkah pun mengubah hasil.",
  "learn.review.crowd":
    "Dengan tiga pemain atau lebih, langkah terbaik tak bisa dibuktikan; grafik hanya menampilkan skor.",

  "learn.fault.opens-chain.one": "{move} memberi peluang satu poin.",
  "learn.fault.opens-chain": "{move} membuka rantai {count} poin.",
  "learn.fault.opens-chain.simple": "{move} memberi peluang garis kemenangan.",
  "learn.fault.misses-chain.one": "{move} melewatkan satu poin.",
  "learn.fault.misses-chain": "{move} melewatkan rantai {count} poin.",
  "learn.fault.misses-chain.simple": "{move} melewatkan garis kemenangan.",
  "learn.fault.wrong-point": "{move} mencetak {count}, padahal bisa lebih banyak.",
  "learn.fault.takes-bait": "{move} mencetak {count}, tetapi giliran tambahannya harus dimainkan.",
  "learn.fault.wastes-turn": "{move} membuang giliran cadangan.",
  "learn.fault.loses-race": "{move} menyerahkan langkah aman terakhir kepada lawan.",
  "learn.fault.quiet": "{move} tidak memberi apa pun, tetapi ada rencana yang lebih baik.",
  "learn.fault.allows": "{move} tidak memberi apa pun, tetapi membuka jalan bagi {reply}.",
};

import shared from "../../locales/id.js";

export default {
  ...shared,
  "learn.graph.score": "Selisih",
  "learn.graph.proved": "Main terbaik, terbukti",
  "learn.graph.estimated": "Perkiraan",
  "learn.review.slider": "Langkah yang ditampilkan",
  "learn.review.progress": "Posisi yang sudah diulas",
  "learn.review.stop": "Hentikan",
  "learn.review.key": "Titik balik",
  "learn.review.playOn": "Lanjut dari sini",
  "learn.review.slips": "Kesalahan yang terbukti",
  "learn.review.mark": "dimainkan berikutnya: {letter}",
  "learn.review.played": "Langkah {number}, {name}: {move}.",
  "learn.review.threw": "Langkah {number}, {name}: {move} menyia-nyiakan permainan.",
  "learn.review.mayHaveThrown":
    "Langkah {number}, {name}: {move} mungkin menyia-nyiakan permainan.",
  "learn.review.slip": "Langkah {number}, {name}: {move} adalah kesalahan.",
  "learn.review.cost": "Langkah {number}, {name}: {move} merugikan {count} poin.",
  "learn.review.better": "Lebih baik: {move}",
  "learn.review.win": "Dengan permainan terbaik: {name} menang.",
  "learn.review.winBy": "Dengan permainan terbaik: {name} unggul {count}.",
  "learn.review.draw": "Dengan permainan terbaik: seri.",
  "learn.review.turnedAt": "Permainan berbalik pada langkah {number}.",
  "learn.review.mayHaveTurnedAt":
    "Permainan mungkin berbalik pada langkah {number}, tetapi itu belum terbukti.",
  "learn.review.decidedBy":
    "Setelah langkah {number} tak ada yang mengubah hasil. Posisi sebelumnya belum terbukti.",
  "learn.review.flawless":
    "Tak ada yang menyia-nyiakan permainan: tak satu langkah pun mengubah hasil.",
  "learn.review.crowd":
    "Dengan tiga pemain atau lebih, langkah terbaik tak bisa dibuktikan; grafik hanya menampilkan skor.",
};

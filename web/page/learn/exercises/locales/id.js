import { puzzle } from "../../../../puzzle/locales/id.js";
import shared from "../../locales/id.js";

export default {
  ...shared,
  ...puzzle,
  "learn.next": "Lanjut",
  "learn.done": "selesai",
  "learn.progress": "{done} dari {total} selesai",

  "learn.puzzle": "Teka-teki",
  "learn.nextPuzzle": "Teka-teki berikutnya",
  "learn.share": "Bagikan teka-teki ini",
  "learn.share.link": "Tautan ke teka-teki ini",
  "learn.share.link.note": "Terbuka dari langkah pertama.",
  "learn.sheet": "Cetak lembar soal",
  "learn.sheet.note": "Enam teka-teki di satu halaman, dan jawabannya di halaman kedua.",
  "learn.sheet.print": "Cetak",
  "learn.sheet.questions": "Teka-teki SOS",
  "learn.sheet.questions.note": "Giliranmu. Huruf apa yang kamu tulis, dan di mana?",
  "learn.sheet.scores": "Poinmu {own}, dan poin lawan {other}.",
  "learn.sheet.answers": "Jawaban",
  "learn.sheet.answers.note": "Beberapa teka-teki punya satu langkah pertama lain yang juga benar.",
  "learn.grade": "Tingkat",
  "learn.grade.easy": "Mudah",
  "learn.grade.easy.note": "Jawabannya terlihat dalam empat giliran.",
  "learn.grade.medium": "Sedang",
  "learn.grade.medium.note": "Kamu harus melihat lima atau enam giliran ke depan.",
  "learn.grade.hard": "Sulit",
  "learn.grade.hard.note": "Enam giliran ke depan pun belum cukup. Hitunglah!",

  "error.no-puzzle": "Posisi itu bukan teka-teki. {message}",
  "learn.daily.solved": "Terpecahkan.",
  "learn.daily.firstTry": "Terpecahkan pada percobaan pertama, {help}.",
  "learn.daily.onTry": "Terpecahkan pada percobaan ke-{number}, {help}.",
  "learn.daily.noHints": "tanpa petunjuk",
  "learn.daily.hints": "dengan {count} petunjuk",
  "learn.daily.streak": "Beruntun: {count} hari",
  "learn.daily.share": "Bagikan hasil",
  "learn.daily.shared": "Teka-teki SOS hari ini, {date}",
  "learn.copyByHand": "Peramban tidak mau menyalinnya. Isinya: {text}",

  "learn.lessons.note":
    "SOS bukan soal untung-untungan. Enam pelajaran singkat menunjukkan sebabnya.",
  "learn.step": "Tahap {number} dari {total}",
  "learn.continue": "Lanjutkan",
  "learn.nextLesson": "Pelajaran berikutnya",
  "learn.toPuzzles": "Ke teka-teki",

  "learn.lesson.line": "Membuat garis",
  "learn.lesson.line.note": "Eja S-O-S, dan berhati-hatilah.",
  "learn.lesson.line.1": "Eja S-O-S! Ketuk kotak hijau untuk menulis S terakhir.",
  "learn.lesson.line.1.done": "S-O-S yang berderet adalah satu garis.",
  "learn.lesson.line.2": "Garis ini perlu O. Tekan dulu O di bawah papan. Lalu ketuk celahnya.",
  "learn.lesson.line.2.done": "Tiap giliran kamu boleh menulis S atau O.",
  "learn.lesson.line.3": "Garis juga bisa miring. Bisakah kamu menemukan yang tinggal dilengkapi?",
  "learn.lesson.line.3.done": "Garis bisa mendatar, menurun, atau miring.",
  "learn.lesson.line.4":
    "Setelah ini giliran komputer. Tulis huruf yang tidak membantunya mengeja S-O-S.",
  "learn.lesson.line.4.done": "Langkah yang tidak memberi apa pun disebut langkah aman.",

  "learn.lesson.chain": "Giliran tambahan dan rantai",
  "learn.lesson.chain.note": "Satu poin membuka poin berikutnya.",
  "learn.lesson.chain.1": "Tiap garis bernilai satu poin, lalu kamu main lagi. Buat dua garis!",
  "learn.lesson.chain.1.done": "S pertamamu memulai garis kedua.",
  "learn.lesson.chain.2": "Satu huruf bisa melengkapi dua garis sekaligus. Huruf apa, dan di mana?",
  "learn.lesson.chain.2.done": "Dua garis, dua poin.",
  "learn.lesson.chain.3": "Teruskan selama kamu bisa. Bisakah kamu membuat lima garis?",
  "learn.lesson.chain.3.done": "Itulah rantai. Komputer tak sempat main!",

  "learn.lesson.trap": "Jebakan",
  "learn.lesson.trap.note": "Dua celah yang tak boleh disentuh.",
  "learn.lesson.trap.1":
    "S, celah, celah, S adalah jebakan: huruf apa pun di dalamnya memberi garis. Main di luarnya, lalu lihat.",
  "learn.lesson.trap.1.done": "Yang pertama menulis di jebakan kehilangan garisnya.",
  "learn.lesson.trap.2": "Sekarang pasang jebakanmu sendiri. Lalu hindari, dan menangkan.",
  "learn.lesson.trap.2.done": "Komputer tak punya tempat lain.",
  "learn.lesson.trap.3": "Jebakan berlaku ke segala arah. Pasang satu, dan menangkan.",
  "learn.lesson.trap.3.done": "Cari S dengan tiga kotak kosong yang berderet.",

  "learn.lesson.count": "Hitung langkah aman",
  "learn.lesson.count.note": "Siapa yang lebih dulu kehabisan?",
  "learn.lesson.count.1":
    "Ada tiga kotak di luar jebakan: kamu, komputer, kamu. Main aman, dan ia kehabisan lebih dulu.",
  "learn.lesson.count.1.done": "Jika kotak aman berjumlah ganjil, langkah aman terakhir milikmu.",
  "learn.lesson.count.2":
    "Di sini jumlahnya genap, jadi kamu yang kehabisan. Cari langkah aman yang membuat satu kotak lagi berbahaya.",
  "learn.lesson.count.2.done": "Berkurang satu kotak aman, hitungannya berbalik.",
  "learn.lesson.count.3":
    "Tujuh itu ganjil, jadi jebakan apa pun menguntungkanmu. Mulai dengan S yang menyisakan tempat di kedua sisi.",
  "learn.lesson.count.3.done": "Komputer hanya bisa merusak satu sisi.",

  "learn.lesson.decline": "Kapan poin jangan diambil",
  "learn.lesson.decline.note": "Giliran tambahan bisa merugikan.",
  "learn.lesson.decline.1":
    "O di e1 mencetak poin, tetapi lalu kamu harus main lagi, di jebakan. Cari cara untuk menang.",
  "learn.lesson.decline.1.done": "Kamu melepas satu poin dan menyimpan langkah aman terakhir.",
  "learn.lesson.decline.2":
    "Ambil yang gratis, tetapi pikirkan poin terakhir. Siapa yang harus membuka jebakan? Menanglah 2 poin.",
  "learn.lesson.decline.2.done": "Sebelum mengambil poin, pikirkan langkahmu sesudahnya.",

  "learn.lesson.mirror": "Cermin",
  "learn.lesson.mirror.note": "Tiru, dan jangan pernah kalah di permainan sederhana.",
  "learn.lesson.mirror.1":
    "Tiap kotak punya kembaran di seberang titik tengah. Komputer menulis S di d2. Tiru di kembarannya, a2.",
  "learn.lesson.mirror.1.done": "Tiruan dari langkah aman selalu aman juga.",
  "learn.lesson.mirror.2":
    "Tiru tiap langkah di kembarannya, mulai dari O di a4. Tetapi jika ada garis, ambillah.",
  "learn.lesson.mirror.2.done": "Peniru selalu punya langkah, jadi lawan kehabisan lebih dulu.",
  "learn.lesson.mirror.3":
    "Jika jumlah kotak ganjil, kotak tengah tak punya kembaran. Tulis S di sana, lalu tiru.",
  "learn.lesson.mirror.3.done":
    "Main kedua di papan genap, pertama di papan ganjil. Hanya berlaku di permainan sederhana.",
};

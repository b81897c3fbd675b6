// Indonesian, model-written.

/** @type {import("../ui/i18n.js").Catalogue} */
export default {
  close: "Tutup",
  dismiss: "Tutup pesan",
  rematch: "Main lagi",
  "series.wins": "{name}: {count} menang",
  "series.draws": "{count} seri",
  "storage.failed":
    "Browser ini tidak mengizinkan penyimpanan. Kamu tetap bisa bermain, tetapi permainan akan hilang saat kamu keluar.",

  menu: "Menu",
  "menu.install": "Pasang sebagai aplikasi",
  "menu.examples": "Pasang SOS di situsmu (bahasa Inggris)",
  "menu.offline": "Halaman itu memerlukan koneksi.",

  setup: "Main baru",

  players: "Pemain",

  opponents: "Lawan",
  "guide.start":
    "Pilih S atau O, lalu ketuk kotak. Tiga berderet yang terbaca {word} bernilai 1 poin.",

  moves: "Langkah",
  "moves.start": "Awal",
  "moves.move": "Langkah {number}: {name}, {letter} {cell}",
  "moves.points": "{count} poin",
  "moves.first": "Ke awal",
  "moves.back": "Langkah sebelumnya",
  "moves.forward": "Langkah berikutnya",
  "moves.last": "Ke langkah terakhir",
  "moves.undo": "Tarik langkah",
  "moves.redo": "Ulangi",
  "moves.copy": "Kamu bermain di salinan. Aslinya tetap tersimpan.",
  "moves.original": "Kembali",
  "timer.left": "Sisa {count} detik",
  "timer.expired": "Waktu habis: {letter} ditulis di {cell}.",

  apart: "Ajak teman",
  "link.send": "Kirim tautan",

  share: "Bagikan",

  open: "Buka permainan",
  "open.badLink": "Tautan itu tidak bisa dibuka. {cause}",
  "open.badRecord": "Catatan itu tidak bisa dibuka. {cause}",

  editor: "Susun posisi",

  recent: "Permainan terakhir",

  help: "Cara bermain",

  "learn.hint": "Petunjuk",
  "learn.overlays": "Analisis",
  "learn.review": "Ulasan",
  "learn.lessons": "Pelajaran",
  "learn.puzzles": "Teka-teki",
  "learn.daily": "Teka-teki hari ini",
  "learn.failed": "Tidak dapat dimuat. Periksa koneksi lalu muat ulang.",

  settings: "Pengaturan",
  "settings.languageFailed": "Bahasa itu gagal dimuat. Periksa koneksi lalu muat ulang.",
};

export { default as board } from "../../board/locales/id.js";

// Turkish, model-written.

/** @type {import("../ui/i18n.js").Catalogue} */
export default {
  close: "Kapat",
  dismiss: "Bildirimi kapat",
  rematch: "Rövanş",
  "series.wins": "{name}: {count} galibiyet",
  "series.draws": "{count} beraberlik",
  "storage.failed":
    "Bu tarayıcı kaydetmeye izin vermiyor. Oynamaya devam edebilirsin ama sayfadan çıkınca oyunlar silinir.",

  menu: "Menü",
  "menu.install": "Uygulama olarak yükle",
  "menu.examples": "SOS’u sitene ekle (İngilizce)",
  "menu.offline": "Bu sayfa için bağlantı gerekiyor.",

  setup: "Yeni oyun",

  players: "Oyuncular",

  opponents: "Rakipler",
  "guide.start": "S ya da O seç ve bir kareye dokun. Sırayla {word} yazan üç kare bir puandır.",

  moves: "Hamleler",
  "moves.start": "Başlangıç",
  "moves.move": "{number}. hamle: {name}, {letter} {cell}",
  "moves.points": "{count} puan",
  "moves.first": "Başa git",
  "moves.back": "Önceki hamle",
  "moves.forward": "Sonraki hamle",
  "moves.last": "Son hamleye git",
  "moves.undo": "Hamleyi geri al",
  "moves.redo": "Yinele",
  "moves.copy": "Bir kopyada oynuyorsun. Asıl oyun duruyor.",
  "moves.original": "Aslına dön",
  "timer.left": "{count} saniye kaldı",
  "timer.expired": "Süre doldu: {cell} karesine {letter} yazıldı.",

  apart: "Arkadaşla oyna",
  "link.send": "Bağlantı gönder",

  share: "Paylaş",

  open: "Oyun aç",
  "open.badLink": "Bu bağlantı açılamıyor. {cause}",
  "open.badRecord": "Bu kayıt açılamıyor. {cause}",

  editor: "Konum kur",

  recent: "Son oyunlar",

  help: "Nasıl oynanır",

  "learn.hint": "İpucu",
  "learn.overlays": "Analiz",
  "learn.review": "İncele",
  "learn.lessons": "Dersler",
  "learn.puzzles": "Bulmacalar",
  "learn.daily": "Günün bulmacası",
  "learn.failed": "Yüklenemedi. Bağlantıyı denetleyip sayfayı yenile.",

  settings: "Ayarlar",
  "settings.languageFailed": "Bu dil yüklenemedi. Bağlantını kontrol edip sayfayı yenile.",
};

export { default as board } from "../../board/locales/tr.js";

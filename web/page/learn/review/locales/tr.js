import shared from "../../locales/tr.js";

export default {
  ...shared,
  "learn.graph.score": "Fark",
  "learn.graph.proved": "En iyi oyun, kanıtlı",
  "learn.graph.estimated": "Tahmini",
  "learn.review.slider": "Gösterilen hamleler",
  "learn.review.progress": "İncelenen konumlar",
  "learn.review.stop": "Durdur",
  "learn.review.key": "Dönüm noktası",
  "learn.review.playOn": "Buradan devam et",
  "learn.review.slips": "Kanıtlanmış hatalar",
  "learn.review.mark": "sonra oynanan: {letter}",
  "learn.review.played": "{number}. hamle, {name}: {move}.",
  "learn.review.threw": "{number}. hamle, {name}: {move} oyunu elden kaçırdı.",
  "learn.review.mayHaveThrown": "{number}. hamle, {name}: {move} oyunu elden kaçırmış olabilir.",
  "learn.review.slip": "{number}. hamle, {name}: {move} bir hataydı.",
  "learn.review.cost": "{number}. hamle, {name}: {move}, {count} puana mal oldu.",
  "learn.review.better": "Daha iyisi: {move}",
  "learn.review.win": "En iyi oyunla kazanan: {name}.",
  "learn.review.winBy": "En iyi oyunla {count} farkla kazanan: {name}.",
  "learn.review.draw": "En iyi oyunla berabere.",
  "learn.review.turnedAt": "Oyun {number}. hamlede döndü.",
  "learn.review.mayHaveTurnedAt": "Oyun muhtemelen {number}. hamlede döndü, ama bu kanıtlanmadı.",
  "learn.review.decidedBy":
    "{number}. hamleden sonra hiçbir hamle sonucu değiştirmedi. Önceki konumlar kanıtlanmadı.",
  "learn.review.flawless": "Kimse oyunu elden kaçırmadı: hiçbir hamle sonucu değiştirmedi.",
  "learn.review.crowd":
    "Üç ya da daha çok oyuncuyla en iyi hamle kanıtlanamaz; grafik yalnızca puanları gösterir.",
};

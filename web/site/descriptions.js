// What a search engine or a chat's preview says of each of the page's addresses. Only the build reads
// this, so it adds nothing to the page's scripts. The home page's title is `title` in the catalogues.

const en = {
  home: "Write S or O, and score for each S-O-S. Play the computer or a friend, free and with no account.",
  about:
    "Players take turns to write S or O in a grid. Whoever completes S-O-S across, down or diagonally scores a point and moves again. There are twelve opponents, lessons and a daily puzzle, and it all works offline.",
  noScript: "To play, turn on JavaScript in this browser.",
  inviteTitle: "Let’s play SOS, the pencil-and-paper game",
  invite: "A friend has sent you a game. It opens in your browser, with nothing to install.",
  puzzleTitle: "A puzzle from SOS, the pencil-and-paper game",
  puzzle: "One position, and one best way to play it. Can you find it?",
};

/** @type {Record<string, typeof en>} */
export const DESCRIPTIONS = {
  en,
  es: {
    home: "Escribe S u O y suma un punto por cada S-O-S. Juega contra el ordenador o con amigos, gratis y sin cuenta.",
    about:
      "Por turnos, cada jugador escribe S u O en una cuadrícula. Quien completa S-O-S en horizontal, vertical o diagonal suma un punto y vuelve a jugar. Hay doce rivales, lecciones, un problema diario y la variante OSO, y todo funciona sin conexión.",
    noScript: "Para jugar, activa JavaScript en este navegador.",
    inviteTitle: "Juguemos a SOS, el juego de lápiz y papel",
    invite: "Te han enviado una partida. Se abre en el navegador, sin instalar nada.",
    puzzleTitle: "Un problema de SOS, el juego de lápiz y papel",
    puzzle: "Una posición y una forma óptima de jugarla. ¿La encuentras?",
  },
  tr: {
    home: "S ya da O yaz, her S-O-S için puan kazan. Bilgisayara karşı ya da arkadaşınla, ücretsiz ve hesapsız oyna.",
    about:
      "Oyuncular sırayla karelere S ya da O yazar. Yatay, dikey ya da çapraz bir S-O-S tamamlayan bir puan alır ve yeniden oynar. On iki rakip, dersler ve günlük bir bulmaca var; hepsi çevrimdışı da çalışır.",
    noScript: "Oynamak için bu tarayıcıda JavaScript’i aç.",
    inviteTitle: "Haydi SOS oynayalım: kâğıt kalem oyunu",
    invite: "Bir arkadaşın sana oyun gönderdi. Hiçbir şey yüklemeden tarayıcında açılır.",
    puzzleTitle: "Kâğıt kalem oyunu SOS’tan bir bulmaca",
    puzzle: "Bir konum ve onu oynamanın en iyi yolu. Bulabilir misin?",
  },
  id: {
    home: "Tulis S atau O, dan raih poin untuk tiap S-O-S. Main lawan komputer atau teman, gratis dan tanpa akun.",
    about:
      "Pemain bergiliran menulis S atau O di kotak. Yang melengkapi S-O-S secara mendatar, menurun, atau diagonal mendapat satu poin dan jalan lagi. Ada dua belas lawan, pelajaran, dan teka-teki harian, dan semuanya bisa dimainkan tanpa internet.",
    noScript: "Untuk bermain, aktifkan JavaScript di browser ini.",
    inviteTitle: "Ayo main SOS, permainan kertas dan pensil",
    invite:
      "Temanmu mengirim sebuah permainan. Langsung terbuka di browser, tanpa memasang apa pun.",
    puzzleTitle: "Teka-teki dari SOS, permainan kertas dan pensil",
    puzzle: "Satu posisi, dan satu cara terbaik memainkannya. Bisakah kamu menemukannya?",
  },
};

import { puzzle } from "../../../../puzzle/locales/tr.js";
import shared from "../../locales/tr.js";

export default {
  ...shared,
  ...puzzle,
  "learn.next": "İleri",
  "learn.done": "tamamlandı",
  "learn.progress": "{done} / {total} tamam",

  "learn.puzzle": "Bulmaca",
  "learn.nextPuzzle": "Sonraki bulmaca",
  "learn.share": "Bu bulmacayı paylaş",
  "learn.share.link": "Bu bulmacanın bağlantısı",
  "learn.share.link.note": "İlk hamleden açılır.",
  "learn.sheet": "Çalışma kâğıdı yazdır",
  "learn.sheet.note": "Bir sayfada altı bulmaca, ikinci sayfada yanıtları.",
  "learn.sheet.print": "Yazdır",
  "learn.sheet.questions": "SOS bulmacaları",
  "learn.sheet.questions.note": "Sıra sende. Hangi harfi nereye yazarsın?",
  "learn.sheet.scores": "Senin puanın {own}, rakibinin puanı {other}.",
  "learn.sheet.answers": "Yanıtlar",
  "learn.sheet.answers.note": "Bazı bulmacalarda işe yarayan ikinci bir ilk hamle de vardır.",
  "learn.grade": "Zorluk",
  "learn.grade.easy": "Kolay",
  "learn.grade.easy.note": "Yanıt en çok dört sıra sonra görünür.",
  "learn.grade.medium": "Orta",
  "learn.grade.medium.note": "Beş altı sıra sonrasını görmelisin.",
  "learn.grade.hard": "Zor",
  "learn.grade.hard.note": "Altı sıra sonrasını görmek bile yetmez. Say!",

  "error.no-puzzle": "Bu konum bulmaca değil. {message}",
  "learn.daily.solved": "Çözüldü.",
  "learn.daily.firstTry": "İlk denemede, {help} çözüldü.",
  "learn.daily.onTry": "{number}. denemede, {help} çözüldü.",
  "learn.daily.noHints": "ipucu almadan",
  "learn.daily.hints": "{count} ipucuyla",
  "learn.daily.streak": "Seri: {count} gün",
  "learn.daily.share": "Sonucu paylaş",
  "learn.daily.shared": "SOS günün bulmacası, {date}",
  "learn.copyByHand": "Tarayıcı kopyalamadı. Metin: {text}",

  "learn.lessons.note": "SOS şans oyunu değildir. Altı kısa ders nedenini gösteriyor.",
  "learn.step": "Adım {number} / {total}",
  "learn.continue": "Devam et",
  "learn.nextLesson": "Sonraki ders",
  "learn.toPuzzles": "Bulmacalara geç",

  "learn.lesson.line": "Çizgi yapmak",
  "learn.lesson.line.note": "S-O-S yaz ve dikkatli ol.",
  "learn.lesson.line.1": "S-O-S yaz! Son S için yeşil kareye dokun.",
  "learn.lesson.line.1.done": "Yan yana S-O-S bir çizgidir.",
  "learn.lesson.line.2":
    "Bu çizgiye O gerek. Önce tahtanın altındaki O’ya bas. Sonra boşluğa dokun.",
  "learn.lesson.line.2.done": "Her sırada S ya da O yazabilirsin.",
  "learn.lesson.line.3": "Çizgiler çapraz da olur. Tamamlanacak birini bulabilir misin?",
  "learn.lesson.line.3.done": "Çizgiler yatay, dikey ya da çapraz olur.",
  "learn.lesson.line.4": "Senden sonra bilgisayar oynayacak. Ona S-O-S yaptırmayacak bir harf yaz.",
  "learn.lesson.line.4.done": "Rakibe puan vermeyen hamleye güvenli hamle denir.",

  "learn.lesson.chain": "Ek hamleler ve zincirler",
  "learn.lesson.chain.note": "Bir puan ötekini getirir.",
  "learn.lesson.chain.1": "Her çizgi bir puandır ve yeniden oynarsın. İki çizgi yap!",
  "learn.lesson.chain.1.done": "İlk S, ikinci çizgiyi başlattı.",
  "learn.lesson.chain.2": "Bir harf iki çizgiyi birden tamamlayabilir. Hangi harf, nereye?",
  "learn.lesson.chain.2.done": "İki çizgi, iki puan.",
  "learn.lesson.chain.3": "Gidebildiğin kadar git. Beş çizgi yapabilir misin?",
  "learn.lesson.chain.3.done": "İşte bu bir zincir. Bilgisayara sıra bile gelmedi!",

  "learn.lesson.trap": "Tuzak",
  "learn.lesson.trap.note": "Kimsenin dokunamadığı iki boşluk.",
  "learn.lesson.trap.1":
    "S, boşluk, boşluk, S bir tuzaktır: içine yazılan her harf çizgi verir. Dışına oyna ve izle.",
  "learn.lesson.trap.1.done": "Tuzağa ilk yazan çizgiyi kaptırır.",
  "learn.lesson.trap.2": "Şimdi kendi tuzağını kur. Sonra içine girme ve kazan.",
  "learn.lesson.trap.2.done": "Bilgisayarın gidecek başka yeri yoktu.",
  "learn.lesson.trap.3": "Tuzaklar her yönde işler. Bir tane kur ve kazan.",
  "learn.lesson.trap.3.done": "Yanında art arda üç boş kare olan bir S ara.",

  "learn.lesson.count": "Güvenli hamleleri say",
  "learn.lesson.count.note": "Önce kiminki biter?",
  "learn.lesson.count.1":
    "Tuzağın dışında üç kare var: sen, bilgisayar, sen. Güvenli oyna, önce onun hamlesi biter.",
  "learn.lesson.count.1.done": "Güvenli kare sayısı tekse son güvenli hamle senindir.",
  "learn.lesson.count.2":
    "Burada sayı çift, yani senin hamlen biter. Bir kareyi daha tehlikeli yapan güvenli hamleyi bul.",
  "learn.lesson.count.2.done": "Bir güvenli kare eksilince hesap tersine döndü.",
  "learn.lesson.count.3":
    "Yedi tek sayı, yani her tuzak sana yarar. İki yanında da tuzağa yer bırakan bir S ile başla.",
  "learn.lesson.count.3.done": "Bilgisayar yalnızca bir yanı bozabildi.",

  "learn.lesson.decline": "Puan ne zaman alınmaz",
  "learn.lesson.decline.note": "Ek hamle zarar verebilir.",
  "learn.lesson.decline.1":
    "e1 karesine O puan alır, ama sonra tuzağa oynamak zorunda kalırsın. Kazanmanın yolunu bul.",
  "learn.lesson.decline.1.done": "Bir puandan vazgeçtin ve son güvenli hamleyi tuttun.",
  "learn.lesson.decline.2":
    "Bedava olanı al, ama son puandan önce düşün. Tuzağı kim açacak? 2 farkla kazan.",
  "learn.lesson.decline.2.done": "Puan almadan önce, ardından ne oynayacağını düşün.",

  "learn.lesson.mirror": "Ayna",
  "learn.lesson.mirror.note": "Kopyala, basit oyunu hiç kaybetme.",
  "learn.lesson.mirror.1":
    "Her karenin, merkezin karşısında bir ikizi var. Bilgisayar d2 karesine S yazdı. Onu ikizine, a2 karesine kopyala.",
  "learn.lesson.mirror.1.done": "Güvenli bir hamlenin kopyası da hep güvenlidir.",
  "learn.lesson.mirror.2":
    "a4 karesindeki O ile başla, her hamleyi ikizine kopyala. Ama çizgi sunulursa onu al.",
  "learn.lesson.mirror.2.done": "Kopyalayanın hep bir hamlesi vardır; önce rakibinki biter.",
  "learn.lesson.mirror.3": "Kare sayısı tekse merkezin ikizi yoktur. Oraya S yaz, sonra kopyala.",
  "learn.lesson.mirror.3.done":
    "Kare sayısı çiftse ikinci, tekse birinci oyna. Yalnızca basit oyunda işe yarar.",
};

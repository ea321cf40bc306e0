# This business and all its people are invented. Model-written, for the dev split.
name: Berberhane Brisku i Artë
timezone: Europe/Belgrade
country: XK
languages: [sq, en, sr, mk, he]
emergency_number: "112"
owner_phone: "+38344000072"

hours:
  mon-fri: ["10:00-14:00", "15:00-20:00"]
  sat: ["09:00-16:00"]
closed: [2027-02-17, 2027-03-10]

services:
  - id: haircut
    minutes: 30
    names: {sq: [Prerje flokësh, qethje], en: [Haircut, cut], sr: [Šišanje], mk: [Шишање, потстрижување], he: [תספורת]}
  - id: fade
    minutes: 45
    names: {sq: [Fade, qethje fade], en: [Skin fade, fade], sr: [Fejd, fade], mk: [Фејд], he: [דירוג, פייד]}
  - id: beard
    minutes: 30
    names: {sq: [Rregullim mjekre, mjekra], en: [Beard trim, beard shaping], sr: [Sređivanje brade, brada], mk: [Средување брада, брада], he: [סידור זקן, עיצוב זקן]}
  - id: shave
    minutes: 45
    names: {sq: [Rruajtje me peshqir të nxehtë, rruajtje, rrojë], en: [Hot towel shave, wet shave, shave], sr: [Brijanje britvom, brijanje], mk: [Бричење со брич, бричење], he: [גילוח במגבת חמה, גילוח]}
  - id: kids
    minutes: 30
    names: {sq: [Qethje për fëmijë], en: [Kids' cut, children's haircut], sr: [Dečje šišanje], mk: [Детско шишање], he: [תספורת ילדים]}
  - id: colour
    minutes: 60
    names: {sq: [Ngjyrosje, mbulim i thinjave], en: [Hair colour, grey blending, dye], sr: [Farbanje, prekrivanje sedih], mk: [Фарбање], he: [צבע לשיער, צביעה]}
  - id: facial
    minutes: 45
    names: {sq: [Pastrim fytyre, maskë e zezë], en: [Facial, black mask], sr: [Tretman lica, čišćenje lica], mk: [Третман на лице, чистење лице], he: [טיפול פנים]}

staff:
  - id: driton
    name: Driton Gashi
    services: [haircut, beard, shave, kids]
    hours:
      mon-fri: ["10:00-14:00", "15:00-18:00"]
      sat: ["09:00-13:00"]
  - id: leart
    name: Leart Morina
    services: [haircut, fade, beard, kids]
    hours:
      mon-fri: ["12:00-14:00", "15:00-20:00"]
      sat: ["09:00-16:00"]
  - id: vesa
    name: Vesa Krasniqi
    services: [haircut, colour, facial]
    hours:
      tue-fri: ["10:00-14:00", "15:00-19:00"]

faq:
  - topic: price_list
    questions: ["How much do you charge?", "Sa i keni çmimet?"]
    answers:
      sq: Prerja kushton 7 €, fade 9 €, mjekra 4 €, rruajtja 6 €, qethja për fëmijë 5 €, ngjyrosja 15 € dhe pastrimi i fytyrës 12 €.
      en: A haircut is €7, a fade €9, a beard trim €4, a shave €6, a kids' cut €5, colour €15 and a facial €12.
      sr: Šišanje je 7 €, fejd 9 €, brada 4 €, brijanje 6 €, dečje šišanje 5 €, farbanje 15 €, a tretman lica 12 €.
      mk: Шишање е 7 €, фејд 9 €, брада 4 €, бричење 6 €, детско шишање 5 €, фарбање 15 €, а третман на лице 12 €.
      he: תספורת 7 יורו, דירוג 9, זקן 4, גילוח 6, תספורת ילדים 5, צבע 15 וטיפול פנים 12.
  - topic: ways_to_pay
    questions: ["Which payment methods do you accept?"]
    answers:
      sq: Paguani me para në dorë në euro, me Visa ose Mastercard, ose me telefon. Valuta të tjera nuk pranojmë.
      en: Pay in cash in euros, by Visa or Mastercard, or with Apple Pay or Google Pay. We take no other currencies.
      sr: Plaća se gotovinom u evrima, Visa ili Mastercard karticom ili telefonom. Druge valute ne primamo.
      mk: Се плаќа во готово во евра, со Visa или Mastercard или со телефон. Други валути не примаме.
      he: משלמים במזומן ביורו, בויזה או מאסטרקארד, או בטלפון. לא מקבלים מטבעות אחרים.
  - topic: address
    questions: ["What is your address?"]
    answers:
      sq: Jemi në Rrugën e Blirëve 9 në Pejton, në katin përdhes përballë furrës, pesë minuta në këmbë nga katedralja.
      en: We are at Rruga e Blirëve 9 in Pejton, on the ground floor opposite the bakery, five minutes' walk from the cathedral.
      sr: Nalazimo se u ulici Rruga e Blirëve 9 u Pejtonu, u prizemlju preko puta pekare, pet minuta peške od katedrale.
      mk: Се наоѓаме на Rruga e Blirëve 9 во Пејтон, на приземје спроти пекарата, пет минути пеш од катедралата.
      he: אנחנו ב-Rruga e Blirëve 9 בשכונת פייטון, בקומת הקרקע מול המאפייה, חמש דקות הליכה מהקתדרלה.
  - topic: parking
    questions: []
    answers:
      sq: Nuk kemi parking tonin. Garazha publike në fund të rrugës kushton 1 € ora.
      en: We have no car park of our own. The public garage at the end of the street costs €1 an hour.
      sr: Nemamo svoj parking. Javna garaža na kraju ulice je 1 € na sat.
      mk: Немаме свој паркинг. Јавната гаража на крајот од улицата е 1 € од час.
      he: אין לנו חניה משלנו. החניון הציבורי בסוף הרחוב עולה יורו לשעה.
  - topic: walk_ins
    questions: ["Do you take walk-ins?"]
    answers:
      sq: Mund të vini edhe pa termin, por terminet kanë përparësi dhe zakonisht pritet 20 deri 40 minuta.
      en: You can come without an appointment, but bookings go first and the wait is usually 20 to 40 minutes.
      sr: Možete doći i bez zakazivanja, ali zakazani imaju prednost i obično se čeka 20 do 40 minuta.
      mk: Може да дојдете и без закажување, но закажаните имаат предност и обично се чека 20 до 40 минути.
      he: אפשר לבוא גם בלי תור, אבל מי שקבע קודם, וההמתנה בדרך כלל 20 עד 40 דקות.
  - topic: lateness
    questions: ["What happens if I am late?"]
    answers:
      sq: Karrigen e mbajmë dhjetë minuta. Nëse vonoheni më shumë, ju japim terminin e parë të lirë, pa pagesë shtesë.
      en: We hold your chair for ten minutes. If you are later than that we give you the next free slot, at no extra charge.
      sr: Stolicu čuvamo deset minuta. Ako kasnite više, dobijate prvi slobodan termin, bez doplate.
      mk: Столот го чуваме десет минути. Ако доцните повеќе, го добивате првиот слободен термин, без доплата.
      he: שומרים את הכיסא עשר דקות. באיחור גדול יותר תקבלו את התור הפנוי הבא, בלי תוספת תשלום.
  - topic: groom_package
    questions: ["Do you do wedding packages?"]
    answers:
      sq: Pakoja e dhëndrit kushton 40 € dhe përfshin prerjen, rruajtjen dhe stilimin. Për dhëndrin me deri në gjashtë shokë e mbyllim lokalin vetëm për ju.
      en: The groom's package is €40 and covers cut, shave and styling. For a groom with up to six friends we reserve the whole shop.
      sr: Paket za mladoženju je 40 € i obuhvata šišanje, brijanje i stilizovanje. Za mladoženju i do šest drugova rezervišemo ceo lokal.
      mk: Пакетот за младоженец е 40 € и вклучува шишање, бричење и стилизирање. За младоженец со најмногу шест другари го резервираме целиот локал.
      he: חבילת חתן עולה 40 יורו וכוללת תספורת, גילוח ועיצוב. לחתן עם עד שישה חברים סוגרים את כל המספרה.
  - topic: loyalty
    questions: []
    answers:
      sq: Klientët e rregullt marrin një vulë në kartelë për çdo vizitë, dhe prerja e dhjetë është falas.
      en: Regulars get a stamp on their loyalty card at each visit, and every tenth haircut is free.
      sr: Stalne mušterije dobijaju pečat na kartici pri svakom dolasku, a svako deseto šišanje je besplatno.
      mk: Редовните муштерии добиваат печат на картичка при секое доаѓање, а секое десетто шишање е бесплатно.
      he: לקוחות קבועים מקבלים חותמת בכרטיסייה בכל ביקור, וכל תספורת עשירית בחינם.
  - topic: gift_vouchers
    questions: ["Do you sell gift cards?"]
    answers:
      sq: Kuponët dhuratë prej 10, 20 dhe 50 € blihen në lokal dhe vlejnë gjashtë muaj.
      en: Gift vouchers for €10, €20 and €50 are sold in the shop and are valid for six months.
      sr: Poklon vaučeri od 10, 20 i 50 € kupuju se u lokalu i važe šest meseci.
      mk: Ваучери за подарок од 10, 20 и 50 € се купуваат во локалот и важат шест месеци.
      he: שוברי מתנה של 10, 20 ו-50 יורו נמכרים במספרה ותקפים לחצי שנה.
  - topic: products
    questions: ["Can I buy styling products from you?"]
    answers:
      sq: Shesim pomadë, dyllë mat, krehër dhe vajin tonë të mjekrës me pishë të Sharrit.
      en: We sell pomade, matte wax, combs and our own Sharr pine beard oil.
      sr: Prodajemo pomadu, mat vosak, češljeve i naše ulje za bradu sa šarskim borom.
      mk: Продаваме помада, мат восок, чешли и наше масло за брада со шарски бор.
      he: אנחנו מוכרים פומייד, ווקס מט, מסרקים ושמן זקן אורן מתוצרתנו.
  - topic: hygiene
    questions: ["How do you clean your tools?"]
    answers:
      sq: Çdo klient merr brisk të ri dhe peshqir të pastër. Gërshërët dhe makinat dezinfektohen pas çdo përdorimi.
      en: Every customer gets a new blade and a fresh towel. Scissors and clippers are disinfected after each use.
      sr: Svaka mušterija dobija nov žilet i čist peškir. Makaze i mašinice dezinfikujemo posle svake upotrebe.
      mk: Секој муштерија добива нов жилет и чиста крпа. Ножиците и машинките се дезинфицираат по секоја употреба.
      he: כל לקוח מקבל סכין חדש ומגבת נקייה. המספריים והמכונות עוברים חיטוי אחרי כל שימוש.
  - topic: women
    questions: []
    answers:
      sq: Gratë janë të mirëseardhura për prerje të shkurtra dhe undercut. Flokë të gjatë dhe frizura me fen nuk bëjmë.
      en: Women are welcome for short cuts and undercuts. We do not do long women's styles or blow-dries.
      sr: Žene su dobrodošle za kratke frizure i anderkat. Duge ženske frizure i feniranje ne radimo.
      mk: Жените се добредојдени за кратки фризури и андеркат. Долги женски фризури и фенирање не правиме.
      he: נשים מוזמנות לתספורות קצרות ולאנדרקאט. לא עושים תסרוקות לשיער ארוך או פן.
  - topic: drinks
    questions: ["Do you serve coffee?"]
    answers:
      sq: Makiatoja, çaji dhe uji janë falas sa prisni. Alkool nuk shërbejmë.
      en: Macchiato, tea and water are on the house while you wait. We serve no alcohol.
      sr: Makijato, čaj i voda su na račun kuće dok čekate. Alkohol ne služimo.
      mk: Макијато, чај и вода се на наша сметка додека чекате. Алкохол не служиме.
      he: מקיאטו, תה ומים על חשבון הבית בזמן ההמתנה. לא מגישים אלכוהול.
  - topic: barber_course
    questions: ["Do you teach barbering?", "A mbani kurse?"]
    answers:
      sq: Kursi ynë tremujor për berberë fillestarë nis në prill dhe tetor, kushton 450 € dhe mbyllet me certifikatë.
      en: Our three-month course for beginner barbers starts in April and October, costs €450 and ends with a certificate.
      sr: Naš tromesečni kurs za berbere početnike kreće u aprilu i oktobru, košta 450 € i završava se sertifikatom.
      mk: Нашиот тримесечен курс за бербери почетници почнува во април и октомври, чини 450 € и завршува со сертификат.
      he: הקורס שלנו לספרים מתחילים נמשך שלושה חודשים, נפתח באפריל ובאוקטובר, עולה 450 יורו ומסתיים בתעודה.
  - topic: hair_donation
    questions: ["Can I donate my hair?"]
    answers:
      sq: Bishtat mbi 25 cm i dërgojmë për paruke për fëmijë të sëmurë. Për dhuruesit prerja është falas.
      en: We send ponytails of 25 cm or more to be made into wigs for sick children. Donors get their cut free.
      sr: Repove od 25 cm i duže šaljemo za perike za bolesnu decu. Donatore šišamo besplatno.
      mk: Опашките од 25 см и подолги ги праќаме за перики за болни деца. Донаторите ги шишаме бесплатно.
      he: קוקו באורך 25 ס"מ ומעלה נשלח להכנת פאות לילדים חולים. התורמים מסתפרים בחינם.
  - topic: touch_up
    questions: ["What if I don't like my haircut?"]
    answers:
      sq: Nëse diçka nuk ju pëlqen ose ka mbetur e pabarabartë, ejani brenda shtatë ditësh dhe e rregullojmë falas.
      en: If something is uneven or not to your liking, come back within seven days and we will fix it free.
      sr: Ako je nešto neravno ili vam se ne dopada, dođite u roku od sedam dana i popravićemo besplatno.
      mk: Ако нешто е нерамно или не ви се допаѓа, дојдете во рок од седум дена и ќе го поправиме бесплатно.
      he: אם משהו לא ישר או לא לטעמכם, חזרו תוך שבעה ימים ונתקן בחינם.

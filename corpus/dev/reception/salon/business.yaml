# Everything here is invented: the salon, its people, its address, its numbers and its prices.
name: Carmel Curl Studio
timezone: Asia/Jerusalem
country: IL
languages: [he, en, mk, sq, sr]
emergency_number: "101"
owner_phone: "+972500000010"

hours:
  sun: ["09:00-13:30", "14:30-19:00"]
  mon-thu: ["09:00-13:30", "14:30-20:00"]
  fri: ["08:00-14:00"]
closed: [2027-03-17, 2027-04-22]

services:
  - id: womens_cut
    minutes: 45
    names: {he: [תספורת נשים, תספורת אישה], en: ["Women's haircut", ladies cut], mk: [Женско шишање], sq: [Prerje flokësh për femra], sr: [Žensko šišanje]}
  - id: mens_cut
    minutes: 30
    names: {he: [תספורת גברים, תספורת גבר], en: ["Men's haircut", barber cut], mk: [Машко шишање], sq: [Prerje flokësh për meshkuj, qethje], sr: [Muško šišanje]}
  - id: colour
    minutes: 60
    names: {he: [צבע לשיער, צבע שורשים], en: [Hair colour, root touch-up, dye], mk: [Фарбање коса, израсток], sq: [Ngjyrosje flokësh, lyerje], sr: [Farbanje kose, izrastak]}
  - id: blowdry
    minutes: 30
    names: {he: [פן], en: [Blow-dry, blowout], mk: [Фенирање], sq: [Fenirim, tharje me fen], sr: [Feniranje]}
  - id: manicure
    minutes: 45
    names: {he: [מניקור, "לק ג'ל"], en: [Manicure, gel nails], mk: [Маникир, гел лак], sq: [Manikyr, thonj me xhel], sr: [Manikir, gel lak]}
  - id: brows
    minutes: 30
    names: {he: [עיצוב גבות], en: [Eyebrow shaping, brows], mk: [Обликување веѓи], sq: [Rregullim vetullash], sr: [Oblikovanje obrva]}
  - id: facial
    minutes: 60
    names: {he: [טיפול פנים], en: [Facial], mk: [Третман на лице], sq: [Trajtim fytyre], sr: [Tretman lica]}

staff:
  - id: noa
    name: Noa Peretz
    services: [womens_cut, colour, blowdry]
    hours:
      sun: ["09:00-13:30", "14:30-17:00"]
      mon-thu: ["09:00-13:30", "14:30-17:00"]
      fri: ["08:00-14:00"]
  - id: sami
    name: Sami Haddad
    services: [womens_cut, mens_cut, blowdry]
    hours:
      mon-thu: ["11:00-13:30", "14:30-20:00"]
      fri: ["08:00-14:00"]
  - id: irina
    name: Irina Volkov
    services: [manicure, brows, facial]
    hours:
      sun: ["09:00-13:30", "14:30-19:00"]
      tue-thu: ["09:00-13:30", "14:30-19:00"]

faq:
  - topic: address
    questions: ["Where is the salon?"]
    answers:
      he: "אנחנו בסמטת הצפצפה 8 במרכז הכרמל בחיפה, בקומת הקרקע ליד חנות הפרחים."
      en: "We're at 8 Tzaftzefa Lane, Carmel Center, Haifa, on the ground floor next to the florist."
      mk: "На улица Цафцефа 8 сме, во Кармел центар во Хаифа, на приземје до цвеќарата."
      sq: "Jemi në rrugicën Tzaftzefa 8, Carmel Center, Haifa, në katin përdhes pranë luleshitësit."
      sr: "Mi smo u ulici Cafcefa 8, Karmel centar, Haifa, u prizemlju pored cvećare."
  - topic: public_transport
    questions: ["How do I get there by public transport?"]
    answers:
      he: "תחנת הכרמלית העליונה במרחק ארבע דקות הליכה, וקווים 28 ו-37 עוצרים בפינה."
      en: "The top Carmelit station is a four-minute walk away, and buses 28 and 37 stop on the corner."
      mk: "Горната станица на Кармелит е на четири минути пеш, а автобусите 28 и 37 застануваат на аголот."
      sq: "Stacioni i sipërm i Carmelit është katër minuta në këmbë, dhe autobusët 28 e 37 ndalojnë në qoshe."
      sr: "Gornja stanica Karmelita je na četiri minuta hoda, a autobusi 28 i 37 staju na uglu."
  - topic: parking
    questions: []
    answers:
      he: "אין לנו חניה משלנו. יש כחול-לבן ברחוב, וחניון בקצה הסמטה ב-12 ש״ח לשעה."
      en: "We have no parking of our own. There is paid street parking, and a car park at the end of the lane for 12 shekels an hour."
      mk: "Немаме свој паркинг. На улица се плаќа, а на крајот од улицата има паркинг за 12 шекели од час."
      sq: "Nuk kemi parking tonin. Në rrugë parkohet me pagesë, dhe në fund të rrugicës ka parking për 12 shekel në orë."
      sr: "Nemamo svoj parking. Na ulici se plaća, a na kraju ulice je parking za 12 šekela po satu."
  - topic: prices
    questions: ["How much is a haircut?", "מה המחירים?"]
    answers:
      he: "תספורת נשים 180 ש״ח, גברים 80, צבע החל מ-240, פן 90, מניקור 130, גבות 60 וטיפול פנים 320."
      en: "Women's cut 180 shekels, men's cut 80, colour from 240, blow-dry 90, manicure 130, brows 60, facial 320."
      mk: "Женско шишање 180 шекели, машко 80, фарбање од 240, фенирање 90, маникир 130, веѓи 60, третман на лице 320."
      sq: "Prerja për femra 180 shekel, për meshkuj 80, ngjyrosja nga 240, fenirimi 90, manikyri 130, vetullat 60, trajtimi i fytyrës 320."
      sr: "Žensko šišanje 180 šekela, muško 80, farbanje od 240, feniranje 90, manikir 130, obrve 60, tretman lica 320."
  - topic: payment
    questions: ["How can I pay?"]
    answers:
      he: "מקבלים מזומן, אשראי, ביט ופייבוקס. לא מקבלים צ'קים או מטבע זר."
      en: "We take cash, credit cards, Bit and PayBox. No cheques or foreign currency."
      mk: "Примаме готовина, картички, Bit и PayBox. Не примаме чекови ни странска валута."
      sq: "Pranojmë para në dorë, karta, Bit dhe PayBox. Nuk pranojmë çeqe ose valutë të huaj."
      sr: "Primamo gotovinu, kartice, Bit i PayBox. Ne primamo čekove ni stranu valutu."
  - topic: lateness
    questions: ["What happens if I'm late?"]
    answers:
      he: "שומרים את התור עד רבע שעה של איחור. אחרי זה ייתכן שנקצר את הטיפול או נקבע מחדש."
      en: "We hold your slot for 15 minutes. After that we may have to shorten the treatment or rebook you."
      mk: "Терминот го чуваме 15 минути. Ако доцните повеќе, може да го скратиме третманот или да презакажеме."
      sq: "Terminin e mbajmë 15 minuta. Nëse vonoheni më shumë, mund ta shkurtojmë trajtimin ose ta ricaktojmë."
      sr: "Termin čuvamo 15 minuta. Ako kasnite duže, možda ćemo skratiti tretman ili zakazati novi."
  - topic: walk_ins
    questions: ["Do you take walk-ins?"]
    answers:
      he: "בלי תור מקבלים רק לתספורת גברים ולגבות, אם יש כיסא פנוי. לכל השאר צריך לקבוע מראש."
      en: "Without an appointment we only do men's cuts and brows, if a chair is free. Everything else must be booked."
      mk: "Без закажување правиме само машко шишање и веѓи, ако има слободен стол. За сè друго треба термин."
      sq: "Pa termin bëjmë vetëm qethje për meshkuj dhe vetulla, nëse ka karrige të lirë. Për të tjerat duhet rezervim."
      sr: "Bez zakazivanja radimo samo muško šišanje i obrve, ako ima slobodna stolica. Za sve ostalo treba termin."
  - topic: gift_cards
    questions: ["Do you sell gift cards?"]
    answers:
      he: "יש שוברי מתנה בכל סכום מ-100 ש״ח, מודפסים או דיגיטליים, בתוקף לחמש שנים."
      en: "Gift cards come in any amount from 100 shekels, printed or digital, and are valid for five years."
      mk: "Имаме подарок-ваучери од 100 шекели нагоре, печатени или дигитални, со важност од пет години."
      sq: "Kemi kupona dhuratë nga 100 shekel e lart, të shtypur ose digjitalë, të vlefshëm për pesë vjet."
      sr: "Imamo poklon vaučere od 100 šekela naviše, štampane ili digitalne, i važe pet godina."
  - topic: products
    questions: ["Which products do you use?"]
    answers:
      he: "אנחנו עובדים עם המותג אלה ירוקה: טבעוני, לא נוסה על בעלי חיים, והצבעים ללא אמוניה. שמפו ומסכות נמכרים בדלפק."
      en: "We use the Ela Yeruka brand: vegan, not tested on animals, with ammonia-free dyes. Shampoos and masks are on sale at the desk."
      mk: "Работиме со брендот Ela Yeruka: вегански, нетестиран на животни, со бои без амонијак. Шампони и маски продаваме на пулт."
      sq: "Përdorim markën Ela Yeruka: vegane, e patestuar te kafshët, me ngjyra pa amoniak. Shampot dhe maskat shiten në sportel."
      sr: "Koristimo brend Ela Yeruka: veganski, nije testiran na životinjama, a farbe su bez amonijaka. Šampone i maske prodajemo na pultu."
  - topic: patch_test
    questions: []
    answers:
      he: "לפני צבע ראשון אצלנו עושים בדיקת רגישות, לפחות 48 שעות מראש. היא בחינם ולוקחת חמש דקות."
      en: "Before your first colour with us we do an allergy patch test, at least 48 hours ahead. It is free and takes five minutes."
      mk: "Пред првото фарбање кај нас правиме тест за алергија, најмалку 48 часа порано. Бесплатен е и трае пет минути."
      sq: "Para ngjyrosjes së parë te ne bëjmë test alergjie, të paktën 48 orë më parë. Është falas dhe zgjat pesë minuta."
      sr: "Pre prvog farbanja kod nas radimo test na alergiju, bar 48 sati ranije. Besplatan je i traje pet minuta."
  - topic: bridal
    questions: ["Do you do wedding hair?"]
    answers:
      he: "חבילת כלה עולה 1,600 ש״ח וכוללת תסרוקת ניסיון ותסרוקת ביום החתונה. כל מלווה ב-250. סוגרים חודשיים מראש."
      en: "The bridal package is 1,600 shekels, with a trial and styling on the day. Each bridesmaid is 250. Arrange it two months ahead."
      mk: "Пакетот за невеста е 1.600 шекели, со пробна фризура и фризура на денот на свадбата. Секоја деверуша е 250. Се договара два месеца однапред."
      sq: "Paketa e nuses kushton 1.600 shekel, me provë dhe modelim ditën e dasmës. Çdo shoqëruese 250. Caktohet dy muaj përpara."
      sr: "Paket za mladu je 1.600 šekela, sa probnom frizurom i frizurom na dan venčanja. Svaka deveruša je 250. Dogovara se dva meseca unapred."
  - topic: private_room
    questions: ["Is there a women-only area?"]
    answers:
      he: "יש חדר סגור לנשים בלבד, למי שהולכת עם כיסוי ראש או חיג'אב או רוצה פרטיות. ללא תוספת תשלום, רק לבקש מראש."
      en: "We have a closed women-only room for anyone who wears a hijab or head covering, or wants privacy. No extra charge; just ask ahead."
      mk: "Имаме затворена соба само за жени, за оние со хиџаб или шамија или што сакаат приватност. Без доплата, само најавете."
      sq: "Kemi një dhomë të mbyllur vetëm për gra, për ato me shami ose që duan privatësi. Pa pagesë shtesë, mjafton ta kërkoni më parë."
      sr: "Imamo zatvorenu sobu samo za žene, za one koje nose hidžab ili maramu ili žele privatnost. Bez doplate, samo najavite."
  - topic: hair_donation
    questions: ["Can I donate my hair?"]
    answers:
      he: "תורמים צמה של 30 ס״מ ומעלה לפאות לחולי סרטן, והתספורת עלינו. שיער צבוע מתאים, מחומצן לא. אנחנו שולחים את הצמה."
      en: "Donate a braid of 30 cm or more for cancer patients' wigs and the cut is free. Dyed hair is fine, bleached is not. We post the braid."
      mk: "Ако донирате плетенка од најмалку 30 см за перики за болни од рак, шишањето е бесплатно. Фарбана коса може, бланширана не. Ние ја праќаме."
      sq: "Dhuroni një gërshet prej të paktën 30 cm për paruke për të sëmurët me kancer dhe prerja është falas. Flokët e lyer pranohen, të zbardhurit jo. E dërgojmë ne."
      sr: "Donirajte pletenicu od bar 30 cm za perike za obolele od raka i šišanje je besplatno. Farbana kosa može, blajhana ne. Mi je šaljemo."
  - topic: salon_cat
    questions: []
    answers:
      he: "במספרה גרה חתולה בשם פוני. אם יש לכם אלרגיה או פחד מחתולים, ספרו לנו והיא תחכה בחצר."
      en: "A cat named Pony lives in the salon. If you are allergic to cats or afraid of them, tell us and she will wait in the yard."
      mk: "Во салонот живее мачка по име Пони. Ако сте алергични или се плашите од мачки, кажете ни и ќе чека во дворот."
      sq: "Në sallon jeton një mace me emrin Pony. Nëse keni alergji ose frikë nga macet, na tregoni dhe ajo pret në oborr."
      sr: "U salonu živi mačka Poni. Ako ste alergični ili se plašite mačaka, recite nam i sačekaće u dvorištu."
  - topic: quiet_appointment
    questions: ["What is a silent appointment?"]
    answers:
      he: "אפשר לבקש תור שקט: בלי שיחות חולין, בלי מוזיקה ועם אור עמום. מתאים גם לרגישות חושית."
      en: "You can ask for a quiet appointment: no small talk, no music and dimmed lights. It also suits people with sensory sensitivities."
      mk: "Може да побарате тивок термин: без муабет, без музика и со пригушено светло. Погоден е и за сензорна чувствителност."
      sq: "Mund të kërkoni termin të qetë: pa biseda, pa muzikë dhe me drita të zbehta. U përshtatet edhe personave me ndjeshmëri shqisore."
      sr: "Možete tražiti tihi termin: bez ćaskanja, bez muzike i sa prigušenim svetlom. Odgovara i osobama sa senzornom osetljivošću."
  - topic: curl_workshop
    questions: ["Tell me about the curl workshop"]
    answers:
      he: "פעם בחודש יש סדנת תלתלים של שעתיים, שבה לומדים לחפוף, לייבש ולעצב בבית. 150 ש״ח, עד שמונה משתתפים, הרשמה בדלפק."
      en: "Once a month we run a two-hour class on washing, drying and styling curly hair at home. It costs 150 shekels, with eight places; sign up at the desk."
      mk: "Еднаш месечно држиме двочасовна работилница за миење, сушење и стилизирање кадрава коса дома. Чини 150 шекели, има осум места, пријавување на пулт."
      sq: "Një herë në muaj mbajmë një kurs dyorësh për larjen, tharjen dhe stilimin e kaçurrelave në shtëpi. Kushton 150 shekel, ka tetë vende, regjistrimi në sportel."
      sr: "Jednom mesečno držimo dvočasovnu radionicu o pranju, sušenju i oblikovanju kovrdžave kose kod kuće. Košta 150 šekela, ima osam mesta, prijava na pultu."

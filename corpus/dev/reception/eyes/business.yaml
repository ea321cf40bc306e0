# Everything here is invented: the business, its people, its address and its prices. Model-written.
name: Оптика и очна ординација Молика
timezone: Europe/Skopje
country: MK
languages: [mk, sq, sr, en, he]
emergency_number: "112"
owner_phone: "+38970000041"

hours:
  mon-fri: ["08:30-13:00", "14:00-19:00"]
  sat: ["09:00-14:00"]
closed: [2027-03-10]

services:
  - id: sight
    minutes: 30
    names:
      mk: [Проверка на вид, одредување диоптрија, преглед за очила]
      sq: [Kontroll i shikimit, matje e dioptrisë]
      sr: [Provera vida, određivanje dioptrije]
      en: [Sight test, eye test for glasses]
      he: [בדיקת ראייה, בדיקה למשקפיים]
  - id: exam
    minutes: 60
    names:
      mk: [Комплетен офталмолошки преглед, очно дно]
      sq: [Ekzaminim i plotë i syve, fundi i syrit]
      sr: [Kompletan oftalmološki pregled, očno dno]
      en: [Full eye examination, dilated exam]
      he: [בדיקת עיניים מקיפה, בדיקת קרקעית העין]
  - id: lenses
    minutes: 45
    names:
      mk: [Проба на контактни леќи, леќи]
      sq: [Provë e lenteve të kontaktit, lente]
      sr: [Proba kontaktnih sočiva, sočiva]
      en: [Contact lens fitting]
      he: [התאמת עדשות מגע]
  - id: pressure
    minutes: 30
    names:
      mk: [Мерење очен притисок, тонометрија]
      sq: [Matja e tensionit të syrit]
      sr: [Merenje očnog pritiska]
      en: [Eye pressure check, glaucoma check]
      he: [בדיקת לחץ תוך עיני, בדיקת גלאוקומה]
  - id: child
    minutes: 45
    names:
      mk: [Детски очен преглед]
      sq: [Kontroll i syve për fëmijë]
      sr: [Dečji očni pregled]
      en: ["Children's eye exam"]
      he: [בדיקת עיניים לילדים]
  - id: oct
    minutes: 30
    names:
      mk: [ОЦТ снимање, снимање на мрежница, OCT]
      sq: [Skanim OCT, skanim i retinës]
      sr: [OCT snimanje, snimanje mrežnjače]
      en: [OCT scan, retina scan]
      he: [צילום OCT, צילום רשתית]

staff:
  - id: vesna
    name: Dr Vesna Talevska
    services: [exam, pressure, child, oct]
    hours:
      mon-fri: ["08:30-13:00"]
  - id: arben
    name: Dr Arben Sulejmani
    services: [exam, pressure, child, sight]
    hours:
      mon-thu: ["14:00-19:00"]
  - id: igor
    name: Igor Nedelkovski
    services: [sight, lenses, oct]
    hours:
      tue-fri: ["10:00-13:00", "14:00-19:00"]
      sat: ["09:00-14:00"]

faq:
  - topic: prices
    questions: ["What are your prices?"]
    answers:
      mk: Проверка на вид 600 денари, комплетен преглед 1.800, проба на леќи 900, очен притисок 500, детски преглед 1.200, ОЦТ 2.400. Рамките се од 1.500, а стаклата од 1.000 денари пар.
      sq: Kontrolli i shikimit 600 denarë, ekzaminimi i plotë 1.800, prova e lenteve 900, tensioni i syrit 500, kontrolli për fëmijë 1.200, OCT 2.400. Kornizat nisin nga 1.500, xhamat nga 1.000 denarë palë.
      sr: Provera vida 600 denara, kompletan pregled 1.800, proba sočiva 900, očni pritisak 500, dečji pregled 1.200, OCT 2.400. Okviri su od 1.500, a stakla od 1.000 denara par.
      en: Sight test 600 denars, full examination 1,800, lens fitting 900, eye pressure 500, children's exam 1,200, OCT 2,400. Frames start at 1,500 and spectacle lenses at 1,000 a pair.
      he: בדיקת ראייה 600 דינר, בדיקה מקיפה 1,800, התאמת עדשות 900, לחץ תוך עיני 500, בדיקה לילדים 1,200, OCT 2,400. מסגרות החל מ-1,500 וזוג עדשות למשקפיים החל מ-1,000.
  - topic: payment
    questions: ["How can I pay?", "Може ли со картичка?"]
    answers:
      mk: Примаме готовина во денари, картички, плаќање со телефон и уплата на сметка. Очилата може да се платат на шест рати без камата. Евра не примаме.
      sq: Pranojmë para në dorë në denarë, kartela, pagesë me telefon dhe transfer bankar. Syzet paguhen edhe në gjashtë këste pa kamatë. Euro nuk pranojmë.
      sr: Primamo gotovinu u denarima, kartice, plaćanje telefonom i uplatu na račun. Naočare mogu na šest rata bez kamate. Evre ne primamo.
      en: We take cash in denars, cards, phone payments and bank transfers. Glasses can be paid in six interest-free instalments. We do not take euros.
      he: אפשר לשלם במזומן בדינרים, בכרטיס, בטלפון או בהעברה בנקאית. משקפיים אפשר לחלק לשישה תשלומים בלי ריבית. איננו מקבלים אירו.
  - topic: address
    questions: ["Where are you?"]
    answers:
      mk: Се наоѓаме на ул. Моликова 14 во Битола, две минути пеш од Саат кулата, спроти цвеќарницата.
      sq: Gjendemi në rrugën Molikova 14 në Manastir, dy minuta në këmbë nga Kulla e Sahatit, përballë dyqanit të luleve.
      sr: Nalazimo se u Molikovoj 14 u Bitolju, dva minuta peške od Sahat-kule, preko puta cvećare.
      en: We are at 14 Molikova Street in Bitola, two minutes' walk from the Clock Tower, opposite the florist.
      he: אנחנו ברחוב מוליקובה 14 בביטולה, שתי דקות הליכה ממגדל השעון, מול חנות הפרחים.
  - topic: parking
    answers:
      mk: Имаме три бесплатни места во дворот. На улицата паркирањето е 30 денари за час.
      sq: Kemi tri vende falas në oborr. Në rrugë parkimi kushton 30 denarë ora.
      sr: Imamo tri besplatna mesta u dvorištu. Na ulici je parking 30 denara na sat.
      en: We have three free spaces in the yard. Street parking is 30 denars an hour.
      he: יש לנו שלוש חניות בחינם בחצר. חניה ברחוב עולה 30 דינר לשעה.
  - topic: health_fund
    questions: ["Do you work with the state health fund?", "Do I need a referral?"]
    answers:
      mk: Приватна ординација сме и немаме договор со Фондот, па упат не ви треба. За приватно осигурување издаваме фактура за рефундација.
      sq: Jemi ordinancë private pa marrëveshje me Fondin, prandaj nuk ju duhet udhëzim. Për sigurim privat japim faturë për rimbursim.
      sr: Privatna smo ordinacija bez ugovora sa Fondom, pa uput nije potreban. Za privatno osiguranje izdajemo račun za refundaciju.
      en: We are private and have no contract with the Health Fund, so no referral is needed. For private insurance we issue an invoice that you can claim back.
      he: אנחנו מרפאה פרטית בלי הסכם עם קופת החולים הממלכתית, ולכן אין צורך בהפניה. לביטוח פרטי ניתן חשבונית להחזר.
  - topic: making_time
    questions: ["How long does it take to make glasses?"]
    answers:
      mk: Обичните очила се готови за два работни дена, а прогресивните и истенчените за околу десет дена.
      sq: Syzet e thjeshta bëhen gati për dy ditë pune, ato progresive dhe të holluara për rreth dhjetë ditë.
      sr: Obične naočare su gotove za dva radna dana, a progresivne i istanjene za desetak dana.
      en: Single-vision glasses are ready in two working days, varifocals and thinned lenses in about ten days.
      he: משקפיים רגילים מוכנים תוך שני ימי עבודה, מולטיפוקל ועדשות דקות תוך כעשרה ימים.
  - topic: own_frames
    questions: ["Can you put new lenses in my old frames?"]
    answers:
      mk: Вградуваме нови стакла во ваша рамка, стара или купена на друго место, ако е во добра состојба.
      sq: Vendosim xhama të rinj në kornizën tuaj, të vjetër ose të blerë tjetërkund, nëse është në gjendje të mirë.
      sr: Ugrađujemo nova stakla u vaš okvir, star ili kupljen na drugom mestu, ako je u dobrom stanju.
      en: We fit new lenses into your own frame, old or bought elsewhere, if it is in good condition.
      he: אנחנו מרכיבים עדשות חדשות במסגרת שלכם, ישנה או כזו שנקנתה במקום אחר, אם היא במצב טוב.
  - topic: repairs
    answers:
      mk: Шрафчиња, носници и исправање рамки правиме веднаш, бесплатно и без термин. Скршена рачка или шарка поправаме за три дена.
      sq: Vidhat, mbështetëset e hundës dhe drejtimin e kornizës i bëjmë menjëherë, falas dhe pa termin. Krahun ose menteshën e thyer e riparojmë për tri ditë.
      sr: Šrafove, papučice i ispravljanje okvira radimo odmah, besplatno i bez zakazivanja. Slomljenu dršku ili šarku popravljamo za tri dana.
      en: We replace screws and nose pads and straighten frames on the spot, free and without an appointment. A broken arm or hinge takes three days to repair.
      he: ברגים, אפונים ויישור מסגרת אנחנו עושים במקום, בחינם ובלי תור. תיקון ידית או ציר שבורים לוקח שלושה ימים.
  - topic: warranty
    questions: ["Is there a guarantee on glasses?"]
    answers:
      mk: Рамките и слоевите на стаклата имаат две години гаранција. Ако не се навикнете на новите стакла за 30 дена, ги менуваме бесплатно.
      sq: Kornizat dhe shtresat e xhamave kanë dy vjet garanci. Nëse nuk mësoheni me xhamat e rinj brenda 30 ditëve, i ndërrojmë falas.
      sr: Okviri i slojevi na staklima imaju dve godine garancije. Ako se za 30 dana ne naviknete na nova stakla, menjamo ih besplatno.
      en: Frames and lens coatings are guaranteed for two years. If you cannot get used to new lenses within 30 days, we change them free.
      he: על מסגרות וציפויים יש אחריות לשנתיים. אם לא התרגלתם לעדשות החדשות תוך 30 יום, נחליף אותן בחינם.
  - topic: dilating_drops
    questions: ["Can I drive after the drops?"]
    answers:
      mk: На комплетниот преглед ги шириме зениците со капки. Видот е заматен околу четири часа, па немојте да возите или да работите на компјутер. Понесете очила за сонце и дојдете со придружба.
      sq: Në ekzaminimin e plotë i zgjerojmë bebëzat me pika. Shikimi mbetet i turbullt rreth katër orë, prandaj mos vozitni dhe mos punoni në kompjuter. Merrni syze dielli dhe ejani me shoqërues.
      sr: Na kompletnom pregledu širimo zenice kapima. Vid je zamućen oko četiri sata, pa nemojte voziti ni raditi za računarom. Ponesite naočare za sunce i dođite s pratnjom.
      en: At the full examination we widen the pupils with drops. Vision is blurred for about four hours, so do not drive or work at a screen. Bring sunglasses and someone to take you home.
      he: בבדיקה המקיפה מרחיבים אישונים בטיפות. הראייה מטושטשת כארבע שעות, אז אין לנהוג או לעבוד מול מסך. כדאי להביא משקפי שמש ומלווה.
  - topic: contacts_before_exam
    questions: ["Should I take my contact lenses out before the test?"]
    answers:
      mk: Меките леќи извадете ги 24 часа пред прегледот, а тврдите три дена претходно. Дојдете со очила.
      sq: Lentet e buta hiqini 24 orë para kontrollit, të fortat tri ditë më parë. Ejani me syze.
      sr: Meka sočiva skinite 24 sata pre pregleda, a tvrda tri dana ranije. Dođite s naočarima.
      en: Leave soft lenses out for 24 hours before an examination and hard ones for three days. Come in your glasses.
      he: עדשות רכות יש להסיר 24 שעות לפני הבדיקה, וקשות שלושה ימים לפני. בואו עם משקפיים.
  - topic: certificates
    questions: ["Do you issue an eyesight certificate for a driving licence?"]
    answers:
      mk: Потврда за вид за возачка дозвола, работа или училиште издаваме истиот ден, по проверката. Понесете лична карта.
      sq: Vërtetimin e shikimit për patentë shoferi, punë ose shkollë e japim të njëjtën ditë, pas kontrollit. Merrni letërnjoftimin.
      sr: Potvrdu o vidu za vozačku dozvolu, posao ili školu izdajemo istog dana, posle provere. Ponesite ličnu kartu.
      en: We issue eyesight certificates for a driving licence, work or school on the day of the test. Bring your ID card.
      he: אישור ראייה לרישיון נהיגה, לעבודה או ללימודים ניתן ביום הבדיקה. יש להביא תעודה מזהה.
  - topic: outside_prescription
    answers:
      mk: Изработуваме очила по рецепт од друг лекар или оптика, и од странство, ако не е постар од една година. Доволна е и слика од рецептот.
      sq: Bëjmë syze me recetë nga një mjek ose optikë tjetër, edhe nga jashtë, nëse nuk është më e vjetër se një vit. Mjafton edhe një foto e recetës.
      sr: Izrađujemo naočare po receptu drugog lekara ili optike, i iz inostranstva, ako nije stariji od godinu dana. Dovoljna je i slika recepta.
      en: We make glasses to a prescription from another doctor or optician, including one abroad, if it is under a year old. A photo of it is enough.
      he: אנחנו מכינים משקפיים לפי מרשם של רופא או אופטיקאי אחר, גם מחו"ל, אם הוא מהשנה האחרונה. מספיק צילום של המרשם.
  - topic: access
    questions: ["Is the clinic wheelchair accessible?"]
    answers:
      mk: Сè е на приземје, без скали, со рампа на влезот. Прегледот може да се направи и во инвалидска количка.
      sq: Gjithçka është në përdhese, pa shkallë, me rampë në hyrje. Kontrolli mund të bëhet edhe në karrocë.
      sr: Sve je u prizemlju, bez stepenica, s rampom na ulazu. Pregled može i u invalidskim kolicima.
      en: Everything is on the ground floor, with no steps and a ramp at the door. We can examine you in your wheelchair.
      he: הכול בקומת קרקע, בלי מדרגות ועם רמפה בכניסה. אפשר להיבדק גם בכיסא גלגלים.
  - topic: cancellation_policy
    questions: ["What is your cancellation policy?"]
    answers:
      mk: Откажувањето е бесплатно до три часа пред терминот. За подоцнежно откажување или недоаѓање наплаќаме 300 денари.
      sq: Anulimi është falas deri tri orë para terminit. Për anulim më të vonë ose mosardhje paguhen 300 denarë.
      sr: Otkazivanje je besplatno do tri sata pre termina. Za kasnije otkazivanje ili nedolazak naplaćujemo 300 denara.
      en: Cancelling is free until three hours before. Later than that, or if you do not come, we charge 300 denars.
      he: ביטול בחינם עד שלוש שעות לפני התור. על ביטול מאוחר יותר או אי הגעה נגבה 300 דינר.
  - topic: delivery
    questions: ["Can you post my order?", "Праќате ли по карго?"]
    answers:
      mk: Готови очила и леќи праќаме по курир низ цела Македонија за 150 денари. Во странство не праќаме.
      sq: Syzet e gatshme dhe lentet i dërgojmë me korrier në gjithë Maqedoninë për 150 denarë. Jashtë vendit nuk dërgojmë.
      sr: Gotove naočare i sočiva šaljemo kurirom po celoj Makedoniji za 150 denara. U inostranstvo ne šaljemo.
      en: We send finished glasses and contact lenses by courier anywhere in Macedonia for 150 denars. We do not ship abroad.
      he: משקפיים מוכנים ועדשות מגע נשלחים עם שליח לכל מקדוניה ב-150 דינר. איננו שולחים לחו"ל.
